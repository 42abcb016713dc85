// A module's counters, by side and then by group.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countOf } from "../../game/format";
import { Checkbox } from "../../ui/controls";
import { leftOut, type Ruling } from "./choices";
import { CounterGroup, countersIn, SelectAll } from "./counter-group";
import type { ModulePictures } from "./pictures";
import type { ModuleReview } from "./review";

/** So many groups of each side are drawn without waiting to be scrolled to. */
const earlyGroups = 3;
/** With more kinds than this on show, each group starts with a sample of its own. */
const manyKinds = 200;

/** The doubtful come first, and then those on the map. */
function grouped(rulings: Ruling[]): [string, Ruling[]][] {
  const weight = ({ isDoubtful, counter }: Ruling): number =>
    2 * Number(isDoubtful) + Number(counter.onMap > 0);
  const groups = new Map<string, Ruling[]>();
  for (const ruling of [...rulings].sort((a, b) => weight(b) - weight(a))) {
    const name = ruling.counter.group || "Others";
    if (!groups.get(name)?.push(ruling)) groups.set(name, [ruling]);
  }
  return [...groups];
}

export const onMapIn = (rulings: Ruling[]): number =>
  rulings.reduce((sum, { counter }) => sum + counter.onMap, 0);

export function Counters({
  review,
  pictures,
}: {
  review: ModuleReview;
  pictures: ModulePictures;
}): JSX.Element {
  const [sought, setSought] = useState("");
  const [only, setOnly] = useState({ doubtful: false, onMap: false });
  const [all, sides] = [review.rulings.value, review.sides.value];
  const words = sought.toLowerCase().split(/\s+/);
  const shown = all.filter(
    ({ isDoubtful, counter: { name, group, onMap } }) =>
      (isDoubtful || !only.doubtful) &&
      (onMap > 0 || !only.onMap) &&
      words.every((word) => `${name} ${group}`.toLowerCase().includes(word)),
  );
  const doubts = all.filter(({ isDoubtful }) => isDoubtful).length;
  return (
    <section class="card sorting-card" aria-label="Counters">
      <h2>Whose counters are these?</h2>
      <p class="quiet">
        A module does not say, so these are guesses. Select any that are wrong, or whole groups, and
        give them to a side. Leave out markers, such as the turn marker.
      </p>
      <div class="row filters">
        <input
          type="search"
          aria-label="Find counters"
          placeholder="Find counters"
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
        <Checkbox
          label={`Only the doubtful (${doubts})`}
          checked={only.doubtful}
          onChange={() => setOnly({ ...only, doubtful: !only.doubtful })}
        />
        <Checkbox
          label="Only those on the map"
          checked={only.onMap}
          onChange={() => setOnly({ ...only, onMap: !only.onMap })}
        />
        <button disabled={shown.length === 0} onClick={() => review.select(shown, true)}>
          Select all shown
        </button>
      </div>
      {[...sides, { id: leftOut, name: "Left out" }].map(({ id, name }) => {
        const own = shown.filter(({ side }) => side === id);
        const colour = review.colourOf(id);
        return (
          <section key={id} class="owner" aria-label={name} style={{ "--side": colour }}>
            <h3>
              <label class="check">
                <SelectAll review={review} rulings={own} label={`All of ${name}`} />
                {name}
              </label>
              <small>
                {countOf(countersIn(own), "counter")}, {onMapIn(own)} on the map
              </small>
            </h3>
            {grouped(own).map(([group, rulings], index) => (
              <CounterGroup
                key={group}
                {...{ review, pictures, rulings }}
                name={group}
                owner={name}
                isEarly={index < earlyGroups}
                firstTiles={shown.length > manyKinds ? 12 : 60}
              />
            ))}
          </section>
        );
      })}
    </section>
  );
}
