import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Brings a game that has just been made into view, and gives it the focus. */
export function useSpotlight<Target extends HTMLElement>(isNew: boolean): RefObject<Target> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!isNew) return;
    ref.current?.focus();
    ref.current?.closest("li, details")?.scrollIntoView({ block: "center" });
  }, [isNew]);
  return ref;
}
