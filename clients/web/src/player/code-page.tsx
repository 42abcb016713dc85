// The pages for links that end in a code. Each waits for a press, since mail scanners open links.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasStatus } from "../net/http";
import type { PlayerApi } from "../net/player-api";
import { changeMe, isSignedOut, me, playerApi } from "../net/player-store";
import { Collapsible, ErrorMessage, MessagePage, OnceButton } from "../ui/controls";
import { useTitle } from "../ui/title";
import { attempt, RequestButton } from "./attempt";
import { Awaited, Returning } from "./entrance";
import { type Account, useHoldings, WayBack } from "./leaving";
import { NameForm } from "./name-form";
import { RecoveryReminder } from "./recovery-code";
import { SignInForms } from "./sign-in-forms";
import { signIn } from "./signing-in";

/** The code in a URL's fragment, if it is one of a player's. */
export const codeIn = (hash: string): string | undefined =>
  /^#((?:signin|confirm|start)-[\w-]*)/.exec(hash)?.[1];

type Stage = "asking" | "done" | "dead";

interface Errand {
  code: string;
  account: Account | undefined;
  stage: Stage;
  /** Uses the code, and moves to the next stage. */
  spend: (work: Promise<unknown>) => Promise<void>;
}

function Page({
  title,
  onward = "Go to the lobby",
  children,
}: {
  title: string;
  onward?: string;
  children: ComponentChildren;
}): JSX.Element {
  useTitle(title, "Vedette");
  return (
    <MessagePage title={title}>
      <div class="errand">
        {children}
        <p>
          <a href="/">{onward}</a>
        </p>
      </div>
    </MessagePage>
  );
}

function Dead({ advice }: { advice: string }): JSX.Element {
  return (
    <Page title="This link does not work">
      <p role="alert">{advice}</p>
    </Page>
  );
}

function Switch({ work, ...account }: Account & { work: () => Promise<void> }): JSX.Element {
  const holdings = useHoldings(account.api);
  return (
    <Page title="Change player?" onward="Stay as I am">
      <p>
        This browser is signed in as <bdi>{account.player.name}</bdi>. If the link is another
        player's, that one takes its place here.
      </p>
      <WayBack {...account} holdings={holdings} />
      {holdings.isKnown && <RequestButton class="danger" label="Use the link" work={work} />}
    </Page>
  );
}

function SignIn({ code, account, stage, spend }: Errand): JSX.Element {
  const work = (): Promise<void> => spend(signIn(code).then(() => location.replace("/")));
  if (stage === "dead") {
    const advice =
      "It has been used, or has expired. Make another on a device that is signed in, " +
      "or use your recovery code in the lobby.";
    return <Dead advice={advice} />;
  }
  if (stage === "done") return <Page title="Signed in">{null}</Page>;
  if (account) return <Switch {...account} work={work} />;
  return (
    <Page title="Sign in this device" onward="Not now">
      <p>This browser will open your games until you sign it out. Use only a link of your own.</p>
      {isSignedOut.value && <p>The key that it had when it was signed out will be forgotten.</p>}
      <RequestButton class="primary" label="Sign in" work={work} />
    </Page>
  );
}

function Confirm({ code, account, stage, spend }: Errand): JSX.Element {
  const title = "Confirm your address";
  if (!account)
    return (
      <Page title={title}>
        <p>
          This browser is not signed in. Open the e-mail's link on the device where you gave the
          address, or paste it there, under <b>Devices and notices</b>. It has not been used up.
        </p>
        <Collapsible title="Or sign in here first">
          <SignInForms />
        </Collapsible>
      </Page>
    );
  const { api, player } = account;
  if (stage === "done")
    return (
      <Page title="Address confirmed">
        <p role="status">
          <strong>{player.email}</strong> can now sign you in, and can get your{" "}
          <a href="/?player">notices</a>.
        </p>
        <RecoveryReminder />
      </Page>
    );
  if (stage === "dead" || !player.unconfirmedEmail) {
    const advice = "It has been used, has expired, or was sent for another player.";
    return <Dead advice={player.email ? `${advice} Yours has ${player.email}.` : advice} />;
  }
  const work = (): Promise<void> => spend(changeMe(api, { case: "confirmEmail", value: code }));
  return (
    <Page title={title} onward="Not now">
      <p>
        Whoever reads the mail of <strong>{player.unconfirmedEmail}</strong> will be able to sign in
        as <bdi>{player.name}</bdi>.
      </p>
      <RequestButton class="primary" label="Confirm" work={work} />
    </Page>
  );
}

function Start({ code, account, stage, spend }: Errand): JSX.Element {
  // The name's form is gone by the time that the invitation is answered.
  const [fault, setFault] = useState<string>();
  const accept = async (api: PlayerApi): Promise<void> =>
    setFault(await attempt(() => spend(changeMe(api, { case: "invitation", value: code }))));
  if (stage === "dead")
    return <Dead advice="It has been used, or has expired. Ask whoever gave it for another." />;
  if (stage === "done" && !account?.player.mayStart)
    return <Dead advice="This server no longer lets players start games." />;
  if (account?.player.mayStart)
    return (
      <Page title="You may start games">
        <p role="status">Choose a scenario in the lobby.</p>
        <RecoveryReminder />
      </Page>
    );
  return (
    <Page title="An invitation to start games" onward="Not now">
      {account ? (
        <>
          <p>
            It works once, and lets <bdi>{account.player.name}</bdi> start games on this server.
          </p>
          <OnceButton class="primary" act={() => void accept(account.api)}>
            Accept
          </OnceButton>
          <ErrorMessage text={fault} />
        </>
      ) : (
        <>
          <p>It is for a player, which needs only a name.</p>
          <NameForm action="Accept" then={accept} />
          <Returning />
        </>
      )}
    </Page>
  );
}

export function CodePage({ code }: { code: string }): JSX.Element {
  useLayoutEffect(() => history.replaceState(null, "", "/"), []);
  const [stage, setStage] = useState<Stage>("asking");
  const [api, player] = [playerApi.value, me.value];
  const spend = async (work: Promise<unknown>): Promise<void> => {
    try {
      await work;
      setStage("done");
    } catch (error) {
      if (!hasStatus(error, 403)) throw error;
      setStage("dead");
    }
  };
  if (api && !player)
    return (
      <Page title="One moment">
        <Awaited />
      </Page>
    );
  const Kind = code.startsWith("signin-") ? SignIn : code.startsWith("start-") ? Start : Confirm;
  return <Kind {...{ code, stage, spend }} account={api && player && { api, player }} />;
}
