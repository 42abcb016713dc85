// The chances of a plotted shot or assault.

import type { JSX } from "preact";
import type { Odds } from "#wire/query";
import { capitalised, listed } from "../game/format";
import { useGame } from "./game";
import { type Glance, glanceAt, outcomeText, percent, spanText } from "./prospect";

const headings: [keyof Glance, string][] = [
  ["enemyLoss", "Enemy loss"],
  ["retreat", "Retreat"],
  ["ownLoss", "Own loss"],
  ["nothing", "No effect"],
];

export function OddsTable({ odds }: { odds: Odds[] }): JSX.Element {
  const rows = odds.map((each) => ({ span: spanText(each), glance: glanceAt(each) }));
  const columns = headings.filter(
    ([key]) => key === "enemyLoss" || rows.some(({ glance }) => glance[key] > 0),
  );
  const hasSpans = rows.length > 1;
  return (
    <table class={`odds ${hasSpans ? "" : "single"}`} aria-label="Chances">
      <thead>
        <tr>
          {hasSpans && <th scope="col">If its strength is</th>}
          {columns.map(([, heading]) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ span, glance }) => (
          <tr>
            {hasSpans && <th scope="row">{span}</th>}
            {columns.map(([key]) => (
              <td class={key} style={{ backgroundSize: `${glance[key] * 100}% 3px` }}>
                {percent(glance[key])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export function OddsDetails({ odds }: { odds: Odds[] }): JSX.Element {
  const { board } = useGame();
  const [first] = odds;
  const modifiers =
    first?.modifiers.map(({ cause, amount }) => `${signed(amount)} for ${cause}`) ?? [];
  return (
    <div class="workings">
      <p>
        Your strength is {String(first?.strength ?? 0)}.{" "}
        {modifiers.length > 0
          ? `The dice get ${listed(modifiers, Infinity)}.`
          : "Nothing modifies the dice."}
      </p>
      {odds.map((each) => (
        <>
          {odds.length > 1 && <h3>Against {spanText(each)}</h3>}
          <dl>
            {each.chances.map((chance) => (
              <>
                <dt>{percent(chance.probability)}</dt>
                <dd>{capitalised(outcomeText(chance, board.kind === "table"))}</dd>
              </>
            ))}
          </dl>
        </>
      ))}
    </div>
  );
}
