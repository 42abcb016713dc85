// What can be added to an order of free play before it is confirmed.

import type { JSX } from "preact";
import { sideName } from "../game/format";
import { Field } from "../ui/controls";
import { useGame } from "./game";
import type { DraftOrder } from "./verb";

export function DraftDetails({ draft }: { draft: DraftOrder }): JSX.Element | null {
  const { plotter, board, briefing } = useGame();
  const { order } = draft;
  if (order.case === "declareFire") {
    const change = (changes: { text?: string; radius?: number }): void => {
      const value = { ...order.value, ...changes, $typeName: undefined };
      plotter.draft.value = { ...draft, order: { case: "declareFire", value } };
    };
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === "Enter") void plotter.confirm();
    };
    return (
      <div class="row note" onKeyDown={onKeyDown}>
        <Field label="Note for whoever is there">
          <input
            placeholder="8 factors"
            maxLength={200}
            autocomplete="off"
            value={order.value.text ?? ""}
            onInput={({ currentTarget }) => change({ text: currentTarget.value })}
          />
        </Field>
        {board.kind === "table" && (
          <Field label="Radius">
            <input
              type="number"
              min={0}
              step="any"
              defaultValue={order.value.radius}
              onInput={({ currentTarget }) => change({ radius: Number(currentTarget.value) })}
            />
          </Field>
        )}
      </div>
    );
  }
  const others = briefing.sides.filter(({ id }) => id !== briefing.seat?.side);
  if (order.case !== "show" || order.value.conceal || others.length < 2) return null;
  const showTo = (side: string): void => {
    const value = { units: order.value.units, to: side ? [side] : [] };
    plotter.draft.value = { ...draft, order: { case: "show", value } };
  };
  return (
    <Field label="Show to">
      <select
        value={order.value.to?.[0] ?? ""}
        onChange={({ currentTarget }) => showTo(currentTarget.value)}
      >
        <option value="">Everyone</option>
        {others.map(({ id }) => (
          <option value={id}>{sideName(briefing, id)}</option>
        ))}
      </select>
    </Field>
  );
}
