// What a browser with no player is offered.

import type { JSX } from "preact";
import { isSignedOut, meError, refreshMe } from "../net/player-store";
import { Collapsible, ConfirmButton, ErrorMessage } from "../ui/controls";
import { errorText } from "../ui/hooks";
import { RequestButton } from "./attempt";
import { NameForm } from "./name-form";
import { SignInForms } from "./sign-in-forms";
import { forgetPlayer } from "./signing-out";

function SignedOut(): JSX.Element {
  return (
    <>
      <p role="status">
        <strong>This device was signed out.</strong> Or its player was deleted, or the server is
        running with other games today. The browser keeps its key until you sign in again.
      </p>
      <SignInForms />
      <Collapsible title="Start afresh">
        <NameForm action="Make a player" />
        <ConfirmButton
          label="Forget the key"
          warning="If the server does know this key again, you will need another way to sign in."
          act={() => forgetPlayer([])}
        />
      </Collapsible>
    </>
  );
}

export function Returning(): JSX.Element {
  return (
    <Collapsible title="I already have one">
      <SignInForms />
    </Collapsible>
  );
}

export function Entrance(): JSX.Element {
  if (isSignedOut.value) return <SignedOut />;
  return (
    <>
      <p>
        A player keeps your games together on all your devices, and can tell you when it is your
        turn. It needs only a name. Links work without one.
      </p>
      <NameForm action="Make a player" />
      <Returning />
    </>
  );
}

/** For a browser that has a key, until the server says whose it is. */
export function Awaited(): JSX.Element {
  if (!meError.value) return <p class="quiet">Signing in…</p>;
  return (
    <>
      <ErrorMessage text={errorText(meError.value)} />
      <RequestButton label="Try again" work={refreshMe} />
    </>
  );
}
