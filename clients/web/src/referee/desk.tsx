import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Engagement, Review } from "#wire/desk";
import { SightRuling } from "#wire/referee";
import { phaseKeyOf } from "../game/seat-context";
import { engagementText } from "../game/combats";
import { seatName, sideName, spaced, titled, unitNamed, unitsNamed } from "../game/format";
import { useGame } from "../play/game";
import { LinkMaker } from "../play/link-maker";
import {
  ConfirmButton,
  diceInput,
  Field,
  type FormValues,
  Collapsible,
  Form,
  NumberField,
  OnceButton,
} from "../ui/controls";
import { EndTheGame } from "./ending";
import { AllHazards } from "./hazards";
import { UnderReview } from "./review";
import { OwnLink } from "./own-link";
import { ReportForm } from "./report-form";
import { RollCall } from "./roll-call";
import { playerSeats } from "./seats";

const settlementMethods = {
  server: "The server's dice",
  dice: "Real dice",
  outcome: "A result of my own",
};

function Combat({ engagement }: { engagement: Engagement }): JSX.Element {
  const game = useGame();
  const view = game.view.value;
  // A rewind gives out the same ids again.
  const memory = game.memoryOf(`combat ${engagement.id} ${engagement.attackers.join()}`);
  const [way, setWay] = useState(memory.textOf("way") ?? "server");
  const unseen = engagement.defences[1];
  const settle = (formValues: FormValues): Promise<string | undefined> => {
    const outcome = {
      attackerLoss: formValues.number("attacker"),
      defenderLoss: formValues.number("defender"),
      retreat: formValues.number("retreat"),
    };
    const unseenOutcome = unseen && {
      defenderLoss: formValues.number("unseen"),
      retreat: formValues.number("unseenRetreat"),
    };
    const result =
      way === "outcome" ? { outcome, unseenOutcome } : { dice: formValues.numbers("dice") };
    return game.send({ case: "adjudicate", value: { engagement: engagement.id, ...result } });
  };
  return (
    <Form label="Combat" memory={memory} class="grid business" submit={settle}>
      <p>
        <button type="button" class="link" onClick={() => game.show(engagement.target)}>
          {engagementText(engagement, view)}
        </button>
      </p>
      <Field label="Settle it by">
        <select
          name="way"
          value={way}
          onChange={({ currentTarget }) => setWay(currentTarget.value)}
        >
          {Object.entries(settlementMethods).map(([value, label]) => (
            <option value={value}>{label}</option>
          ))}
        </select>
      </Field>
      {way === "dice" && (
        <Field label="They showed">
          <input name="dice" required {...diceInput} />
        </Field>
      )}
      {way === "outcome" && (
        <>
          <NumberField label="Attacker loses" name="attacker" value={0} max={1_000_000} />
          <NumberField label="Defender loses" name="defender" value={0} max={1_000_000} />
          <NumberField label="Defender retreats" name="retreat" value={0} max={1000} />
          {unseen && (
            <NumberField
              label={`Unseen ${unitsNamed(view, unseen.units)} loses`}
              name="unseen"
              value={0}
              max={1_000_000}
            />
          )}
          {unseen && (
            <NumberField label="The unseen retreat" name="unseenRetreat" value={0} max={1000} />
          )}
        </>
      )}
      <button class="primary">Settle</button>
    </Form>
  );
}

/** Preact's `selected` would override the user's choice, and be lost when the form is reset. */
const defaultIf =
  (isDefault: boolean) =>
  (option: HTMLOptionElement | null): void => {
    if (option && option.defaultSelected !== isDefault) option.defaultSelected = isDefault;
  };

function Conditions(): JSX.Element {
  const game = useGame();
  const kinds = game.briefing.rules?.conditions ?? [];
  const now = (name: string): string | undefined =>
    game.view.value.turn?.conditions.find((each) => each.name === name)?.value;
  const set = (formValues: FormValues): Promise<string | undefined> => {
    const conditions = kinds
      .map(({ name }) => ({ name, value: formValues.text(name).trim() }))
      .filter(({ name, value }) => value !== now(name));
    return conditions.length > 0
      ? game.send({ case: "setConditions", value: { conditions } })
      : Promise.resolve("Nothing was changed.");
  };
  return (
    <Collapsible title="Weather and light">
      <Form
        clears
        memory={game.memoryOf("conditions")}
        label="Conditions"
        class="grid"
        submit={set}
      >
        {kinds.map(({ name, values, isLength }) => (
          <Field label={titled(name) + (isLength ? ", or none" : "")}>
            {isLength ? (
              <input name={name} defaultValue={now(name)} />
            ) : (
              <select name={name}>
                {values.map((value) => (
                  <option value={value} ref={defaultIf(value === now(name))}>
                    {spaced(value)}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
        <button>Set conditions</button>
      </Form>
    </Collapsible>
  );
}

function Rulings(): JSX.Element | null {
  const { view, briefing, plotter } = useGame();
  const rulings = view.value.desk?.rulings ?? [];
  if (rulings.length === 0) return null;
  return (
    <section>
      <h3>Rulings on sight</h3>
      <ul class="items">
        {rulings.map(({ unit, side, ruling }) => (
          <li>
            <span>
              {unitNamed(view.value, unit)} is{" "}
              {ruling === SightRuling.HIDE ? "hidden from" : "revealed to"}{" "}
              {sideName(briefing, side)}
            </span>
            <OnceButton
              act={() => void plotter.give({ case: "ruleOnSight", value: { unit, side } })}
            >
              Lift
            </OnceButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DeskTab(): JSX.Element {
  const { view, briefing, plotter, isReplaying } = useGame();
  const { desk, turn, result } = view.value;
  return (
    <>
      {desk?.pending.map((engagement) => (
        <Combat key={engagement.id} engagement={engagement} />
      ))}
      {desk?.review === Review.WAITING && <UnderReview />}
      {!result && (
        <>
          <div class="row">
            <OnceButton
              act={() => void plotter.give({ case: "pause", value: { paused: !turn?.paused } })}
            >
              {turn?.paused ? "Resume play" : "Pause"}
            </OnceButton>
            <ConfirmButton
              key={phaseKeyOf(view.value)}
              label="End the phase"
              warning={`It ends for every player who has not finished. ${plotter.unconfirmed.value ?? ""}`}
              act={() => void plotter.endPhase()}
            />
            <button onClick={() => (isReplaying.value = true)}>Rewind…</button>
            <EndTheGame />
          </div>
          <RollCall />
          <Rulings />
          <AllHazards />
          <Conditions />
          <ReportForm />
        </>
      )}
      <Collapsible title="Replace a lost link">
        {playerSeats(briefing).map(({ name }) => (
          <div class="row">
            <LinkMaker
              label={`New link for ${seatName(briefing, name)}`}
              owner={seatName(briefing, name)}
              warning="The old link stops working at once. If the bot has the seat, it gives it up."
              order={{ case: "replaceLink", value: { seat: name } }}
            />
          </div>
        ))}
        <OwnLink />
      </Collapsible>
    </>
  );
}
