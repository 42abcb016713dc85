import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Place } from "#wire/board";
import { SnapshotSchema } from "#wire/view";
import { Camera } from "../map/camera";
import { FacePictures } from "../map/face-pictures";
import type { XY } from "../map/geometry";
import { piecesOf } from "../map/pieces";
import type { HostApi } from "../net/http";
import { Checker } from "./checker";
import { withoutArea } from "./draft/areas";
import { hasCouriers, seatFinder, subordinatesIn } from "./draft/commanders";
import { type Draft, type Edit, type Item, type List, tablesOf, withChanges } from "./draft/draft";
import { itemAt, pathOf } from "./draft/paths";
import { withoutItem } from "./draft/references";
import { type Path, type TomlTable, textIn } from "./draft/toml";
import { tabOf } from "./key-labels";
import { boardFor, briefingFor, hazardsFor, unitsFor } from "./preview";
import { packedPictures } from "./packed-files";
import type { Palette } from "./palette";
import { Palettes } from "./palettes";
import type { Keeper, Work } from "./storage/keeper";
import type { Tool } from "./tools/tool";

const mostUndos = 200;
/** The other lists have all their fields on show, and so no selection. */
const onTheMap: List[] = ["areas", "hazards", "objectives", "units", "zones"];

/** One draft, its history, and all that is on screen for it. */
export class Editor {
  readonly past = signal<Draft[]>([]);
  readonly future = signal<Draft[]>([]);
  readonly draft;
  /** What the draft would be if the current drag ended now. */
  readonly dragPreview = signal<Draft | undefined>(undefined);
  /** A change that is on offer. It shows on the map, over any drag, but is not in the draft. */
  readonly proposal = signal<Edit | undefined>(undefined);
  readonly shown = computed(() => {
    const draft = this.dragPreview.value ?? this.draft.value;
    return this.proposal.value?.(draft) ?? draft;
  });
  readonly checker: Checker;
  readonly palettes: Palettes;
  readonly faces: FacePictures = new FacePictures(packedPictures(() => this.draft.peek()));
  /** What is being typed in a field. It joins the history as one step, once it is settled. */
  readonly typing = signal<Edit | undefined>(undefined);
  /** The text in forms that have not been submitted, by field. */
  readonly unsent = signal<Record<string, string>>({});
  /** Apart from `work`, so that taking up a tool is not a change to save. */
  private readonly drawing = computed(() => this.tool.value?.outcome?.());
  private readonly work = computed((): Work => {
    const [old, unsent] = [this.draft.value, this.unsent.value];
    const typed = this.typing.value?.(old) ?? old;
    const draft = this.drawing.value?.(typed) ?? typed;
    return { draft, before: draft === old ? undefined : old, unsent };
  });

  readonly tab = signal("Scenario");
  /** Without one, the map selects and moves things. */
  readonly tool = signal<Tool | undefined>(undefined);
  /** What the tool has been given so far, such as the corners of an area. */
  readonly points = signal<XY[]>([]);
  readonly selected = signal<Item | undefined>(undefined);
  /** The selection while its tab is open. Keys and drags must not change what is out of sight. */
  readonly onShow = computed(() => {
    const item = this.selected.value;
    return item && tabOf(pathOf(item)) === this.tab.value ? item : undefined;
  });
  /** The key whose control is to be brought into view. */
  readonly sought = signal<Path | undefined>(undefined);
  readonly cursor = signal<Place | undefined>(undefined);
  readonly showsPicture = signal(true);
  readonly chosenSeat = signal("");

  readonly seats = computed(() => {
    const draft = this.draft.value;
    return [...draft.sides, ...subordinatesIn(draft)].map(({ id, side = id }) => ({
      name: textIn(id),
      side: textIn(side),
    }));
  });
  /** Whose view is shown. Without one it is the truth. */
  readonly seat = computed(() =>
    this.seats.value.find(({ name }) => name === this.chosenSeat.value),
  );

  // Each of these changes only with its own part of the draft, which avoids repainting.
  private readonly sheet = computed(() => this.shown.value.sheet);
  private readonly areas = computed(() => this.shown.value.areas);
  readonly board = computed(() => {
    const truth = this.sheet.value.kind === "table" ? this.checker.truth.value : undefined;
    return boardFor(this.sheet.value, this.areas.value, this.palette, truth);
  });
  readonly extent = computed(() => `${this.board.value.width} ${this.board.value.height}`);
  private readonly cameras = computed(() => ({
    extent: this.extent.value,
    camera: new Camera(this.board.peek()),
  }));
  readonly briefing = computed(() =>
    briefingFor(this.shown.value, this.board.value, this.checker.truth.value),
  );
  readonly units = computed(() =>
    unitsFor(this.shown.value, this.palette, this.checker.truth.value),
  );

  /** What the chosen seat sees, from the latest check. */
  readonly seen = computed(() => {
    const result = this.checker.result.value;
    return result?.seat === this.seat.value?.name ? result?.seen : undefined;
  });
  readonly view = computed(() => {
    const [seat, draft] = [this.seat.value, this.shown.value];
    const seatOf = seatFinder(draft);
    const isKnown = (unit: TomlTable = {}): boolean =>
      !seat || (hasCouriers(draft) ? seatOf(unit) === seat.name : textIn(unit.side) === seat.side);
    return create(SnapshotSchema, {
      briefing: { ...this.briefing.value, seat: this.seen.value?.view.briefing?.seat },
      units: this.units.value.filter(({ at }, index) => at && isKnown(draft.units[index])),
      hazards: hazardsFor(draft, this.board.value).filter(
        ({ side }) => !seat || side === seat.side,
      ),
      contacts: this.seen.value?.view.contacts,
    });
  });
  readonly pieces = computed(() => piecesOf(this.view.value, this.board.value));

  constructor(
    readonly api: HostApi,
    readonly keeper: Keeper,
    { draft, before, unsent = {} }: Work,
    palette: Palette,
  ) {
    this.draft = signal(draft);
    this.past.value = before ? [before] : [];
    this.unsent.value = unsent;
    if (draft.picture && !draft.picture.anchors && draft.units.length === 0) this.tab.value = "Map";
    this.palettes = new Palettes(api, this.draft, palette);
    this.checker = new Checker(
      api,
      this.draft,
      computed(() => this.seat.value?.name ?? ""),
    );
  }

  get palette(): Palette {
    return this.palettes.current.value;
  }

  /** The camera is replaced when the map changes size. */
  get camera(): Camera {
    return this.cameras.value.camera;
  }

  /** One pixel, in the board's coordinates. */
  get pixel(): number {
    return 1 / this.camera.transform.peek().k;
  }

  start(): () => void {
    const stops = [
      this.checker.start(),
      this.palettes.start(),
      this.keeper.start(this.work),
      this.draft.subscribe(() => this.faces.retry()),
      () => this.faces.close(),
      // A tool belongs to its tab, so that a brush on a hidden tab cannot paint.
      this.tab.subscribe(() => this.selectTool(undefined)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  change(edit: Edit): void {
    batch(() => {
      this.settle();
      this.dragPreview.value = undefined;
      this.record(edit);
    });
  }

  /** Takes in what is being typed. That may refer to an item by index, so it must come first. */
  settle(): void {
    const edit = this.typing.peek();
    batch(() => {
      this.typing.value = undefined;
      if (edit) this.record(edit);
    });
  }

  /** Also closes a shape that is being drawn. Returns the draft with all of the author's work. */
  finish(): Draft {
    const edit = this.drawing.peek();
    batch(() => {
      this.settle();
      if (!edit) return;
      this.points.value = [];
      this.record(edit);
    });
    return this.draft.peek();
  }

  setUnsent(field: string, text: string): void {
    this.unsent.value = { ...this.unsent.peek(), [field]: text };
  }

  set(item: Item, changes: TomlTable): void {
    this.change((draft) => withChanges(draft, item, changes));
  }

  remove(item: Item): void {
    batch(() => {
      this.selected.value = undefined;
      if (this.tool.peek()?.isTransient) this.selectTool(undefined);
      this.change((draft) =>
        item.list === "areas"
          ? withoutArea(draft, this.palette, item.index)
          : withoutItem(draft, item),
      );
    });
  }

  undo(): void {
    if (this.points.peek().length > 0) this.points.value = this.points.peek().slice(0, -1);
    else this.stepHistory(this.past, this.future);
  }

  redo(): void {
    this.stepHistory(this.future, this.past);
  }

  selectTool(tool: Tool | undefined): void {
    batch(() => {
      this.finish();
      this.tool.value = tool;
      this.points.value = [];
      this.dragPreview.value = undefined;
    });
  }

  /** Also opens the item's tab. */
  select(item: Item | undefined): void {
    this.settle();
    this.selected.value = item;
    if (item) this.tab.value = tabOf(pathOf(item));
  }

  /** Opens the tab and the item that have the key's control, and gives that the focus. */
  show(path: Path): void {
    const item = itemAt(path);
    batch(() => {
      this.selectTool(undefined);
      if (item && onTheMap.includes(item.list)) this.select(item);
      this.tab.value = tabOf(path);
      this.sought.value = path;
    });
  }

  selectedIn(list: List): (Item & { table: TomlTable }) | undefined {
    const item = this.onShow.value;
    const table = item?.list === list ? tablesOf(this.shown.value, list)[item.index] : undefined;
    return table && item && { ...item, table };
  }

  private record(edit: Edit): void {
    const old = this.draft.peek();
    const next = edit(old);
    if (next === old) return;
    this.past.value = [...this.past.peek().slice(1 - mostUndos), old];
    this.future.value = [];
    this.draft.value = next;
  }

  private stepHistory(from: Editor["past"], to: Editor["past"]): void {
    this.settle();
    const [old, next] = [this.draft.peek(), from.peek().at(-1)];
    if (!next) return;
    batch(() => {
      const list = this.selected.peek()?.list;
      // The selected index may now point at another item.
      if (list && tablesOf(old, list).length !== tablesOf(next, list).length)
        this.selected.value = undefined;
      if (this.tool.peek()?.isTransient) this.selectTool(undefined);
      to.value = [...to.peek(), old];
      from.value = from.peek().slice(0, -1);
      this.draft.value = next;
    });
  }
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error("this belongs in the editor");
  return editor;
}
