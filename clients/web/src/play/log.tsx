import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { create } from "@bufbuild/protobuf";
import { ContactSchema, type Contents } from "#wire/contact";
import { linesAfter } from "../game/bookmark";
import type { LogLine } from "../game/log-line";
import { seatName } from "../game/format";
import { facesOfContact } from "../map/faces";
import { Checkbox } from "../ui/controls";
import { Counter } from "../ui/pictures";
import { useGame } from "./game";
import { useStory } from "./story";

const pageLength = 300;
const keys = new WeakMap<LogLine, number>();
let keysIssued = 0;

/** A stable key, so that a screen reader announces only new lines. */
function keyOf(line: LogLine): number {
  if (!keys.has(line)) keys.set(line, keysIssued++);
  return keys.get(line) ?? 0;
}

/** The counters that were shown, as they were then. The line beside them names them. */
export function ShownCounters({ contents }: { contents: Contents }): JSX.Element {
  const { briefing } = useGame();
  const detail = { case: "contents", value: contents } as const;
  const faces = facesOfContact(briefing, create(ContactSchema, { observed: true, detail }));
  return (
    <span class="shown">
      {faces.slice(0, 12).map((face) => (
        <Counter face={face} />
      ))}
    </span>
  );
}

function LineText({ line, isDated }: { line: LogLine; isDated?: boolean }): JSX.Element {
  const { text, upshot, turn } = line;
  return (
    <>
      {isDated && line.kind !== "phase" && <small class="turn-told">Turn {turn} </small>}
      {upshot ? text.slice(0, -upshot.length) : text}
      {upshot && <b>{upshot}</b>}
    </>
  );
}

interface LinesProps {
  lines: LogLine[];
  /** The sequence at which the player left off. What came after it is set apart. */
  leftOff?: bigint;
  /** Each says its turn, for lines that come with no phases between them. */
  isDated?: boolean;
}

/** A line that has a place links to it. */
export function Lines({ lines, leftOff, isDated }: LinesProps): JSX.Element {
  const game = useGame();
  // A phase in which nothing happened needs no heading.
  const shown = lines.filter(
    ({ kind, text }, index) =>
      kind !== "phase" || lines[index + 1]?.kind !== "phase" || text.includes(";"),
  );
  const news = leftOff ? linesAfter(shown, leftOff) : [];
  const firstNew = news.some(({ kind }) => kind !== "phase") ? news[0] : undefined;
  return (
    <ol class="log">
      {shown.map((line) => (
        <Fragment key={keyOf(line)}>
          {line === firstNew && <li class="left-off">You left off here</li>}
          <li class={line.kind}>
            {line.speaker && <b>{line.speaker}: </b>}
            {line.at ? (
              <button class="link" onClick={() => game.show(line.at)}>
                <LineText line={line} isDated={isDated} />
              </button>
            ) : (
              <span>
                <LineText line={line} isDated={isDated} />
              </span>
            )}
            {line.shown && <ShownCounters contents={line.shown} />}
          </li>
        </Fragment>
      ))}
    </ol>
  );
}

/** Opens where the player left off. It follows the end, unless the reader is farther back. */
export function ScrollingLog({
  lines,
  leftOff,
  label,
}: LinesProps & { label: string }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const [most, setMost] = useState(pageLength);
  useLayoutEffect(() => {
    if (isAtEnd.current) ref.current?.scrollTo(0, ref.current.scrollHeight);
  });
  useLayoutEffect(() => {
    const [box, mark] = [ref.current, ref.current?.querySelector(".left-off")];
    const above =
      box && mark ? box.getBoundingClientRect().top - mark.getBoundingClientRect().top : 0;
    if (above <= 0) return;
    box?.scrollBy(0, -above);
    isAtEnd.current = false;
  }, []);
  const onScroll = ({
    currentTarget: { scrollTop, clientHeight, scrollHeight },
  }: {
    currentTarget: HTMLElement;
  }): void => {
    isAtEnd.current = scrollTop + clientHeight > scrollHeight - 30;
  };
  return (
    <div ref={ref} class="scroll" role="log" aria-label={label} tabIndex={0} onScroll={onScroll}>
      {lines.length > most && (
        <button onClick={() => setMost(most + pageLength)}>Show earlier</button>
      )}
      <Lines lines={lines.slice(-most)} leftOff={leftOff} />
    </div>
  );
}

export function LogTab(): JSX.Element {
  const { session, isReplaying, comparedSeat, briefing } = useGame();
  const story = useStory();
  const [showsMoves, setShowsMoves] = useState(false);
  const lines = session.log.value.filter(
    ({ kind }) => kind !== "chat" && (showsMoves || kind !== "move"),
  );
  return (
    <div class="column">
      <ScrollingLog
        lines={lines}
        leftOff={story.isOnlooker ? undefined : story.since.value}
        label="Sighting log"
      />
      <div class="row">
        <Checkbox
          label="Own moves"
          checked={showsMoves}
          onChange={() => setShowsMoves(!showsMoves)}
        />
        <button onClick={() => print()}>Print</button>
        <button onClick={() => (isReplaying.value = true)}>Replay</button>
        {story.state.value === "closed" && story.account.value && (
          <button onClick={() => story.open()}>What happened</button>
        )}
      </div>
      {comparedSeat.value !== undefined && (
        <p class="quiet">Print gives the log of {seatName(briefing, comparedSeat.value)} alone.</p>
      )}
    </div>
  );
}
