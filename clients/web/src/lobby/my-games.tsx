import type { JSX } from "preact";
import type { GameCard } from "#wire/seating";
import { waitsForMe } from "../game/cards";
import { playerApi } from "../net/player-store";
import { seatsToFill } from "../seats/invitations";
import { Collapsible, ErrorMessage } from "../ui/controls";
import { errorText } from "../ui/hooks";
import type { GameList } from "../ui/use-my-games";
import { useServerTime } from "../ui/use-server-time";
import { MyGame } from "./my-game";
import type { Shelf } from "./shelf";

interface MyGamesProps {
  mine: GameList;
  shelf: Shelf;
  created: string | undefined;
  mayStart: boolean;
}

export function MyGames({ mine, shelf, created, mayStart }: MyGamesProps): JSX.Element | null {
  const api = playerApi.value;
  const { value: games = [], error, refresh } = mine;
  const hasClock = games.some(({ standing }) => !!standing?.deadlineMs);
  const nowMs = useServerTime(hasClock, true, 1000);
  if (!api || mine.isLoading) return null;
  const [current, finished] = [games.filter(({ over }) => !over), games.filter(({ over }) => over)];
  const waiting = games.filter(waitsForMe).length;
  const unread = finished.some(({ unreadChat }) => unreadChat > 0) ? ", with unread chat" : "";
  const listOf = (cards: GameCard[]): JSX.Element => (
    <ul class="game-cards">
      {cards.map((card) => (
        <MyGame
          key={card.gameId}
          isNew={card.gameId === created}
          {...{ api, card, games, shelf, nowMs, refresh }}
        />
      ))}
    </ul>
  );
  return (
    <section class="card my-games" aria-label="My games">
      <header>
        <h2>My games</h2>
        <span role="status">
          {current.length > 0 && `${waiting || "None"} ${waiting > 1 ? "wait" : "waits"} for you`}
        </span>
      </header>
      <ErrorMessage
        text={error ? `${errorText(error)} This list may be out of date.` : undefined}
      />
      {current.length > 0 && listOf(current)}
      {current.length === 0 && !error && (
        <p class="quiet">
          None is under way. {mayStart ? "Start one below, or open" : "Open"} an invitation that you
          were sent.
        </p>
      )}
      {current.some((card) => seatsToFill(card).length > 0) && shelf.addressChooser}
      {finished.length > 0 && (
        <Collapsible title={`Finished (${finished.length})${unread}`}>
          {listOf(finished)}
        </Collapsible>
      )}
    </section>
  );
}
