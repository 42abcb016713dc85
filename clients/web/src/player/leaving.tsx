// The warnings before this browser gives up its player.

import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Player } from "#wire/player";
import type { GameCard } from "#wire/seating";
import { countOf } from "../game/format";
import { forgetLink } from "../net/link-store";
import { addressOf } from "../net/links";
import type { PlayerApi } from "../net/player-api";
import { refreshMe, site } from "../net/player-store";
import { unkeptCode } from "../net/unkept-code";
import { Checkbox, ErrorMessage } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { Verdict } from "./attempt";
import { RecoveryReminder, RenewButton } from "./recovery-code";
import { forgetPlayer } from "./signing-out";
import { gamesAtStake, playersLinks } from "./stakes";

export interface Account {
  api: PlayerApi;
  player: Player;
}

type Closable = Account & { close: () => void };

export function useHoldings(api: PlayerApi) {
  const { value, error } = useLoaded(
    useCallback(async () => {
      // This may have become the last device since the page was opened.
      const [{ games }] = await Promise.all([api.games(), refreshMe()]);
      return { games, links: await playersLinks(games) };
    }, [api]),
  );
  return { games: [], links: [], ...value, error, isKnown: Boolean(value ?? error) };
}

type Holdings = ReturnType<typeof useHoldings>;

function GameLine({ game }: { game: GameCard }): JSX.Element {
  const others = game.seats.filter(({ isMine, player }) => !isMine && player);
  return (
    <li>
      <a href={addressOf(game.gameId)}>
        <bdi>{game.title}</bdi>
      </a>
      {others.map(({ player }, index) => (
        <>
          {index === 0 ? " with " : ", "}
          <bdi>{player}</bdi>
        </>
      ))}
    </li>
  );
}

function AtStake({ holdings, lead }: { holdings: Holdings; lead: string }): JSX.Element | null {
  if (!holdings.isKnown) return <p class="quiet">Looking at your games…</p>;
  if (holdings.error)
    return <ErrorMessage text={`Your games cannot be listed. ${errorText(holdings.error)}`} />;
  const games = gamesAtStake(holdings.games);
  return games.length === 0 ? null : (
    <div class="at-stake">
      <p>{lead}</p>
      <ul>
        {games.map((game) => (
          <GameLine key={game.gameId} game={game} />
        ))}
      </ul>
    </div>
  );
}

/** How the player can come back, once this device is signed out. */
export function WayBack({ api, player, holdings }: Account & { holdings: Holdings }): JSX.Element {
  const others = player.devices.length - 1;
  return (
    <>
      {others > 0 ? (
        <p>
          <bdi>{player.name}</bdi> stays signed in on {countOf(others, "other device")}.
        </p>
      ) : (
        <>
          <p>
            <strong>
              This is the only device of <bdi>{player.name}</bdi>.
            </strong>{" "}
            To come back you need the recovery code
            {player.email && site.value?.sendsEmail && `, or a link sent to ${player.email}`}.
          </p>
          <AtStake holdings={holdings} lead="Otherwise these seats are lost, having no link:" />
          {!unkeptCode.value && <RenewButton api={api} />}
        </>
      )}
      <RecoveryReminder />
    </>
  );
}

function leave(games: GameCard[]): void {
  forgetPlayer(games);
  location.replace("/");
}

export function SignOutHere({ api, player, close, id }: Closable & { id: string }): JSX.Element {
  const holdings = useHoldings(api);
  const [chosen, setForgetsLinks] = useState<boolean>();
  // With no other device, a link may turn out to be the only way into its seat.
  const forgetsLinks = chosen ?? player.devices.length > 1;
  const signOut = async (): Promise<void> => {
    await api.signOut(id);
    if (forgetsLinks) holdings.links.forEach(forgetLink);
    leave(holdings.games);
  };
  return (
    <>
      <WayBack {...{ api, player, holdings }} />
      {holdings.links.length > 0 && (
        <Checkbox
          label={`Also forget this browser's ${countOf(holdings.links.length, "link")} to your games`}
          checked={forgetsLinks}
          onChange={({ currentTarget }) => setForgetsLinks(currentTarget.checked)}
        />
      )}
      {holdings.links.length > 0 && !forgetsLinks && (
        <p class="quiet">Otherwise whoever uses this browser next can open those seats.</p>
      )}
      <Verdict label="Sign out" work={holdings.isKnown ? signOut : undefined} close={close} />
    </>
  );
}

/** The browser keeps its links, since they are all that will open those seats. */
export function Deletion({ api, player, close }: Closable): JSX.Element {
  const holdings = useHoldings(api);
  const remove = async (): Promise<void> => {
    await api.remove();
    leave(holdings.games);
  };
  return (
    <>
      <p>
        <bdi>{player.name}</bdi> is signed out everywhere, and no code brings it back.
      </p>
      <AtStake
        holdings={holdings}
        lead="Nobody could open these seats again. First concede, or make a link to each:"
      />
      <Verdict label="Delete for good" work={holdings.isKnown ? remove : undefined} close={close} />
    </>
  );
}
