import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Briefing } from "#wire/briefing";

import { isCommander } from "../game/commanders";
import { isAwaited, isReferee } from "../game/seat-context";
import { boardOf } from "../map/board";
import { FacePicturesContext } from "../map/face-pictures";
import type { Session } from "../net/session";
import { SeatComparison, SeatComparisonChooser } from "../referee/seat-comparison";
import { DeskTab } from "../referee/desk";
import { PostDesk } from "../referee/post-desk";
import { RefereeScreen, SeatBar, TruthBeside, useIsUmpired } from "../referee/station";
import { Replay } from "../replay/replay";
import { MessagePage } from "../ui/controls";
import { useRunning } from "../ui/hooks";
import { type Tab, Tabs } from "../ui/tabs";
import { AccountPanel } from "./account";
import { ChatTab } from "./chat";
import { StandingOffer } from "./ending";
import { Game, GameContext, useGame } from "./game";
import { GameTab } from "./game-tab";
import { Header, PromptBar } from "./header";
import { KeyTab } from "./key-tab";
import { LettersTab } from "./letters-tab";
import { LogTab } from "./log";
import { OrdersTab } from "./orders-tab";
import { OwnMap } from "./own-map";
import { Playback } from "./playback";
import { Printout } from "./printout";
import { RecoveredOrders } from "./recovered-orders";
import { Reminders } from "./reminders";
import { ResultPanel } from "./result";
import { Roster } from "./roster";
import { useStory } from "./story";
import { TableTab } from "./table-tab";
import { useSeen } from "./use-seen";

function Sidebar(): JSX.Element {
  const { session, tab, view } = useGame();
  const story = useStory();
  const hasDesk = isReferee(view.value) && !session.onlyWatches;
  const hasPost = view.value.briefing?.couriers && isReferee(view.value);
  const hasTable = view.value.briefing?.freePlay && !isReferee(view.value);
  const pendingCount = isAwaited(view.value)
    ? Math.max(1, view.value.desk?.pending.length ?? 0)
    : 0;
  const letters = {
    name: "Letters",
    badge: story.letters.unread.value.length,
    content: () => <LettersTab />,
  };
  const tabs: Tab[] = [
    { name: "Orders", content: () => <OrdersTab /> },
    ...(hasDesk ? [{ name: "Desk", badge: pendingCount, content: () => <DeskTab /> }] : []),
    ...(hasPost ? [{ name: "Post", content: () => <PostDesk /> }] : []),
    ...(hasTable ? [{ name: "Table", content: () => <TableTab /> }] : []),
    { name: "Units", content: () => <Roster /> },
    ...(isCommander(view.value) ? [letters] : []),
    { name: "Log", badge: story.reports.unread.value.length, content: () => <LogTab /> },
    { name: "Chat", badge: story.chat.unread.value.length, content: () => <ChatTab /> },
    { name: "Key", content: () => <KeyTab /> },
    { name: "Game", content: () => <GameTab /> },
  ];
  return (
    <aside class="sidebar">
      <ResultPanel />
      <Reminders />
      <AccountPanel />
      <Tabs tabs={tabs} chosen={tab} onPress={() => story.onTabChosen()} />
    </aside>
  );
}

function Maps(): JSX.Element {
  const { view, comparedSeat, session } = useGame();
  const beats = useStory().beats.value;
  return (
    <div class="maps">
      <div class="pane">
        {isReferee(view.value) && !session.onlyWatches && <SeatComparisonChooser />}
        <StandingOffer />
        {beats ? <Playback beats={beats} /> : <OwnMap />}
      </div>
      {comparedSeat.value !== undefined && (
        <SeatComparison key={comparedSeat.value} seat={comparedSeat.value} />
      )}
      <TruthBeside />
    </div>
  );
}

function Screen(): JSX.Element {
  const game = useGame();
  useRunning(useStory());
  useSeen();
  return (
    <>
      <div class={useIsUmpired() ? "game umpired" : "game"}>
        <Header />
        <SeatBar />
        {game.isReplaying.value ? (
          <Replay />
        ) : (
          <main class="table">
            <PromptBar />
            <Maps />
            <Sidebar />
          </main>
        )}
        <RecoveredOrders />
      </div>
      <Printout />
    </>
  );
}

function Running({ game }: { game: Game }): JSX.Element {
  useRunning(game);
  const umpires = game.briefing.seat?.side === "" && !game.session.onlyWatches;
  return (
    <GameContext.Provider value={game}>
      {umpires ? <RefereeScreen Screen={Screen} /> : <Screen />}
    </GameContext.Provider>
  );
}

/** Key this by the seat, so that a handover discards all its state. */
export function GameScreen({
  session,
  briefing,
}: {
  session: Session;
  briefing: Briefing;
}): JSX.Element {
  const first = useSignal(briefing).peek();
  const game = useMemo(() => {
    const [board, view] = [boardOf(first), session.view.peek()];
    return board && view && new Game(session, board, first, view);
  }, [session, first]);
  return game ? (
    <FacePicturesContext.Provider value={game.faces}>
      <Running game={game} />
    </FacePicturesContext.Provider>
  ) : (
    <MessagePage title="This client does not know this kind of board" />
  );
}
