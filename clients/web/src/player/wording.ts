import { type Delivery, type Device, Service } from "#wire/player";
import { countOf, dateText } from "../game/format";

const [hourMs, dayMs] = [3_600_000, 86_400_000];

export const dayText = (ms: bigint): string =>
  new Date(Number(ms)).toLocaleDateString([], { dateStyle: "medium" });

/** The server notes a use only once an hour, so this is no more exact than that. */
export function lastUseText({ usedMs }: Pick<Device, "usedMs">, nowMs: number): string {
  const agoMs = nowMs - Number(usedMs);
  if (agoMs < hourMs) return "Used in the last hour";
  if (agoMs < dayMs) return `Used about ${countOf(Math.floor(agoMs / hourMs), "hour")} ago`;
  return `Last used ${countOf(Math.floor(agoMs / dayMs), "day")} ago`;
}

const recipients: Partial<Record<Service, string>> = {
  [Service.DISCORD]: "Discord",
  [Service.SLACK]: "Slack",
  [Service.NTFY]: "ntfy",
  [Service.EMAIL]: "your e-mail address",
};

const recipientOf = ({ service }: Delivery): string => recipients[service] ?? "your webhook";

const causeOf = ({ reason, status }: Delivery): string =>
  status === 0 || reason.includes(String(status)) ? reason : `${reason} (status ${status})`;

export function testText(test: Delivery): string {
  return test.delivered
    ? `The test went to ${recipientOf(test)} (status ${test.status}).`
    : `The test did not reach ${recipientOf(test)}: ${causeOf(test)}.`;
}

function retryText({ retryMs }: Delivery, nowMs: number): string {
  if (retryMs === 0n) return "It will not be tried again.";
  return `It ${retryMs > nowMs ? "will" : "was due to"} be tried again on ${dateText(retryMs)}.`;
}

/** It may have been a notice, a test or an e-mailed link. */
export const failureText = (failure: Delivery, nowMs: number): string =>
  `A message to ${recipientOf(failure)} failed on ${dateText(failure.timeMs)}: ` +
  `${causeOf(failure)}. ${retryText(failure, nowMs)}`;
