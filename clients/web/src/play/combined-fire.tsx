import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Unit } from "#wire/unit";
import { unitName, unitsNamed } from "../game/format";
import { placed } from "../game/landmarks";
import { commands, isOnBoard } from "../game/seat-context";
import type { OrderKind } from "../net/session";
import { useRunning } from "../ui/hooks";
import { uncommittedAmong } from "./able-units";
import { actionOf, reaches, suits } from "./combat-verbs";
import { Forecasts } from "./forecasts";
import { type Game, useGame } from "./game";
import { type DraftOrder, namedBy } from "./verb";

/** As they join, those beyond them are offered. */
const mostOffered = 40;

const joined = (order: OrderKind, id: string): OrderKind =>
  ({ ...order, value: { ...order.value, units: [...namedBy(order), id] } }) as OrderKind;

/** The nearest of those that might join in. */
function candidatesFor(
  { view: { value: view }, board, briefing }: Game,
  { order, at }: DraftOrder,
): Unit[] {
  const action = actionOf(briefing, order);
  const named = new Set(namedBy(order));
  // Direct fire is measured to the target's base, which the server knows best.
  const slack = order.case === "fire" && board.kind === "table" ? 3 * board.map.step : 0;
  const mightJoin = (unit: Unit): boolean => {
    if (action) return suits(unit, action) && reaches(board, unit, at, action.range);
    const range = order.case === "fire" ? unit.fireRange : unit.barrageRange;
    return (
      range > 0 &&
      !unit.dummy &&
      !unit.markers.includes("fired") &&
      reaches(board, unit, at, range + slack)
    );
  };
  const distanceOf = (unit: Unit): number => board.distance(unit.at ?? at, at);
  return uncommittedAmong(view, view.units)
    .filter(
      (unit) => !named.has(unit.id) && isOnBoard(unit) && commands(view, unit) && mightJoin(unit),
    )
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, mostOffered);
}

function Firers({ draft }: { draft: DraftOrder }): JSX.Element {
  const game = useGame();
  const { plotter, view, session } = game;
  const [candidates, forecasts] = useMemo(() => {
    const units = computed(() =>
      plotter.draft.value ? candidatesFor(game, plotter.draft.value) : [],
    );
    const orders = (): OrderKind[] => {
      const order = plotter.draft.value?.order;
      return order ? units.value.map(({ id }) => joined(order, id)) : [];
    };
    return [units, new Forecasts(session, orders)];
  }, [game, plotter, session]);
  useRunning(forecasts);
  const able = forecasts.isAwaited.value
    ? []
    : candidates.value.filter((_, index) => !forecasts.outlooks.value[index]?.refusal);
  const units = namedBy(draft.order);
  const join = (id: string): void => {
    plotter.draft.value = { ...draft, order: joined(draft.order, id) };
  };
  return (
    <div class="row firers">
      <span>By {unitsNamed(view.value, units)}</span>
      {candidates.value.length > 0 && (
        <select
          key={units.length}
          aria-label="Add another unit"
          class={able.length > 0 ? "" : "unready"}
          onChange={({ currentTarget }) => join(currentTarget.value)}
        >
          <option>and…</option>
          {able.map((unit) => (
            <option value={unit.id}>{placed(unitName(unit), view.value, unit.at, false)}</option>
          ))}
        </select>
      )}
    </div>
  );
}

/** Lets units in other places add their strength to a plotted shot, if the server would let them. */
export function CombinedFire({ draft }: { draft: DraftOrder }): JSX.Element | null {
  const { briefing } = useGame();
  const { order } = draft;
  const action = actionOf(briefing, order);
  const combines = action
    ? action.aimed && action.does !== "search"
    : order.case === "fire" || order.case === "barrage";
  return combines ? <Firers draft={draft} /> : null;
}
