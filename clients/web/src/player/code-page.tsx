import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MessagePage } from "../ui/controls";
import { RequestButton } from "./attempt";
import { signIn } from "./signing-in";

/** The code in a URL's fragment, if it is one of a player's. */
export const codeIn = (hash: string): string | undefined =>
  /^#((?:signin|confirm|start)-[\w-]*)/.exec(hash)?.[1];

export function CodePage({ code }: { code: string }): JSX.Element {
  useLayoutEffect(() => history.replaceState(null, "", "/"), []);
  return (
    <MessagePage title="Sign in this device">
      <RequestButton label="Sign in" work={() => signIn(code)} />
    </MessagePage>
  );
}
