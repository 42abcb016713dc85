import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { changeMe, me, playerApi, site } from "../net/player-store";
import { unkeptCode } from "../net/unkept-code";
import { Form } from "../ui/controls";
import { Logo } from "../ui/pictures";
import { useTitle } from "../ui/title";
import { attempt, DialogButton, Verdict } from "./attempt";
import { Devices } from "./devices";
import { Email } from "./email";
import { type Account, Deletion } from "./leaving";
import { NameField } from "./name-form";
import { Notices } from "./notices";
import { PlayerBar } from "./player-bar";
import { RecoveryReminder, renewRecoveryCode } from "./recovery-code";

function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Renaming({ api, player }: Account): JSX.Element {
  const [isDone, setDone] = useState(false);
  const rename = async (value: string): Promise<void> => {
    setDone(false);
    await changeMe(api, { case: "name", value });
    setDone(true);
  };
  return (
    <Form
      label="Rename"
      class="one-line"
      submit={(form) => attempt(() => rename(form.text("name")))}
    >
      <NameField name={player.name} />
      <button>Rename</button>
      <p class="quiet" role="status">
        {isDone && "Renamed. "}Other players see you as <bdi>{player.name}</bdi>.
      </p>
    </Form>
  );
}

function Recovery({ api }: Account): JSX.Element {
  if (unkeptCode.value) return <RecoveryReminder />;
  return (
    <>
      <p>It signs you in when you have no device left. The server cannot show it again.</p>
      <DialogButton label="Make a new recovery code" title="Make a new recovery code?">
        {(close) => (
          <>
            <p>The one that you have stops working.</p>
            <Verdict label="Replace it" work={() => renewRecoveryCode(api)} close={close} />
          </>
        )}
      </DialogButton>
    </>
  );
}

function Settings(account: Account): JSX.Element {
  const { email, unconfirmedEmail } = account.player;
  return (
    <>
      <Card title="Name">
        <Renaming {...account} />
      </Card>
      <Card title="Recovery code">
        <Recovery {...account} />
      </Card>
      <Card title="Notices">
        <Notices {...account} />
      </Card>
      <Card title="Devices">
        <Devices {...account} />
      </Card>
      {(site.value?.sendsEmail || email || unconfirmedEmail) && (
        <Card title="E-mail">
          <Email {...account} />
        </Card>
      )}
      <Card title="Leaving">
        <p>
          Deleting removes your name, address, devices and webhook. Games stay, with their chat.
        </p>
        <DialogButton label="Delete my player" title="Delete your player?">
          {(close) => <Deletion {...account} close={close} />}
        </DialogButton>
      </Card>
    </>
  );
}

export function PlayerPage(): JSX.Element {
  const [api, player] = [playerApi.value, me.value];
  useTitle("Your player", "Vedette");
  return (
    <div class="player-page">
      <header class="masthead">
        <Logo />
        <h1>Your player</h1>
        <a class="button" href="/">
          Lobby
        </a>
      </header>
      <main>
        {api && player ? <Settings key={player.id} {...{ api, player }} /> : <PlayerBar />}
      </main>
    </div>
  );
}
