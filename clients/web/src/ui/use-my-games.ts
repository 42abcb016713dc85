// A player's lists of games. The server pushes no change to them, so they are asked for again.

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { GameCard } from "#wire/seating";
import type { PlayerApi } from "../net/player-api";
import { noteFailure } from "../net/player-store";

export interface GameList {
  /** After a failure, it is the last that came. */
  value?: GameCard[];
  error?: unknown;
  isLoading: boolean;
  /** It never rejects. */
  refresh: () => Promise<void>;
}

const usualPeriodMs = 20_000;

function useList(
  api: PlayerApi | undefined,
  list: "games" | "openGames",
  periodMs: number,
): GameList {
  const [state, setState] = useState<{ from: PlayerApi; value?: GameCard[]; error?: unknown }>();
  const counts = useRef({ asked: 0, answered: 0 });
  const refresh = useCallback(async () => {
    if (!api) return;
    const serial = ++counts.current.asked;
    const answer = await api[list]().then(
      ({ games }) => ({ value: games, error: undefined }),
      (error: unknown) => ({ error }),
    );
    noteFailure(answer.error);
    if (serial < counts.current.answered) return;
    counts.current.answered = serial;
    setState((old) => ({ ...(old?.from === api && old), from: api, ...answer }));
  }, [api, list]);
  useEffect(() => void refresh(), [refresh]);
  useEffect(() => {
    const look = (): void => void (document.hidden || refresh());
    const timer = setInterval(look, periodMs);
    const listeners = new AbortController();
    for (const event of ["focus", "online", "visibilitychange"])
      addEventListener(event, look, { signal: listeners.signal });
    return () => {
      clearInterval(timer);
      listeners.abort();
    };
  }, [refresh, periodMs]);
  const known = state?.from === api ? state : undefined;
  return { value: known?.value, error: known?.error, isLoading: !!api && !known, refresh };
}

export const useMyGames = (api: PlayerApi | undefined, periodMs = usualPeriodMs): GameList =>
  useList(api, "games", periodMs);

export const useOpenGames = (api: PlayerApi | undefined): GameList =>
  useList(api, "openGames", usualPeriodMs);
