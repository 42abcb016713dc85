import { useEffect } from "preact/hooks";
import { checkLinks } from "../net/link-check";

/** Checks some links now, and whenever the user comes back: they may have died in another tab. */
export function useLinkCheck(gameId: string, tokens: string[]): void {
  const joined = tokens.join("+");
  useEffect(() => {
    if (!joined) return undefined;
    let isChecking = false;
    const check = (): void => {
      if (isChecking) return;
      isChecking = true;
      void checkLinks(gameId, joined.split("+")).then(() => (isChecking = false));
    };
    check();
    addEventListener("focus", check);
    return () => removeEventListener("focus", check);
  }, [gameId, joined]);
}
