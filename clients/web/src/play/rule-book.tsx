import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import { titled } from "../game/format";
import { type CombatTable, type RuleSection, ruleSections } from "../game/rule-text";
import { Collapsible } from "../ui/controls";

const unitsOf = (unit: string): string =>
  unit === "inch" ? "inches" : /^[cm]m$/.test(unit) ? unit : `${unit}s`;

function Results({ name, columns, rows, isAssumed }: CombatTable): JSX.Element {
  return (
    <table class="results">
      <caption>
        {titled(name)}, by the least {name === "assault" ? "odds" : "strength"}
        {isAssumed && " (assumed)"}
      </caption>
      <thead>
        <tr>
          {["Roll", ...columns].map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([roll, ...cells]) => (
          <tr>
            <th scope="row">{roll}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Section({ title, numbers, sentences, tables }: RuleSection): JSX.Element {
  return (
    <Collapsible title={title}>
      {numbers.length > 0 && (
        <dl class="settings">
          {numbers.map(({ name, value, assumed }) => (
            <>
              <dt>{name}</dt>
              <dd>
                {value}
                {assumed && " (assumed)"}
              </dd>
            </>
          ))}
        </dl>
      )}
      {sentences.map((text) => (
        <p>{text}</p>
      ))}
      {tables.length > 0 && (
        <p class="quiet">
          The dice, with any modifiers, pick a row. A1 costs the attacker 1 strength, D2 costs the
          defender 2, and R1 drives the defender back by 1.
        </p>
      )}
      {tables.map((table) => (
        <Results {...table} />
      ))}
    </Collapsible>
  );
}

export function RuleBook({ briefing }: { briefing: Briefing }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const map = briefing.map?.kind;
  const commitment = Array.from(briefing.dice?.commitment ?? [], (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The rules' numbers</summary>
      {isOpen && briefing.rules && (
        <div class="rule-book">
          <p class="quiet">
            Lengths are in {map?.case === "table" ? unitsOf(map.value.unit) : "hexes"}. "Assumed"
            marks a number of Vedette's own, where the printed rules give none.
          </p>
          {ruleSections(briefing.rules).map((section) => (
            <Section {...section} />
          ))}
          <Collapsible title="The dice's commitment">
            <p>It is checked when the game ends, to prove that no roll was changed.</p>
            <p class="quiet">{commitment}</p>
          </Collapsible>
        </div>
      )}
    </details>
  );
}
