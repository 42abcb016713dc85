import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { postRecovery } from "../net/player-api";
import { site } from "../net/player-store";
import { Field, Form } from "../ui/controls";
import { attempt } from "./attempt";
import { signIn } from "./signing-in";

/** For what must be given letter for letter, and not be remembered or sent to a spelling service. */
export const verbatim = {
  required: true,
  autocomplete: "off",
  autocapitalize: "none",
  spellcheck: false,
} as const;

export function AddressField({ label }: { label: string }): JSX.Element {
  return (
    <Field label={label}>
      <input name="email" type="email" required autocomplete="email" />
    </Field>
  );
}

function MailedLinkForm(): JSX.Element {
  const [asked, setAsked] = useState<string>();
  const ask = async (address: string): Promise<void> => {
    setAsked(undefined);
    await postRecovery(address);
    setAsked(address);
  };
  return (
    <Form
      label="Sign in by e-mail"
      class="one-line"
      submit={(form) => attempt(() => ask(form.text("email")))}
    >
      <AddressField label="Or the e-mail address that you confirmed" />
      <button>E-mail me a link</button>
      <p role="status">
        {asked &&
          `If a player has confirmed ${asked}, a link is on its way there. ` +
            "Open it, or paste it above, within an hour."}
      </p>
    </Form>
  );
}

export function SignInForms(): JSX.Element {
  return (
    <>
      <Form
        label="Sign in with a code"
        class="one-line"
        submit={(form) => attempt(() => signIn(form.text("code").trim()))}
      >
        <Field label="Recovery code, or a link from another device">
          <input name="code" {...verbatim} />
        </Field>
        <button class="primary">Use it</button>
      </Form>
      {site.value?.sendsEmail && <MailedLinkForm />}
    </>
  );
}
