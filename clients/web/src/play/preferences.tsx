// How this browser's player likes to give orders.

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { read, write } from "../net/storage";
import { Checkbox } from "../ui/controls";

export class Preference {
  readonly isOn: Signal<boolean>;

  constructor(
    private readonly key: string,
    readonly label: string,
    private readonly byDefault: boolean,
  ) {
    const kept = read(key);
    this.isOn = signal(kept === undefined ? byDefault : kept === "on");
  }

  set(isOn: boolean): void {
    this.isOn.value = isOn;
    write(this.key, isOn === this.byDefault ? undefined : isOn ? "on" : "off");
  }
}

export class Preferences {
  /** Off by default, since a move has no undo. */
  readonly movesOnDrop = new Preference(
    "moves-on-drop",
    "A drag moves at once, with no undo",
    false,
  );
  readonly advances = new Preference("advances", "Select the next unit after an order", true);
}

export function PreferenceBox({ preference }: { preference: Preference }): JSX.Element {
  return (
    <Checkbox
      label={preference.label}
      checked={preference.isOn.value}
      onChange={({ currentTarget }) => preference.set(currentTarget.checked)}
    />
  );
}
