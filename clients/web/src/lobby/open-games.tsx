import type { JSX } from "preact";
import { termsText } from "../game/cards";
import { playerApi } from "../net/player-store";
import { Joining } from "../seats/joining";
import { SeatList } from "../seats/seat-list";
import { useOpenGames } from "../ui/use-my-games";

export function OpenGames(): JSX.Element | null {
  const api = playerApi.value;
  const games = useOpenGames(api).value;
  if (!api || !games?.length) return null;
  return (
    <section class="card" aria-label="Open games">
      <h2>Open games</h2>
      <ul class="game-cards open">
        {games.map((card) => (
          <li key={card.gameId}>
            <div class="what">
              <h3>
                <bdi>{card.title || "Untitled"}</bdi>
              </h3>
              <SeatList card={card} />
              <small>{termsText(card)}</small>
            </div>
            <Joining api={api} card={card} />
          </li>
        ))}
      </ul>
    </section>
  );
}
