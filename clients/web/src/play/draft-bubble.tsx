// The plotted order in words, with what would come of it, and its Confirm.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Place } from "#wire/board";
import { OnceButton } from "../ui/controls";
import { CombinedFire } from "./combined-fire";
import { actionOf } from "./combat-verbs";
import { DraftDetails } from "./draft-details";
import { useGame } from "./game";
import { OddsDetails, OddsTable } from "./odds";
import { PinnedBubble } from "./pinned-bubble";
import type { Prospect } from "./prospect";
import { placeOfStack, type Stack } from "./stacks";
import { type DraftOrder, endOf, ordersOf } from "./verb";

/** Most forecasts come sooner than this, and the bubble is then placed once, at its full size. */
const unseenMs = 250;

function useIsReady(isAwaited: boolean): boolean {
  const [isOverdue, setOverdue] = useState(false);
  const wasAnswered = useRef(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), unseenMs);
    return () => clearTimeout(timer);
  }, []);
  wasAnswered.current ||= !isAwaited;
  return isOverdue || wasAnswered.current;
}

function Warnings({ prospect: { notes, changes } }: { prospect: Prospect }): JSX.Element | null {
  if (notes.length + changes.length === 0) return null;
  return (
    <ul class="warnings" aria-label="Warnings">
      {notes.map((note) => (
        <li class="cost">{note}</li>
      ))}
      {changes.map(({ text, meaning, isLoss }) => (
        <li class={isLoss ? "cost" : ""}>
          {text} {meaning && <small>{meaning}</small>}
        </li>
      ))}
    </ul>
  );
}

function Buttons({
  draft,
  refusal,
}: {
  draft: DraftOrder;
  refusal: string | undefined;
}): JSX.Element {
  const { plotter, board } = useGame();
  const { march } = draft;
  return (
    <div class="row">
      {refusal === undefined ? (
        <OnceButton
          class="primary"
          disabled={plotter.forecasts.isAwaited.value}
          act={() => void plotter.confirm()}
        >
          Confirm
        </OnceButton>
      ) : (
        <p class="fault" role="alert">
          {refusal}
        </p>
      )}
      {march && (
        <button onClick={() => plotter.propose(march.draft(), draft.at)}>{march.label}</button>
      )}
      {draft.path && <button onClick={() => (plotter.amending.value = "waypoint")}>Go on</button>}
      {draft.path &&
        draft.order.case === "move" &&
        board.kind === "table" &&
        refusal === undefined && (
          <button onClick={() => (plotter.amending.value = "facing")}>Face</button>
        )}
      <button onClick={() => plotter.cancel()}>Cancel</button>
    </div>
  );
}

/** Where its stacks are, and where they would go. */
const placesOfGroup = (stacks: Stack[], draft: DraftOrder): Place[] => [
  ...stacks.filter(([first]) => !first.inTray).map(placeOfStack),
  ...ordersOf(draft).flatMap((order) => endOf(order) ?? []),
];

/** Key it by the draft's place. */
export function DraftBubble({
  draft,
  prospect,
}: {
  draft: DraftOrder;
  prospect: Prospect;
}): JSX.Element {
  const { plotter, board, briefing } = useGame();
  const [showsWorkings, setShowsWorkings] = useState(false);
  const [amending, isAwaited] = [plotter.amending.value, plotter.forecasts.isAwaited.value];
  const isPassive = amending !== undefined || plotter.isDragging.value;
  const isReady = useIsReady(isAwaited || isPassive) || isPassive;
  // The last chances stay up, dimmed, while those for another firer are asked.
  const known = useRef(prospect);
  if (!isAwaited) known.current = prospect;
  const { odds, caveats } = known.current;
  const { order } = draft;
  const action = actionOf(briefing, order);
  const from =
    draft.path?.at(-2) ?? (plotter.units.value[0]?.inTray ? undefined : plotter.middle.value);
  const isFighting = ["fire", "barrage", "declareAttack", "assault"].includes(order.case ?? "");
  return (
    <PinnedBubble
      about={[
        draft.at,
        ...(plotter.isGroup.value ? placesOfGroup(plotter.stacks.value, draft) : []),
      ].map((place) => board.at(place))}
      also={isFighting && from ? board.at(from) : undefined}
      prefersBelow={!!from && board.at(from).y < board.at(draft.at).y}
      layout={[isReady, isPassive, amending, showsWorkings, prospect.refusal, draft.text].join()}
      class={[isPassive && "passive", !isReady && "unready", isFighting && "fighting"]
        .filter(Boolean)
        .join(" ")}
    >
      <div class="story" tabIndex={showsWorkings ? 0 : undefined}>
        <p role="status">
          {amending
            ? `Pick ${amending === "facing" ? "a point to face" : "the next waypoint"}.`
            : draft.text}
        </p>
        {order.case === "march" && (
          <small>
            Too far for this turn. A march goes on by itself until it arrives or meets something.
          </small>
        )}
        {action?.text && <small>{action.text}</small>}
        <div aria-live="polite" aria-busy={isAwaited}>
          {odds.length > 0 && <OddsTable odds={odds} />}
          {caveats.length > 0 && <small class="caveats">{caveats.join(" ")}</small>}
          {!amending && <Warnings prospect={prospect} />}
        </div>
        {odds.length > 0 && (
          <button
            class="link"
            aria-expanded={showsWorkings}
            onClick={() => setShowsWorkings(!showsWorkings)}
          >
            Details
          </button>
        )}
        {showsWorkings && odds.length > 0 && <OddsDetails odds={odds} />}
      </div>
      {!isPassive && (
        <>
          <CombinedFire draft={draft} />
          <DraftDetails draft={draft} />
          <Buttons draft={draft} refusal={prospect.refusal} />
        </>
      )}
    </PinnedBubble>
  );
}
