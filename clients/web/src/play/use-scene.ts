import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Place } from "#wire/board";
import type { SightPreview } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { isDeploying, isOnBoard, isReferee } from "../game/seat-context";
import type { Board } from "../map/board";
import { type Fog, fogOf } from "../map/fog";
import { hazardsOf } from "../map/hazards";
import { piecesOf } from "../map/pieces";
import { outlineOfZone, type Region, type Scene } from "../map/scene";
import { LiveQuery } from "../net/live-query";
import type { Session } from "../net/session";
import { useRunning } from "../ui/hooks";
import type { MapTools } from "./map-tools";

/** `sight` is from `origin`, or else from all of the view's units. */
export function fogFor(board: Board, view: Snapshot, sight: SightPreview, origin?: Place): Fog {
  const observers = origin ? [origin] : view.units.filter(isOnBoard).map(({ at }) => at);
  // In free play anything may be dug in, so the tint for exceptions would cover most of the map.
  const isPlain = view.briefing?.freePlay && !origin;
  const places = isPlain
    ? sight.places.map((each) => ({ ...each, hasExceptions: false }))
    : sight.places;
  return fogOf(
    board,
    { ...sight, places },
    observers.map((place) => board.at(place)),
  );
}

/** What the seat can see, or what the sight tool would from its origin and of its kind of target. */
export function useFog(
  session: Session,
  board: Board,
  tool?: Pick<MapTools, "origin" | "kind">,
): Fog | undefined {
  const { origin, kind } = tool ?? {};
  const query = useMemo(() => {
    // This is the most expensive query, so it is not repeated for a contact or a line of chat.
    const causes = (["units", "turn", "clouds"] as const).map((part) =>
      computed(() => session.view.value?.[part]),
    );
    const request = () => {
      const view = session.view.value;
      const isWanted = view?.briefing && (origin?.value ?? !isReferee(view));
      return isWanted
        ? { kind: { case: "sight", value: { origin: origin?.value, kind: kind?.value } } as const }
        : undefined;
    };
    return new LiveQuery(session, request, {
      keepsStaleReply: true,
      dependsOn: () => causes.map(({ value }) => value),
    });
  }, [session, origin, kind]);
  useRunning(query);
  const reply = query.reply.value;
  return useMemo(() => {
    const view = session.view.peek();
    return view && reply?.case === "sight"
      ? fogFor(board, view, reply.value, origin?.value)
      : undefined;
  }, [reply, board, session, origin]);
}

export function useScene(
  view: Snapshot,
  board: Board,
  fog?: Fog,
  regions?: Region[],
  unitsToAct?: Set<string>,
): Scene {
  const pieces = useMemo(() => piecesOf(view, board), [view, board]);
  return useMemo(() => {
    const { zones = [], objectives = [] } = view.briefing ?? {};
    const setUp = zones
      .filter(({ setup }) => isDeploying(view) && setup === "secret")
      .map((zone): Region => ({ kind: "zone", outline: outlineOfZone(board, zone) }));
    return {
      pieces,
      objectives,
      clouds: view.clouds,
      hazards: hazardsOf(view),
      fog,
      unitsToAct,
      regions: regions?.length ? regions : setUp,
    };
  }, [view, board, pieces, fog, regions, unitsToAct]);
}
