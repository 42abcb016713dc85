import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { takeSeats } from "../net/claim";
import { HttpError } from "../net/http";
import { sharedOrigin } from "../net/link-store";
import { pathOf } from "../net/links";
import { playAgain, type SeatedLink } from "../net/new-links";
import { Dialog, ErrorMessage, OnceButton } from "../ui/controls";
import { errorText } from "../ui/hooks";
import { Share } from "../ui/share";
import { useGame } from "./game";

interface Rematch {
  own?: SeatedLink;
  others: SeatedLink[];
}

const enter = async (link: SeatedLink): Promise<void> =>
  location.assign(pathOf(await takeSeats(link)));

function HandOut({ own, others, close }: Rematch & { close: () => void }): JSX.Element {
  const [fault, setFault] = useState<string>();
  return (
    <Dialog title="The new game is ready" close={close}>
      <p>
        {others.length > 0
          ? "Hand out these links. This browser's lobby has them too."
          : "Its players are offered their seats, in My games."}
      </p>
      {others.map((link) => (
        <Share label={link.label} url={sharedOrigin() + pathOf(link)} />
      ))}
      <ErrorMessage text={fault} />
      <div class="row">
        {own && (
          <OnceButton
            class="primary"
            act={() => void enter(own).catch((error: unknown) => setFault(errorText(error)))}
          >
            Take my seat
          </OnceButton>
        )}
        <button onClick={close}>Close</button>
      </div>
    </Dialog>
  );
}

function NotAllowed({ close }: { close: () => void }): JSX.Element {
  const game = useGame();
  const [fault, setFault] = useState<string>();
  const propose = async (): Promise<void> => {
    const failure = await game.send({ case: "chat", value: { text: "Shall we play again?" } });
    setFault(failure);
    if (failure !== undefined) return;
    game.tab.value = "Chat";
    close();
  };
  return (
    <Dialog title="Ask for a new game" close={close}>
      <p>Whoever runs the server can start it, with Play again beside this game in the lobby.</p>
      <ErrorMessage text={fault} />
      <div class="row">
        <OnceButton class="primary" act={() => void propose()}>
          Propose it in chat
        </OnceButton>
        <button onClick={close}>Close</button>
      </div>
    </Dialog>
  );
}

/** It makes one game at most: a second press shows the same links. */
export function PlayAgain(): JSX.Element {
  const { session, briefing } = useGame();
  const [rematch, setRematch] = useState<Rematch>();
  const [stage, setStage] = useState<"idle" | "starting" | "ready" | "refused">("idle");
  const [fault, setFault] = useState<string>();
  const needsReferee = briefing.review || briefing.rules?.refereeCombat === true;
  const start = async (): Promise<void> => {
    const made = await playAgain(session.link.gameId, session.link.tokens, briefing);
    const own = made.own ?? made.links.find(({ isReferee }) => isReferee);
    const others = made.links.filter((link) => link !== own);
    setRematch({ own, others });
    if (own && others.every(({ isReferee }) => isReferee && !needsReferee)) await enter(own);
    else setStage("ready");
  };
  const fail = (error: unknown): void => {
    const isRefused = error instanceof HttpError && error.status === 403;
    setStage(isRefused ? "refused" : "idle");
    if (!isRefused) setFault(errorText(error));
  };
  const press = (): void => {
    setFault(undefined);
    setStage(rematch ? "ready" : "starting");
    if (!rematch) start().catch(fail);
  };
  const close = (): void => setStage("idle");
  return (
    <>
      <OnceButton class="primary" disabled={stage === "starting" && !rematch} act={press}>
        {rematch ? "The new game" : "Play again"}
      </OnceButton>
      <ErrorMessage text={fault} />
      {stage === "ready" && rematch && <HandOut {...rematch} close={close} />}
      {stage === "refused" && <NotAllowed close={close} />}
    </>
  );
}
