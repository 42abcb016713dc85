import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place } from "#wire/board";
import { isReferee } from "../game/seat-context";
import { countOf, seatName, titled } from "../game/format";
import { orderText, targetName } from "../game/order-text";
import { PlacePowers } from "../referee/unit-powers";
import { OnceButton } from "../ui/controls";
import { actsByHand } from "./by-hand";
import { assaultOn } from "./combat-verbs";
import { Contacts } from "./contacts";
import { roomMakers } from "./crowd";
import { groundText } from "./describe";
import { Formations } from "./formations";
import { useGame } from "./game";
import { HazardButtons, NewHazard } from "./hazard-actions";
import { Lines } from "./log";
import { Marches } from "./marches";
import { MeasurementPanel } from "./measurement";
import { PlaceActions } from "./place-actions";
import { PreferenceBox } from "./preferences";
import { UnitPanel } from "./unit-panel";

function PlacePanel({ place }: { place: Place }): JSX.Element {
  const game = useGame();
  const { board, view, session } = game;
  return (
    <section aria-label="Selection" class="selection">
      <h2>{groundText(board, view.value, place)}</h2>
      <Contacts place={place} />
      <HazardButtons place={place} />
      <PlaceActions place={place} />
      {actsByHand(game) && <NewHazard place={place} />}
      {isReferee(view.value) && !session.onlyWatches && !view.value.result && (
        <PlacePowers at={place} />
      )}
    </section>
  );
}

/** The orders that belong to the whole seat, and to no one unit. */
function SeatOrders(): JSX.Element {
  const game = useGame();
  const { plotter, view, briefing, session, board } = game;
  const [most, setMost] = useState(50);
  const { sealed } = view.value;
  const isCountedOn = roomMakers(view.value, board);
  const plotAssault = (target: Place): void => {
    plotter.select([]);
    plotter.propose(assaultOn(view.value, target), target);
    game.camera.reveal(board.at(target));
  };
  const looker = briefing.couriers ? briefing.seat?.name : briefing.seat?.side;
  const looks = view.value.looks.find(({ side }) => side === looker)?.left;
  const offers = plotter.templates.value.filter(
    ({ kind, unit }) =>
      unit === "" && (kind === "act" || (kind === "assault" && !briefing.freePlay)),
  );
  const canWithdraw = (seat: string): boolean =>
    isReferee(view.value)
      ? !session.onlyWatches
      : (plotter.canOrder.value || actsByHand(game)) && seat === briefing.seat?.name;
  return (
    <>
      {offers.map(({ kind, action, places }) => (
        <section>
          <h3>
            {kind === "assault"
              ? "Declared attacks"
              : `${titled(action)}: ${countOf(looks ?? 0, "look")} left`}
          </h3>
          <div class="row">
            {places.map((target) => (
              <OnceButton
                class="promising"
                disabled={session.outbox.size.value > 0}
                act={() =>
                  kind === "assault"
                    ? plotAssault(target)
                    : void plotter.give({ case: "act", value: { action, target } }, target)
                }
              >
                {titled(action || kind)} {targetName(view.value, target)}
              </OnceButton>
            ))}
          </div>
        </section>
      ))}
      {sealed.length > 0 && (
        <section>
          <h3>Sealed orders</h3>
          {sealed.length > most && (
            <button onClick={() => setMost(2 * most)}>
              Show earlier ones of the {sealed.length}
            </button>
          )}
          <ul class="items">
            {sealed.slice(-most).map(({ seat, order }) => (
              <li key={`${seat} ${order?.id ?? ""}`}>
                <span>
                  {seat !== briefing.seat?.name && `${seatName(briefing, seat)}. `}
                  {orderText(view.value, order)}
                </span>
                {canWithdraw(seat) && isCountedOn(order) && (
                  <small>Another move takes its place</small>
                )}
                {canWithdraw(seat) && !isCountedOn(order) && (
                  <OnceButton
                    act={() =>
                      void plotter.give({ case: "withdraw", value: { seat, orderId: order?.id } })
                    }
                  >
                    Withdraw
                  </OnceButton>
                )}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** For someone who has just opened a link. It makes way for the news at their first order. */
function FirstSteps(): JSX.Element | null {
  const game = useGame();
  const { briefing, session, tab } = game;
  if (!actsByHand(game) || session.lastAnswer.value > 0n) return null;
  return (
    <section aria-label="First steps">
      <h3>Free play</h3>
      <p>
        You apply the game's rules yourselves. Pick a counter to move, flip or show it. Your tray,
        the dice and the turn track are in <b>Table</b>.
      </p>
      {briefing.description && (
        <button onClick={() => (tab.value = "Game")}>Read about this game</button>
      )}
    </section>
  );
}

/** With nothing selected: the quicker ways to give a phase's orders. */
function Shortcuts(): JSX.Element | null {
  const { plotter, preferences } = useGame();
  if (plotter.unitsToAct.value.size < 2) return null;
  return (
    <section aria-label="Quicker orders">
      <Formations />
      <PreferenceBox preference={preferences.movesOnDrop} />
      <PreferenceBox preference={preferences.advances} />
    </section>
  );
}

function Latest(): JSX.Element {
  const { session, briefing, view } = useGame();
  const news = session.log.value
    .filter(({ kind }) => kind !== "move" && kind !== "chat")
    .slice(-12);
  const isOpening = (view.value.turn?.number ?? 0) <= 1 && !view.value.result;
  return (
    <>
      {isOpening && briefing.seat?.intelligence && (
        <section>
          <h3>Your orders</h3>
          <p class="prose">{briefing.seat.intelligence}</p>
        </section>
      )}
      <section role="log" aria-label="Latest">
        <h3>Latest</h3>
        <Lines lines={news} />
      </section>
    </>
  );
}

export function OrdersTab(): JSX.Element {
  const { plotter, mapTools, view } = useGame();
  const [first] = plotter.units.value;
  const place = plotter.place.value;
  if (mapTools.tool.value !== "orders") return <MeasurementPanel />;
  return (
    <>
      {first ? <UnitPanel first={first} /> : place && <PlacePanel place={place} />}
      <SeatOrders />
      {!first && <Marches units={view.value.units} />}
      {!first && !place && <FirstSteps />}
      {!first && !place && <Shortcuts />}
      <Latest />
    </>
  );
}
