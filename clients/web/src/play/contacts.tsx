import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place } from "#wire/board";
import type { Contact, LastKnown } from "#wire/contact";
import { isFriend } from "../game/commanders";
import { datedMarksIn } from "../game/dated-marks";
import {
  capitalised,
  contactName,
  gradeName,
  listed,
  placeName,
  seatName,
  spaced,
} from "../game/format";
import { markerText } from "../game/markers";
import { samePlace } from "../map/board";
import { faceOfMark, facesOfContact } from "../map/faces";
import { Counter } from "../ui/pictures";
import { markText } from "./describe";
import { useGame } from "./game";

interface Entry {
  contact: Contact;
  mark?: LastKnown;
  /** For a mark from a letter: the seat whose map it is from. */
  from?: string;
}

function ContactEntry({ contact, mark, from }: Entry): JSX.Element {
  const { briefing } = useGame();
  const [face, ...others] = mark
    ? faceOfMark(briefing, contact, mark, from !== undefined)
    : facesOfContact(briefing, contact);
  const seen = contact.detail.case === "contents" ? contact.detail.value.units : [];
  const facts = mark
    ? [
        markText(briefing, mark, from && seatName(briefing, from)),
        mark.seenLeaving && "no sign of it then, with the place in view",
      ]
    : [
        isFriend(briefing, contact) && "not yours to command",
        contact.observed ? "observed" : "not observed by any of your units",
        contact.observedBy.length > 0 && `by ${listed(contact.observedBy)}`,
        gradeName(contact.grade),
        ...new Set(
          seen.flatMap(({ formation, traits, markers }) => [
            formation,
            ...traits.map(spaced),
            ...markers.map(markerText),
          ]),
        ),
      ];
  return (
    <>
      {face && <Counter face={face} />}
      <span>
        <strong>{capitalised(contactName(briefing, contact))}</strong>{" "}
        <small>{[placeName(contact.at, briefing), ...facts].filter(Boolean).join(", ")}</small>
        {!mark && others.length > 0 && (
          <span class="shown">
            {others.slice(0, 11).map((each) => (
              <Counter face={each} />
            ))}
          </span>
        )}
      </span>
    </>
  );
}

/** With `place`, lists only the contacts there. */
export function Contacts({ place }: { place?: Place }): JSX.Element | null {
  const game = useGame();
  const [most, setMost] = useState(100);
  const view = game.charted.value;
  const { contacts, lastKnown } = view;
  const all: Entry[] = [
    ...contacts.map((contact) => ({ contact })),
    ...lastKnown.flatMap((mark) => (mark.contact ? { contact: mark.contact, mark } : [])),
    ...datedMarksIn(view),
  ];
  const shown = all.filter(({ contact }) => !place || samePlace(contact.at, place));
  if (shown.length === 0) return null;
  return (
    <ul class="units" aria-label="Contacts">
      {shown.slice(0, most).map((entry, index) => (
        <li key={entry.from ? -index : entry.contact.id}>
          <button class="plain" onClick={() => game.show(entry.contact.at)}>
            <ContactEntry {...entry} />
          </button>
        </li>
      ))}
      {shown.length > most && (
        <li>
          <button onClick={() => setMost(2 * most)}>
            Show more of the {shown.length} contacts
          </button>
        </li>
      )}
    </ul>
  );
}
