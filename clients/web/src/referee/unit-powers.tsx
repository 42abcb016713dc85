// What the referee can do to one unit.

import type { JSX } from "preact";
import type { Place } from "#wire/board";
import { Review } from "#wire/desk";
import { SightRuling } from "#wire/referee";
import type { Unit } from "#wire/unit";
import { factorsOf, sideName, unitName } from "../game/format";
import { isFreeText } from "../game/markers";
import { randomText } from "../net/links";
import { numbersIn } from "../play/by-hand";
import { useGame } from "../play/game";
import {
  ConfirmButton,
  Checkbox,
  diceInput,
  Field,
  type FormValues,
  Collapsible,
  Form,
  NumberField,
  OnceButton,
} from "../ui/controls";
import { HazardsAt } from "./hazards";
import { faceName } from "./unit-changes";
import { linesIn, UnitFields, unlessSame, valuesIn } from "./unit-fields";

function AddUnit({ at }: { at: Place }): JSX.Element {
  const game = useGame();
  const add = (formValues: FormValues): Promise<string | undefined> => {
    const [factors, inTray] = [formValues.text("factors").trim(), formValues.has("tray")];
    const unit = {
      ...numbersIn(factors),
      ...valuesIn(formValues),
      id: `u${randomText(3)}`,
      side: formValues.text("side"),
      at: inTray ? undefined : at,
      inTray,
      faces: factors ? [{ factors }] : [],
      traits: formValues.all("traits"),
      markers: [...formValues.all("markers"), ...linesIn(formValues.text("notes"))],
      shownMarkers: linesIn(formValues.text("shown")),
      arrives: inTray ? 0 : formValues.number("arrives"),
    };
    return game.send({ case: "addUnit", value: { unit } });
  };
  return (
    <Collapsible title="Add a unit here">
      <Form label="Add a unit" memory={game.memoryOf("new unit")} class="grid" submit={add}>
        <Field label="Side">
          <select name="side">
            {game.briefing.sides.map(({ id }) => (
              <option value={id}>{sideName(game.briefing, id)}</option>
            ))}
          </select>
        </Field>
        <NumberField label="Arrives in turn" name="arrives" max={10_000} />
        <UnitFields />
        {game.briefing.freePlay && <Checkbox name="tray" label="In its tray instead" />}
        <p class="quiet">What you leave empty comes from the rules.</p>
        <button class="primary">Add the unit</button>
      </Form>
    </Collapsible>
  );
}

/** What the referee can do at a place where no unit is selected. */
export function PlacePowers({ at }: { at: Place }): JSX.Element {
  return (
    <>
      <AddUnit at={at} />
      <HazardsAt at={at} />
    </>
  );
}

/** A face can bring its own strength and movement, so it is turned up apart from the form. */
function Flips({ unit }: { unit: Unit }): JSX.Element {
  const { plotter } = useGame();
  const { id, faces } = unit;
  return (
    <>
      {faces.map(({ factors }, face) =>
        face === unit.face ? null : (
          <OnceButton act={() => void plotter.give({ case: "editUnit", value: { id, face } })}>
            Flip to {faceName(face, faces.length)}
            {factors && ` (${factors})`}
          </OnceButton>
        ),
      )}
    </>
  );
}

const rulings: [SightRuling, string][] = [
  [SightRuling.UNSPECIFIED, "What the rules allow"],
  [SightRuling.REVEAL, "All of it, wherever it is"],
  [SightRuling.HIDE, "Nothing of it"],
];

function SightRulings({ unit }: { unit: Unit }): JSX.Element {
  const { briefing, view, plotter } = useGame();
  const rule = (side: string, ruling: SightRuling | undefined): void =>
    void plotter.give({ case: "ruleOnSight", value: { unit: unit.id, side, ruling } }, unit.at);
  return (
    <>
      {briefing.sides
        .filter(({ id }) => id !== unit.side)
        .map(({ id }) => (
          <Field label={`${sideName(briefing, id)} sees`}>
            <select
              value={
                view.value.desk?.rulings.find((each) => each.unit === unit.id && each.side === id)
                  ?.ruling ?? SightRuling.UNSPECIFIED
              }
              onChange={({ currentTarget }) => rule(id, rulings[currentTarget.selectedIndex]?.[0])}
            >
              {rulings.map(([value, label]) => (
                <option value={value}>{label}</option>
              ))}
            </select>
          </Field>
        ))}
    </>
  );
}

export function UnitPowers({ unit }: { unit: Unit }): JSX.Element {
  const game = useGame();
  const entered = game.view.value.desk?.enteredDice
    .find((each) => each.unit === unit.id)
    ?.faces.join(" ");
  const edit = (formValues: FormValues): Promise<string | undefined> => {
    const { briefing } = game;
    const factors = formValues.text("factors").trim();
    const markers = [
      ...formValues.all("markers"),
      ...linesIn(formValues.text("notes")),
      // The form has no place for these.
      ...unit.markers.filter(
        (each) => !briefing.rules?.markers.includes(each) && !isFreeText(briefing, each),
      ),
    ];
    return game.send({
      case: "editUnit",
      value: {
        id: unit.id,
        // The numbers follow new factors, unless they were typed too.
        ...(factors !== factorsOf(unit) && numbersIn(factors)),
        ...valuesIn(formValues, unit),
        factors: factors === factorsOf(unit) ? undefined : factors,
        traits: unlessSame(unit.traits, formValues.all("traits")),
        markers: unlessSame(unit.markers, [...new Set(markers)]),
        shownMarkers: unlessSame(unit.shownMarkers, linesIn(formValues.text("shown"))),
      },
    });
  };
  const pin = (values: Partial<Pick<Unit, "at" | "strength">>) => () =>
    void game.plotter.give({ case: "editUnit", value: { id: unit.id, ...values } }, unit.at);
  const takeOff = (kind: "destroy" | "remove") => () =>
    void game.plotter.give({ case: kind, value: { units: [unit.id] } }, unit.at);
  return (
    <>
      <SightRulings unit={unit} />
      <div class="row">
        <Flips unit={unit} />
        {game.briefing.freePlay && !unit.inTray && (
          <OnceButton
            act={() =>
              void game.plotter.give({ case: "remove", value: { units: [unit.id], toTray: true } })
            }
          >
            To its tray
          </OnceButton>
        )}
        <ConfirmButton
          label="Destroy"
          warning={`${unitName(unit)} counts as lost, and those who observe it see it destroyed.`}
          act={takeOff("destroy")}
        />
        <ConfirmButton
          label="Remove"
          warning={`${unitName(unit)} leaves the game without loss. To a watcher it is lost from sight.`}
          act={takeOff("remove")}
        />
      </div>
      {game.view.value.desk?.review === Review.WAITING && (
        <div class="row">
          <OnceButton act={pin({ at: unit.at })}>Keep it here</OnceButton>
          <OnceButton act={pin({ strength: unit.strength })}>Keep its strength</OnceButton>
        </div>
      )}
      <Collapsible title="Change this unit">
        <Form
          clears
          memory={game.memoryOf(`unit ${unit.id}`)}
          label="Change this unit"
          class="grid"
          submit={edit}
        >
          <UnitFields unit={unit} />
          <button class="primary">Save changes</button>
        </Form>
      </Collapsible>
      <Collapsible title={`Real dice for its next attack${entered ? `: ${entered}` : ""}`}>
        <Form
          label="Real dice"
          memory={game.memoryOf(`dice for ${unit.id}`)}
          class="grid"
          submit={(formValues) =>
            game.send({
              case: "enterDice",
              value: { unit: unit.id, faces: formValues.numbers("faces") },
            })
          }
        >
          <Field label="Faces, or nothing to clear">
            <input name="faces" {...diceInput} />
          </Field>
          <button>Enter dice</button>
        </Form>
      </Collapsible>
      {unit.at && !unit.inTray && <HazardsAt at={unit.at} />}
    </>
  );
}
