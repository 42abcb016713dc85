// What can be done with the selected counters.

import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { countOf } from "../../game/format";
import { givenTo, leftOut, noBack, type Ruling, withBack } from "./choices";
import { countersIn, Faces } from "./counter-group";
import type { ModulePictures } from "./pictures";
import type { ModuleReview } from "./review";

/** Each layer that could be a back, and how many kinds have it. The most common is first. */
function layersOf(selection: Ruling[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { counter } of selection)
    for (const layer of new Set(counter.faces.map((each) => each.layer)))
      if (layer !== noBack) counts.set(layer, (counts.get(layer) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function BackChoice({
  review,
  pictures,
}: {
  review: ModuleReview;
  pictures: ModulePictures;
}): JSX.Element | null {
  const selection = review.selection.value;
  const layers = layersOf(selection);
  const layered = selection.filter(({ counter }) => counter.faces.length > 1);
  const inUse = new Set(layered.map(({ faces }) => faces?.layer ?? noBack));
  const options = [noBack, ...layers.map(([layer]) => layer)];
  const sample = layered.find(({ faces }) => faces?.layer) ?? layered[0];
  const choose = (index: string): void =>
    review.change(withBack(review.choices.peek(), selection, options[Number(index)] ?? noBack));
  return sample ? (
    <div class="row">
      <label class="check">
        Back
        <select
          aria-label="Back"
          value={inUse.size === 1 ? options.findIndex((layer) => inUse.has(layer)) : -1}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {inUse.size > 1 && (
            <option value={-1} disabled>
              Various
            </option>
          )}
          <option value={0}>None</option>
          {layers.map(([layer, count], index) => (
            <option value={index + 1}>
              {layer}
              {count < selection.length && ` (${count} of ${selection.length} kinds)`}
            </option>
          ))}
        </select>
      </label>
      <Faces ruling={sample} pictures={pictures} />
    </div>
  ) : null;
}

export function SelectionBar({
  review,
  pictures,
  bar,
}: {
  review: ModuleReview;
  pictures: ModulePictures;
  bar: RefObject<HTMLElement>;
}): JSX.Element {
  const [done, setDone] = useState({ text: "", steps: 0 });
  const [selection, steps] = [review.selection.value, review.past.value.length];
  const counters = countOf(countersIn(selection), "counter");
  const [only] = selection.length === 1 ? selection : [];
  // The button that has the focus goes with the selection.
  const deselect = (): void => {
    bar.current?.focus({ preventScroll: true });
    review.deselect();
  };
  const give = (side: string, text: string): void => {
    review.change(givenTo(review.choices.peek(), selection, side));
    deselect();
    setDone({ text, steps: steps + 1 });
  };
  const idle = done.steps === steps && done.text ? done.text : "Select counters to change them.";
  return (
    <section ref={bar} class="selection-bar" aria-label="Selected counters" tabIndex={-1}>
      <p role="status">
        {selection.length > 0 ? <strong>{only?.counter.name || counters} selected</strong> : idle}{" "}
        {only && !only.isConfirmed && <small>{only.counter.reason}</small>}
      </p>
      {selection.length > 0 && (
        <div class="row">
          {review.sides.value.map(({ id, name }) => (
            <button
              key={id}
              class="promising"
              onClick={() => give(id, `Gave ${counters} to ${name}.`)}
            >
              Give to {name}
            </button>
          ))}
          <button class="promising" onClick={() => give(leftOut, `Left out ${counters}.`)}>
            Leave out
          </button>
        </div>
      )}
      <BackChoice review={review} pictures={pictures} />
      <div class="row">
        {selection.length > 0 && <button onClick={deselect}>Select none</button>}
        <button disabled={steps === 0} onClick={() => review.undo()}>
          Undo
        </button>
      </div>
    </section>
  );
}
