// Plays what happened on the map, in place of the live one. It draws only the seat's past views.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Beat } from "../game/beats";
import type { LogLine, Mover } from "../game/log-line";
import type { Board } from "../map/board";
import { framing, partWay } from "../map/framing";
import { between, gap, legsOf, type XY } from "../map/geometry";
import { MapView, useMap } from "../map/map-view";
import { Arrow, Ring } from "../map/marks";
import { type Piece, piecesOf } from "../map/pieces";
import { Burst } from "../map/recent-events";
import { usePastFog } from "../replay/use-past-fog";
import { focusMap } from "./controls";
import { useGame } from "./game";
import { useStory } from "./story";
import { useScene } from "./use-scene";

/** The parts of a beat, as shares of it. What is left shows how things then stood. */
const [cameraEnds, actionEnds] = [0.2, 0.68];
/** The most moves or combats that are marked at once. */
const mostMarks = 60;

const progress = (time: number, from: number, to: number): number =>
  Math.min(Math.max((time - from) / (to - from), 0), 1);
const eased = (share: number): number => share * share * (3 - 2 * share);
const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The first part of a path. */
function along(path: XY[], share: number): XY[] {
  const legs = legsOf(path);
  let left = share * legs.reduce((sum, [from, to]) => sum + gap(from, to), 0);
  const points = path.slice(0, 1);
  for (const [from, to] of legs) {
    if (left <= 0) break;
    points.push(between(from, to, Math.min(left / gap(from, to), 1)));
    left -= gap(from, to);
  }
  return points;
}

const pathOf = (board: Board, { route }: Mover): XY[] => route.map((place) => board.at(place));

/** Those that stand still through a beat, and those that glide. */
function castOf(
  { before, movers }: Beat,
  board: Board,
): { still: Piece[]; gliding: [Piece, XY[]][] } {
  const moving = new Set<string | number | undefined>(
    movers.flatMap(({ units = [], ids }) => [...units.map(({ id }) => id), ids?.[0]]),
  );
  const rest = {
    units: before.units.filter(({ id }) => !moving.has(id)),
    contacts: before.contacts.filter(({ id }) => !moving.has(id)),
  };
  const gliding = movers.flatMap((mover) => {
    const { units = [], contact } = mover;
    const alone = {
      ...before,
      units,
      contacts: contact ? [contact] : [],
      lastKnown: [],
      enclosures: [],
    };
    return piecesOf(alone, board).map((piece): [Piece, XY[]] => [
      { ...piece, tags: [] },
      pathOf(board, mover),
    ]);
  });
  return { still: piecesOf({ ...before, ...rest }, board), gliding };
}

function Hit({ at, text }: NonNullable<LogLine["hits"]>[number]): JSX.Element {
  const { board, pixel } = useMap();
  const { x, y } = board.at(at);
  return (
    <text class="hit" transform={`translate(${x} ${y}) scale(${pixel})`} y={-24}>
      {text}
    </text>
  );
}

function Marks({ beat, shot, moved }: { beat: Beat; shot: number; moved: number }): JSX.Element {
  const { board } = useMap();
  const lines = beat.lines.slice(0, mostMarks);
  const combats = lines.filter(({ kind }) => kind === "combat");
  return (
    <>
      {moved > 0 &&
        beat.movers
          .slice(0, mostMarks)
          .map((mover) => (
            <Arrow through={along(pathOf(board, mover), moved)} kind="trail" stopsShort />
          ))}
      {shot > 0 &&
        combats.flatMap(({ at, origins = [] }) =>
          origins.map((from) => (
            <Arrow
              through={along([board.at(from), board.at(at)], shot)}
              kind="hostile"
              stopsShort
            />
          )),
        )}
      {shot === 1 && combats.map(({ at }) => at && <Burst at={at} />)}
      {shot === 1 && combats.flatMap(({ hits = [] }) => hits).map((hit) => <Hit {...hit} />)}
      {lines.map(
        ({ kind, at, movers }) =>
          kind !== "combat" && !movers?.length && <Ring at={at} kind="highlight" />,
      )}
    </>
  );
}

/** Runs through the beats by the clock, so that a slow device drops frames and takes no longer. */
function useClock(beats: Beat[], onEnd: () => void): { index: number; time: number } {
  const [now, setNow] = useState({ index: 0, time: 0 });
  useLayoutEffect(() => {
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      let left = performance.now() - start;
      const index = beats.findIndex(({ durationMs }) => (left -= durationMs) < 0);
      const beat = beats[index];
      if (beat) {
        setNow({ index, time: isStill() ? 1 : 1 + left / beat.durationMs });
        frame = requestAnimationFrame(tick);
      } else onEnd();
    });
    return () => cancelAnimationFrame(frame);
  }, [beats, onEnd]);
  return now;
}

/** Brings each beat into view, and afterwards puts the camera back. */
function useFollowing(beat: Beat, share: number): void {
  const { board, camera } = useGame();
  const usual = useRef(camera.transform.peek()).current;
  const [from, to] = useMemo(() => {
    const places = beat.lines.flatMap(({ at, origins = [] }) => [...origins, ...(at ? [at] : [])]);
    const points = [...places, ...beat.movers.flatMap(({ route }) => route)].map((place) =>
      board.at(place),
    );
    const now = camera.transform.peek();
    return [now, framing(points, camera.size.peek(), now, usual.k)];
  }, [beat, board, camera, usual]);
  useLayoutEffect(() => {
    camera.transform.value = partWay(from, to, eased(share));
  }, [camera, from, to, share]);
  useLayoutEffect(() => () => void (camera.transform.value = usual), [camera, usual]);
}

function Stage({
  beat,
  time,
  children,
}: {
  beat: Beat;
  time: number;
  children: JSX.Element;
}): JSX.Element {
  const { board, camera, backdrop, view } = useGame();
  useFollowing(beat, progress(time, 0, cameraEnds));
  // A retreat follows its combat, and other moves come before the fire that they draw.
  const half = (cameraEnds + actionEnds) / 2;
  const isMixed = beat.movers.length > 0 && beat.lines.some(({ kind }) => kind === "combat");
  const [early, late] = [progress(time, cameraEnds, half), progress(time, half, actionEnds)];
  const [shot, mixedMove] =
    isMixed && beat.lines[0]?.kind !== "combat" ? [late, early] : [early, late];
  const moved = eased(isMixed ? mixedMove : progress(time, cameraEnds, actionEnds));
  const isOver = time >= (beat.movers.length > 0 ? actionEnds : half);
  const fog = usePastFog(useRef(view.peek()).current, beat.after);
  const settled = useScene(isOver ? beat.after : beat.before, board, fog);
  const cast = useMemo(() => castOf(beat, board), [beat, board]);
  const scene = useMemo(() => {
    if (isOver) return settled;
    const gliding = cast.gliding.map(([piece, path]) => ({
      ...piece,
      at: along(path, moved).at(-1) ?? piece.at,
    }));
    return { ...settled, pieces: [...cast.still, ...gliding] };
  }, [settled, cast, isOver, moved]);
  return (
    <MapView
      board={board}
      camera={camera}
      backdrop={backdrop.value}
      scene={scene}
      label="What happened, on the map"
      marks={<Marks beat={beat} shot={shot} moved={moved} />}
    >
      {children}
    </MapView>
  );
}

/** The line that matters most. */
function captionOf({ lines }: Beat): string {
  const chief =
    lines.find(({ losses }) => losses?.length) ??
    lines.find(({ hits }) => hits?.length) ??
    lines.find(({ kind }) => kind === "combat") ??
    lines.find(({ topic }) => topic) ??
    lines[0];
  return (chief?.text ?? "") + (lines.length > 1 ? ` And ${lines.length - 1} more.` : "");
}

export function Playback({ beats }: { beats: Beat[] }): JSX.Element | null {
  const story = useStory();
  const stop = useMemo(() => () => story.stop(), [story]);
  const { index, time } = useClock(beats, stop);
  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): void => (key === "Escape" ? stop() : undefined);
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [stop]);
  const skip = (): void => {
    stop();
    setTimeout(focusMap);
  };
  const beat = beats[index];
  if (!beat) return null;
  return (
    <Stage beat={beat} time={time}>
      <div class="playback" role="group" aria-label="Playback">
        <progress aria-label="Played" max={beats.length} value={index + time} />
        <p aria-live="polite">{captionOf(beat)}</p>
        <button onClick={skip}>Skip</button>
      </div>
    </Stage>
  );
}
