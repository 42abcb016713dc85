// A seat's view, beside the truth.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Review } from "#wire/desk";
import type { Snapshot } from "#wire/view";
import type { LogLine } from "../game/log-line";
import { seatName } from "../game/format";
import type { Fog } from "../map/fog";
import { MapView, ZoomButtons } from "../map/map-view";
import { PendingOrders, Ring } from "../map/marks";
import { RecentEvents } from "../map/recent-events";
import { LiveQuery } from "../net/live-query";
import { useGame } from "../play/game";
import { Lines } from "../play/log";
import { usePrinted } from "../play/printout";
import { useFog, useScene } from "../play/use-scene";
import { Checkbox } from "../ui/controls";
import { useRunning, useSession } from "../ui/hooks";
import { drafted } from "./correction-effects";
import { CourierMarks } from "./courier-marks";
import { playerSeats, waitingNote } from "./seats";

/** Shares the game's camera, so it pans and zooms with the other maps. */
export function ReadOnlyMap({
  view,
  label,
  lines,
  fog,
  marks: more,
}: {
  view: Snapshot;
  label: string;
  lines: LogLine[];
  fog?: Fog;
  marks?: ComponentChildren;
}): JSX.Element {
  const { board, camera, backdrop, cursor } = useGame();
  const marks = (
    <>
      <RecentEvents lines={lines} />
      <PendingOrders view={view} />
      <CourierMarks view={view} lines={lines} />
      {more}
      {cursor.value && <Ring at={cursor.value} kind="cursor" />}
    </>
  );
  return (
    <MapView
      board={board}
      camera={camera}
      backdrop={backdrop.value}
      scene={useScene(view, board, fog)}
      label={label}
      marks={marks}
    >
      <ZoomButtons />
    </MapView>
  );
}

export function SeatComparisonChooser(): JSX.Element {
  const { comparedSeat, briefing } = useGame();
  return (
    <div class="caption">
      <h2>The truth</h2>
      <select
        aria-label="Beside the truth"
        value={comparedSeat.value ?? ""}
        onChange={({ currentTarget }) => (comparedSeat.value = currentTarget.value || undefined)}
      >
        <option value="">Alone</option>
        {playerSeats(briefing).map(({ name }) => (
          <option value={name}>Beside {seatName(briefing, name)}</option>
        ))}
      </select>
    </div>
  );
}

export function SeatComparison({ seat }: { seat: string }): JSX.Element {
  const game = useGame();
  const follower = useSession(useMemo(() => ({ ...game.session.link, view: seat }), [game, seat]));
  const fog = useFog(follower, game.board);
  const [wantsDraft, setWantsDraft] = useState(true);
  const query = useMemo(
    () =>
      new LiveQuery(game.session, () =>
        game.view.value.desk?.review === Review.WAITING
          ? { seat, kind: { case: "draft", value: {} } }
          : undefined,
      ),
    [game, seat],
  );
  useRunning(query);
  const now = follower.view.value;
  const reply = query.reply.value;
  const draft = useMemo(
    () => (now && reply?.case === "transcript" ? drafted(reply.value, now) : undefined),
    [now, reply],
  );
  const shown = wantsDraft ? draft : undefined;
  const note = now && waitingNote(now);
  usePrinted(() => ({
    seat,
    caveat: now ? shown && "with the draft of this phase" : "which has not loaded yet",
    lines: [...follower.log.peek(), ...(shown?.lines ?? [])],
  }));
  const label = `What ${seatName(game.briefing, seat)} ${shown ? "would be told" : "sees"}`;
  return (
    <section class="pane" aria-label={label}>
      <div class="caption">
        <h2>{label}</h2>
        {draft && (
          <Checkbox
            label="Draft"
            checked={wantsDraft}
            onChange={() => setWantsDraft(!wantsDraft)}
          />
        )}
      </div>
      {now && (
        <ReadOnlyMap
          view={shown?.view ?? now}
          label={label}
          lines={shown?.lines ?? []}
          fog={shown ? undefined : fog}
        />
      )}
      {!shown && note && <p class="inset">{note}</p>}
      {shown && (
        <div class="inset" tabIndex={0}>
          <Lines lines={shown.lines} />
        </div>
      )}
    </section>
  );
}
