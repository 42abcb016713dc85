import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withNames } from "../game/format";
import { checkLinks, deadTokens } from "../net/link-check";
import { saveLink, sharedOrigin } from "../net/link-store";
import { pathOf } from "../net/links";
import type { OrderKind } from "../net/session";
import { ConfirmButton, ErrorMessage, Form } from "../ui/controls";
import { DeadLink, Share } from "../ui/share";
import { useLinkCheck } from "../ui/use-link-check";
import { useGame } from "./game";

export function MadeLink({ owner, token }: { owner: string; token: string }): JSX.Element {
  const { gameId } = useGame().session.link;
  useLinkCheck(gameId, [token]);
  return deadTokens.value.has(token) ? (
    <DeadLink label={owner} why="It has been replaced or withdrawn." />
  ) : (
    <Share label={owner} url={sharedOrigin() + pathOf({ gameId, tokens: [token] })} />
  );
}

interface LinkMakerProps {
  label: string;
  owner: string;
  warning: string;
  order: OrderKind;
  /** A second button, whose order ends the link. */
  ending?: { label: string; order: OrderKind };
}

/** A button that sends an order which makes a link, and then shows the link. */
export function LinkMaker({ label, owner, warning, order, ending }: LinkMakerProps): JSX.Element {
  const game = useGame();
  const { session, view, briefing } = game;
  const { gameId } = session.link;
  const [token, setToken] = useState<string>();
  const [fault, setFault] = useState<string>();
  const checkShown = (): void => void checkLinks(gameId, token ? [token] : []);
  const make = async (): Promise<void> => {
    const { update, rejection } = await session.order(order);
    setFault(rejection && withNames(view.value, rejection.message));
    checkShown();
    if (!update?.link) return;
    saveLink({
      gameId,
      title: briefing.title,
      sides: briefing.sides,
      label: `${owner} (made ${new Date().toLocaleString()})`,
      tokens: [update.link.token],
      isReferee: false,
      isHandout: true,
    });
    setToken(update.link.token);
  };
  return (
    <>
      <ConfirmButton label={label} warning={warning} act={() => void make()} />
      {token && <MadeLink owner={owner} token={token} />}
      <ErrorMessage text={fault} />
      {ending && (
        <Form label={ending.label} submit={() => game.send(ending.order).finally(checkShown)}>
          <button>{ending.label}</button>
        </Form>
      )}
    </>
  );
}
