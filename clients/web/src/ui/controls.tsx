import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FormMemory } from "./form-memory";
import { Logo } from "./pictures";

export function Field({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

type InputProps = JSX.IntrinsicElements["input"];

export function Checkbox({
  label,
  ...input
}: { label: string; type?: "radio" } & Pick<
  InputProps,
  "name" | "value" | "checked" | "defaultChecked" | "disabled" | "onChange"
>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...input} /> {label}
    </label>
  );
}

export function NumberField({
  label,
  name,
  value,
  step = 1,
  max,
}: {
  label: string;
  name: string;
  value?: number;
  step?: number | "any";
  max?: number;
}): JSX.Element {
  return (
    <Field label={label}>
      <input type="number" name={name} min={0} max={max} step={step} defaultValue={value} />
    </Field>
  );
}

/** A form's values, by their names. */
export class FormValues {
  constructor(private readonly data: FormData) {}

  text(name: string): string {
    return this.all(name)[0] ?? "";
  }

  all(name: string): string[] {
    return this.data.getAll(name).filter((value) => typeof value === "string");
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  /** As in "3 5" or "3, 5". */
  numbers(name: string): number[] {
    return (this.text(name).match(/\d{1,9}/g) ?? []).map(Number);
  }

  has(name: string): boolean {
    return this.data.has(name);
  }
}

export const diceInput = {
  pattern: "[0-9 ,+]*",
  title: "Numbers, such as 3 5",
  autocomplete: "off",
};

interface FormProps {
  label: string;
  class?: string;
  /** Resolves to an error message, or undefined on success. */
  submit: (formValues: FormValues) => Promise<string | undefined>;
  /** Resets the form after a successful submit. */
  clears?: boolean;
  /** Keeps what is typed while the form is off screen. */
  memory?: FormMemory;
  children: ComponentChildren;
}

/** A second submit of the same values, this soon after the first was answered, is a slip. */
const slipMs = 500;

/** Cancels the second click of a double click, and the repeats of a held Enter. */
function refuseRepeat(event: MouseEvent | KeyboardEvent): void {
  const isRepeat = "key" in event ? event.key === "Enter" && event.repeat : event.detail > 1;
  const controls = "key" in event ? "button, input" : "button";
  if (isRepeat && event.target instanceof Element && event.target.closest(controls))
    event.preventDefault();
}

/** Keeps what was typed if the submit fails. */
export function Form({
  label,
  class: kind = "",
  submit,
  clears,
  memory: lasting,
  children,
}: FormProps): JSX.Element {
  const [own] = useState(() => new FormMemory());
  const memory = lasting ?? own;
  const ref = useRef<HTMLFormElement>(null);
  const last = useRef({ values: "", answeredMs: 0 });
  useLayoutEffect(() => {
    memory.form = ref.current;
    if (!memory.isEmpty) memory.form?.closest("details")?.setAttribute("open", "");
    return () => void (memory.form = null);
  }, [memory]);
  useLayoutEffect(() => lasting?.restore());
  const send = async (data: FormData): Promise<void> => {
    const values = JSON.stringify([...data]);
    const isSlip =
      values === last.current.values && performance.now() < last.current.answeredMs + slipMs;
    if (memory.isBusy || isSlip) return;
    const forgetSent = memory.mark();
    memory.isBusy = true;
    const failure = await submit(new FormValues(data));
    memory.isBusy = false;
    memory.fault.value = failure;
    if (failure !== undefined) return;
    forgetSent();
    if (clears) {
      memory.form?.reset();
      memory.restore();
    } else {
      last.current = { values, answeredMs: performance.now() };
    }
  };
  return (
    <form
      ref={ref}
      class={kind}
      aria-label={label}
      onInput={({ target }) => memory.note(target)}
      onClick={refuseRepeat}
      onKeyDown={refuseRepeat}
      onSubmit={(event) => {
        event.preventDefault();
        void send(new FormData(event.currentTarget));
      }}
    >
      {children}
      <ErrorMessage text={memory.fault.value} />
    </form>
  );
}

/**
 * For whatever sends an order. It ignores the second click of a double click, even if the first
 * was on a button that has since made way for this one.
 */
export function OnceButton({
  act,
  ...button
}: { act: () => void } & Pick<
  JSX.IntrinsicElements["button"],
  "class" | "disabled" | "title" | "aria-label" | "aria-pressed" | "children"
>): JSX.Element {
  return (
    <button
      type="button"
      {...button}
      onKeyDown={refuseRepeat}
      onClick={({ detail: clicks }) => clicks > 1 || act()}
    />
  );
}

export function ErrorMessage({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p class="fault" role="alert">
      {text}
    </p>
  ) : null;
}

export function Collapsible({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details open={open}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

export function Dialog({
  title,
  close,
  children,
}: {
  title: string;
  close: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={ref} aria-labelledby={id} onCancel={close}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

interface ConfirmButtonProps {
  label: string;
  /** The text of the confirmation dialog. Without it, the button acts at once. */
  warning: string | undefined;
  act: () => void;
  class?: string;
  disabled?: boolean;
}

/** For actions that cannot be undone. */
export function ConfirmButton({
  label,
  warning,
  act,
  class: kind,
  disabled,
}: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const press = (): void => {
    if (warning === undefined) act();
    else setAsking(true);
  };
  const proceed = (): void => {
    setAsking(false);
    act();
  };
  return (
    <>
      <OnceButton class={kind} disabled={disabled} act={press}>
        {label}
      </OnceButton>
      {isAsking && (
        <Dialog title={`${label}?`} close={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row">
            <OnceButton class="primary" act={proceed}>
              {label}
            </OnceButton>
            <button type="button" onClick={() => setAsking(false)}>
              Not yet
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** A page with nothing on it but one message. */
export function MessagePage({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <main class="placard">
      <div class="card">
        <Logo />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
