import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Seat } from "#wire/briefing";
import { colleaguesOf, ownStaff } from "../game/commanders";
import { inTurn, listed, seatName, unitName } from "../game/format";
import { hasResigned } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { Checkbox } from "../ui/controls";
import { isAtTable } from "./by-hand";
import { type Game, useGame } from "./game";
import { LetterCard } from "./letter";
import { LetterWriter } from "./letter-writer";

const firstPage = 20;

/** Empty if the seat cannot write now. */
function readersFor(game: Game): Seat[] {
  const { briefing } = game;
  const view = game.view.value;
  if (!isAtTable(game) || hasResigned(view) || !ownStaff(view)?.headquarters) return [];
  return colleaguesOf(briefing, briefing.seat?.name ?? "").filter(
    ({ name, side }) => !view.turn?.retired.includes(name) && !view.turn?.resigned.includes(side),
  );
}

function Headquarters(): JSX.Element {
  const game = useGame();
  const { briefing, board } = game;
  const view = game.view.value;
  const { headquarters, together = [] } = ownStaff(view) ?? {};
  const unit = unitIn(view, headquarters);
  if (!unit) return <p>You have no unit on the board, so you can neither write nor be found.</p>;
  return (
    <dl class="staff">
      <dt>Headquarters</dt>
      <dd>
        <button class="link" onClick={() => game.show(unit.at)}>
          <bdi>{unitName(unit)}</bdi>, at {board.nameOf(unit.at)}
        </button>
      </dd>
      <dt>With you</dt>
      <dd>
        <bdi>
          {listed(
            together.map((seat) => seatName(briefing, seat)),
            20,
          ) || "Nobody"}
        </bdi>
      </dd>
    </dl>
  );
}

function Maps(): JSX.Element | null {
  const { view, briefing, post } = useGame();
  const { enclosures } = view.value;
  if (enclosures.length === 0) return null;
  return (
    <section class="enclosures" aria-label="Maps on show">
      <h3>Maps on show</h3>
      {enclosures.map(({ from, turn }) => (
        <Checkbox
          key={from}
          label={`From ${seatName(briefing, from)}, drawn ${inTurn(turn)}`}
          checked={!post.hidden.value.includes(from)}
          onChange={() => post.toggleMap(from)}
        />
      ))}
    </section>
  );
}

export function LettersTab(): JSX.Element {
  const game = useGame();
  const { briefing, post } = game;
  const [most, setMost] = useState(firstPage);
  const desk = useRef<HTMLDivElement>(null);
  const { letters } = game.view.value;
  const readers = readersFor(game);
  const canWriteTo = (seat: string): boolean => readers.some(({ name }) => name === seat);
  const isWriting = post.isWriting.value && canWriteTo(post.reader.value);
  const write = (to: string): void => {
    post.reader.value = to;
    post.isWriting.value = true;
    requestAnimationFrame(() => desk.current?.querySelector("textarea")?.focus());
  };
  const usualReader = canWriteTo(post.reader.value) ? post.reader.value : readers[0]?.name;
  return (
    <>
      <Headquarters />
      <div ref={desk}>
        {usualReader !== undefined && (
          <button
            class={isWriting ? "" : "primary"}
            aria-expanded={isWriting}
            onClick={() => (isWriting ? (post.isWriting.value = false) : write(usualReader))}
          >
            {isWriting ? "Put the letter aside" : "Write a letter"}
          </button>
        )}
        {isWriting && <LetterWriter readers={readers} />}
      </div>
      <Maps />
      <section aria-label="Your letters">
        <h3>Letters, the latest first</h3>
        <p class="unseen" role="status">
          {letters.length} in all
        </p>
        {letters.length === 0 && <p class="quiet">You have written none, and none has come.</p>}
        {letters
          .slice(-most)
          .reverse()
          .map((letter) => (
            <LetterCard briefing={briefing} letter={letter}>
              {letter.readBy && canWriteTo(letter.from) && (
                <button onClick={() => write(letter.from)}>Reply</button>
              )}
            </LetterCard>
          ))}
        {letters.length > most && <button onClick={() => setMost(2 * most)}>Show earlier</button>}
      </section>
    </>
  );
}
