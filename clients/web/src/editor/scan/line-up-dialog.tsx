import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Stagger } from "#wire/board";
import type { XY } from "../../map/geometry";
import { Checkbox, Collapsible, Dialog, ErrorMessage, Field } from "../../ui/controls";
import { useRunning } from "../../ui/hooks";
import type { DraftPicture } from "../draft/draft";
import { useEditor } from "../editor";
import { Choice } from "../panels/fields";
import { scaleAt } from "./homography";
import { pitch, sizeOf, staggerNames } from "./lattice";
import { LineUp, noMarks } from "./line-up";
import { LineUpView } from "./line-up-view";
import { cautionFor, nextStepIn, summaryOf } from "./line-up-wording";
import { Loupe } from "./loupe";
import { cornerNames } from "./solve";

interface Props {
  lineUp: LineUp;
}

/** Until there is a grid, it takes the map to be about 30 hexes wide. */
function Magnified({ lineUp, at }: Props & { at?: XY }): JSX.Element {
  const [{ reading }, { image, width = 1, height = 1 } = {}] = [
    lineUp.solution.value,
    lineUp.upright.value,
  ];
  const scale = (image?.width ?? 1) / width;
  const size = reading && sizeOf(reading);
  const hex = size
    ? pitch * scaleAt(reading.toPicture, { x: size.x / 2, y: size.y / 2 })
    : Math.max(width, height) / 30;
  return (
    <Loupe
      image={image}
      at={at && { x: at.x * scale, y: at.y * scale }}
      width={1.4 * hex * scale}
    />
  );
}

function Corner({
  lineUp,
  corner,
  onEntered,
}: Props & { corner: number; onEntered: () => void }): JSX.Element {
  const { at, label = "" } = lineUp.given.value.marks[corner] ?? {};
  const name = cornerNames[corner] ?? "";
  return (
    <li class={at ? "placed" : ""} data-corner={corner}>
      <Magnified lineUp={lineUp} at={at} />
      {lineUp.board.kind === "hex" ? (
        <Field label={`${corner + 1}. ${name} hex`}>
          <input
            value={label}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            maxLength={20}
            onInput={({ currentTarget }) => lineUp.mark(corner, { label: currentTarget.value })}
            onKeyDown={({ key }) => key === "Enter" && onEntered()}
          />
        </Field>
      ) : (
        <span>{`${corner + 1}. ${name} corner`}</span>
      )}
      {at && (
        <button
          class="drop"
          aria-label={`Drop point ${corner + 1}`}
          onClick={() => lineUp.mark(corner, { at: undefined })}
        >
          ×
        </button>
      )}
    </li>
  );
}

function Pixels({ lineUp }: Props): JSX.Element {
  const entry = (at: XY | undefined, corner: number, axis: "x" | "y"): JSX.Element => (
    <Field label={`Point ${corner + 1}, ${axis === "x" ? "across" : "down"}`}>
      <input
        type="number"
        step="any"
        value={at ? Math.round(10 * at[axis]) / 10 : ""}
        onInput={({ currentTarget: { valueAsNumber: typed } }) =>
          Number.isFinite(typed) &&
          lineUp.mark(corner, { at: { x: 0, y: 0, ...at, [axis]: typed } })
        }
      />
    </Field>
  );
  return (
    <div class="grid">
      <p class="quiet">In pixels, from the picture's top left corner.</p>
      {lineUp.given.value.marks.flatMap(({ at }, corner) => [
        entry(at, corner, "x"),
        entry(at, corner, "y"),
      ])}
    </div>
  );
}

function GridChoices({ lineUp }: Props): JSX.Element {
  const { sheet } = useEditor().draft.value;
  const { setsGrid, snaps, stagger } = lineUp.given.value;
  const hasGround =
    sheet.kind === "hex" &&
    [sheet.terrain, sheet.elevation, sheet.hexsides, sheet.roads].some(
      (each) => Object.keys(each).length > 0,
    );
  return (
    <>
      <Checkbox
        label="Take the map's size and numbers from these"
        checked={setsGrid}
        onChange={() => lineUp.change({ setsGrid: !setsGrid })}
      />
      <Checkbox
        label="Snap to the printed grid"
        checked={snaps}
        onChange={() => lineUp.change({ snaps: !snaps })}
      />
      {hasGround && (
        <Checkbox
          label="Wipe the ground that is painted now"
          checked={lineUp.wipes.value}
          onChange={() => (lineUp.wipes.value = !lineUp.wipes.value)}
        />
      )}
      {setsGrid && (
        <Choice
          label="Kind of hexes"
          value={stagger === undefined ? "" : Stagger[stagger]}
          options={[
            ["", "As the picture shows"],
            ...staggerNames.map(([each, text]): [string, string] => [Stagger[each], text]),
          ]}
          commit={(name) =>
            lineUp.change({ stagger: name ? Stagger[name as keyof typeof Stagger] : undefined })
          }
        />
      )}
    </>
  );
}

function Findings({ lineUp }: Props): JSX.Element {
  const [solution, given] = [lineUp.solution.value, lineUp.given.value];
  const { question, fault } = solution;
  const caution = cautionFor(solution, given, lineUp.board);
  const ref = useRef<HTMLDivElement>(null);
  const isAsking = question !== undefined && given.marks.every(({ at, label }) => at && label);
  useLayoutEffect(() => {
    // On a phone it is below the points, out of sight.
    if (isAsking) ref.current?.scrollIntoView({ block: "nearest" });
  }, [isAsking]);
  return (
    <div ref={ref} class="findings" role="status" aria-busy={lineUp.isSolving.value}>
      {fault && <p class="fault">{fault}</p>}
      {solution.reading && <p>{summaryOf(solution.reading, given)}</p>}
      {caution && <p class="caution">{caution}</p>}
      {question && (
        <div class="question" role="group" aria-label="Which number is on the ringed hex?">
          <Magnified lineUp={lineUp} at={question.at} />
          <div>
            <strong>Which number is on the ringed hex?</strong>
            <div class="row">
              {question.labels.map((label) => (
                <button
                  onClick={() =>
                    lineUp.change({ answers: [...given.answers, { at: question.at, label }] })
                  }
                >
                  {label}
                </button>
              ))}
            </div>
          </div>
        </div>
      )}
    </div>
  );
}

export function LineUpDialog({
  picture,
  close,
}: {
  picture: DraftPicture;
  close: () => void;
}): JSX.Element {
  const editor = useEditor();
  const lineUp = useMemo(() => new LineUp(editor, picture), [editor, picture]);
  useRunning(lineUp);
  const ref = useRef<HTMLDivElement>(null);
  const [upright, progress, solution] = [
    lineUp.upright.value,
    lineUp.progress.value,
    lineUp.solution.value,
  ];
  const focus = (selector: string): void =>
    ref.current?.querySelector<HTMLElement>(selector)?.focus();
  const onPicked = (corner: number): void => {
    // On a touch screen, its keyboard would cover the picture.
    if (!matchMedia("(pointer: coarse)").matches) focus(`[data-corner="${corner}"] input`);
  };
  const isReady = solution.toPicture && !solution.need && !lineUp.isSolving.value;
  return (
    <div class="line-up" ref={ref}>
      <Dialog title="Line up the picture" close={close}>
        <p class="next-step" aria-live="polite">
          {nextStepIn(solution, lineUp.given.value, lineUp.board)}
        </p>
        <div class="pane">
          {upright ? (
            <LineUpView lineUp={lineUp} upright={upright} onPicked={onPicked} />
          ) : (
            <div class="map" />
          )}
        </div>
        <div class="side-panel">
          <ol class="corners">
            {cornerNames.map((_, corner) => (
              <Corner lineUp={lineUp} corner={corner} onEntered={() => focus(".surface")} />
            ))}
          </ol>
          <Findings lineUp={lineUp} />
          {lineUp.board.kind === "hex" && <GridChoices lineUp={lineUp} />}
          <Collapsible title="Type the points">
            <Pixels lineUp={lineUp} />
          </Collapsible>
        </div>
        <div class="row actions">
          <ErrorMessage text={lineUp.failure.value} />
          {progress === undefined ? (
            <>
              <button
                class="primary"
                disabled={!isReady}
                onClick={() => void lineUp.apply().then((isDone) => isDone && close())}
              >
                Use this
              </button>
              <button onClick={() => lineUp.change({ marks: noMarks, answers: [] })}>
                Start again
              </button>
            </>
          ) : (
            <progress aria-label="Straightening the picture" value={progress} />
          )}
          <button onClick={close}>Cancel</button>
        </div>
      </Dialog>
    </div>
  );
}
