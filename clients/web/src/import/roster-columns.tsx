// Lets a person say what a roster's columns are.

import type { JSX } from "preact";
import type { RosterHeadings, RosterHeadings_Column as Column } from "#wire/editor";
import { passedOver } from "../editor/roster-rows";
import { capitalised } from "../game/format";
import { Collapsible } from "../ui/controls";

/** The keys that a person has chosen, by heading. */
export type Matches = ReadonlyMap<string, string>;

const keyFor = ({ heading, key, likelyKey }: Column, matches: Matches): string =>
  matches.get(heading) ?? (key || likelyKey || passedOver);

/** For each column that the server would not read so by itself. */
export const matchesFor = ({ columns }: RosterHeadings, matches: Matches): [string, string][] =>
  columns
    .filter((column) => column.heading && keyFor(column, matches) !== column.key)
    .map((column) => [column.heading, keyFor(column, matches)]);

export const unknownHeadings = ({ columns }: RosterHeadings): string[] =>
  columns.flatMap(({ heading, key }) => (heading && !key ? heading : []));

const meanings = new Map([
  ["at", "Place (a hex or a point)"],
  ["column", "Column of its hex"],
  ["row", "Row of its hex"],
  ["quantity", "Quantity (how many)"],
]);

const labelOf = (key: string): string =>
  meanings.get(key) ?? capitalised(key.replace(/[_-]/g, " "));

interface ColumnsProps {
  headings: RosterHeadings;
  matches: Matches;
  setMatches: (matches: Matches) => void;
}

function Rows({
  columns,
  headings,
  matches,
  setMatches,
}: ColumnsProps & { columns: Column[] }): JSX.Element {
  const options = headings.keys
    .filter((key) => key !== passedOver)
    .sort((a, b) => labelOf(a).localeCompare(labelOf(b)));
  return (
    <ul class="columns">
      {columns.map((column) => (
        <li key={column.heading}>
          <span>
            <strong>{column.heading}</strong> <small>{column.samples.join(" · ")}</small>
          </span>
          <select
            aria-label={`Column ${column.heading}`}
            value={keyFor(column, matches)}
            onChange={({ currentTarget }) =>
              setMatches(new Map(matches).set(column.heading, currentTarget.value))
            }
          >
            <option value={passedOver}>Pass it over</option>
            {options.map((key) => (
              <option value={key}>{labelOf(key)}</option>
            ))}
          </select>
        </li>
      ))}
    </ul>
  );
}

export function RosterColumns(props: ColumnsProps): JSX.Element {
  const named = props.headings.columns.filter(({ heading }) => heading);
  const [known, unknown] = [named.filter(({ key }) => key), named.filter(({ key }) => !key)];
  return (
    <>
      {unknown.length > 0 && (
        <section aria-label="Unknown columns">
          <h3>What are these columns?</h3>
          <Rows {...props} columns={unknown} />
        </section>
      )}
      {known.length > 0 && (
        <Collapsible title={`Columns that are understood (${known.length})`}>
          <Rows {...props} columns={known} />
        </Collapsible>
      )}
    </>
  );
}
