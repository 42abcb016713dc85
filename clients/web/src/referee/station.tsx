// The referee's screen: the truth, one seat's controls, or the reports.

import { type Signal, useSignal } from "@preact/signals";
import { type ComponentType, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Seat } from "#wire/briefing";
import type { Snapshot } from "#wire/view";
import { seatName } from "../game/format";
import { isAwaited, refereeName } from "../game/seat-context";
import { colourOf } from "../map/sides";
import { Game, GameContext, useGame } from "../play/game";
import { Checkbox } from "../ui/controls";
import { useRunning } from "../ui/hooks";
import { Deputy } from "./deputy";
import { Reports } from "./reports";
import { ReadOnlyMap } from "./seat-comparison";
import { awaited, playerSeats, type Standing, standingOf } from "./seats";

interface Station {
  referee: Game;
  /** Whose orders are being given. */
  seat: Signal<string>;
  showsReports: Signal<boolean>;
  showsTruth: Signal<boolean>;
  /** The bar is made anew with each screen, so it must take the focus back. */
  wasUsed: { current: boolean };
}

/** On a phone, more seats than this scroll sideways, so as to leave room for the map. */
const mostWrapped = 4;

const StationContext = createContext<Station | undefined>(undefined);

/** The referee first. While the game waits for the referee, it waits for nobody else. */
function standingsIn(view: Snapshot, seats: Seat[]): [string, Standing | undefined][] {
  const isHeld = isAwaited(view);
  const players = seats.map((seat): [string, Standing | undefined] => {
    const standing = standingOf(view, seat);
    const isPlain = standing.kind === "idle" || (isHeld && standing.kind === "awaited");
    return [seat.name, isPlain ? undefined : standing];
  });
  return [[refereeName, isHeld ? awaited : undefined], ...players];
}

function Bar({ station }: { station: Station }): JSX.Element {
  const { referee, seat, showsReports, showsTruth, wasUsed } = station;
  const { briefing } = referee;
  const view = referee.view.value;
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (wasUsed.current) ref.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }, [wasUsed]);
  const side = playerSeats(briefing).find(({ name }) => name === seat.value)?.side;
  const choose = (name: string): void => {
    wasUsed.current = true;
    showsReports.value = false;
    seat.value = name;
  };
  const isCrowded = playerSeats(briefing).length > mostWrapped;
  const isCommanding = side !== undefined && !showsReports.value;
  return (
    <nav
      ref={ref}
      class={`seat-bar ${isCommanding ? "commanding" : ""} ${isCrowded ? "crowded" : ""}`}
      style={isCommanding ? { background: colourOf(briefing, side) } : undefined}
      aria-label="Whose orders"
    >
      <span class="lead">Give orders as</span>
      {standingsIn(view, playerSeats(briefing)).map(([name, standing]) => (
        <button
          key={name}
          class={standing?.kind}
          title={standing?.text}
          aria-pressed={seat.value === name && !showsReports.value}
          onClick={() => choose(name)}
        >
          {seatName(briefing, name)}
        </button>
      ))}
      <strong role="status">
        {isCommanding && `Giving orders for ${seatName(briefing, seat.value)}`}
      </strong>
      {isCommanding && (
        <Checkbox
          label="Truth beside"
          checked={showsTruth.value}
          onChange={() => (showsTruth.value = !showsTruth.value)}
        />
      )}
      <button
        aria-pressed={showsReports.value}
        onClick={() => {
          wasUsed.current = true;
          showsReports.value = !showsReports.value;
        }}
      >
        Reports
      </button>
    </nav>
  );
}

export const useIsUmpired = (): boolean => useContext(StationContext) !== undefined;

/** Nothing, but on the referee's screen. */
export function SeatBar(): JSX.Element | null {
  const station = useContext(StationContext);
  return station ? <Bar station={station} /> : null;
}

/** The truth, beside the map of the seat whose orders the referee is giving. */
export function TruthBeside(): JSX.Element | null {
  const station = useContext(StationContext);
  if (!station?.showsTruth.value || station.seat.value === refereeName) return null;
  return (
    <section class="pane" aria-label="The truth">
      <GameContext.Provider value={station.referee}>
        <ReadOnlyMap view={station.referee.view.value} label="The truth" lines={[]} />
      </GameContext.Provider>
      <p class="inset">The truth</p>
    </section>
  );
}

interface ScreenProps {
  /** What any seat's page shows of the game in its context. */
  Screen: ComponentType;
}

function Commanded({ game, Screen }: { game: Game } & ScreenProps): JSX.Element {
  useRunning(game);
  return (
    <GameContext.Provider value={game}>
      <Screen />
    </GameContext.Provider>
  );
}

function Command({ seat, Screen }: { seat: string } & ScreenProps): JSX.Element {
  const referee = useGame();
  const deputy = useMemo(() => new Deputy(referee.session, seat), [referee, seat]);
  useLayoutEffect(() => () => deputy.close(), [deputy]);
  const hasView = deputy.view.value !== undefined;
  const game = useMemo(() => {
    const first = hasView ? deputy.view.peek() : undefined;
    return first?.briefing && new Game(deputy, referee.board, first.briefing, first, referee);
  }, [deputy, hasView, referee]);
  if (game) return <Commanded game={game} Screen={Screen} />;
  return (
    <div class="game umpired">
      <div class="masthead" />
      <SeatBar />
      <main class="opening">
        <h1>
          {deputy.refusal.value ?? `Opening the view of ${seatName(referee.briefing, seat)}…`}
        </h1>
      </main>
    </div>
  );
}

export function RefereeScreen({ Screen }: ScreenProps): JSX.Element {
  const referee = useGame();
  const [seat, showsReports, showsTruth] = [
    useSignal(refereeName),
    useSignal(false),
    useSignal(false),
  ];
  const wasUsed = useRef(false);
  const station = useMemo(
    () => ({ referee, seat, showsReports, showsTruth, wasUsed }),
    [referee, seat, showsReports, showsTruth],
  );
  return (
    <StationContext.Provider value={station}>
      {showsReports.value ? (
        <Reports bar={<SeatBar />} />
      ) : seat.value === refereeName ? (
        <Screen />
      ) : (
        <Command key={seat.value} seat={seat.value} Screen={Screen} />
      )}
    </StationContext.Provider>
  );
}
