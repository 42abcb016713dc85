// What was done by hand: as a list, on the timeline and on the map.

import { bytesToHex } from "@noble/hashes/utils";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import { capitalised, countOf, seatName } from "../game/format";
import { keyOf } from "../map/board";
import { Highlight } from "../map/callouts";
import { useGame } from "../play/game";
import { Collapsible } from "../ui/controls";
import type { Entry, EntryKind } from "./audit";
import { isCommittedTo } from "./proof";

const pageLength = 100;
const mostMarks = 200;
/** Finer than this, ticks would only cover each other. */
const tickSlots = 400;

export type Filter = EntryKind | "all" | "warned";

const filterNames: Record<Filter, string> = {
  all: "Everything",
  warned: "To look into",
  edit: "Edits",
  path: "Moves",
  hazard: "Hazards",
  step: "Turn steps and weather",
  roll: "Secret rolls",
  post: "Letters",
};

export const filtered = (entries: Entry[], filter: Filter): Entry[] =>
  entries.filter(
    ({ kind, warning }) => filter === "all" || kind === filter || (filter === "warned" && warning),
  );

/** The latest has a caption, and so has any that is to be looked into. */
export function AuditMarks({ entries, moment }: { entries: Entry[]; moment: number }): JSX.Element {
  const shown = entries.filter(({ mark }) => mark).slice(-mostMarks);
  const captioned = new Map(
    shown
      .filter((entry) => entry.moment === moment || entry.warning)
      .map((entry) => [keyOf(entry.mark?.at), entry]),
  );
  return (
    <>
      {shown.map((entry) => {
        const { at, from, tone, caption } = entry.mark ?? {};
        const isNow = entry.moment === moment;
        return (
          <g class={`audited ${entry.kind} ${entry.warning ? "warned" : isNow ? "" : "past"}`}>
            <Highlight
              at={at}
              from={from}
              tone={tone}
              isChosen={isNow}
              text={captioned.get(keyOf(at)) === entry ? caption : undefined}
            />
          </g>
        );
      })}
    </>
  );
}

/** Only a picture of the list, which is how to reach each by keyboard. */
export function Ticks({ entries, moments }: { entries: Entry[]; moments: number[] }): JSX.Element {
  const shares = new Map(moments.map((each, index) => [each, index / (moments.length - 1 || 1)]));
  const ticks = new Map<number, string>();
  for (const { moment, kind, warning } of entries) {
    const share = shares.get(moment);
    if (share === undefined) continue;
    const slot = Math.round(share * tickSlots);
    if (ticks.get(slot) !== "warned") ticks.set(slot, warning ? "warned" : kind);
  }
  return (
    <div class="ticks" aria-hidden="true">
      {[...ticks].map(([slot, kind]) => (
        <i class={kind} style={{ left: `${(100 * slot) / tickSlots}%` }} />
      ))}
    </div>
  );
}

function DiceProof(): JSX.Element | null {
  const { view, briefing } = useGame();
  const [secret, dice] = [view.value.result?.diceSecret, briefing.dice];
  if (!secret || !dice) return null;
  const holds = isCommittedTo(secret, dice.commitment);
  return (
    <Collapsible title={`The dice's secret ${holds ? "matches" : "does NOT match"} its commitment`}>
      <p>
        This browser has hashed the secret, which the server gave out at the end, and compared that
        with the commitment in the briefing.
        {dice.seeded && " The scenario has a seed, so anyone who read it could foresee the dice."}
      </p>
      <dl class="digits">
        <dt>Commitment</dt>
        <dd>{bytesToHex(dice.commitment)}</dd>
        <dt>Secret</dt>
        <dd>{bytesToHex(secret)}</dd>
      </dl>
    </Collapsible>
  );
}

interface ListProps {
  briefing: Briefing;
  entries: Entry[];
  filter: Filter;
  setFilter: (filter: Filter) => void;
  moment: number;
  goTo: (moment: number) => void;
}

export function AuditList(props: ListProps): JSX.Element {
  const { briefing, entries, filter, setFilter, moment, goTo } = props;
  const game = useGame();
  const [asked, setAsked] = useState(pageLength);
  const list = useRef<HTMLOListElement>(null);
  const matching = filtered(entries, filter);
  const most = Math.max(asked, matching.findIndex((each) => each.moment === moment) + 1);
  const filters = (Object.keys(filterNames) as Filter[]).filter(
    (each) => each !== "post" || briefing.couriers,
  );
  const warned = filtered(entries, "warned").length;
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [moment]);
  const jump = (entry: Entry): void => {
    goTo(entry.moment);
    game.show(entry.mark?.at);
    // The mark rings the place already.
    game.cursor.value = undefined;
  };
  return (
    <aside class="audit" aria-label="Done by hand">
      <div class="row">
        <h2>Done by hand</h2>
        <select
          aria-label="Show"
          value={filter}
          onChange={({ currentTarget }) => setFilter(currentTarget.value as Filter)}
        >
          {filters.map((each) => (
            <option value={each}>
              {filterNames[each]} ({filtered(entries, each).length})
            </option>
          ))}
        </select>
      </div>
      <div class="scroll">
        {warned > 0 && filter !== "warned" && (
          <button class="link fault" onClick={() => setFilter("warned")}>
            {countOf(warned, "thing")} to look into
          </button>
        )}
        <DiceProof />
        <ol ref={list}>
          {matching.slice(0, most).map((entry, index) => (
            <li>
              {entry.when !== matching[index - 1]?.when && <h3>{entry.when}</h3>}
              <button
                class={`plain entry ${entry.warning ? "warned" : entry.kind}`}
                aria-current={entry.moment === moment ? "step" : undefined}
                onClick={() => jump(entry)}
              >
                <span>
                  {entry.who && <b>{seatName(briefing, entry.who)} </b>}
                  {entry.who ? entry.text : capitalised(entry.text)}{" "}
                  {entry.warning && <strong class="flag">{entry.warning}</strong>}
                  {entry.isUndone && <strong class="flag undone">Undone</strong>}
                </span>
                {entry.details.map((text) => (
                  <small> {text}</small>
                ))}
              </button>
            </li>
          ))}
        </ol>
        {matching.length === 0 && <p class="quiet">None.</p>}
        {matching.length > most && (
          <button onClick={() => setAsked(most + pageLength)}>Show more</button>
        )}
      </div>
    </aside>
  );
}
