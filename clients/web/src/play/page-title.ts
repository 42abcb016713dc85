import { useEffect } from "preact/hooks";
import { useGame } from "./game";

export function usePageTitle(isUrgent: boolean | undefined): void {
  const { title } = useGame().briefing;
  useEffect(() => {
    document.title = `${isUrgent ? "● " : ""}${title || "Vedette"}`;
  }, [isUrgent, title]);
}
