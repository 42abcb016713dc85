import type { JSX } from "preact";
import type { Turn } from "#wire/view";
import { durationText } from "../game/format";
import { useServerTime } from "../ui/use-server-time";
import { useGame } from "./game";

export function Clock({ turn }: { turn: Turn }): JSX.Element | null {
  const isRunning = turn.deadlineMs > 0n;
  const isLive = useGame().session.status.value === "live";
  const now = useServerTime(isRunning, isLive);
  const left = isRunning ? Number(turn.deadlineMs) - now : Number(turn.timeLeftMs);
  if (!isRunning && left === 0) return null;
  return (
    <span
      role="timer"
      aria-label="Time left in this phase"
      class={`clock ${left < 30_000 ? "short" : ""}`}
    >
      {durationText(left)}
    </span>
  );
}
