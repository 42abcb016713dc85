// The state of the dialog that lines a picture up.

import { batch, effect, signal } from "@preact/signals";
import type { Board } from "../../map/board";
import { gap, type XY } from "../../map/geometry";
import { printedLabel } from "../../map/numbering";
import { errorText } from "../../ui/hooks";
import type { Draft, DraftPicture } from "../draft/draft";
import { reshaped, wiped } from "../draft/hexes";
import { withNumbering } from "../draft/labels";
import { withStraightAxis } from "../draft/numbering-edits";
import { anchorsAt, anchorsOn, hexAnchorsOn, pictureOf, pixelsOf } from "../draft/picture";
import { withSheet } from "../draft/places";
import type { Editor } from "../editor";
import { composed, identity, inverse, project, stepsAt } from "./homography";
import { centreOf, cornerHexes, sizeOf } from "./lattice";
import type { Reading } from "./readings";
import { inSlices, wasAborted } from "./slices";
import {
  cornerNames,
  type Mark,
  type Picks,
  type Solution,
  solveHexes,
  solveTable,
  tableCorners,
} from "./solve";
import { isStraight, straightened, type Target } from "./straighten";
import { unturning, type Upright, uprightOf } from "./upright";

/** All that the person has given. It is kept with the draft until it is used. */
export interface Given extends Picks {
  /** Quarter turns clockwise. */
  turns: number;
}

const unsentField = "line-up";
const restMs = 120;

export const noMarks: Mark[] = cornerNames.map(() => ({ label: "" }));

/** For a picture that is lined up already, its corners as they now lie. */
function givenBy(picture: DraftPicture, original: DraftPicture, board: Board): Given {
  const isNumberedBySheets = board.kind === "hex" && board.map.numbering.length > 1;
  const usual = {
    marks: noMarks,
    setsGrid: !isNumberedBySheets,
    snaps: true,
    answers: [],
    turns: 0,
  };
  if (!picture.anchors) return usual;
  const toOriginal = composed(pixelsOf(picture, board), picture.original?.fromStraight ?? identity);
  const [{ x, y }] = stepsAt(toOriginal, { x: board.width / 2, y: board.height / 2 });
  const turns = (4 - Math.round((2 * Math.atan2(y, x)) / Math.PI)) % 4;
  const toShown = composed(toOriginal, inverse(unturning(original, turns)));
  const marks =
    board.kind === "hex"
      ? cornerHexes(board.map).map((hex) => ({
          at: project(toShown, centreOf(board.map.stagger, hex)),
          label: printedLabel(board.map, hex.row * board.map.columns + hex.column),
        }))
      : tableCorners({ x: board.width, y: board.height }).map((corner) => ({
          at: project(toShown, corner),
          label: "",
        }));
  // The corners of a map that is one hex wide are in a line.
  const isThin = board.kind === "hex" && Math.min(board.map.columns, board.map.rows) < 2;
  return {
    ...usual,
    marks: isThin ? [...marks.slice(0, 2), ...noMarks.slice(2)] : marks,
    setsGrid: false,
    turns,
  };
}

function withGrid(draft: Draft, { columns, rows, stagger, numbered }: Reading): Draft {
  if (draft.sheet.kind !== "hex") return draft;
  const resized = withSheet(draft, reshaped(draft.sheet, { columns, rows, stagger }));
  return numbered ? withNumbering(resized, numbered.numbering) : withStraightAxis(resized);
}

export class LineUp {
  readonly given = signal<Given>({
    marks: noMarks,
    setsGrid: true,
    snaps: true,
    answers: [],
    turns: 0,
  });
  readonly upright = signal<Upright | undefined>(undefined);
  readonly solution = signal<Solution>({});
  /** The solution is for points that have since changed. */
  readonly isSolving = signal(false);
  /** Set while the picture is being straightened, from 0 to 1. */
  readonly progress = signal<number | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  readonly wipes = signal(false);
  /** Neither changes while the dialog is open. */
  readonly board: Board;
  private readonly draft: Draft;
  private original: DraftPicture | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly editor: Editor,
    private readonly picture: DraftPicture,
  ) {
    this.draft = editor.finish();
    this.board = editor.board.peek();
  }

  start(): () => void {
    void this.attempt(async () => {
      const { picture, board } = this;
      const original = picture.original
        ? await pictureOf(picture.original.name, picture.original.file)
        : picture;
      this.original = original;
      this.given.value = this.kept() ?? givenBy(picture, original, board);
      this.upright.value = await uprightOf(original, this.given.value.turns, this.closing.signal);
    });
    const stop = effect(() => this.solveSoon(this.given.value, this.upright.value));
    return () => {
      stop();
      this.closing.abort();
    };
  }

  change(changes: Partial<Given>): void {
    this.given.value = { ...this.given.peek(), ...changes };
    this.editor.setUnsent(unsentField, JSON.stringify([this.stamp, this.given.peek()]));
  }

  mark(corner: number, changes: Partial<Mark>): void {
    const { marks } = this.given.peek();
    this.change({
      marks: marks.map((mark, at) => (at === corner ? { ...mark, ...changes } : mark)),
    });
  }

  /** Places the next point, or once all are placed moves the nearest. Returns which. */
  pick(at: XY): number {
    const distances = this.given.peek().marks.map((mark) => (mark.at ? gap(mark.at, at) : -1));
    const corner = distances.indexOf(Math.min(...distances));
    this.mark(corner, { at });
    return corner;
  }

  /** The points are dropped, since the corners that they stand for are now elsewhere. */
  turn(): void {
    const { original } = this;
    if (!original || !this.upright.peek()) return;
    const turns = (this.given.peek().turns + 1) % 4;
    batch(() => {
      this.upright.value = undefined;
      this.change({
        turns,
        marks: this.given.peek().marks.map(({ label }) => ({ label })),
        answers: [],
      });
    });
    void this.attempt(async () => {
      this.upright.value = await uprightOf(original, turns, this.closing.signal);
    });
  }

  /** Makes one step of the draft's history. Resolves to whether it did. */
  async apply(): Promise<boolean> {
    const [{ toPicture, reading }, upright, { original, board }] = [
      this.solution.peek(),
      this.upright.peek(),
      this,
    ];
    if (!toPicture || !upright || !original) return false;
    const target: Target = {
      toPicture: composed(toPicture, upright.toOriginal),
      anchors: reading ? hexAnchorsOn(reading) : anchorsOn(board),
      size: reading ? sizeOf(reading) : { x: board.width, y: board.height },
    };
    this.progress.value = 0;
    const isDone = await this.attempt(async () => {
      const picture = isStraight(target)
        ? { ...original, anchors: anchorsAt(target.toPicture, target.anchors) }
        : await straightened(
            original,
            target,
            this.closing.signal,
            (share) => (this.progress.value = share),
          );
      this.closing.signal.throwIfAborted();
      this.commit(picture, reading);
    });
    this.progress.value = undefined;
    return isDone;
  }

  private commit(picture: DraftPicture, reading: Reading | undefined): void {
    const { editor } = this;
    const { setsGrid } = this.given.peek();
    batch(() => {
      editor.setUnsent(unsentField, "");
      editor.showsPicture.value = true;
      editor.change((old) => {
        const draft = reading && setsGrid ? withGrid(old, reading) : old;
        const { sheet } = draft;
        return {
          ...draft,
          picture,
          sheet: this.wipes.peek() && sheet.kind === "hex" ? wiped(sheet) : sheet,
        };
      });
    });
  }

  /** Points that were kept are of use only for the same picture, lying as it did. */
  private get stamp(): string {
    const { name, file, anchors } = this.picture;
    return JSON.stringify([name, file.size, anchors, this.board.kind]);
  }

  private kept(): Given | undefined {
    const [stamp, given] = JSON.parse(this.editor.unsent.peek()[unsentField] || "[]") as [
      string?,
      Given?,
    ];
    return stamp === this.stamp ? given : undefined;
  }

  private solveSoon(given: Given, upright: Upright | undefined): () => void {
    const [{ sheet }, { width: x, height: y }] = [this.draft, this.board];
    const stale = new AbortController();
    const solve = async (): Promise<void> => {
      let solution: Solution = {};
      if (sheet.kind === "table") solution = solveTable(given, { x, y });
      else if (upright)
        solution = await inSlices(solveHexes(given, sheet, upright.printed), stale.signal);
      this.solution.value = solution;
      this.isSolving.value = false;
    };
    this.isSolving.value = true;
    const timer = setTimeout(() => void this.attempt(solve), restMs);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }

  private async attempt(act: () => Promise<void>): Promise<boolean> {
    try {
      await act();
      return true;
    } catch (error) {
      if (!wasAborted(error)) this.failure.value = errorText(error);
      return false;
    }
  }
}
