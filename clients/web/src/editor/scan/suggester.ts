// Offers terrain for the hexes that are not painted, and keeps the offer up with the examples.

import { batch, computed, effect, signal } from "@preact/signals";
import { errorText } from "../../ui/hooks";
import type { DraftPicture, Edit, HexSheet } from "../draft/draft";
import { pixelsOf } from "../draft/picture";
import type { Editor } from "../editor";
import { rasterOf } from "./canvas";
import { classify, type Kinds } from "./classify";
import { composed, scaling } from "./homography";
import { paintedIn, terrainsOf, withGuesses } from "./provenance";
import { inSlices, partOf, type Task, wasAborted } from "./slices";
import { type Survey, surveyOf } from "./survey";

const restMs = 300;

const shapeOf = ({ columns, rows, stagger }: HexSheet): string => `${columns} ${rows} ${stagger}`;

class Suggester {
  /** An offer is wanted, and is made afresh whenever the examples change. */
  readonly isOn = signal(false);
  /** Set while one is being worked out, from 0 to 1. */
  readonly progress = signal<number | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  private readonly picture = computed(() => this.editor.draft.value.picture);
  private readonly sheet = computed(() => {
    const { sheet } = this.editor.draft.value;
    return sheet.kind === "hex" ? sheet : undefined;
  });
  /** A road that is painted as terrain says nothing of the ground under it. */
  readonly examples = computed(() => {
    const road = this.editor.palette.briefing.rules?.roadTerrain ?? "";
    const painted = this.sheet.value ? [...paintedIn(this.sheet.value)] : [];
    return new Map(painted.filter(([, kind]) => !terrainsOf(kind).includes(road)));
  });
  readonly hasEnough = computed(() => new Set(this.examples.value.values()).size > 1);
  private surveyed?: { picture: DraftPicture; shape: string; survey: Survey };
  private last?: {
    picture: DraftPicture;
    shape: string;
    examples: Map<number, string>;
    kinds: Kinds;
  };

  constructor(private readonly editor: Editor) {}

  /** The offer shows on the map only until this is stopped. */
  start(): () => void {
    const stop = effect(() => {
      const [picture, sheet] = [this.picture.value, this.sheet.value];
      if (!this.isOn.value || !picture || !sheet || !this.hasEnough.value) {
        this.withdraw();
        return undefined;
      }
      const stale = new AbortController();
      const task = this.offerFor(picture, sheet, this.examples.value);
      this.progress.value = 0;
      const timer = setTimeout(
        () => void this.run(task, stale.signal),
        this.editor.proposal.peek() ? restMs : 0,
      );
      return () => {
        clearTimeout(timer);
        stale.abort();
      };
    });
    return () => {
      stop();
      this.editor.proposal.value = undefined;
      // It holds all the picture's pixels.
      this.surveyed = undefined;
    };
  }

  accept(): void {
    const offer = this.editor.proposal.peek();
    batch(() => {
      this.withdraw();
      if (offer) this.editor.change(offer);
    });
  }

  /** The next offer starts afresh. */
  drop(): void {
    this.last = undefined;
    this.withdraw();
  }

  private withdraw(): void {
    batch(() => {
      this.isOn.value = false;
      this.progress.value = undefined;
      this.editor.proposal.value = undefined;
    });
  }

  private async run(task: Task<Edit>, signal: AbortSignal): Promise<void> {
    try {
      const offer = await inSlices(task, signal, (share) => (this.progress.value = share));
      batch(() => {
        this.editor.proposal.value = offer;
        this.progress.value = undefined;
        this.failure.value = undefined;
      });
    } catch (error) {
      if (wasAborted(error)) return;
      this.failure.value = errorText(error);
      this.withdraw();
    }
  }

  private *offerFor(
    picture: DraftPicture,
    sheet: HexSheet,
    examples: Map<number, string>,
  ): Task<Edit> {
    const shape = shapeOf(sheet);
    if (this.surveyed?.picture !== picture || this.surveyed.shape !== shape) {
      const scale = picture.image.width / picture.width;
      const toRaster = composed(pixelsOf(picture, this.editor.board.peek()), scaling(scale, scale));
      const raster = yield* partOf(rasterOf(picture.image), 0, 0.1);
      this.surveyed = {
        picture,
        shape,
        survey: yield* partOf(surveyOf(raster, sheet, toRaster), 0.1, 0.6),
      };
    }
    const { last } = this;
    // If an example has been taken back, what came of it is best forgotten.
    const goesOn =
      last?.picture === picture &&
      last.shape === shape &&
      [...last.examples].every(([cell, kind]) => examples.get(cell) === kind);
    const guesses = yield* partOf(
      classify(this.surveyed.survey, examples, goesOn ? last.kinds : []),
      0.6,
      1,
    );
    this.last = { picture, shape, examples, kinds: guesses.map((guess) => guess?.kind) };
    return (draft) =>
      draft.sheet.kind === "hex" && shapeOf(draft.sheet) === shape
        ? { ...draft, sheet: withGuesses(draft.sheet, guesses) }
        : draft;
  }
}

const suggesters = new WeakMap<Editor, Suggester>();

export function suggesterOf(editor: Editor): Suggester {
  const suggester = suggesters.get(editor) ?? new Suggester(editor);
  suggesters.set(editor, suggester);
  return suggester;
}
