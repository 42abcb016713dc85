import type { JSX } from "preact";
import { isOnBoard } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { unitName, unitsNamed } from "../game/format";
import { samePlace } from "../map/board";
import type { OrderKind } from "../net/session";
import { useGame } from "./game";
import type { DraftOrder } from "./verb";

/** Lets units in other places add their strength to a plotted shot. */
export function CombinedFire({ draft }: { draft: DraftOrder }): JSX.Element | null {
  const { plotter, view, board, briefing } = useGame();
  const { order, at } = draft;
  if (order.case !== "fire" && order.case !== "barrage" && order.case !== "act") return null;
  const action = briefing.rules?.actions.find(
    ({ name }) => order.case === "act" && name === order.value.action,
  );
  if (action && (!action.aimed || action.does === "search")) return null;
  const units = order.value.units ?? [];
  // Except for direct fire, a template lists only likely targets, so the range is checked here.
  const able = plotter.templates.value.flatMap((template) => {
    const unit = unitIn(view.value, template.unit);
    if (!unit?.at || !isOnBoard(unit) || units.includes(unit.id)) return [];
    if (template.kind !== order.case || template.action !== (action?.name ?? "")) return [];
    const reaches =
      order.case === "fire"
        ? template.places.some((place) => samePlace(place, at))
        : board.distance(unit.at, at) <= (action?.range ?? unit.barrageRange) + unit.base / 2;
    return reaches ? [unit] : [];
  });
  const join = (id: string): void => {
    const joined = { ...order, value: { ...order.value, units: [...units, id] } } as OrderKind;
    plotter.draft.value = { ...draft, order: joined };
  };
  return (
    <div class="row">
      <span>By {unitsNamed(view.value, units)}</span>
      {able.length > 0 && (
        <select
          key={units.length}
          aria-label="Add another unit"
          onChange={({ currentTarget }) => join(currentTarget.value)}
        >
          <option>and…</option>
          {able.map((unit) => (
            <option value={unit.id}>
              {unitName(unit)}, {board.nameOf(unit.at)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
