// A module's set-up, board and sides, and what the importer has to say.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { textIn } from "../../editor/draft/toml";
import { countOf, listed, sentence } from "../../game/format";
import { Collapsible, Field } from "../../ui/controls";
import { mostSides, withFirstSide, withNewSide, withoutSide, withSideName } from "./choices";
import { countersIn } from "./counter-group";
import { onMapIn } from "./counters";
import { Progress } from "./progress";
import type { ModuleReview, ReadModule } from "./review";

/** Arrow keys change a closed list at each press, and each question is a whole upload. */
const restMs = 350;

function Alternatives({
  label,
  all,
  chosen,
  ask,
}: {
  label: string;
  all: string[];
  chosen: string;
  ask: (name: string) => Promise<void>;
}): JSX.Element | null {
  const [wanted, setWanted] = useState<{ name: string; ask: typeof ask }>();
  useLayoutEffect(() => {
    if (!wanted) return undefined;
    const settle = (): void => setWanted((now) => (now === wanted ? undefined : now));
    const timer = setTimeout(() => void wanted.ask(wanted.name).then(settle), restMs);
    return () => clearTimeout(timer);
  }, [wanted]);
  return all.length < 2 && (all[0] ?? "") === chosen ? null : (
    <Field label={`${label} (${all.length} to choose from)`}>
      <select
        value={wanted?.name ?? chosen}
        onChange={({ currentTarget }) => setWanted({ name: currentTarget.value, ask })}
      >
        {[...new Set(all.includes(chosen) ? all : [chosen, ...all])].map((name) => (
          <option value={name}>{name || "None"}</option>
        ))}
      </select>
    </Field>
  );
}

function Sides({ review }: { review: ModuleReview }): JSX.Element {
  const [sides, choices] = [review.sides.value, review.choices.value];
  return (
    <section aria-label="Sides">
      <h2>Sides, in order of play</h2>
      {sides.map(({ id, name }, index) => {
        const own = review.rulings.value.filter(({ side }) => side === id);
        return (
          <div key={id} class="row module-side" style={{ "--side": review.colourOf(id) }}>
            <input
              aria-label={`Name of side ${index + 1}`}
              value={choices.names.get(id) ?? name}
              maxLength={60}
              autocomplete="off"
              onInput={({ currentTarget }) =>
                (review.choices.value = withSideName(choices, id, currentTarget.value))
              }
            />
            <small class={own.length === 0 ? "fault" : ""}>
              {own.length === 0
                ? "No counters"
                : `${countOf(countersIn(own), "counter")}, ${onMapIn(own)} on the map`}
            </small>
            {index > 0 && (
              <button
                aria-label={`Play first: ${name}`}
                onClick={() => review.change(withFirstSide(choices, sides, id))}
              >
                Play first
              </button>
            )}
            {sides.length > 2 && (
              <button
                aria-label={`Remove ${name}`}
                onClick={() => review.change(withoutSide(choices, id))}
              >
                Remove
              </button>
            )}
          </div>
        );
      })}
      <button
        disabled={sides.length >= mostSides}
        onClick={() => review.change(withNewSide(choices, sides))}
      >
        Add a side
      </button>
    </section>
  );
}

function Sentences({ title, all }: { title: string; all: string[] }): JSX.Element | null {
  return all.length === 0 ? null : (
    <Collapsible title={`${title} (${all.length})`}>
      <ul class="sentences">
        {all.map((text) => (
          <li>{sentence(text)}</li>
        ))}
      </ul>
    </Collapsible>
  );
}

export function GameCard({
  review,
  module: {
    report: { setups, setup, boards, board, guesses, omissions },
    draft: { sheet, areas },
  },
  rosters,
}: {
  review: ModuleReview;
  module: ReadModule;
  /** The names of any that were chosen with it. */
  rosters: string[];
}): JSX.Element {
  // A board that a person chose holds for any set-up.
  const [ownBoard, setOwnBoard] = useState<string>();
  const chooseBoard = async (name: string): Promise<void> => {
    await review.ask({ setup, board: name });
    if (review.module.peek()?.report.board === name) setOwnBoard(name);
  };
  const hasTerrain =
    areas.length > 0 || (sheet.kind === "hex" && Object.keys(sheet.terrain).length > 0);
  const displaced = review.outcome.value?.displaced.map(({ name, id }) => textIn(name ?? id)) ?? [];
  return (
    <section class="card" aria-label="The game">
      <Alternatives
        label="Set-up"
        all={setups}
        chosen={setup}
        ask={(name) => review.ask({ setup: name, board: ownBoard })}
      />
      <Alternatives label="Board" all={boards} chosen={board} ask={chooseBoard} />
      <Progress review={review} cancel={() => review.cancel()} />
      <Sides review={review} />
      {displaced.length > 0 && (
        <p class="opening-news">
          Enemies cannot share a place, so the tray gets {listed(displaced)}. Check the sides in
          each stack.
        </p>
      )}
      {rosters.length > 0 && (
        <p class="opening-news">To add {listed(rosters)}, go on in the editor.</p>
      )}
      <p class="quiet">
        {!hasTerrain && "It has no terrain yet, so only distance hides a counter. "}
        In the editor you can paint the woods and towns, and set how far a counter sees.
      </p>
      <Sentences title="What was guessed" all={guesses} />
      <Sentences title="What was left out" all={omissions} />
    </section>
  );
}
