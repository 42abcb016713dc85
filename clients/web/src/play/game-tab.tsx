import type { JSX } from "preact";
import type { Briefing } from "#wire/briefing";
import { speaksForSide } from "../game/commanders";
import { isReferee, refereeName } from "../game/seat-context";
import {
  countOf,
  endlessTurns,
  listed,
  placeName,
  rounded,
  seatName,
  sideName,
  spaced,
} from "../game/format";
import { pathOf } from "../net/links";
import { Collapsible, Form, NumberField } from "../ui/controls";
import { Concede, OfferForm } from "./ending";
import { useGame } from "./game";
import { LinkMaker } from "./link-maker";
import { OwnSeat } from "./own-seat";
import { Records } from "./records";
import { RuleBook } from "./rule-book";
import { Webhook } from "./webhook";

/** The scenario's public introduction. The lobby shows it too. */
export function Introduction({ briefing }: { briefing: Briefing }): JSX.Element {
  const { description, turns, atOnce, objectives, lossesPerPoint, rules } = briefing;
  return (
    <>
      {description && <p class="prose">{description}</p>}
      <dl>
        <dt>Rules</dt>
        <dd>
          {rules?.names.map(spaced).join(" with ")}
          {briefing.freePlay && ", for sight only: the players run the game"}
        </dd>
        <dt>Length</dt>
        <dd>
          {turns === endlessTurns ? "No last turn" : countOf(turns, "turn")},{" "}
          {atOnce ? "all sides at once" : "each side in turn"}
        </dd>
        {briefing.couriers && (
          <>
            <dt>Couriers</dt>
            <dd>
              Each commander knows only what their own units see. Letters go as far in a turn as a
              unit with {rounded(briefing.couriers.speed)} movement
              {briefing.couriers.captureChance > 0 && ", and may be captured"}.
            </dd>
          </>
        )}
        <dt>Objectives</dt>
        <dd>
          {listed(
            objectives.map(
              ({ name, at, points }) => `${name || placeName(at, briefing)} (${points})`,
            ),
            20,
          ) || "None"}
        </dd>
        {lossesPerPoint > 0 && (
          <>
            <dt>Losses</dt>
            <dd>A point for each {lossesPerPoint} strength lost</dd>
          </>
        )}
      </dl>
    </>
  );
}

function Intelligence(): JSX.Element {
  const { briefing } = useGame();
  const seats = briefing.seat?.side ? [briefing.seat] : briefing.seats;
  const isAlone = (side: string): boolean =>
    briefing.seats.filter((each) => each.side === side).length < 2;
  return (
    <>
      {seats
        .filter(({ intelligence, breaksAt }) => intelligence || breaksAt)
        .map(({ name, side, intelligence, breaksAt }) => (
          <section>
            <h3>
              For {isAlone(side) ? `${sideName(briefing, side)} alone` : seatName(briefing, name)}
            </h3>
            <p class="prose">
              {intelligence}{" "}
              {breaksAt > 0 && `The side breaks once it has lost ${breaksAt} strength.`}
            </p>
          </section>
        ))}
    </>
  );
}

function Spectators(): JSX.Element {
  const game = useGame();
  const { briefing } = game;
  const { consents } = game.view.value;
  const own = consents.find(({ side }) => side === briefing.seat?.side)?.terms;
  return (
    <Collapsible title="Spectators">
      <p>
        Their link shows all that {briefing.couriers ? "you are" : "your side is"} told, chat too.
      </p>
      <LinkMaker
        label="Make a spectators' link"
        owner="Spectators"
        warning="Any earlier spectators' link stops working."
        order={{ case: "inviteSpectators", value: {} }}
        ending={{
          label: "End the spectators' link",
          order: { case: "inviteSpectators", value: { revoke: true } },
        }}
      />
      <p>
        If every side agrees, spectators may see everything, and so may a player with a spectators'
        link.{" "}
        {consents.length > 0 &&
          `Agreed so far: ${listed(consents.map(({ side }) => sideName(briefing, side)))}.`}
      </p>
      <Form
        label="Open table"
        memory={game.memoryOf("open table")}
        class="grid"
        submit={(formValues) =>
          game.send({
            case: "openTable",
            value: { consent: !own, delayTurns: formValues.number("delay") },
          })
        }
      >
        {!own && <NumberField label="Turns of delay" name="delay" value={1} max={10_000} />}
        <button>{own ? "Take back consent" : "Agree"}</button>
      </Form>
    </Collapsible>
  );
}

export function GameTab(): JSX.Element {
  const game = useGame();
  const { briefing, session } = game;
  const view = game.view.value;
  const ownsSide = !session.onlyWatches && speaksForSide(view);
  const isOpenTable =
    session.onlyWatches && !isReferee(view) && view.consents.length === briefing.sides.length;
  return (
    <>
      <h2>{briefing.title}</h2>
      <Introduction briefing={briefing} />
      <Intelligence />
      {briefing.dice?.seeded && (
        <p class="fault">This scenario has a seed, so its dice are not secret.</p>
      )}
      <div class="row">
        <button onClick={() => (game.isReplaying.value = true)}>Replay</button>
        {isOpenTable && (
          <a class="button" href={pathOf({ ...session.link, view: refereeName })}>
            See everything
          </a>
        )}
        <Concede />
      </div>
      <Records />
      <OfferForm />
      <RuleBook briefing={briefing} />
      <OwnSeat />
      {ownsSide && session.link.view === undefined && <Spectators />}
      {!session.onlyWatches && session.link.view === undefined && <Webhook />}
    </>
  );
}
