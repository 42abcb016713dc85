import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Place } from "#wire/board";
import type { Briefing } from "#wire/briefing";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { isOnBoard, isReferee } from "../game/seat-context";
import type { Backdrop } from "../map/backdrop";
import type { Board } from "../map/board";
import { Camera } from "../map/camera";
import { FacePictures } from "../map/face-pictures";
import { gap, type XY } from "../map/geometry";
import { picturesFrom } from "../net/counter-pictures";
import type { OrderKind, Session } from "../net/session";
import { FormMemory } from "../ui/form-memory";
import { fetchPicture, keepFaces } from "./picture";
import { failureIn, Plotter } from "./plotter";
import type { PrintedLog } from "./printout";
import { MapTools } from "./map-tools";
import { Taps } from "./taps";

/** The place of the unit that is nearest to the middle of them all. */
function middleOf(units: Unit[], board: Board): XY | undefined {
  const points = units.filter(isOnBoard).map(({ at }) => board.at(at));
  const mean = (axis: keyof XY): number =>
    points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  const middle = { x: mean("x"), y: mean("y") };
  return points.sort((a, b) => gap(a, middle) - gap(b, middle))[0];
}

/** All that is on screen for one seat. At a hot-seat handover it is thrown away whole. */
export class Game {
  readonly view: ReadonlySignal<Snapshot>;
  readonly camera: Camera;
  readonly plotter: Plotter;
  readonly taps: Taps;
  readonly mapTools: MapTools;
  readonly backdrop: Signal<Backdrop | undefined>;
  readonly faces: FacePictures;
  readonly tab = signal("Orders");
  /** The place picked with the arrow keys, or by a link in the log. */
  readonly cursor = signal<Place | undefined>(undefined);
  /** Where the cursor was at the last Enter. */
  cursorAtLastEnter: Place | undefined;
  /** For the referee: the seat whose view is beside the truth. */
  readonly comparedSeat = signal<string | undefined>(undefined);
  /**
   * The side that chat goes to, or empty for everyone. It is kept here so that switching tabs
   * cannot reset it and make a private message public.
   */
  readonly chatRecipient = signal("");
  /** The dice that were last rolled, which one press rolls again. */
  readonly dice = signal({ count: 1, sides: 6 });
  readonly isReplaying = signal(false);
  /** The view at the moment that the replay shows. */
  readonly replayed = signal<Snapshot | undefined>(undefined);
  /** Set while another view than the seat's own is chosen. */
  printed: (() => PrintedLog) | undefined;

  private readonly forms = new Map<string, FormMemory>();

  constructor(
    readonly session: Session,
    readonly board: Board,
    readonly briefing: Briefing,
    first: Snapshot,
    /** The referee's own, while giving this seat's orders. It lends its camera and its picture. */
    private readonly lender?: Game,
  ) {
    this.view = computed(() => session.view.value ?? first);
    this.faces = new FacePictures(picturesFrom(session));
    this.backdrop = lender?.backdrop ?? signal(undefined);
    this.camera =
      lender?.camera ??
      new Camera(board, isReferee(first) ? undefined : middleOf(first.units, board));
    this.plotter = new Plotter(session, this.view, board);
    this.taps = new Taps(this.plotter, this.view, board);
    this.mapTools = new MapTools(session, this.view);
  }

  start(): () => void {
    const stops = [this.plotter.start(), this.mapTools.start()];
    stops.push(keepFaces(this.session, this.faces));
    const picture = this.lender ? undefined : this.briefing.map?.picture;
    if (picture) stops.push(fetchPicture(this.session, picture, this.backdrop));
    return () => stops.forEach((stop) => stop());
  }

  /** Returns the reason if the order is rejected. */
  async send(order: OrderKind): Promise<string | undefined> {
    return failureIn(await this.session.order(order), this.view.value);
  }

  /** Kept here so that a form loses nothing when another tab or selection takes its place. */
  memoryOf(form: string): FormMemory {
    const memory = this.forms.get(form) ?? new FormMemory();
    this.forms.set(form, memory);
    return memory;
  }

  show(place: Place | undefined): void {
    this.cursor.value = place;
    if (place) this.camera.reveal(this.board.at(place));
  }

  /** Also brings them into view. */
  selectUnits(units: Unit[]): void {
    this.mapTools.selectTool("orders");
    this.plotter.select(units);
    this.show(this.plotter.place.value);
    this.tab.value = "Orders";
  }

  selectNextUnit(): void {
    const { unitsToAct, selected, listsEveryUnit } = this.plotter;
    const units = this.view.value.units.filter(({ inTray }) => !inTray);
    const after = units.findIndex(({ id }) => id === selected.value.at(-1)) + 1;
    const inTurn = [...units.slice(after), ...units.slice(0, after)];
    const next =
      inTurn.find(({ id }) => !listsEveryUnit.value || unitsToAct.value.has(id)) ?? inTurn[0];
    if (next) this.selectUnits([next]);
  }
}

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("this belongs in a game");
  return game;
}
