// Asks before taking the seat, since an invitation works only once.

import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { type GameCard, SeatState } from "#wire/seating";
import { ownSeatIn, seatLabel, termsText } from "../game/cards";
import { titled } from "../game/format";
import { takeSeats } from "../net/claim";
import { hasStatus } from "../net/http";
import { checkLinks } from "../net/link-check";
import { forgetLink, savedClaim, savedCopyOf } from "../net/link-store";
import { addressOf, credentialOf, type GameLink, pathOf } from "../net/links";
import { fetchSeats, type PlayerApi } from "../net/player-api";
import { me, noteFailure, playerApi } from "../net/player-store";
import { NameForm } from "../player/name-form";
import { SignInForms } from "../player/sign-in-forms";
import { SeatList } from "../seats/seat-list";
import { Collapsible, ErrorMessage, Form, MessagePage } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { useTitle } from "../ui/title";
import { Refused } from "./refused";

function Terms({ card }: { card: GameCard }): JSX.Element {
  const own = ownSeatIn(card);
  return (
    <div class="terms">
      <h2>
        <bdi>{card.title || "Untitled"}</bdi>
      </h2>
      <p>
        {card.creator ? <bdi class="name">{card.creator}</bdi> : "Whoever runs this server"} invites
        you to play <b>{own && seatLabel(card, own)}</b>.
      </p>
      <SeatList card={card} />
      <p class="quiet">{termsText(card)}</p>
    </div>
  );
}

function AsPlayer({ link, onUsed }: { link: GameLink; onUsed: () => void }): JSX.Element {
  const api = playerApi.value;
  // It is kept here, since the name's form goes as soon as there is a player.
  const [fault, setFault] = useState<string>();
  const join = async (player: PlayerApi): Promise<undefined> => {
    try {
      await player.join(link.gameId, { token: credentialOf(link) });
      forgetLink(link);
      location.replace(addressOf(link.gameId));
    } catch (error) {
      noteFailure(error);
      if (hasStatus(error, 403)) onUsed();
      setFault(errorText(error));
    }
  };
  return (
    <>
      {api ? (
        <Form label="Join" submit={() => join(api)}>
          <button class="primary">
            Join as <bdi>{me.value?.name ?? "my player"}</bdi>
          </button>
        </Form>
      ) : (
        <NameForm action="Join the game" then={join} />
      )}
      <ErrorMessage text={fault} />
      <p class="quiet">
        {!api && "A name is all that it takes. "}The game is then in My games on any of your
        devices, and you can be told when it is your turn.
      </p>
      {!api && (
        <Collapsible title="I already have a player">
          <SignInForms />
        </Collapsible>
      )}
    </>
  );
}

/** This browser started the game, and the link has every seat but the bots'. */
const isHostsOwn = (link: GameLink, { seats }: GameCard): boolean =>
  seats.filter(({ state }) => state !== SeatState.BOT).length === link.tokens.length &&
  savedCopyOf(link) !== undefined;

export function Invitation({ link }: { link: GameLink }): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const isHotSeat = link.tokens.length > 1;
  const { value: found } = useLoaded(
    useCallback(async () => {
      const isWhole = (await checkLinks(link.gameId, link.tokens)).length === link.tokens.length;
      const isAsked = isWhole && !savedClaim(credentialOf(link));
      const asking = isAsked ? fetchSeats(link.gameId, credentialOf(link)) : undefined;
      const card = await asking?.catch(() => undefined);
      // A player is still asked, since the seat could be kept in My games.
      const goesIn = card && isHostsOwn(link, card) && (isHotSeat || !playerApi.peek());
      return { isWhole, card, goesIn };
    }, [link, isHotSeat]),
  );
  const isDead = refusal !== undefined || found?.isWhole === false;
  useTitle(isDead ? "Dead link" : "Invitation", found?.card?.title || "Vedette");
  const accept = useCallback(async (): Promise<undefined> => {
    try {
      location.replace(pathOf(await takeSeats(link)));
    } catch (error) {
      setRefusal(errorText(error));
    }
  }, [link]);
  useEffect(() => {
    if (found?.goesIn) void accept();
  }, [found, accept]);
  if (isDead) return <Refused link={link} reason={refusal ?? ""} nameOf={titled} />;
  // The buttons would otherwise move under the pointer as the terms come.
  if (!found || found.goesIn) return <MessagePage title="Checking the invitation…" />;
  // A player has one seat in a game, and one that this browser has claimed is a link already.
  const isLinkOnly = isHotSeat || savedClaim(credentialOf(link)) !== undefined;
  return (
    <MessagePage title="You are invited to a game">
      {found.card && !isHotSeat && <Terms card={found.card} />}
      {!isLinkOnly && <AsPlayer link={link} onUsed={() => setRefusal("")} />}
      <div class={isLinkOnly ? undefined : "link-only"}>
        <p class={isLinkOnly ? undefined : "quiet"}>
          {isLinkOnly ? "The invitation works once. It" : "Or play with no player. The invitation"}{" "}
          then becomes a link that nobody else has, and that only a referee can replace, so bookmark
          the next page, or copy its address somewhere safe. This browser may forget it otherwise.
        </p>
        <Form label="Invitation" submit={accept}>
          <button class={isLinkOnly ? "primary" : undefined}>Take the seat</button>
        </Form>
      </div>
    </MessagePage>
  );
}
