import { NoticeKind, Service, type Site } from "#wire/player";

export interface Offer {
  service: Service;
  name: string;
  advice: string;
  /** For one that takes a URL. */
  field?: { label: string; example: string };
}

function offersAt(site: Site | undefined): (Offer & { isAllowed?: boolean })[] {
  const otherServer = site?.hasWebhookHosts
    ? " For a server that the operator allows, give the topic's URL."
    : "";
  return [
    { service: Service.UNSPECIFIED, name: "Nowhere", advice: "You get no notices." },
    {
      service: Service.DISCORD,
      name: "Discord",
      advice: "In a channel that you manage: Edit Channel, Integrations, Webhooks, New Webhook.",
      field: { label: "Webhook URL", example: "https://discord.com/api/webhooks/…" },
    },
    {
      service: Service.SLACK,
      name: "Slack",
      advice: "Make an app at api.slack.com/apps, turn on Incoming Webhooks, and add one.",
      field: { label: "Webhook URL", example: "https://hooks.slack.com/services/…" },
    },
    {
      service: Service.NTFY,
      name: "ntfy",
      advice: `In the ntfy app, subscribe to a topic whose name nobody could guess.${otherServer}`,
      field: { label: "Topic", example: "https://ntfy.sh/…" },
    },
    {
      service: Service.WEBHOOK,
      name: "Plain webhook",
      advice: "Your own URL, on a host that this server's operator has listed. It is sent JSON.",
      field: { label: "Webhook URL", example: "https://…" },
      isAllowed: site?.hasWebhookHosts === true,
    },
    {
      service: Service.EMAIL,
      name: "E-mail",
      advice: "They go to the address that you confirm under E-mail.",
      isAllowed: site?.sendsEmail === true,
    },
  ];
}

/** What this server can do, and what is `saved` even if it no longer can. */
export const offers = (site: Site | undefined, saved: Service): Offer[] =>
  offersAt(site).filter(({ service, isAllowed = true }) => isAllowed || service === saved);

export const noticeKinds: [NoticeKind, string][] = [
  [NoticeKind.TURN, "It is my turn"],
  [NoticeKind.DEADLINE, "My deadline is near"],
  [NoticeKind.CHAT, "Somebody writes to me"],
  [NoticeKind.END, "A game ends"],
  [NoticeKind.JOINED, "Somebody joins my game"],
  [NoticeKind.REMATCH, "I am offered a rematch"],
];
