import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import type { Handover } from "#wire/connection";
import { seatName } from "../game/format";
import { forgetSprites } from "../map/canvas";
import { announceLift } from "../net/hot-seat-tabs";
import { hotSeatLabel, saveLink } from "../net/link-store";
import type { GameLink } from "../net/links";
import type { Session } from "../net/session";
import { ConfirmButton, MessagePage } from "../ui/controls";
import { useSession } from "../ui/hooks";
import { useTitle } from "../ui/title";
import { CompanyContext, useCompanyOf } from "./company";
import { GameScreen } from "./game-screen";
import { HotSeatsContext, useHotSeats } from "./pass-screen";
import { Refused } from "./refused";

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

/** In free play the curtain can fall before the server is asked, so names are kept as they come. */
function useHotSeatNames(
  briefing: Briefing | undefined,
  last: Handover | undefined,
): Map<string, string> {
  const [names] = useState(() => new Map<string, string>());
  for (const { name, displayName } of briefing?.seats ?? [])
    if (displayName) names.set(name, displayName);
  if (last?.displayName) names.set(last.seat, last.displayName);
  return names;
}

function SeatPage({ session }: { session: Session }): JSX.Element {
  const view = session.view.value;
  const briefing = view?.briefing;
  const next = session.handover.value;
  // Only the names of sides and seats, and the kind of play, outlast a handover.
  const sides = session.publicNames.value;
  const names = useHotSeatNames(briefing, sides);
  const [isFreePlay, setFreePlay] = useState(false);
  const hotSeats = useHotSeats(session.link, isFreePlay);
  const company = useCompanyOf(session);
  // A layout effect, so that the link is saved even if the page is left at once.
  useLayoutEffect(() => {
    if (!briefing) return;
    const { gameId, tokens, view: following } = session.link;
    const name = seatName(briefing, briefing.seat?.name ?? "");
    const label =
      tokens.length > 1 ? hotSeatLabel : session.onlyWatches ? `Spectators of ${name}` : name;
    if (following === undefined && tokens.length > 0)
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
        <CompanyContext.Provider value={company}>
          <GameScreen key={briefing.seat?.name} session={session} briefing={briefing} />
        </CompanyContext.Provider>
      </HotSeatsContext.Provider>
    );
  }
  if (next !== undefined)
    return <Curtain session={session} name={names.get(next) ?? seatName(sides, next)} />;
  return <Waiting session={session} />;
}

interface ConnectedProps {
  link: GameLink;
  /** What to show if the server refuses, where there is no link to blame. */
  refused?: (reason: string) => JSX.Element;
}

export function Connected({ link, refused }: ConnectedProps): JSX.Element {
  const session = useSession(link);
  if (refused && session.refusal.value !== undefined) return refused(session.refusal.value);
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
