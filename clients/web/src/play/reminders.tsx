// What a player has still to do, above the tabs, where it covers nothing.

import type { JSX } from "preact";
import { seatLabel } from "../game/cards";
import { listed } from "../game/format";
import { sharedOrigin } from "../net/link-store";
import { unkeptCode } from "../net/unkept-code";
import { RecoveryReminder } from "../player/recovery-code";
import { Invitations, seatsToFill } from "../seats/invitations";
import { Collapsible } from "../ui/controls";
import { useCompany } from "./company";

export function Reminders(): JSX.Element | null {
  const company = useCompany();
  if (!company) return null;
  const { card, refresh } = company;
  const untaken = seatsToFill(card).map((seat) => seatLabel(card, seat));
  if (untaken.length === 0 && !unkeptCode.value) return null;
  return (
    <section class="reminders" aria-label="Reminders">
      {unkeptCode.value && (
        <Collapsible title="You have a recovery code to keep">
          <RecoveryReminder />
        </Collapsible>
      )}
      {untaken.length > 0 && (
        <Collapsible title={`Nobody has taken ${listed(untaken)} yet`}>
          <Invitations card={card} origin={sharedOrigin()} refresh={refresh} />
        </Collapsible>
      )}
    </section>
  );
}
