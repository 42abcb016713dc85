import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { site } from "../net/player-store";
import { Collapsible, Field, Form } from "../ui/controls";
import { useCompany } from "./company";
import { useGame } from "./game";

export function Webhook(): JSX.Element {
  const game = useGame();
  const isPlayers = useCompany() !== undefined;
  const [saved, setSaved] = useState("");
  const save = async (url: string): Promise<string | undefined> => {
    const fault = await game.send({ case: "setWebhook", value: { url } });
    setSaved(fault ? "" : url ? "Saved." : "Calls have stopped.");
    return fault;
  };
  return (
    <Collapsible title="Be told when it is your turn">
      <p>
        {isPlayers ? (
          <>
            <a href="/?player">Set up your notices</a> once, for all your games.
          </>
        ) : (
          "With this seat in My games, you set up notices once for all your games."
        )}{" "}
        Those have a test, and show any failure.
      </p>
      <p class="quiet">
        A webhook for this seat alone is called when the game waits for it, and at the end. You are
        not told if a call fails. It can be Discord's, Slack's or a topic's at ntfy.sh
        {site.value?.hasWebhookHosts && ", or on a host that this server lists"}.
      </p>
      <Form
        label="Webhook"
        memory={game.memoryOf("webhook")}
        submit={(formValues) => save(formValues.text("url"))}
      >
        <Field label="A webhook's URL, or nothing to stop">
          <input type="url" name="url" autocomplete="off" />
        </Field>
        <button>Save</button> <span role="status">{saved}</span>
      </Form>
    </Collapsible>
  );
}
