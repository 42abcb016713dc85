// One group of a module's counters, as tiles to select.

import { useComputed } from "@preact/signals";
import type { JSX, RefObject, TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { countOf } from "../../game/format";
import { leftOut, type Ruling } from "./choices";
import type { ModulePictures } from "./pictures";
import type { ModuleReview } from "./review";

/** Thousands of tiles at once would be slow, so a group has none until it is nearly in view. */
function useIsNear(ref: RefObject<HTMLElement>, atOnce: boolean): boolean {
  const [isNear, setNear] = useState(atOnce);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: "800px" },
    );
    if (ref.current && !isNear) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, isNear]);
  return isNear || atOnce;
}

/** Its front, and its back if it has one. */
export function Faces({
  ruling,
  pictures,
}: {
  ruling: Ruling;
  pictures: ModulePictures;
}): JSX.Element {
  const names = ruling.faces?.pictures.slice(0, 2) ?? [];
  return (
    <span class="faces">
      {names.length === 0 && <span class="faceless">No picture</span>}
      {names.map((name) =>
        name ? (
          <img src={pictures.addressOf(name)} alt="" draggable={false} />
        ) : (
          <span class="faceless" />
        ),
      )}
    </span>
  );
}

function whereabouts({ side, faces, counter: { units, onMap } }: Ruling): string {
  const off = side === leftOut ? "off the map" : "in the tray";
  const share = onMap === units.length ? String(onMap) : `${onMap} of ${units.length}`;
  const count = faces?.pictures.length ?? 0;
  const where = onMap === 0 ? `${units.length} ${off}` : `${share} on the map`;
  return count > 2 ? `${where}, ${count}\u00a0faces` : where;
}

interface GroupProps {
  review: ModuleReview;
  pictures: ModulePictures;
}

function Tile({
  review,
  pictures,
  ruling,
  isFirst,
}: GroupProps & { ruling: Ruling; isFirst: boolean }): JSX.Element {
  const isSelected = useComputed(() => review.selected.value.has(ruling.key));
  const { name, reason } = ruling.counter;
  return (
    <li>
      <label
        class={isSelected.value ? "selected" : ""}
        title={ruling.isConfirmed ? name : `${name}: ${reason}`}
      >
        <input type="checkbox" checked={isSelected.value} tabIndex={isFirst ? 0 : -1} />
        <Faces ruling={ruling} pictures={pictures} />
        <span class="name">{name}</span> <small>{whereabouts(ruling)}</small>{" "}
        {ruling.isDoubtful && <b class="doubt">Doubtful</b>}
      </label>
    </li>
  );
}

export function SelectAll({
  review,
  rulings,
  label,
}: {
  review: ModuleReview;
  rulings: Ruling[];
  label: string;
}): JSX.Element {
  const selected = review.selected.value;
  const count = rulings.filter(({ key }) => selected.has(key)).length;
  const isAll = count > 0 && count === rulings.length;
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={isAll}
      indeterminate={count > 0 && !isAll}
      disabled={rulings.length === 0}
      onChange={() => review.select(rulings, !isAll)}
    />
  );
}

export const countersIn = (rulings: Ruling[]): number =>
  rulings.reduce((sum, { counter }) => sum + counter.units.length, 0);

const boxesIn = (list: HTMLElement): HTMLInputElement[] => [...list.querySelectorAll("input")];

/** A group is one stop for Tab, and the arrows move within it. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const { currentTarget: list } = event;
  const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const boxes = boxesIn(list);
  boxes[boxes.findIndex((box) => box === event.target) + step]?.focus();
}

interface CounterGroupProps extends GroupProps {
  name: string;
  owner: string;
  rulings: Ruling[];
  isEarly: boolean;
  firstTiles: number;
}

const tilesInAStep = 240;

export function CounterGroup({
  review,
  pictures,
  name,
  owner,
  rulings,
  isEarly,
  firstTiles,
}: CounterGroupProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const lastPicked = useRef<string>();
  const isNear = useIsNear(ref, isEarly);
  const [more, setMore] = useState(0);
  const most = firstTiles + more;
  const reasons = new Set(rulings.map((each) => (each.isConfirmed ? "" : each.counter.reason)));
  const pick = ({ target, currentTarget, shiftKey }: TargetedMouseEvent<HTMLElement>): void => {
    if (!(target instanceof HTMLInputElement)) return;
    const index = boxesIn(currentTarget).indexOf(target);
    const last = shiftKey ? rulings.findIndex(({ key }) => key === lastPicked.current) : -1;
    const from = last < 0 ? index : last;
    review.select(rulings.slice(Math.min(from, index), Math.max(from, index) + 1), target.checked);
    lastPicked.current = rulings[index]?.key;
  };
  return (
    <div ref={ref} class="counter-group" role="group" aria-label={`${owner}: ${name}`}>
      <label class="check">
        <SelectAll review={review} rulings={rulings} label={`All of ${name}`} />
        <strong>{name}</strong>
        <small>
          {countOf(countersIn(rulings), "counter")}
          {reasons.size === 1 && !reasons.has("") && ` · ${[...reasons].join()}`}
        </small>
      </label>
      <ul class="tiles" onClick={pick} onKeyDown={moveFocus}>
        {rulings.slice(0, isNear ? most : 0).map((ruling, index) => (
          <Tile key={ruling.key} {...{ review, pictures, ruling }} isFirst={index === 0} />
        ))}
      </ul>
      {rulings.length > most && (
        <button onClick={() => setMore(more + tilesInAStep)}>
          Show {Math.min(rulings.length - most, tilesInAStep)} more
        </button>
      )}
    </div>
  );
}
