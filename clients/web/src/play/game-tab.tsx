import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import { isReferee, refereeName } from "../game/seat-context";
import {
  countOf,
  endlessTurns,
  listed,
  placeName,
  sideName,
  spaced,
  withNames,
} from "../game/format";
import { saveLink, sharedOrigin } from "../net/link-store";
import { pathOf } from "../net/links";
import type { OrderKind } from "../net/session";
import { ConfirmButton, ErrorMessage, Field, Collapsible, Form, NumberField } from "../ui/controls";
import { Share } from "../ui/share";
import { Concede, OfferForm } from "./ending";
import { useGame } from "./game";
import { Records } from "./records";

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

/** A button that sends an order which makes a link, and then shows the link. */
export function LinkMaker({
  label,
  owner,
  warning,
  order,
}: {
  label: string;
  owner: string;
  warning: string;
  order: OrderKind;
}): JSX.Element {
  const { session, view, briefing } = useGame();
  const [made, setMade] = useState<{ token?: string; fault?: string }>({});
  const make = async (): Promise<void> => {
    const { update, rejection } = await session.order(order);
    if (update?.link) {
      const { gameId } = session.link;
      const label = `${owner} (made ${new Date().toLocaleString()})`;
      saveLink({
        gameId,
        title: briefing.title,
        label,
        tokens: [update.link.token],
        isReferee: false,
      });
    }
    setMade({
      token: update?.link?.token,
      fault: rejection && withNames(view.value, rejection.message),
    });
  };
  return (
    <>
      <ConfirmButton label={label} warning={warning} act={() => void make()} />
      {made.token && (
        <Share
          label={owner}
          url={sharedOrigin() + pathOf({ gameId: session.link.gameId, tokens: [made.token] })}
        />
      )}
      <ErrorMessage text={made.fault} />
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
      <p>Their link shows all that your side is told, chat too.</p>
      <LinkMaker
        label="Make a spectators' link"
        owner="Spectators"
        warning="Any earlier spectators' link stops working."
        order={{ case: "inviteSpectators", value: {} }}
      />
      <Form
        label="End the spectators' link"
        submit={() => game.send({ case: "inviteSpectators", value: { revoke: true } })}
      >
        <button>End the spectators' link</button>
      </Form>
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

function Webhook(): JSX.Element {
  const game = useGame();
  const [saved, setSaved] = useState("");
  const save = async (url: string): Promise<string | undefined> => {
    const fault = await game.send({ case: "setWebhook", value: { url } });
    setSaved(fault ? "" : url ? "It will be called." : "Calls have stopped.");
    return fault;
  };
  return (
    <Collapsible title="Be told when it is your turn">
      <Form
        label="Webhook"
        memory={game.memoryOf("webhook")}
        submit={(formValues) => save(formValues.text("url"))}
      >
        <Field label="A webhook's URL, or nothing to stop">
          <input type="url" name="url" autocomplete="off" />
        </Field>
        <button>Save</button> <span role="status">{saved}</span>
      </Form>
    </Collapsible>
  );
}

function RuleBook({ briefing }: { briefing: Briefing }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { options = [], settings = [] } = briefing.rules ?? {};
  const commitment = Array.from(briefing.dice?.commitment ?? [], (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The rules' numbers</summary>
      {isOpen && (
        <dl class="settings">
          {[...options, ...settings].map(({ name, value, assumed }) => (
            <>
              <dt>{name}</dt>
              <dd>
                {value}
                {assumed && " (assumed)"}
              </dd>
            </>
          ))}
          <dt>The dice's commitment</dt>
          <dd>{commitment}</dd>
        </dl>
      )}
    </details>
  );
}

export function GameTab(): JSX.Element {
  const game = useGame();
  const { briefing, session } = game;
  const view = game.view.value;
  const ownsSide = !session.onlyWatches && briefing.seat?.name === briefing.seat?.side;
  const isOpenTable =
    session.onlyWatches && !isReferee(view) && view.consents.length === briefing.sides.length;
  return (
    <>
      <h2>{briefing.title}</h2>
      <Introduction briefing={briefing} />
      {briefing.seats
        .filter(({ intelligence, breaksAt }) => intelligence || breaksAt)
        .map(({ side, intelligence, breaksAt }) => (
          <section>
            <h3>For {sideName(briefing, side)} alone</h3>
            <p class="prose">
              {intelligence}{" "}
              {breaksAt > 0 && `The side breaks once it has lost ${breaksAt} strength.`}
            </p>
          </section>
        ))}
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
      {ownsSide && session.link.view === undefined && <Spectators />}
      {!session.onlyWatches && session.link.view === undefined && <Webhook />}
    </>
  );
}
