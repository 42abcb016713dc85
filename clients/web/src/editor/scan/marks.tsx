import type { JSX } from "preact";

export function ScanMarks(): JSX.Element | null {
  return null;
}
