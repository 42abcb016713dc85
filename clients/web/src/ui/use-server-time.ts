import { useEffect, useState } from "preact/hooks";
import { serverLead } from "../net/server-time";

const compareEveryMs = 60_000;

/** The server's time. The device's clock may be wrong, and may be set while the page is open. */
export function useServerTime(isWanted: boolean, isLive = true, tickMs = 250): number {
  const [, setTick] = useState(0);
  const [lead, setLead] = useState(0);
  useEffect(() => {
    const timer = isWanted ? setInterval(() => setTick(Date.now()), tickMs) : undefined;
    return () => clearInterval(timer);
  }, [isWanted, tickMs]);
  useEffect(() => {
    if (!isWanted || !isLive) return undefined;
    const compare = (): void => void serverLead().then((found) => setLead((old) => found ?? old));
    const timer = setInterval(compare, compareEveryMs);
    compare();
    return () => clearInterval(timer);
  }, [isWanted, isLive]);
  return Date.now() + lead;
}
