import type { JSX } from "preact";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { commands, inStackOrder, isOnBoard, isReferee } from "../game/seat-context";
import { factorsOf, listed, sideName, rounded, seatName, spaced, unitName } from "../game/format";
import { markerText } from "../game/markers";
import { type Board, samePlace } from "../map/board";
import { faceOfUnit } from "../map/faces";
import { UnitPowers } from "../referee/unit-powers";
import { Checkbox, Collapsible, OnceButton } from "../ui/controls";
import { Counter } from "../ui/pictures";
import { canChange, canFlip, flip, isAtTable } from "./by-hand";
import { CounterPanel } from "./counter-panel";
import { focusMap } from "./controls";
import { groundText } from "./describe";
import { useGame } from "./game";
import { HazardButtons, NewHazard } from "./hazard-actions";
import { PlaceActions } from "./place-actions";
import { HaltOnContact, StandingOrders } from "./standing-orders";
import { retreatLabel } from "./standing-verbs";
import type { Verb } from "./verb";

/** Such as "infantry, strength 3, movement 4 of 6, fired". */
export function unitFacts(view: Snapshot, board: Board, unit: Unit): string {
  const { movement, movementLeft, fireRange, barrageRange } = unit;
  const shownTo = listed(unit.shownTo.map((side) => sideName(view.briefing, side)));
  // In free play, the players go by their own rules' ranges.
  const hasRanges = !view.briefing?.freePlay;
  return [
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
    unit.patrol.length > 0 && "on patrol",
    !commands(view, unit) && `under ${seatName(view.briefing, unit.commander || unit.side)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function Stack({ first }: { first: Unit }): JSX.Element {
  const game = useGame();
  const { plotter, view, briefing, board, session } = game;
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
          {depth > 0 && commands(view.value, unit) && !session.onlyWatches && (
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

function VerbButton({ verb }: { verb: Verb }): JSX.Element {
  const { plotter } = useGame();
  const key = plotter.verbs.value.indexOf(verb) + 1;
  const choose = (): void => {
    plotter.choose(verb);
    focusMap();
  };
  return (
    <button
      class={verb.isOffered ? "promising" : ""}
      aria-pressed={plotter.verb.value === verb}
      aria-keyshortcuts={String(key)}
      onClick={choose}
    >
      {key < 10 && <kbd aria-hidden="true">{key}</kbd>}
      {verb.label}
    </button>
  );
}

function MoveOptions(): JSX.Element | null {
  const { plotter, board, briefing } = useGame();
  const route = plotter.route.value;
  const ahead = briefing.rules?.facesTravel ? route?.straightOn() : undefined;
  const hasRoads =
    board.kind === "hex"
      ? board.chained.size > 0 ||
        board.map.grounds.some(({ terrain }) => terrain.includes(briefing.rules?.roadTerrain ?? ""))
      : !!briefing.rules?.roadTerrain;
  if (!route) return null;
  const keepOffRoads = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    plotter.offRoad.value = currentTarget.checked;
    plotter.draft.value = undefined;
  };
  return (
    <div class="row">
      {ahead && (
        <button onClick={() => (plotter.draft.value = route.draft(ahead))}>Straight on</button>
      )}
      {hasRoads && (
        <Checkbox
          label="Keep off the roads"
          checked={plotter.offRoad.value}
          onChange={keepOffRoads}
        />
      )}
    </div>
  );
}

export function UnitPanel({ first }: { first: Unit }): JSX.Element {
  const game = useGame();
  const { plotter, view, board, session } = game;
  const isByHand = plotter.units.value.every((unit) => canChange(game, unit));
  const place = isOnBoard(first) ? first.at : undefined;
  const verbs = plotter.verbs.value;
  const retreat = verbs.find(({ label }) => label === retreatLabel);
  return (
    <section aria-label="Selection" class="selection">
      <h2>{first.inTray ? "In the tray" : first.at && groundText(board, view.value, first.at)}</h2>
      <div class="row verbs" role="group" aria-label="Orders for the selection">
        {verbs
          .filter((verb) => verb !== retreat)
          .map((verb) => (
            <VerbButton key={verb.label} verb={verb} />
          ))}
      </div>
      <Stack first={first} />
      {isByHand && <CounterPanel first={first} />}
      {isByHand ? (
        plotter.route.value && (
          <Collapsible title="How it moves">
            <MoveOptions />
            <HaltOnContact first={first} />
          </Collapsible>
        )
      ) : (
        <MoveOptions />
      )}
      {place && <HazardButtons place={place} base={first.base} />}
      {retreat && (
        <StandingOrders first={first}>
          <VerbButton verb={retreat} />
        </StandingOrders>
      )}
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
