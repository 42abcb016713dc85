import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { seatName, titled } from "../game/format";
import { forgetSprites } from "../map/canvas";
import { takeSeats } from "../net/claim";
import { announceLift } from "../net/hot-seat-tabs";
import { checkLinks } from "../net/link-check";
import { hotSeatLabel, saveLink } from "../net/link-store";
import { type GameLink, isInvitation, pathOf } from "../net/links";
import type { Session } from "../net/session";
import { ConfirmButton, Form, MessagePage } from "../ui/controls";
import { errorText, useLoaded, useSession } from "../ui/hooks";
import { useTitle } from "../ui/title";
import { GameScreen } from "./game-screen";
import { HotSeatsContext, useHotSeats } from "./pass-screen";
import { Refused } from "./refused";

/** Asks before claiming the seat, since an invitation works only once. */
function Invitation({ link }: { link: GameLink }): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const { value: good } = useLoaded(
    useCallback(() => checkLinks(link.gameId, link.tokens), [link]),
  );
  const isDead = refusal !== undefined || (good && good.length < link.tokens.length);
  useTitle(isDead ? "Dead link" : "Invitation", "Vedette");
  const accept = async (): Promise<undefined> => {
    try {
      location.replace(pathOf(await takeSeats(link)));
    } catch (error) {
      setRefusal(errorText(error));
    }
  };
  if (isDead) return <Refused link={link} reason={refusal ?? ""} nameOf={titled} />;
  return (
    <MessagePage title="You are invited to a game">
      <p>
        The invitation works once. It then becomes a link that nobody else has, and that nobody can
        replace, so bookmark the next page, or copy its address somewhere safe. This browser may
        forget it otherwise.
      </p>
      <Form label="Invitation" submit={accept}>
        <button class="primary">Take the seat</button>
      </Form>
    </MessagePage>
  );
}

function Curtain({ session, name }: { session: Session; name: string }): JSX.Element {
  useTitle(`Hot-seat: pass to ${name}`, session.publicNames.value?.title || "Vedette");
  useEffect(forgetSprites, []);
  const lift = (): void => {
    announceLift();
    session.liftCurtain();
  };
  return (
    <MessagePage title={`Pass the screen to ${name}`}>
      <p>Everyone else should look away.</p>
      <ConfirmButton
        class="primary"
        label={`I am ${name}: show my map`}
        warning={undefined}
        act={lift}
      />
    </MessagePage>
  );
}

function Waiting({ session }: { session: Session }): JSX.Element {
  if (session.view.value) return <MessagePage title="The view begins once its delay is over" />;
  if (session.status.value !== "lost") return <MessagePage title="Connecting…" />;
  return (
    <MessagePage title="The server does not answer">
      <p>It may be stopped, or out of reach from here. Keep the link: this page goes on trying.</p>
    </MessagePage>
  );
}

function SeatPage({ session }: { session: Session }): JSX.Element {
  const view = session.view.value;
  const briefing = view?.briefing;
  const next = session.handover.value;
  // Only the public names, and the kind of play, outlast a handover.
  const sides = session.publicNames.value;
  const [isFreePlay, setFreePlay] = useState(false);
  const hotSeats = useHotSeats(session.link, isFreePlay);
  // A layout effect, so that the link is saved even if the page is left at once.
  useLayoutEffect(() => {
    if (!briefing) return;
    const { gameId, tokens, view: following } = session.link;
    const name = seatName(briefing, briefing.seat?.name ?? "");
    const label =
      tokens.length > 1 ? hotSeatLabel : session.onlyWatches ? `Spectators of ${name}` : name;
    if (following === undefined)
      saveLink({
        gameId,
        tokens,
        title: briefing.title,
        sides: briefing.sides,
        label,
        isReferee: briefing.seat?.side === "",
      });
    setFreePlay(briefing.freePlay);
  }, [briefing, session]);

  const reason = session.refusal.value;
  if (reason !== undefined)
    return <Refused link={session.link} reason={reason} nameOf={(seat) => seatName(sides, seat)} />;
  if (briefing) {
    return (
      <HotSeatsContext.Provider value={hotSeats}>
        <GameScreen key={briefing.seat?.name} session={session} briefing={briefing} />
      </HotSeatsContext.Provider>
    );
  }
  if (next !== undefined) return <Curtain session={session} name={seatName(sides, next)} />;
  return <Waiting session={session} />;
}

function Connected({ link }: { link: GameLink }): JSX.Element {
  const session = useSession(link);
  const outageReason = session.outageReason.value;
  const { size, isStored } = session.outbox;
  const proviso = isStored.value ? "" : ", if you keep this page open";
  const waiting = size.value > 0 ? ` Your order will be sent again${proviso}.` : "";
  return (
    <>
      <SeatPage session={session} />
      {session.status.value === "lost" && (
        <p class="banner" role="alert">
          The connection is lost. Reconnecting…{waiting} Shading and reach may be missing meanwhile.
          {outageReason && ` The server says: ${outageReason}.`}
        </p>
      )}
    </>
  );
}

export function GamePage({ link }: { link: GameLink }): JSX.Element {
  if (link.tokens.length === 0) return <Refused link={link} reason="" nameOf={titled} />;
  return link.tokens.some(isInvitation) ? <Invitation link={link} /> : <Connected link={link} />;
}
