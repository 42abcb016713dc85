import { useEffect } from "preact/hooks";
import { refreshMe } from "../net/player-store";

const intervalMs = 2500;

/** Keeps `me` fresh while the page waits for something that is done on another device. */
export function useWatch(isWaiting: boolean): void {
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setInterval(() => {
      if (!document.hidden) void refreshMe();
    }, intervalMs);
    return () => clearInterval(timer);
  }, [isWaiting]);
}
