import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Snapshot } from "#wire/view";
import { isReferee } from "../game/seat-context";
import type { Fog } from "../map/fog";
import { useGame } from "../play/game";
import { fogFor } from "../play/use-scene";
import { PastSight } from "./past-sight";

/** The shading of a past view, for the seat whose view `opening` is. The truth has none. */
export function usePastFog(opening: Snapshot, view: Snapshot): Fog | undefined {
  const { session, board, briefing } = useGame();
  const past = useMemo(() => {
    if (isReferee(opening)) return undefined;
    const seat = opening.briefing?.seat?.name;
    return new PastSight(async (sequence) => {
      const kind = { case: "sight", value: { sequence } } as const;
      const reply = await session.ask(kind, seat === briefing.seat?.name ? "" : seat);
      return reply?.kind.case === "sight" ? reply.kind.value : undefined;
    });
  }, [session, opening, briefing]);
  useLayoutEffect(() => () => past?.stop(), [past]);
  useLayoutEffect(() => past?.want(view.sequence), [past, view.sequence]);
  const shown = past?.shown.value;
  return useMemo(() => shown && fogFor(board, view, shown.sight), [board, view, shown]);
}
