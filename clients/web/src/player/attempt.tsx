import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { noteFailure } from "../net/player-store";
import { Dialog, ErrorMessage, OnceButton } from "../ui/controls";
import { errorText } from "../ui/hooks";

/** Resolves to an error message, or to undefined on success, as a form's `submit` does. */
export async function attempt(work: () => Promise<unknown>): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    noteFailure(error);
    return errorText(error);
  }
}

/** A button that makes one request at a time, and says why it failed. */
export function RequestButton({
  label,
  work,
  class: kind,
}: {
  label: string;
  work: () => Promise<unknown>;
  class?: string;
}): JSX.Element {
  const [state, setState] = useState<{ isBusy?: boolean; fault?: string }>({});
  const press = async (): Promise<void> => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    setState({ fault: await attempt(work) });
  };
  // It is not disabled while it waits, since that would drop the keyboard's focus.
  return (
    <>
      <OnceButton class={state.isBusy ? `${kind ?? ""} busy` : kind} act={() => void press()}>
        {label}
      </OnceButton>
      <ErrorMessage text={state.fault} />
    </>
  );
}

/** A button that opens a dialog. `children` is called only while that is open. */
export function DialogButton({
  label,
  title,
  spokenLabel,
  children,
}: {
  label: string;
  title: string;
  /** For one of several buttons with the same label. */
  spokenLabel?: string;
  children: (close: () => void) => ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <OnceButton aria-label={spokenLabel} act={() => setOpen(true)}>
        {label}
      </OnceButton>
      {isOpen && (
        <Dialog title={title} close={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

/** Ends a dialog. The way out is first, and so has the focus. With no `work`, it is not ready. */
export function Verdict({
  label,
  work,
  close,
}: {
  label: string;
  work: (() => Promise<unknown>) | undefined;
  close: () => void;
}): JSX.Element {
  return (
    <div class="row verdict">
      <button type="button" onClick={close}>
        Not yet
      </button>
      {work && <RequestButton class="danger" label={label} work={() => work().then(close)} />}
    </div>
  );
}
