// In the Game tab: who has each seat, and how this one is held.

import type { JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { seatName } from "../game/format";
import { isReferee } from "../game/seat-context";
import { forgetLink, liveLinksOf } from "../net/link-store";
import { addressOf, credentialOf } from "../net/links";
import { type PlayerApi, postLink } from "../net/player-api";
import { playerApi } from "../net/player-store";
import { replaceOwnLink } from "../net/seat-links";
import { attempt } from "../player/attempt";
import { NameForm } from "../player/name-form";
import { SeatList } from "../seats/seat-list";
import { Collapsible, ConfirmButton, ErrorMessage, OnceButton } from "../ui/controls";
import { type Company, CompanyContext, isPersonal } from "./company";
import { useGame } from "./game";
import { MadeLink } from "./link-maker";

function SeatLink({ api, card, refresh }: Company): JSX.Element {
  const { session, briefing, view } = useGame();
  const { gameId, tokens } = session.link;
  const seat = briefing.seat?.name ?? "";
  const label = seatName(briefing, seat);
  const [fault, setFault] = useState<string>();
  const kept = liveLinksOf(gameId).filter(({ seats }) => seats?.join() === seat);
  const token = card.hasLink ? kept.at(-1)?.tokens[0] : undefined;
  const change = (task: () => Promise<unknown>) => (): void =>
    void attempt(async () => {
      await task();
      for (const link of [...kept, session.link]) forgetLink(link);
      // The link that opened this page has just ended.
      if (tokens.length > 0) location.replace(addressOf(gameId));
      else await refresh();
    }).then(setFault);
  const { title, sides } = briefing;
  const link = { gameId, title, sides, label, seats: [seat], isReferee: isReferee(view.value) };
  const ending = "The old link stops working at once, with its webhook and your spectators' link.";
  return (
    <Collapsible title="My seat's link">
      <p>
        {card.hasLink
          ? "A link opens this seat too, for whoever has it."
          : "Only your devices open this seat. A link lets a bot or a stand-in play it too."}
      </p>
      {token && <MadeLink owner={label} token={token} />}
      <div class="row">
        <ConfirmButton
          label={card.hasLink ? "Replace the link" : "Make a link"}
          warning={card.hasLink ? ending : undefined}
          act={change(() => replaceOwnLink(link, seat, api.key))}
        />
        {card.hasLink && (
          <ConfirmButton
            label="Withdraw the link"
            warning={ending}
            act={change(() => postLink(gameId, api.key, { seat, withdraw: true }))}
          />
        )}
      </div>
      <ErrorMessage text={fault} />
    </Collapsible>
  );
}

function AddToMyGames({ refresh }: { refresh?: () => Promise<void> }): JSX.Element {
  const { link } = useGame().session;
  const api = playerApi.value;
  const [fault, setFault] = useState<string>();
  // The list of a player that the form has only just made is a later render's.
  const latest = useRef(refresh);
  latest.current = refresh;
  const add = (player: PlayerApi): Promise<void> =>
    attempt(async () => {
      await player.join(link.gameId, { token: credentialOf(link) });
      await latest.current?.();
    }).then(setFault);
  return (
    <Collapsible title="Keep this seat in My games">
      <p>
        It then opens on any of your devices, and you can be told when it is your turn. The link
        goes on working.
      </p>
      {api ? (
        <OnceButton act={() => void add(api)}>Add to my games</OnceButton>
      ) : (
        <>
          <NameForm action="Add to my games" then={add} />
          <p class="quiet">
            If you have a player already, first sign in from{" "}
            <a href="/" target="_blank">
              the lobby
            </a>
            .
          </p>
        </>
      )}
      <ErrorMessage text={fault} />
    </Collapsible>
  );
}

export function OwnSeat(): JSX.Element | null {
  const { session } = useGame();
  const { list, company } = useContext(CompanyContext);
  if (!isPersonal(session)) return null;
  if (!company)
    return session.link.tokens.length > 0 ? <AddToMyGames refresh={list?.refresh} /> : null;
  return (
    <>
      <Collapsible title="Players" open>
        <SeatList card={company.card} />
      </Collapsible>
      <SeatLink {...company} />
    </>
  );
}
