import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Session } from "../net/session";
import type { GameLink } from "../net/links";
import { sentence } from "../game/format";

export const errorText = (error: unknown): string =>
  sentence(error instanceof Error ? error.message : String(error));

/** The result of `load`, or its error. It loads again whenever `load` changes identity. */
export function useLoaded<Value>(load: () => Promise<Value>): { value?: Value; error?: unknown } {
  const [state, setState] = useState<{ from: unknown; value?: Value; error?: unknown }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ from: load, value }),
      (error: unknown) => isWanted && setState({ from: load, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return state?.from === load ? state : {};
}

/** Runs something with a `start` for as long as the component lives. */
export function useRunning(task: { start(): () => void }): void {
  useLayoutEffect(() => task.start(), [task]);
}

export function useSession(link: GameLink): Session {
  const session = useMemo(() => new Session(link), [link]);
  useLayoutEffect(() => () => session.close(), [session]);
  return session;
}
