// Hot-seat in free play, where a player may have to act in another's phase.

import { createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { seatName } from "../game/format";
import { checkToken } from "../net/link-check";
import type { GameLink } from "../net/links";
import { Dialog, OnceButton } from "../ui/controls";
import { useGame } from "./game";

/** The seats that the screen can be passed among. */
export const HotSeatsContext = createContext<string[]>([]);

/** A link does not say whose its tokens are, so the server is asked, once they are wanted. */
export function useHotSeats({ gameId, tokens }: GameLink, isWanted: boolean): string[] {
  const [seats, setSeats] = useState<string[]>([]);
  useEffect(() => {
    if (!isWanted || tokens.length < 2) return;
    void Promise.all(tokens.map((token) => checkToken(gameId, token))).then((found) =>
      setSeats([...new Set(found.flatMap((each) => each?.seat ?? []))]),
    );
  }, [gameId, tokens, isWanted]);
  return seats;
}

export function PassScreen(): JSX.Element | null {
  const { session, briefing, view, plotter } = useGame();
  const others = useContext(HotSeatsContext).filter((seat) => seat !== briefing.seat?.name);
  const [isAsking, setAsking] = useState(false);
  const [first] = others;
  if (first === undefined || view.value.result || session.handover.value !== undefined) return null;
  const warning = plotter.unconfirmed.value;
  const whom = others.length > 1 ? "…" : ` to ${seatName(briefing, first)}`;
  return (
    <>
      <OnceButton
        class={plotter.canOrder.value ? "pass" : "pass primary"}
        aria-label={`Pass the screen${whom}`}
        disabled={session.outbox.size.value > 0 || !session.isOpen()}
        act={() => (others.length > 1 || warning ? setAsking(true) : session.passTo(first))}
      >
        Pass the screen<span class="optional">{whom}</span>
      </OnceButton>
      {isAsking && (
        <Dialog title="Pass the screen?" close={() => setAsking(false)}>
          {warning && <p>{warning}</p>}
          <div class="row">
            {others.map((seat) => (
              <OnceButton key={seat} class="primary" act={() => session.passTo(seat)}>
                To {seatName(briefing, seat)}
              </OnceButton>
            ))}
            <button type="button" onClick={() => setAsking(false)}>
              Not yet
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
