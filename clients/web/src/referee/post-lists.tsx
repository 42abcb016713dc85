// Long lists of letters, for the post desk and the replay.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import type { Letter } from "#wire/post";
import { LetterCard } from "../play/letter";

const pageLength = 20;

interface PagedProps<Item> {
  items: Item[];
  children: (item: Item) => JSX.Element;
}

export function Paged<Item>({ items, children: show }: PagedProps<Item>): JSX.Element {
  const [most, setMost] = useState(pageLength);
  return (
    <>
      {items.slice(0, most).map(show)}
      {items.length === 0 && <p class="quiet">None.</p>}
      {items.length > most && <button onClick={() => setMost(most + pageLength)}>Show more</button>}
    </>
  );
}

/** The latest first. `briefing` is that of the seat that has them. */
export function FiledLetters({
  briefing,
  letters,
}: {
  briefing: Briefing;
  letters: Letter[];
}): JSX.Element {
  const knowsFates = briefing.seat?.side === "";
  return (
    <Paged items={[...letters].reverse()}>
      {(letter) => (
        <LetterCard briefing={briefing} letter={letter}>
          {knowsFates && !letter.readBy && (
            <p>
              <span class="stamp">Lost</span> Nobody read it.
            </p>
          )}
        </LetterCard>
      )}
    </Paged>
  );
}
