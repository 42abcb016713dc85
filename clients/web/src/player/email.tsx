import type { JSX } from "preact";
import { Service } from "#wire/player";
import { changeMe, site } from "../net/player-store";
import { Field, Form } from "../ui/controls";
import { attempt, DialogButton, Verdict } from "./attempt";
import type { Account } from "./leaving";
import { AddressField, verbatim } from "./sign-in-forms";
import { useWatch } from "./use-watch";
import { failureText } from "./wording";

function Confirmation({ api, player }: Account): JSX.Element {
  const { unconfirmedEmail, failure } = player;
  // The link may be opened elsewhere, and the mail may fail.
  useWatch(true);
  return (
    <Form
      label="Confirm the address"
      class="one-line"
      submit={(form) =>
        attempt(() => changeMe(api, { case: "confirmEmail", value: form.text("code") }))
      }
    >
      <p role="status">
        <strong>{unconfirmedEmail}</strong> is not confirmed yet. Open the link that it was sent, on
        a device that is signed in, or paste it here.
      </p>
      {failure?.service === Service.EMAIL && (
        <p class="fault">{failureText(failure, Date.now())}</p>
      )}
      <Field label="The link in the e-mail">
        <input name="code" {...verbatim} />
      </Field>
      <button class="primary">Confirm</button>
    </Form>
  );
}

export function Email({ api, player }: Account): JSX.Element {
  const { email, unconfirmedEmail, channel } = player;
  const give = (value: string): Promise<unknown> => changeMe(api, { case: "email", value });
  const other = unconfirmedEmail ? "Another address, or the same again" : "Another address";
  const hasAny = Boolean(email || unconfirmedEmail);
  return (
    <>
      {email ? (
        <p>
          <strong>{email}</strong> is confirmed.
        </p>
      ) : (
        <p>An address can sign you in again, and can get your notices. No other player sees it.</p>
      )}
      {unconfirmedEmail && <Confirmation {...{ api, player }} />}
      {site.value?.sendsEmail && (
        <Form
          label="Give an address"
          class="one-line"
          clears
          submit={(form) => attempt(() => give(form.text("email")))}
        >
          <AddressField label={hasAny ? other : "Your address"} />
          <button>Send a link to confirm it</button>
        </Form>
      )}
      {hasAny && (
        <DialogButton label="Forget my address" title="Forget your address?">
          {(close) => (
            <>
              <p>
                It will no longer sign you in
                {channel?.service === Service.EMAIL && ", and your notices will stop"}.
              </p>
              <Verdict label="Forget it" work={() => give("")} close={close} />
            </>
          )}
        </DialogButton>
      )}
    </>
  );
}
