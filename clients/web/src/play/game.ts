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
import { picturesFrom } from "../net/counter-pictures";
import type { OrderKind, Session } from "../net/session";
import { UnsentLetter } from "../net/unsent-letter";
import { FormMemory } from "../ui/form-memory";
import { Advance } from "./advance";
import { isPersonal } from "./company";
import { nextStack } from "./next-unit";
import { fetchPicture, keepFaces } from "./picture";
import { Plotter } from "./plotter";
import { Post } from "./post";
import { Preferences } from "./preferences";
import type { PrintedLog } from "./printout";
import { MapTools } from "./map-tools";
import { failureIn } from "./shortfall";
import { middleOf } from "./stacks";
import { Taps } from "./taps";

/** All that is on screen for one seat. At a hot-seat handover it is thrown away whole. */
export class Game {
  readonly view: ReadonlySignal<Snapshot>;
  /** The view, less the maps from letters that the player has hidden. */
  readonly charted = computed(() => this.post.withShownMaps(this.view.value));
  readonly camera: Camera;
  readonly plotter: Plotter;
  readonly taps: Taps;
  readonly mapTools: MapTools;
  readonly backdrop: Signal<Backdrop | undefined>;
  readonly faces: FacePictures;
  readonly preferences = new Preferences();
  readonly tab = signal("Orders");
  readonly post = new Post(this.tab);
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
  /** For the referee: whom a half-written forgery is from, and to. */
  readonly forgery = signal({ from: "", to: "" });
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
    const places = first.units.filter(isOnBoard).flatMap(({ at }) => at ?? []);
    const home = isReferee(first) ? undefined : middleOf(places, board);
    this.camera = lender?.camera ?? new Camera(board, home && board.at(home));
    this.plotter = new Plotter(session, this.view, board);
    this.taps = new Taps(this.plotter, this.view, board);
    this.mapTools = new MapTools(session, this.view);
    const advance = new Advance(this);
    this.plotter.onObeyed = (dispatched, ordered) => void advance.after(dispatched, ordered);
  }

  start(): () => void {
    const stops = [this.plotter.start(), this.mapTools.start()];
    stops.push(keepFaces(this.session, this.faces));
    // On a shared screen, the next player could read it in the browser's storage.
    if (this.briefing.couriers && isPersonal(this.session)) {
      const store = new UnsentLetter(this.session.link.gameId, this.briefing.seat?.name ?? "");
      stops.push(this.post.keepIn(store));
    }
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
    this.taps.inTurn(() => this.goTo(units));
  }

  selectNextUnit(): void {
    this.taps.inTurn(() => {
      const [view, able] = [this.view.value, this.plotter.unitsToAct.value];
      const [last] = this.plotter.units.value;
      // With nothing to do, or for the referee, it goes through them all.
      const units = view.units.filter(({ id, inTray }) => (able.size > 0 ? able.has(id) : !inTray));
      const next = nextStack(view, units, last);
      if (next) this.goTo(isReferee(view) ? [next[0]] : next);
    });
  }

  private goTo(units: Unit[]): void {
    this.mapTools.selectTool("orders");
    this.plotter.select(units);
    this.show(this.plotter.isGroup.value ? this.plotter.middle.value : this.plotter.place.value);
    this.tab.value = "Orders";
  }
}

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("this belongs in a game");
  return game;
}
