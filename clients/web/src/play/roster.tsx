import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Unit } from "#wire/unit";
import { isReferee } from "../game/seat-context";
import { sideName, unitName } from "../game/format";
import { faceOfUnit } from "../map/faces";
import { Counter } from "../ui/pictures";
import { Contacts } from "./contacts";
import { focusMap } from "./controls";
import { useGame } from "./game";
import { unitFacts } from "./unit-panel";

const pageLength = 100;

export function Roster(): JSX.Element {
  const game = useGame();
  const { briefing, board, plotter } = game;
  const view = game.view.value;
  const [sought, setSought] = useState("");
  const [most, setMost] = useState(pageLength);
  const whereIs = ({ inTray, at }: Unit): string => (inTray ? "in the tray" : board.nameOf(at));
  const place = board.placeNamed(sought);
  const found = view.units.filter((unit) =>
    `${unitName(unit)} ${unit.type} ${unit.formation} ${whereIs(unit)}`
      .toLowerCase()
      .includes(sought.toLowerCase().trim()),
  );
  const groupOf = ({ side, formation }: (typeof found)[number]): string =>
    [isReferee(view) || !formation ? sideName(briefing, side) : "", formation]
      .filter(Boolean)
      .join(": ");
  const shown = found.slice(0, most);
  return (
    <>
      <input
        type="search"
        aria-label="Find a unit"
        placeholder={board.kind === "hex" ? "Find a unit, or a hex" : "Find a unit"}
        value={sought}
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      {place && (
        <div class="row">
          <button
            onClick={() => {
              game.show(place);
              focusMap();
            }}
          >
            Go to {board.nameOf(place)}
          </button>
        </div>
      )}
      {[...new Set(shown.map(groupOf))].map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <ul class="units" aria-label={group}>
            {shown
              .filter((unit) => groupOf(unit) === group)
              .map((unit) => (
                <li key={unit.id}>
                  <button
                    class="plain"
                    onClick={() => {
                      game.selectUnits([unit]);
                      focusMap();
                    }}
                  >
                    <Counter face={faceOfUnit(briefing, unit)} />
                    <span>
                      <strong>{unitName(unit)}</strong>{" "}
                      {plotter.unitsToAct.value.has(unit.id) && <em class="eager">can act</em>}{" "}
                      <small>
                        {whereIs(unit)}, {unitFacts(view, board, unit)}
                      </small>
                    </span>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
      {found.length > most && (
        <button onClick={() => setMost(most + pageLength)}>Show more of the {found.length}</button>
      )}
      {view.losses.map(({ side, strength }) => (
        <p class="quiet">
          {sideName(briefing, side)} has lost {String(strength)} strength.
        </p>
      ))}
      {view.contacts.length + view.lastKnown.length > 0 && (
        <section>
          <h3>Contacts</h3>
          <Contacts />
        </section>
      )}
    </>
  );
}
