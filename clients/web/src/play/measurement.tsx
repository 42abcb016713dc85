// The sight tool and the ruler.

import type { JSX } from "preact";
import type { Explanation } from "#wire/query";
import { capitalised, placeName, unitName } from "../game/format";
import { circumstancesOf } from "../game/rule-text";
import type { Board } from "../map/board";
import { bearing, polygon, polyline, towards } from "../map/geometry";
import { Bubble, useMap } from "../map/map-view";
import { Outlined, Ring } from "../map/marks";
import { Field } from "../ui/controls";
import { useGame } from "./game";
import { headingOf, kindName, subjectOf, verdictOf } from "./sight";

function Obstacles({
  board,
  explanation,
}: {
  board: Board;
  explanation: Explanation;
}): JSX.Element {
  const { pixel } = useMap();
  if (board.kind === "table") {
    const named = new Set(explanation.steps.flatMap(({ areas }) => areas));
    return (
      <>
        {board.features
          .filter(({ area }) => named.has(area.id))
          .map(({ outline }) => (
            <Outlined d={polygon(outline)} kind="obstacle" />
          ))}
      </>
    );
  }
  const entered = explanation.traces.flatMap(({ hexes }) => hexes.map((hex) => board.cellOf(hex)));
  return (
    <>
      <path class="trace" d={board.outline(entered)} />
      {explanation.steps
        .flatMap(({ blockedAt }) => blockedAt ?? [])
        .map((place) => {
          const arms = [45, 135].map((turn) =>
            polyline([turn, turn + 180].map((way) => towards(board.at(place), way, 12 * pixel))),
          );
          return (
            <>
              <Ring at={place} kind="obstacle" />
              <Outlined d={arms.join("")} kind="hostile" />
            </>
          );
        })}
    </>
  );
}

export function MeasurementMarks(): JSX.Element {
  const { mapTools, board } = useGame();
  const [from, to, explanation] = [
    mapTools.from.value,
    mapTools.to.value,
    mapTools.explanation.value,
  ];
  const kind = !explanation ? "selected" : explanation.observed ? "seen" : "hostile sealed";
  return (
    <>
      {explanation && <Obstacles board={board} explanation={explanation} />}
      {from && <Ring at={from} kind="selected" />}
      {from && to && <Outlined d={polyline([board.at(from), board.at(to)])} kind={kind} />}
      {to && <Ring at={to} kind={kind} />}
    </>
  );
}

/** The ruler's reading. Between two models it gives the gap too, which is what the rules measure. */
function useReading(): string {
  const { mapTools, board, view } = useGame();
  const [from, to] = [mapTools.from.value, mapTools.to.value];
  if (!from || !to) return "";
  const distance = board.distance(from, to);
  if (board.kind === "hex") return board.lengthText(distance);
  const models = [
    ...view.value.units,
    ...view.value.contacts.flatMap(({ at, detail }) =>
      detail.case === "contents" ? detail.value.units.map(({ base }) => ({ at, base })) : [],
    ),
  ];
  const radii = [from, to].map((end) =>
    Math.max(
      0,
      ...models.filter(({ at }) => at && board.distance(at, end) === 0).map(({ base }) => base / 2),
    ),
  );
  const between = Math.max(
    0,
    radii.reduce((left, radius) => left - radius, distance),
  );
  const edges = between < distance ? `, ${board.lengthText(between)} edge to edge` : "";
  return `${board.lengthText(distance)} at ${Math.round(bearing(board.at(from), board.at(to)))}°${edges}`;
}

export function MeasurementLabel(): JSX.Element | null {
  const { mapTools, board } = useGame();
  const reading = useReading();
  const [to, explanation] = [mapTools.to.value, mapTools.explanation.value];
  const text =
    mapTools.tool.value === "ruler"
      ? reading
      : explanation && verdictOf(explanation, board.lengthText(explanation.distance));
  if (!to || !text) return null;
  return (
    <Bubble at={board.at(to)} clearOf={board.at(mapTools.from.value)} class="passive">
      <p role="status">{text}</p>
    </Bubble>
  );
}

function KindChooser(): JSX.Element | null {
  const { mapTools, briefing } = useGame();
  const kinds = briefing.rules?.targetKinds ?? [];
  if (kinds.length === 0) return null;
  return (
    <Field label="Look for">
      <select
        value={kinds.findIndex((kind) => kind === mapTools.chosenKind.value)}
        onChange={({ currentTarget }) =>
          (mapTools.chosenKind.value = kinds[Number(currentTarget.value)])
        }
      >
        <option value={-1}>A unit with no traits or markers</option>
        {kinds.map((kind, index) => (
          <option value={index}>{capitalised(kindName(kind))}</option>
        ))}
      </select>
    </Field>
  );
}

export function MeasurementPanel(): JSX.Element {
  const { mapTools, session, view, briefing } = useGame();
  const reading = useReading();
  const [from, explanation, pair] = [
    mapTools.from.value,
    mapTools.explanation.value,
    mapTools.pair.value,
  ];
  if (mapTools.tool.value === "ruler") {
    return (
      <section>
        <h2>Ruler</h2>
        <p>{reading || "Drag between two places, or pick one and then the other."}</p>
      </section>
    );
  }
  return (
    <section aria-label="Line of sight">
      <h2>{explanation ? headingOf(explanation) : "Line of sight"}</h2>
      {explanation ? (
        <>
          <p class="quiet">
            {pair
              ? `From ${unitName(pair.observer)} to ${unitName(pair.target)}.`
              : subjectOf(view.value, explanation, mapTools.explainedKind.value)}
          </p>
          <ol class="reasons">
            {explanation.steps.map(({ rule, text, blockedAt }) => (
              <li class={blockedAt && "blocks"}>
                {text} <cite>{circumstancesOf(briefing.rules, rule)}</cite>
              </li>
            ))}
          </ol>
        </>
      ) : !session.isOpen() ? (
        <p>The sight tool needs the server, which cannot be asked now.</p>
      ) : (
        <p>
          {from
            ? `The shading is for a watcher at ${placeName(from, view.value.briefing)}. Pick a place to learn why.`
            : "Drag from a unit to a place. Or pick any place to look from, and then another."}
        </p>
      )}
      <KindChooser />
      {from && <button onClick={() => mapTools.selectTool("sight")}>Look from elsewhere</button>}
    </section>
  );
}
