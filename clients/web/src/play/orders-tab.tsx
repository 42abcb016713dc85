import type { JSX } from "preact";
import type { Place } from "#wire/board";
import { Ending, type Result } from "#wire/view";
import { isReferee } from "../game/seat-context";
import {
  countOf,
  listed,
  orderText,
  placeName,
  resultText,
  seatName,
  sideName,
  titled,
} from "../game/format";
import { AddUnit } from "../referee/unit-powers";
import { ConfirmButton, OnceButton } from "../ui/controls";
import { Contacts } from "./contacts";
import { groundText } from "./describe";
import { useGame } from "./game";
import { Lines } from "./log";
import { MeasurementPanel } from "./measurement";
import { UnitPanel } from "./unit-panel";

function PlacePanel({ place }: { place: Place }): JSX.Element {
  const { board, view, session } = useGame();
  return (
    <section aria-label="Selection" class="selection">
      <h2>{groundText(board, view.value, place)}</h2>
      <Contacts place={place} />
      {isReferee(view.value) && !session.onlyWatches && !view.value.result && (
        <AddUnit at={place} />
      )}
    </section>
  );
}

/** The orders that belong to the whole seat, and to no one unit. */
function SeatOrders(): JSX.Element {
  const { plotter, view, briefing, session } = useGame();
  const looks = view.value.looks.find(({ side }) => side === briefing.seat?.side)?.left;
  const offers = plotter.templates.value.filter(
    ({ kind, unit }) => unit === "" && ["assault", "act"].includes(kind),
  );
  const canWithdraw = (seat: string): boolean =>
    isReferee(view.value)
      ? !session.onlyWatches
      : plotter.canOrder.value && seat === briefing.seat?.name;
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
              <ConfirmButton
                class="promising"
                label={`${titled(action || kind)} ${placeName(target, briefing)}`}
                warning={undefined}
                disabled={session.outbox.size.value > 0}
                act={() =>
                  void plotter.give(
                    kind === "assault"
                      ? { case: "assault", value: { target } }
                      : { case: "act", value: { action, target } },
                    target,
                  )
                }
              />
            ))}
          </div>
        </section>
      ))}
      {view.value.sealed.length > 0 && (
        <section>
          <h3>Sealed orders</h3>
          <ul class="items">
            {view.value.sealed.map(({ seat, order }) => (
              <li key={`${seat} ${order?.id ?? ""}`}>
                <span>
                  {seat !== briefing.seat?.name && `${seatName(briefing, seat)}. `}
                  {orderText(view.value, order)}
                </span>
                {canWithdraw(seat) && (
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

function Outcome({ result }: { result: Result }): JSX.Element {
  const { briefing } = useGame();
  const beaten = listed(result.beaten.map((side) => sideName(briefing, side)));
  return (
    <section aria-label="Result">
      <h2>{resultText(briefing, result)}</h2>
      <p>
        {beaten
          ? `${beaten} ${result.ending === Ending.CONCEDED ? "conceded" : "broke"}.`
          : "The last turn has been played."}
      </p>
      <table>
        <thead>
          <tr>
            <th>Side</th>
            <th>Objectives</th>
            <th>Losses</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {result.scores.map(({ side, objectives, losses, points }) => (
            <tr>
              <th>{sideName(briefing, side)}</th>
              <td>{objectives}</td>
              <td>{String(losses)}</td>
              <td>{String(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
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
      {view.value.result && <Outcome result={view.value.result} />}
      {first ? <UnitPanel first={first} /> : place && <PlacePanel place={place} />}
      <SeatOrders />
      <Latest />
    </>
  );
}
