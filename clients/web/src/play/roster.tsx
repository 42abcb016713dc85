import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Unit } from "#wire/unit";
import { isCommander } from "../game/commanders";
import { countOf, sideName, unitName } from "../game/format";
import { commands, isOnBoard, isReferee } from "../game/seat-context";
import { faceOfUnit } from "../map/faces";
import { Checkbox } from "../ui/controls";
import { Counter } from "../ui/pictures";
import { Contacts } from "./contacts";
import { canGather, focusMap } from "./controls";
import { SelectButton } from "./formations";
import { type Game, useGame } from "./game";
import { groupedBy } from "./stacks";
import { unitFacts } from "./unit-panel";

const firstPage = 100;

const whereIs = ({ board }: Game, { inTray, at }: Unit): string =>
  inTray ? "in the tray" : board.nameOf(at);

function Entry({ unit }: { unit: Unit }): JSX.Element {
  const game = useGame();
  const { briefing, board, plotter } = game;
  const view = game.view.value;
  const select = (): void => {
    game.selectUnits([unit]);
    focusMap();
  };
  return (
    <li>
      <button class="plain" onClick={select}>
        <Counter face={faceOfUnit(briefing, unit)} />
        <span>
          <strong>{unitName(unit)}</strong>{" "}
          {plotter.unitsToAct.value.has(unit.id) && <em class="eager">can act</em>}{" "}
          <small>
            {whereIs(game, unit)}, {unitFacts(view, board, unit)}
          </small>
        </span>
      </button>
      {canGather(game) && commands(view, unit) && (
        <label class="tick">
          <input
            type="checkbox"
            aria-label={`Select ${unitName(unit)}`}
            checked={plotter.selectedIds.value.has(unit.id) && !plotter.isProvisional.value}
            onChange={() => plotter.toggle([unit])}
          />
        </label>
      )}
    </li>
  );
}

/** Nothing unless there are several that the seat can order. */
function SelectAll({ label, units }: { label: string; units: Unit[] }): JSX.Element | null {
  const game = useGame();
  const view = game.view.value;
  const own = canGather(game)
    ? units.filter((unit) => commands(view, unit) && isOnBoard(unit))
    : [];
  return own.length > 1 ? <SelectButton label={label} units={own} /> : null;
}

/** It stays at the foot of the tab, so that a tick moves no row. */
function Ticked(): JSX.Element | null {
  const game = useGame();
  const { plotter } = game;
  const units = plotter.units.value;
  if (!canGather(game) || units.length === 0 || plotter.isProvisional.value) return null;
  return (
    <div class="row ticked">
      <span role="status">{countOf(units.length, "unit")} selected</span>
      <button class="primary" onClick={() => game.selectUnits(units)}>
        Give orders
      </button>
      <button onClick={() => plotter.select([])}>Clear</button>
    </div>
  );
}

function Groups({ units }: { units: Unit[] }): JSX.Element {
  const { briefing, view } = useGame();
  const [most, setMost] = useState(firstPage);
  const groupOf = ({ side, formation }: Unit): string =>
    [isReferee(view.value) || !formation ? sideName(briefing, side) : "", formation]
      .filter(Boolean)
      .join(": ");
  let left = most;
  const sections = [...groupedBy(units, groupOf)].flatMap(([name, all]) => {
    const shown = all.slice(0, left);
    left -= shown.length;
    return shown.length > 0 ? { name, all, shown } : [];
  });
  return (
    <>
      {sections.map(({ name, all, shown }) => (
        <section key={name}>
          <div class="heading">
            <h3>{name}</h3>
            {all[0].formation && <SelectAll label="Select these" units={all} />}
          </div>
          <ul class="units" aria-label={name}>
            {shown.map((unit) => (
              <Entry key={unit.id} unit={unit} />
            ))}
          </ul>
        </section>
      ))}
      {units.length > most && (
        <button onClick={() => setMost(2 * most)}>Show more of the {units.length}</button>
      )}
    </>
  );
}

export function Roster(): JSX.Element {
  const game = useGame();
  const { briefing, board, plotter } = game;
  const view = game.view.value;
  const [sought, setSought] = useState("");
  const [wantsWaiting, setWantsWaiting] = useState(false);
  const [place, text] = [board.placeNamed(sought), sought.toLowerCase().trim()];
  const onlyWaiting = wantsWaiting && plotter.canOrder.value;
  const found = view.units.filter(
    (unit) =>
      (!onlyWaiting || plotter.unitsWaiting.value.has(unit.id)) &&
      (!text ||
        `${unitName(unit)} ${unit.type} ${unit.formation} ${whereIs(game, unit)}`
          .toLowerCase()
          .includes(text)),
  );
  const goThere = (): void => {
    game.show(place);
    focusMap();
  };
  return (
    <>
      <input
        type="search"
        aria-label="Find a unit"
        placeholder={board.kind === "hex" ? "Find a unit, or a hex" : "Find a unit"}
        value={sought}
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      <div class="row heading">
        {place && <button onClick={goThere}>Go to {board.nameOf(place)}</button>}
        {plotter.canOrder.value && (
          <Checkbox
            label="Only those yet to act"
            checked={wantsWaiting}
            onChange={() => setWantsWaiting(!wantsWaiting)}
          />
        )}
        <SelectAll label="Select all" units={found} />
      </div>
      <Groups key={text} units={found} />
      {found.length === 0 && view.units.length > 0 && (
        <p class="quiet">No unit of yours matches.</p>
      )}
      {view.losses.map(({ side, strength }) => (
        <p class="quiet">
          {isCommander(view) ? "Your command" : sideName(briefing, side)} has lost{" "}
          {String(strength)} strength.
        </p>
      ))}
      {view.contacts.length + view.lastKnown.length + view.enclosures.length > 0 && (
        <section>
          <h3>Contacts</h3>
          <Contacts />
        </section>
      )}
      <Ticked />
    </>
  );
}
