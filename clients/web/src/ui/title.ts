import { useLayoutEffect } from "preact/hooks";

/** Names the browser's tab. Tabs are cut short, so what tells this one from the others is first. */
export function useTitle(...parts: string[]): void {
  const title = parts.filter(Boolean).join(" · ");
  useLayoutEffect(() => void (document.title = title), [title]);
}
