// What a page shows when the server refuses its link.

import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { listed, sentence } from "../game/format";
import { checkLinks, checkToken, type GoodToken } from "../net/link-check";
import { addressOf, type GameLink, isInvitation, parseLink, pathOf } from "../net/links";
import { playerApi } from "../net/player-store";
import { Field, Form, type FormValues, MessagePage, OnceButton } from "../ui/controls";
import { useLoaded } from "../ui/hooks";
import { useTitle } from "../ui/title";
import { useMyGames } from "../ui/use-my-games";

interface RefusedProps {
  link: GameLink;
  reason: string;
  nameOf: (seat: string) => string;
}

/** It is a curtain too, since the player at the screen may be the one whose link has gone. */
function SeatsLeft({
  link,
  left,
  nameOf,
}: Omit<RefusedProps, "reason"> & { left: GoodToken[] }): JSX.Element {
  const names = listed(left.map(({ seat = "" }) => nameOf(seat)));
  const tokens = left.map(({ token }) => token);
  const open = (...more: string[]): void =>
    location.replace(pathOf({ ...link, tokens: [...tokens, ...more] }));
  const rejoin = async (formValues: FormValues): Promise<string | undefined> => {
    const given = parseLink(new URL(formValues.text("link")));
    const [token] = given?.gameId === link.gameId ? given.tokens : [];
    if (token === undefined) return "That is not a link to this game.";
    const isNew = !tokens.includes(token) && !isInvitation(token);
    if (!isNew || !(await checkToken(link.gameId, token))?.seat)
      return "That link does not open another player's seat.";
    open(token);
    return undefined;
  };
  return (
    <MessagePage title="A seat has left this link">
      <p role="alert">
        {left.length > 1 ? `The links of ${names} still work` : `${names}'s link still works`}.
        Another seat's does not: the referee has replaced it, or it was not copied whole. Its player
        needs the new link from the referee, and should look away now.
      </p>
      <p>
        <OnceButton class="primary" act={() => open()}>
          {left.length > 1 ? `Go on with ${names}` : `I am ${names}: show my map`}
        </OnceButton>
      </p>
      <Form label="Hot-seat" submit={rejoin}>
        <Field label="Or paste the other seat's new link">
          <input type="url" name="link" autocomplete="off" required />
        </Field>
        <button>Share the screen again</button>
      </Form>
    </MessagePage>
  );
}

function DeadEnd({ link, reason }: Omit<RefusedProps, "nameOf">): JSX.Element {
  const isInvited = link.tokens.some(isInvitation);
  const own = useMyGames(playerApi.value).value?.find(({ gameId }) => gameId === link.gameId);
  return (
    <MessagePage title="This link does not open a game">
      <p role="alert">{reason}</p>
      <p>
        Check that it was copied whole, or ask{" "}
        {isInvited ? "whoever sent it for a new one" : "the referee for a new one"}.
      </p>
      <div class="row">
        {own && (
          <a class="button primary" href={addressOf(link.gameId)}>
            Open my seat in this game
          </a>
        )}
        <a class="button" href="/">
          Go to the lobby
        </a>
      </div>
    </MessagePage>
  );
}

/** The server gives one answer for a wrong token and a missing game, so this names every cause. */
function deathOf({ tokens }: GameLink): string {
  return tokens.some(isInvitation)
    ? "Someone else may have used this invitation, which works only once. Or it is mistyped, or its game has been deleted."
    : "It has been replaced or withdrawn, its game has been deleted, or it is mistyped.";
}

export function Refused({ link, reason, nameOf }: RefusedProps): JSX.Element {
  const { value: good } = useLoaded(
    useCallback(() => checkLinks(link.gameId, link.tokens), [link]),
  );
  const left = good?.filter(({ seat }) => seat !== undefined) ?? [];
  const isDead = good !== undefined && (good.length === 0 || good.length < link.tokens.length);
  useTitle(good && !isDead ? "Not allowed" : "Dead link", "Vedette");
  if (isDead && left.length > 0) return <SeatsLeft link={link} left={left} nameOf={nameOf} />;
  if (!good && link.tokens.length > 1) return <MessagePage title="Checking the link…" />;
  return <DeadEnd link={link} reason={good && !isDead ? sentence(reason) : deathOf(link)} />;
}
