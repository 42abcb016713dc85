import type { JSX } from "preact";
import { WhoMayStart } from "#wire/player";
import { me, site } from "../net/player-store";
import { ErrorMessage, Field, Form } from "../ui/controls";

function adviceOnStarting(): string {
  const token = "give the admin token that the server printed, or that it was started with.";
  if (me.value?.mayStart) return `If you run this server, ${token}`;
  switch (site.value?.whoMayStart) {
    case WhoMayStart.ANYONE:
      return `Any player may start games here, so make one above. If you run this server, ${token}`;
    case WhoMayStart.INVITED:
      return `To start games as a player, ask whoever runs this server for an invitation. If that is you, ${token}`;
    default:
      return `To play, open the link that you were given. To start games, ${token}`;
  }
}

export function AdminSignIn({
  fault,
  use,
}: {
  fault: string | undefined;
  use: (token: string) => void;
}): JSX.Element {
  const heading = me.value?.mayStart ? "Run this server" : "Host a game";
  return (
    <section class="card admin-sign-in" aria-label={heading}>
      <h2>{heading}</h2>
      <p>{adviceOnStarting()}</p>
      <Form
        label="Sign in"
        class="grid"
        submit={(formValues) => {
          use(formValues.text("token").trim());
          return Promise.resolve(undefined);
        }}
      >
        <Field label="Admin token">
          <input type="password" name="token" required />
        </Field>
        <button class="primary">Sign in</button>
      </Form>
      <ErrorMessage text={fault} />
    </section>
  );
}
