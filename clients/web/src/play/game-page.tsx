import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import { seatName, sentence } from "../game/format";
import { forgetSprites } from "../map/canvas";
import { claim } from "../net/claim";
import { forgetLink, hotSeatLabel, keepLink } from "../net/link-store";
import { type GameLink, isInvitation, pathOf } from "../net/links";
import type { Session } from "../net/session";
import { CarefulButton, Form, Placard } from "../ui/controls";
import { faultIn, useSession } from "../ui/hooks";
import { GameScreen } from "./game-screen";

/** It asks first, since an invitation works only once. */
function Invitation({ link }: { link: GameLink }): JSX.Element {
  const accept = async (): Promise<string | undefined> => {
    try {
      const tokens: string[] = [];
      for (const token of link.tokens)
        tokens.push(isInvitation(token) ? await claim(link.gameId, token) : token);
      forgetLink(link);
      location.replace(pathOf({ ...link, tokens }));
      return undefined;
    } catch (error) {
      return `${faultIn(error)} Someone else may have used this invitation: if so, ask for a new game.`;
    }
  };
  return (
    <Placard title="You are invited to a game">
      <p>
        The invitation works once. It then becomes a link that nobody else has, and that nobody can
        replace, so bookmark the next page.
      </p>
      <Form label="Invitation" submit={accept}>
        <button class="primary">Take the seat</button>
      </Form>
    </Placard>
  );
}

function Curtain({ session, name }: { session: Session; name: string }): JSX.Element {
  useEffect(() => {
    document.title = "Vedette";
    forgetSprites();
  }, []);
  return (
    <Placard title={`Pass the screen to ${name}`}>
      <p>Everyone else should look away.</p>
      <CarefulButton
        class="primary"
        label={`I am ${name}: show my map`}
        warning={undefined}
        act={() => session.liftCurtain()}
      />
    </Placard>
  );
}

function Seated({ session }: { session: Session }): JSX.Element {
  const view = session.view.value;
  const briefing = view?.briefing;
  const next = session.handover.value;
  // Only the sides' names outlast a handover.
  const [sides, setSides] = useState<Pick<Briefing, "sides">>();
  // Before the paint, or a page that is left at once would not have kept its link.
  useLayoutEffect(() => {
    if (!briefing) return;
    const { gameId, tokens, view: following } = session.link;
    const name = seatName(briefing, briefing.seat?.name ?? "");
    const label =
      tokens.length > 1 ? hotSeatLabel : session.onlyWatches ? `Spectators of ${name}` : name;
    if (following === undefined)
      keepLink({
        gameId,
        tokens,
        title: briefing.title,
        label,
        isReferee: briefing.seat?.side === "",
      });
    setSides({ sides: briefing.sides });
  }, [briefing, session]);

  if (session.refusal.value !== undefined) {
    return (
      <Placard title="This link does not open a game">
        <p role="alert">{sentence(session.refusal.value)}</p>
        <p>Check that it was copied whole, or ask the referee for a new one.</p>
        <a class="button" href="/">
          Go to the lobby
        </a>
      </Placard>
    );
  }
  if (briefing)
    return <GameScreen key={briefing.seat?.name} session={session} briefing={briefing} />;
  if (next !== undefined) return <Curtain session={session} name={seatName(sides, next)} />;
  return <Placard title={view ? "The view begins once its delay is over" : "Connecting…"} />;
}

function Connected({ link }: { link: GameLink }): JSX.Element {
  const session = useSession(link);
  const trouble = session.trouble.value;
  const waiting = session.unanswered.value > 0 ? " Your order will be sent again." : "";
  return (
    <>
      <Seated session={session} />
      {session.status.value === "lost" && (
        <p class="banner" role="alert">
          The connection is lost. Reconnecting…{waiting}
          {trouble && ` The server says: ${trouble}.`}
        </p>
      )}
    </>
  );
}

export function GamePage({ link }: { link: GameLink }): JSX.Element {
  return link.tokens.some(isInvitation) ? <Invitation link={link} /> : <Connected link={link} />;
}
