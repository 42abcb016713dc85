// What the tests of Back after a handover share. The functions run in the page.

/** What only that side of "The mill" knows, with the line that Blue leaves unsent in the chat. */
export const secrets = { Blue: /Wagonmasters|Grasshopper|Low on oats/, Red: /Nightjars/ };
export const anyMap = /<canvas|<svg|data:/;

/** All that the page has: its markup, its title, what is typed into it, and its storage. */
export function wholePage(): string {
  const fields = document.querySelectorAll<HTMLInputElement>("input, textarea");
  const typed = Array.from(fields, ({ value }) => value);
  return document.documentElement.outerHTML + JSON.stringify([typed, localStorage, sessionStorage]);
}

/**
 * Notes the page as it goes into the back/forward cache. That is what a browser shows first on
 * Back, before any script can run.
 */
export function noteWhenCached(): void {
  addEventListener("pagehide", () =>
    Object.assign(window, { asCached: document.documentElement.outerHTML }),
  );
}

/** Empty if the page was loaded anew. */
export const asCached = (): string => (window as { asCached?: string }).asCached ?? "";
