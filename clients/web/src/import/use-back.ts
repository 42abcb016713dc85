// Gives a page that has no address of its own a step in the browser's history.

import { useLayoutEffect, useRef } from "preact/hooks";

const passing = "passing";

/** That step leads nowhere once its page has closed, so the next address should replace it. */
export const isOnPassingStep = (): boolean => history.state === passing;

function takeStep(): void {
  if (!isOnPassingStep()) history.pushState(passing, "");
}

/** Otherwise Back would leave the site. `stays` is for a `back` that asks before it closes. */
export function useBack(back: () => void, stays = false): void {
  const latest = useRef({ back, stays });
  latest.current = { back, stays };
  useLayoutEffect(() => {
    const follow = (): void => {
      if (latest.current.stays) takeStep();
      latest.current.back();
    };
    takeStep();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
}
