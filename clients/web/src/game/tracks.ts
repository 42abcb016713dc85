// Follows contacts through one update, so that what a stack did is told once and not step by step.

import { create } from "@bufbuild/protobuf";
import type { Place } from "#wire/board";
import type { Contact } from "#wire/contact";
import { type ContactLost, ContactLostSchema, type Event, Fate } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { keyOf, samePlace } from "../map/board";
import { type Claim, yields } from "./fight";
import { contactName } from "./format";
import type { Span } from "./log-line";
import { sealsOrders } from "./seat-context";
import { type Traffic, trafficBetween } from "./stack-changes";

export interface Track {
  first: Contact;
  last: Contact;
  /** The most that was seen of it. */
  best: Contact;
  route: Place[];
  /** It was not known before. */
  isNew: boolean;
  /** How it ended, if it did. */
  lost?: ContactLost;
  /** Its changes, each with whether units were seen destroyed. */
  changes: { before: Contact; after: Contact; losses: boolean; index: number }[];
  /** The stack that it split from, and the one that it ended in. */
  source?: Track;
  host?: Track;
  /** Others came or went, which accounts for any change in its looks. */
  isHost: boolean;
  /** Not set until something has happened to it. */
  span?: Span;
  claim?: Claim;
  /** Its steps can only be a retreat from that combat. */
  retreats: boolean;
}

const detailRanks = [undefined, "positionOnly", "top", "estimate", "contents"];
export const rankOf = ({ detail }: Contact): number => detailRanks.indexOf(detail.case);

export class Tracks {
  readonly all: Track[] = [];
  private readonly gone = new Set<number>();
  private readonly current = new Map<number, Track>();
  /** By place and looks: those that joined a stack or were lost, and so may turn up again. */
  private readonly vanished = new Map<string, Track>();
  /** The stacks whose next change is that of a split or a join that has been noted. */
  private readonly explained = new Set<number>();
  private lastTraffic: (Traffic & { index: number }) | undefined;

  /** What befalls the contact from now on is that combat's to tell. */
  claim(contact: Contact, claim: Claim, retreats: boolean): void {
    const old = this.current.get(contact.id);
    if (!yields(old?.span ? undefined : old?.claim, claim)) return;
    claim.fight.tracks.push(Object.assign(this.begin(contact), { claim, retreats }));
  }

  /** Nothing after this is the effect of an earlier combat. */
  release(): void {
    for (const [id, { claim }] of this.current) if (claim) this.current.delete(id);
  }

  /** Whether a contact with this id was lost in this update. */
  hasLost(id: number): boolean {
    return this.gone.has(id);
  }

  note({ case: kind, value }: Event["kind"], view: Snapshot, index: number): void {
    let track: Track | undefined;
    if (kind === "contactFound" && value.contact) {
      track = this.find(value.contact, value.splitFrom, view);
      this.explained.add(value.splitFrom);
    } else if (kind === "contactLost") {
      track = this.lose(value, view);
      this.explained.add(value.joined);
    } else if (kind === "contactMoved") {
      track = this.trackOf(value.id, view, true);
      if (track) advance(track, { ...track.last, at: value.to });
    } else if (kind === "contactChanged" && value.contact) {
      const { contact: after, losses } = value;
      const before = known(view, after.id);
      track = this.trackOf(after.id, view, !samePlace(before?.at, after.at));
      if (before) track?.changes.push({ before, after, losses, index });
      if (track) advance(track, after);
      const traffic = before && !losses && trafficBetween(before, after);
      if (!this.explained.delete(after.id) && traffic) this.noteTraffic(traffic, view, index);
    }
    if (track) track.span = { first: track.span?.first ?? index, last: index };
  }

  /** A step from one stack straight into another comes only as a change to each, in any order. */
  private noteTraffic(traffic: Traffic, view: Snapshot, index: number): void {
    const other = this.lastTraffic;
    this.lastTraffic = { ...traffic, index };
    if (other?.index !== index - 1 || other.came === traffic.came) return;
    const [from, to] = traffic.came ? [other.party, traffic.party] : [traffic.party, other.party];
    const isSame = contactName(view.briefing, from) === contactName(view.briefing, to);
    if (from.id === to.id || !isSame) return;
    this.lastTraffic = undefined;
    // It never had a contact of its own, so it gets an id that none can have.
    const id = -index;
    const track = this.find({ ...to, id }, from.id, view);
    this.lose(create(ContactLostSchema, { id, fate: Fate.JOINED, joined: to.id }), view);
    track.span = { first: track.span?.first ?? other.index, last: index };
  }

  private find(contact: Contact, splitFrom: number, view: Snapshot): Track {
    const source = splitFrom ? this.trackOf(splitFrom, view, false) : undefined;
    if (source) source.isHost = true;
    const key = keyFor(view, contact, source?.last.at ?? contact.at, source !== undefined);
    let track = [key, source ? "" : namesOf(view, contact)]
      .map((each) => this.vanished.get(each))
      .find((each) => each?.lost);
    if (track) {
      track.lost = track.host = undefined;
      this.current.delete(track.last.id);
      this.current.set(contact.id, track);
    } else {
      track = this.begin({ ...contact, at: source?.last.at ?? contact.at });
      Object.assign(track, { isNew: !source, source });
      if (source?.retreats) {
        Object.assign(track, { claim: source.claim, retreats: true });
        source.claim?.fight.tracks.push(track);
      }
    }
    advance(track, contact);
    return track;
  }

  private lose(lost: ContactLost, view: Snapshot): Track | undefined {
    const joins = lost.fate === Fate.JOINED;
    const track = this.trackOf(lost.id, view, joins);
    if (!track) return undefined;
    track.lost = lost;
    this.gone.add(lost.id);
    track.host = joins ? this.trackOf(lost.joined, view, false) : undefined;
    if (track.host) {
      track.host.isHost = true;
      advance(track, { ...track.last, at: track.host.last.at });
    }
    if (!joins && (lost.fate !== Fate.OUT_OF_SIGHT || track.claim)) return track;
    this.vanished.set(keyFor(view, track.last, track.last.at, joins), track);
    const names =
      !joins && (lost.seenLeaving || track.route.length > 1) && namesOf(view, track.last);
    if (names) this.vanished.set(names, track);
    return track;
  }

  private trackOf(id: number, view: Snapshot, steps: boolean): Track | undefined {
    const track = this.current.get(id);
    if (track && !(steps && track.claim && !track.retreats)) return track;
    const contact = known(view, id);
    return contact && this.begin(contact);
  }

  private begin(contact: Contact): Track {
    const track: Track = {
      first: contact,
      last: contact,
      best: contact,
      route: contact.at ? [contact.at] : [],
      isNew: false,
      changes: [],
      isHost: false,
      retreats: false,
    };
    this.all.push(track);
    this.current.set(contact.id, track);
    return track;
  }
}

const known = (view: Snapshot, id: number): Contact | undefined =>
  view.contacts.find((contact) => contact.id === id);

const keyFor = (view: Snapshot, contact: Contact, at: Place | undefined, joins: boolean): string =>
  JSON.stringify([joins, keyOf(at), contactName(view.briefing, contact)]);

/**
 * Where an update is one order, a named stack that slips out of sight and turns up farther on is
 * the same one. Empty if nothing shows that.
 */
function namesOf(view: Snapshot, contact: Contact): string {
  const { detail } = contact;
  const isNamed = detail.case === "contents" && detail.value.units.every(({ name }) => name);
  return isNamed && !sealsOrders(view) ? contactName(view.briefing, contact) : "";
}

function advance(track: Track, contact: Contact): void {
  const stays = samePlace(contact.at, track.route.at(-1));
  if (contact.at && !stays) track.route.push(contact.at);
  track.last = contact;
  // Those who come and go once it has moved are not those who made the move.
  const keepsName = track.isHost && stays && track.route.length > 1;
  const gain = rankOf(contact) - rankOf(track.best);
  if (gain > 0 || (gain === 0 && !keepsName)) track.best = contact;
}
