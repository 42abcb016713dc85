import type { JSX } from "preact";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { commands, inStackOrder, isOnBoard, isReferee, isPlayStopped } from "../game/seat-context";
import {
  countOf,
  factorsOf,
  listed,
  sideName,
  rounded,
  seatName,
  spaced,
  unitName,
} from "../game/format";
import { markerText } from "../game/markers";
import { type Board, samePlace } from "../map/board";
import { faceOfUnit } from "../map/faces";
import { UnitPowers } from "../referee/unit-powers";
import { Collapsible, OnceButton } from "../ui/controls";
import { Counter } from "../ui/pictures";
import { canChange, canFlip, flip, isAtTable } from "./by-hand";
import { Contacts } from "./contacts";
import { CounterPanel } from "./counter-panel";
import { groundText } from "./describe";
import { Formations } from "./formations";
import { useGame } from "./game";
import { HazardButtons, NewHazard } from "./hazard-actions";
import { Marches } from "./marches";
import { PlaceActions } from "./place-actions";
import { HaltOnContact, StandingOrders } from "./standing-orders";
import { retreatLabel } from "./standing-verbs";
import { Meanings, MoveOptions, VerbButton, VerbButtons } from "./verb-buttons";
import { moveLabel } from "./verbs";

/** Such as "infantry, strength 3, movement 4 of 6, fired". */
export function unitFacts(view: Snapshot, board: Board, unit: Unit): string {
  const { movement, movementLeft, fireRange, barrageRange } = unit;
  const shownTo = listed(unit.shownTo.map((side) => sideName(view.briefing, side)));
  // In free play, the players go by their own rules' ranges.
  const hasRanges = !view.briefing?.freePlay;
  const staff = view.staffs.find(({ headquarters }) => headquarters === unit.id);
  return [
    staff && (isReferee(view) ? "headquarters" : "your headquarters"),
    factorsOf(unit),
    ...new Set([unit.type, ...unit.traits].map(spaced)),
    unit.dummy ? "dummy" : `strength ${unit.strength}`,
    `movement ${movementLeft === movement || !unit.markers.includes("moved") ? "" : `${rounded(movementLeft)} of `}${rounded(movement)}`,
    hasRanges && fireRange > 0 && `fire ${board.lengthText(fireRange)}`,
    hasRanges && barrageRange > 0 && `barrage ${board.lengthText(barrageRange)}`,
    ...unit.markers.map(markerText),
    ...unit.shownMarkers,
    shownTo && `shown to ${shownTo}`,
    unit.arrives > 0 && !unit.inTray && `arrives in turn ${unit.arrives}`,
    unit.march && `marching to ${board.nameOf(unit.march.path.at(-1) ?? unit.march.start)}`,
    unit.patrol.length > 0 && "on patrol",
    !commands(view, unit) && `under ${seatName(view.briefing, unit.commander || unit.side)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The Units tab has the rest, ticked. */
const mostListed = 30;

function Members(): JSX.Element {
  const { plotter, view, briefing, board } = useGame();
  const units = plotter.units.value;
  return (
    <ul class="units">
      {units.slice(0, mostListed).map((unit) => (
        <li key={unit.id}>
          <label>
            <input type="checkbox" checked onChange={() => plotter.toggle([unit])} />
            <Counter face={faceOfUnit(briefing, unit)} />
            <span>
              <strong>{unitName(unit)}</strong>{" "}
              <small>
                {unit.inTray ? "in the tray" : board.nameOf(unit.at)},{" "}
                {unitFacts(view.value, board, unit)}
              </small>
            </span>
          </label>
        </li>
      ))}
      {units.length > mostListed && <li class="quiet">And {units.length - mostListed} more.</li>}
    </ul>
  );
}

function mayGoOnTop(view: Snapshot, unit: Unit, stack: Unit[]): boolean {
  const staysBelow = ({ traits }: Unit): boolean =>
    traits.some((trait) => view.briefing?.rules?.neverOnTop.includes(trait));
  return (
    isOnBoard(unit) &&
    commands(view, unit) &&
    !isPlayStopped(view) &&
    (!staysBelow(unit) || stack.every(staysBelow))
  );
}

function Stack({ first }: { first: Unit }): JSX.Element {
  const game = useGame();
  const { plotter, view, briefing, board } = game;
  const selected = plotter.units.value;
  const together = view.value.units.filter(
    (unit) => isOnBoard(unit) && samePlace(unit.at, first.at),
  );
  const stack = isOnBoard(first) ? inStackOrder(briefing, together) : selected;
  const toggle = (unit: Unit): void => {
    const kept = isReferee(view.value)
      ? [unit]
      : stack.filter((each) => selected.includes(each) !== (each === unit));
    if (kept.length > 0) plotter.select(kept);
  };
  return (
    <ul class="units">
      {stack.map((unit, depth) => (
        <li key={unit.id}>
          <label>
            {stack.length > 1 && (
              <input
                type="checkbox"
                checked={selected.includes(unit)}
                disabled={selected.length === 1 && selected[0] === unit}
                onChange={() => toggle(unit)}
              />
            )}
            <Counter face={faceOfUnit(briefing, unit)} />
            <span>
              <strong>{unitName(unit)}</strong> <small>{unitFacts(view.value, board, unit)}</small>
            </span>
          </label>
          {canFlip(game, unit) && (
            <OnceButton
              class="promising"
              aria-label={`Flip ${unitName(unit)}`}
              act={() => flip(game, [unit])}
            >
              Flip
            </OnceButton>
          )}
          {depth > 0 && isAtTable(game) && mayGoOnTop(view.value, unit, stack) && (
            <OnceButton
              aria-label={`Put ${unitName(unit)} on top`}
              act={() =>
                void plotter.give({ case: "chooseTop", value: { unit: unit.id } }, unit.at)
              }
            >
              On top
            </OnceButton>
          )}
        </li>
      ))}
    </ul>
  );
}

function Heading({ first }: { first: Unit }): JSX.Element {
  const game = useGame();
  const { plotter, view, board } = game;
  const where = first.inTray ? "In the tray" : first.at && groundText(board, view.value, first.at);
  const group = `${countOf(plotter.units.value.length, "unit")} in ${plotter.stacks.value.length} places`;
  return (
    <div class="heading">
      <h2>{plotter.isGroup.value ? group : where}</h2>
      {plotter.unitsToAct.value.size > 0 && (
        <button onClick={() => game.selectNextUnit()}>Next unit</button>
      )}
    </div>
  );
}

export function UnitPanel({ first }: { first: Unit }): JSX.Element {
  const game = useGame();
  const { plotter, view, board, session } = game;
  const isByHand = plotter.units.value.every((unit) => canChange(game, unit));
  const isGroup = plotter.isGroup.value;
  const place = isOnBoard(first) && !isGroup ? first.at : undefined;
  const { verbs, verb } = plotter.shown.value;
  const retreat = verbs.find(({ label }) => label === retreatLabel);
  const standingOrders = retreat && (
    <StandingOrders>
      <VerbButton verb={retreat} />
    </StandingOrders>
  );
  return (
    <section aria-label="Selection" class="selection">
      <Heading first={first} />
      <VerbButtons />
      {!isGroup && <Stack first={first} />}
      {place && view.value.briefing?.couriers && <Contacts place={place} />}
      <Marches units={plotter.units.value} />
      {!isGroup && <Meanings />}
      <Formations />
      {isByHand && <CounterPanel first={first} />}
      {isByHand ? (
        verb?.label === moveLabel && (
          <Collapsible title="How it moves">
            <MoveOptions />
            <HaltOnContact />
          </Collapsible>
        )
      ) : (
        <MoveOptions />
      )}
      {place && <HazardButtons place={place} base={first.base} />}
      {standingOrders}
      {isGroup && <Members />}
      {isGroup && <Meanings />}
      {place && isAtTable(game) && !isReferee(view.value) && (
        <Collapsible title={`Point at ${board.nameOf(place)}`}>
          <PlaceActions place={place} />
        </Collapsible>
      )}
      {place && isByHand && <NewHazard place={place} />}
      {isReferee(view.value) && !session.onlyWatches && !view.value.result && (
        <UnitPowers key={first.id} unit={first} />
      )}
    </section>
  );
}
