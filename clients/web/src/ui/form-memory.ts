import { signal } from "@preact/signals";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Typed = Map<string, string | boolean>;

const isTick = (control: Control): control is HTMLInputElement => control.type === "checkbox";
/** Checkboxes may share a name. One with no value of its own has "on". */
const tickKey = (name: string, value = "on"): string => `${name}=${value}`;
const keyOf = (control: Control): string =>
  isTick(control) ? tickKey(control.name, control.value) : control.name;

/**
 * What has been typed into a form and not yet sent, and how the sending went. It can outlast the
 * form on screen. Fields that were not touched are left to follow their defaults.
 */
export class FormMemory {
  readonly fault = signal<string | undefined>(undefined);
  isBusy = false;
  /** The form, while it is on screen. */
  form: HTMLFormElement | null = null;
  private readonly typed = signal<Typed>(new Map());

  get isEmpty(): boolean {
    return this.typed.peek().size === 0;
  }

  /** Whatever renders with this follows the typing. */
  textOf(name: string): string | undefined {
    const value = this.typed.value.get(name);
    return typeof value === "string" ? value : undefined;
  }

  isTicked(name: string): boolean {
    return this.typed.value.get(tickKey(name)) === true;
  }

  /** As if it had been typed, or ticked. */
  fill(name: string, value: string | boolean): void {
    const key = typeof value === "boolean" ? tickKey(name) : name;
    this.typed.value = new Map(this.typed.peek()).set(key, value);
  }

  note(target: EventTarget | null): void {
    const control = this.controls().find((each) => each === target);
    if (!control) return;
    const value = isTick(control) ? control.checked : control.value;
    this.typed.value = new Map(this.typed.peek()).set(keyOf(control), value);
  }

  restore(): void {
    for (const control of this.controls()) {
      const value = this.typed.peek().get(keyOf(control));
      if (typeof value === "boolean" && isTick(control)) control.checked = value;
      // Setting the same text again would move the caret.
      else if (typeof value === "string" && control.value !== value) control.value = value;
    }
  }

  /** Returns a function that forgets what is typed now, and keeps any field changed after it. */
  mark(): () => void {
    const sent: Typed = this.typed.peek();
    return () => {
      const changed = [...this.typed.peek()].filter(([key, value]) => sent.get(key) !== value);
      this.typed.value = new Map(changed);
    };
  }

  private controls(): Control[] {
    const named = this.form?.querySelectorAll<Control>("input[name], select[name], textarea[name]");
    return [...(named ?? [])].filter(({ type }) => type !== "file");
  }
}
