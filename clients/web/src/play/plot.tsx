// Draws the plotted order on the map.

import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { OrderSchema } from "#wire/order";
import { seenUnitName, unitName } from "../game/format";
import { keyOf, samePlace } from "../map/board";
import { towards } from "../map/geometry";
import { Bubble, useMap } from "../map/map-view";
import { Arrow, OrderArrows, Ring } from "../map/marks";
import type { Piece } from "../map/pieces";
import { OnceButton } from "../ui/controls";
import { Counter } from "../ui/pictures";
import { useGame } from "./game";
import { CombinedFire } from "./combined-fire";
import { selectedPlace } from "./controls";
import { DraftDetails } from "./draft-details";
import type { DraftOrder } from "./verb";

export function PlotMarks(): JSX.Element {
  const game = useGame();
  const { plotter, view } = game;
  const { board, pixel } = useMap();
  const [unit] = plotter.units.value;
  const draft = plotter.draft.value ?? plotter.sent.value;
  const targets = new Map(plotter.verb.value?.targets?.map((place) => [keyOf(place), place]));
  const picked = selectedPlace(game);
  const fault = plotter.fault.value?.at;
  return (
    <>
      {[...targets.values()].map((place) => (
        <Ring at={place} kind="hostile" />
      ))}
      {picked && <Ring at={picked} base={unit?.base} kind="selected" />}
      {unit?.standingOrders?.retreatTo && (
        <Arrow
          through={[board.at(unit.at), board.at(unit.standingOrders.retreatTo)]}
          kind="trail"
        />
      )}
      {draft && (
        <OrderArrows
          view={view.value}
          order={create(OrderSchema, { kind: draft.order }).kind}
          kind={plotter.draft.value ? "plot" : "sealed"}
        />
      )}
      {draft && <Ring at={draft.at} base={unit?.base} kind="plot" />}
      {draft?.facing !== undefined && (
        <Arrow
          through={[board.at(draft.at), towards(board.at(draft.at), draft.facing, 60 * pixel)]}
          kind="selected"
        />
      )}
      {fault && <Ring at={fault} kind="hostile" />}
    </>
  );
}

function DraftBubble({ draft }: { draft: DraftOrder }): JSX.Element {
  const { plotter, board } = useGame();
  const amending = plotter.amending.value;
  const from = draft.path?.at(-2) ?? plotter.units.value.find(({ inTray }) => !inTray)?.at;
  return (
    <Bubble at={board.at(draft.at)} clearOf={from && board.at(from)} class={amending && "passive"}>
      <p role="status">
        {amending
          ? `Pick ${amending === "facing" ? "a point to face" : "the next waypoint"}.`
          : draft.text}
      </p>
      <CombinedFire draft={draft} />
      <DraftDetails draft={draft} />
      {!amending && (
        <div class="row">
          <OnceButton class="primary" act={() => void plotter.confirm()}>
            Confirm
          </OnceButton>
          {draft.path && (
            <button onClick={() => (plotter.amending.value = "waypoint")}>Go on</button>
          )}
          {draft.path && board.kind === "table" && (
            <button onClick={() => (plotter.amending.value = "facing")}>Face</button>
          )}
          <button onClick={() => plotter.cancel()}>Cancel</button>
        </div>
      )}
    </Bubble>
  );
}

/** The counters of a stack, spread out. */
function Fan({ piece }: { piece: Piece }): JSX.Element {
  const { plotter } = useGame();
  const contents =
    piece.contact?.detail.case === "contents" ? piece.contact.detail.value : undefined;
  const names = [
    ...(contents?.top ? [contents.top.type] : []),
    ...(contents?.units.map(seenUnitName) ?? []),
  ];
  return (
    <Bubble at={piece.at} class="fan">
      <ul aria-label="The stack">
        {piece.faces.map((face, index) => {
          const unit = piece.units[index];
          const shown = (
            <>
              <Counter face={face} />
              <span>{unit ? unitName(unit) : names[index]}</span>
            </>
          );
          return (
            <li>
              {unit ? (
                <button onClick={() => plotter.select([unit])}>{shown}</button>
              ) : (
                <div>{shown}</div>
              )}
            </li>
          );
        })}
      </ul>
    </Bubble>
  );
}

export function PlotBubbles({ pieces }: { pieces: Piece[] }): JSX.Element | null {
  const { plotter, board } = useGame();
  const fault = plotter.fault.value;
  const draft = plotter.draft.value;
  const picked = plotter.units.value[0]?.at ?? plotter.place.value;
  const fanned =
    plotter.isFanned.value && pieces.find(({ place, mark }) => !mark && samePlace(place, picked));
  if (fault?.at) {
    return (
      <Bubble at={board.at(fault.at)} class="rejection">
        <p role="alert">{fault.text}</p>
        <button aria-label="Dismiss" onClick={() => (plotter.fault.value = undefined)}>
          ×
        </button>
      </Bubble>
    );
  }
  if (draft) return <DraftBubble draft={draft} />;
  return fanned ? <Fan piece={fanned} /> : null;
}
