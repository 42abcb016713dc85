// The corrections that a review holds: on the map, and at the desk.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Seat } from "#wire/briefing";
import type { Transcript } from "#wire/query";
import { seatName } from "../game/format";
import { Highlight } from "../map/callouts";
import { keyOf, samePlace } from "../map/board";
import { LiveQuery } from "../net/live-query";
import { useGame } from "../play/game";
import { OnceButton } from "../ui/controls";
import { useRunning } from "../ui/hooks";
import { differenceOf, drafted, type Effect, effectsOf } from "./correction-effects";
import { playerSeats } from "./seats";

/** Each costs the server a draft for every seat, so older ones are worked out only on request. */
const comparedUnasked = 4;

function useEffects(): Effect[] {
  const { view, board } = useGame();
  const now = view.value;
  return useMemo(() => effectsOf(now, board), [now, board]);
}

/** Numbered as at the desk. */
export function CorrectionMarks(): JSX.Element {
  const { cursor } = useGame();
  const marks = useEffects().flatMap(({ marks: own, title }, index) =>
    own.map((mark) => ({ ...mark, title, number: index + 1 })),
  );
  return (
    <g class="corrections">
      {marks.map((mark) => {
        const here = marks.filter(({ at }) => keyOf(at) === keyOf(mark.at));
        const numbers = [...new Set(here.map(({ number }) => number))].join(", ");
        return (
          <Highlight
            at={mark.at}
            from={mark.from}
            tone={mark.tone}
            text={mark === here.at(-1) ? `${numbers}. ${mark.title}` : undefined}
            isChosen={samePlace(cursor.value, mark.at)}
          />
        );
      })}
    </g>
  );
}

function useDraft(seat: string, without: string): Transcript | undefined {
  const { session } = useGame();
  const query = useMemo(
    () => new LiveQuery(session, () => ({ seat, kind: { case: "draft", value: { without } } })),
    [session, seat, without],
  );
  useRunning(query);
  const reply = query.reply.value;
  return reply?.case === "transcript" ? reply.value : undefined;
}

function SeatDifference({ seat, orderId }: { seat: Seat; orderId: string }): JSX.Element {
  const { view, briefing } = useGame();
  const [withIt, without] = [useDraft(seat.name, ""), useDraft(seat.name, orderId)];
  const difference = useMemo(() => {
    // The lines are worded for the seat, and not for the referee.
    const now = { ...view.peek(), briefing: { ...briefing, seat } };
    return withIt && without && differenceOf(drafted(withIt, now), drafted(without, now));
  }, [withIt, without, view, briefing, seat]);
  const { gained = [], lost = [], countersDiffer } = difference ?? {};
  const verdict = countersDiffer ? "Only its counters differ." : "No difference.";
  return (
    <>
      <dt>{seatName(briefing, seat.name)}</dt>
      <dd>
        {gained.map((text) => (
          <p class="gained">
            <b>Told:</b> {text}
          </p>
        ))}
        {lost.map((text) => (
          <p class="lost">
            <b>Not told:</b> {text}
          </p>
        ))}
        {gained.length + lost.length === 0 && <p class="quiet">{difference ? verdict : "…"}</p>}
      </dd>
    </>
  );
}

interface CorrectionProps {
  effect: Effect;
  number: number;
  isRecent: boolean;
}

function Correction({ effect, number, isRecent }: CorrectionProps): JSX.Element {
  const game = useGame();
  const [isAsked, setAsked] = useState(false);
  const { orderId, title, details, marks } = effect;
  const heading = `${number}. ${title}`;
  return (
    <li>
      <div class="heading">
        {marks[0] ? (
          <button class="link" onClick={() => game.show(marks[0]?.at)}>
            {heading}
          </button>
        ) : (
          <span>{heading}</span>
        )}
        <OnceButton act={() => void game.plotter.give({ case: "withdraw", value: { orderId } })}>
          Withdraw
        </OnceButton>
      </div>
      {details.map((text) => (
        <p>{text}</p>
      ))}
      {isRecent || isAsked ? (
        <dl>
          {playerSeats(game.briefing).map((seat) => (
            <SeatDifference key={seat.name} seat={seat} orderId={orderId} />
          ))}
        </dl>
      ) : (
        <button onClick={() => setAsked(true)}>What difference does it make?</button>
      )}
    </li>
  );
}

export function UnderReview(): JSX.Element {
  const { briefing, comparedSeat } = useGame();
  const effects = useEffects();
  return (
    <section class="business">
      <h3>The phase waits for your review</h3>
      <p>
        Changes that you make to the board now are kept as corrections, until you release the phase.
      </p>
      <div class="row">
        {playerSeats(briefing).map(({ name }) => (
          <button
            aria-pressed={comparedSeat.value === name}
            onClick={() => (comparedSeat.value = name)}
          >
            Draft for {seatName(briefing, name)}
          </button>
        ))}
      </div>
      <ol class="corrections" aria-label="Corrections">
        {effects.map((effect, index) => (
          <Correction
            key={effect.orderId}
            effect={effect}
            number={index + 1}
            isRecent={index >= effects.length - comparedUnasked}
          />
        ))}
      </ol>
    </section>
  );
}
