// Draws the plotted order on the map.

import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { OrderSchema } from "#wire/order";
import { seenUnitName, unitName } from "../game/format";
import { unitIn } from "../game/unit-index";
import { keyOf, samePlace } from "../map/board";
import { towards } from "../map/geometry";
import { Bubble, useMap } from "../map/map-view";
import { Arrow, OrderArrows, Outlined, Ring } from "../map/marks";
import type { Piece } from "../map/pieces";
import type { OrderKind } from "../net/session";
import { Counter } from "../ui/pictures";
import { useGame } from "./game";
import { selectedPlace } from "./controls";
import { DraftBubble } from "./draft-bubble";
import { endOf, namedBy, ordersOf } from "./verb";

function SelectionMarks(): JSX.Element {
  const game = useGame();
  const { plotter, board } = game;
  const stacks = plotter.stacks.value.filter(([first]) => !first.inTray);
  const picked = selectedPlace(game);
  return (
    <>
      {stacks.map(([{ at, base, standingOrders }]) => (
        <>
          <Ring at={at} base={base} kind={samePlace(at, picked) ? "selected" : "selected member"} />
          {standingOrders?.retreatTo && (
            <Arrow through={[board.at(at), board.at(standingOrders.retreatTo)]} kind="trail" />
          )}
        </>
      ))}
      {picked && stacks.length === 0 && <Ring at={picked} kind="selected" />}
    </>
  );
}

function OrderMarks({ order, kind }: { order: OrderKind; kind: string }): JSX.Element {
  const { view } = useGame();
  const { board, pixel } = useMap();
  const whole = create(OrderSchema, { kind: order }).kind;
  const unit = unitIn(view.value, namedBy(order)[0]);
  const move = whole.case === "move" ? whole.value : undefined;
  const end = endOf(order) ?? (move && unit?.at);
  return (
    <>
      <OrderArrows view={view.value} order={whole} kind={kind} />
      {end && <Ring at={end} base={unit?.base} kind="plot member" />}
      {move?.facing !== undefined && (
        <Arrow
          through={[board.at(end), towards(board.at(end), move.facing, 60 * pixel)]}
          kind="selected"
        />
      )}
    </>
  );
}

function DraftMarks(): JSX.Element | null {
  const { plotter } = useGame();
  const [plotted, sent] = [plotter.draft.value, plotter.sent.value];
  const draft = plotted ?? sent;
  // A group's units leave one by one, and the arrows of those that have left would point back.
  if (!draft || (!plotted && plotter.progress.value)) return null;
  const accepted = plotted && plotter.prospect.value?.orders;
  return (
    <>
      {(accepted?.length ? accepted : ordersOf(draft)).map((order) => (
        <OrderMarks order={order} kind={plotted ? "plot" : "sealed"} />
      ))}
      <Ring at={draft.at} base={plotter.units.value[0]?.base} kind="plot" />
    </>
  );
}

function GatheringBox(): JSX.Element | null {
  const box = useGame().taps.box.value;
  if (!box) return null;
  return (
    <Outlined
      d={`M${box.left} ${box.top}H${box.right}V${box.bottom}H${box.left}Z`}
      kind="gathering"
    />
  );
}

export function PlotMarks(): JSX.Element {
  const { plotter } = useGame();
  const verb = plotter.verb.value;
  const fault = plotter.fault.value?.at;
  return (
    <>
      {verb?.targets?.map((place) => (
        <Ring at={place} kind="hostile" />
      ))}
      <SelectionMarks />
      <DraftMarks />
      {fault && <Ring at={fault} kind="hostile" />}
      <GatheringBox />
    </>
  );
}

/** The counters of a stack, spread out. */
function Fan({ piece }: { piece: Piece }): JSX.Element {
  const { plotter } = useGame();
  const contents =
    piece.contact?.detail.case === "contents" ? piece.contact.detail.value : undefined;
  const names = [
    ...(contents?.top ? [contents.top.type] : []),
    ...(contents?.units.map(seenUnitName) ?? []),
  ];
  return (
    <Bubble at={piece.at} class="fan">
      <ul aria-label="The stack">
        {piece.faces.map((face, index) => {
          const unit = piece.units[index];
          const shown = (
            <>
              <Counter face={face} />
              <span>{unit ? unitName(unit) : names[index]}</span>
            </>
          );
          return (
            <li>
              {unit ? (
                <button onClick={() => plotter.select([unit])}>{shown}</button>
              ) : (
                <div>{shown}</div>
              )}
            </li>
          );
        })}
      </ul>
    </Bubble>
  );
}

export function PlotBubbles({ pieces }: { pieces: Piece[] }): JSX.Element | null {
  const { plotter, board } = useGame();
  const fault = plotter.fault.value;
  const draft = plotter.draft.value;
  const picked = plotter.units.value[0]?.at ?? plotter.place.value;
  // A friend may share its place with the seat's own units.
  const isPicked = ({ place, mark, units }: Piece): boolean =>
    !mark && samePlace(place, picked) && units.length > 0 === plotter.units.value.length > 0;
  const fanned = plotter.isFanned.value && pieces.find(isPicked);
  if (fault?.at) {
    return (
      <Bubble at={board.at(fault.at)} class="rejection">
        <p role="alert">{fault.text}</p>
        <button aria-label="Dismiss" onClick={() => (plotter.fault.value = undefined)}>
          ×
        </button>
      </Bubble>
    );
  }
  const prospect = plotter.prospect.value;
  if (draft && prospect)
    return (
      <DraftBubble
        key={`${draft.order.case ?? ""} ${keyOf(draft.at)}`}
        draft={draft}
        prospect={prospect}
      />
    );
  return fanned ? <Fan piece={fanned} /> : null;
}
