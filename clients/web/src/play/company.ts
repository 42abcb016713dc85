// What a game's page knows of its player: who else has a seat, and the player's other games.

import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { GameCard } from "#wire/seating";
import { ownSeatIn } from "../game/cards";
import { phaseKeyOf } from "../game/seat-context";
import type { PlayerApi } from "../net/player-api";
import { playerApi } from "../net/player-store";
import type { Session } from "../net/session";
import { type GameList, useMyGames } from "../ui/use-my-games";

export interface Company {
  api: PlayerApi;
  card: GameCard;
  games: GameCard[];
  refresh: () => Promise<void>;
}

/** An offer of a rematch may come at any moment. */
const periodOnceOverMs = 5000;

export const CompanyContext = createContext<{ list?: GameList; company?: Company }>({});

/** Undefined unless the seat on screen is that of whoever is signed in. */
export const useCompany = (): Company | undefined => useContext(CompanyContext).company;

/** Not for a shared screen, spectators, or the referee's view of another seat. */
export const isPersonal = ({ link, onlyWatches }: Session): boolean =>
  link.tokens.length <= 1 && link.view === undefined && !onlyWatches;

export function useCompanyOf(session: Session): { list?: GameList; company?: Company } {
  const view = session.view.value;
  const api = isPersonal(session) ? playerApi.value : undefined;
  const list = useMyGames(api, view?.result ? periodOnceOverMs : undefined);
  const { value: games, refresh } = list;
  const stage = view && [phaseKeyOf(view), view.turn?.paused, !view.result].join();
  const lastStage = useRef(stage);
  useEffect(() => {
    if (lastStage.current !== undefined && lastStage.current !== stage) void refresh();
    lastStage.current = stage;
  }, [stage, refresh]);
  const card = games?.find(({ gameId }) => gameId === session.link.gameId);
  const isOwn = card && ownSeatIn(card)?.name === view?.briefing?.seat?.name;
  return {
    list,
    company: api && games && card && isOwn ? { api, card, games, refresh } : undefined,
  };
}
