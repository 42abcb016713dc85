import type { JSX } from "preact";
import { titled } from "../../game/format";
import { ErrorMessage } from "../../ui/controls";
import { useRunning } from "../../ui/hooks";
import type { HexSheet } from "../draft/draft";
import { useEditor } from "../editor";
import { cellsIn, terrainsOf } from "./provenance";
import { suggesterOf } from "./suggester";

const enoughExamples = 3;
/** On a small map, this still shows the hexes round the one that is looked at. */
const closeScale = 0.7;

const hexesText = (count: number): string =>
  count === 1 ? "1 hex" : `${count.toLocaleString("en")} hexes`;

function Examples(): JSX.Element {
  const editor = useEditor();
  const counts = new Map([["", 0]]);
  for (const kind of suggesterOf(editor).examples.value.values())
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const nameOf = (kind: string): string =>
    titled(terrainsOf(kind).join(" and ") || editor.palette.bare);
  return (
    <ul class="examples" aria-label="Examples">
      {[...counts].map(([kind, count]) => (
        <li class={count < enoughExamples ? "few" : ""}>
          {nameOf(kind)} {count < enoughExamples ? `${count} of ${enoughExamples}` : count}
        </li>
      ))}
    </ul>
  );
}

function Doubts({ sheet }: { sheet: HexSheet }): JSX.Element | null {
  const editor = useEditor();
  const [doubtful, board] = [cellsIn(sheet, "doubtful"), editor.board.value];
  if (doubtful.length === 0 || board.kind !== "hex") return null;
  const next = (): void => {
    const here = editor.cursor.value ? board.cellOf(editor.cursor.value) : -1;
    const cell = doubtful.find((each) => each > here) ?? doubtful[0] ?? 0;
    editor.cursor.value = board.placeOf(cell);
    editor.camera.zoomBy(Math.max(1, closeScale * editor.pixel));
    editor.camera.reveal(board.centre(cell));
  };
  const unmark = (): void =>
    editor.change((draft) =>
      draft.sheet.kind === "hex" && draft.sheet.provenance
        ? {
            ...draft,
            sheet: { ...draft.sheet, provenance: { ...draft.sheet.provenance, doubtful: [] } },
          }
        : draft,
    );
  return (
    <div class="row doubts">
      <span>{hexesText(doubtful.length)} in doubt</span>
      <button aria-label="Next hex in doubt" onClick={next}>
        Next
      </button>
      {!editor.proposal.value && <button onClick={unmark}>Unmark them</button>}
    </div>
  );
}

export function SuggestionPanel(): JSX.Element | null {
  const editor = useEditor();
  const suggester = suggesterOf(editor);
  useRunning(suggester);
  const { sheet, picture } = editor.shown.value;
  if (sheet.kind !== "hex" || !picture) return null;
  const [isOn, progress] = [suggester.isOn.value, suggester.progress.value];
  let advice =
    "Paint three to five hexes of each terrain, clear ones too. The rest can then be read from the picture.";
  if (!picture.anchors)
    advice = `Unless the picture fits the grid already, first line it up under Map. ${advice}`;
  if (cellsIn(sheet, "suggested").length > 0)
    advice = "Paint over any hex that is wrong. Suggesting again learns from that.";
  if (isOn)
    advice =
      progress === undefined
        ? "This is a suggestion. Turn Picture off to see it alone, and paint wrong hexes to improve it."
        : "Reading the picture…";
  return (
    <section
      class={`suggestion ${isOn ? "open" : ""}`}
      aria-label="Suggested terrain"
      aria-busy={progress !== undefined}
    >
      <p aria-live="polite">{advice}</p>
      <Examples />
      <div class="row">
        {/* One button, so that the focus stays on it. */}
        <button
          class="primary"
          disabled={!suggester.hasEnough.value}
          aria-disabled={progress !== undefined}
          onClick={() =>
            isOn ? progress === undefined && suggester.accept() : (suggester.isOn.value = true)
          }
        >
          {isOn ? "Accept" : "Suggest the rest"}
        </button>
        {isOn && <button onClick={() => suggester.drop()}>Drop it</button>}
        {progress !== undefined && <progress aria-label="Reading the picture" value={progress} />}
      </div>
      <ErrorMessage text={suggester.failure.value} />
      <Doubts sheet={sheet} />
    </section>
  );
}
