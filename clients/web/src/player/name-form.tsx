import type { JSX } from "preact";
import type { PlayerApi } from "../net/player-api";
import { isSignedOut, playerApi } from "../net/player-store";
import { Field, Form } from "../ui/controls";
import { attempt } from "./attempt";
import { makePlayer } from "./signing-in";

export function NameField({ name }: { name?: string }): JSX.Element {
  return (
    <Field label="Your name">
      <input name="name" required dir="auto" autocomplete="nickname" defaultValue={name} />
    </Field>
  );
}

/**
 * Makes a player, and then runs `then`. `playerApi` is set by that time, so a parent that drops the
 * form for a player must show any failure of `then` itself.
 */
export function NameForm({
  action,
  then,
}: {
  action: string;
  then?: (api: PlayerApi) => Promise<void>;
}): JSX.Element {
  const make = async (name: string): Promise<void> => {
    // If only `then` failed, a second press must not make a second player.
    const api = playerApi.peek() ?? (await makePlayer(name));
    await then?.(api);
  };
  return (
    <Form label={action} class="one-line" submit={(form) => attempt(() => make(form.text("name")))}>
      <NameField />
      <button class="primary">{action}</button>
      {isSignedOut.value && (
        <p class="quiet">
          This device was signed out. A new player takes the old one's place here, and has none of
          its games.
        </p>
      )}
    </Form>
  );
}
