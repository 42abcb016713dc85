import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { noteFailure } from "../net/player-store";
import { ErrorMessage, OnceButton } from "../ui/controls";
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
