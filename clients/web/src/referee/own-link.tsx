import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { refereeName } from "../game/seat-context";
import { forgetLink } from "../net/link-store";
import { pathOf } from "../net/links";
import { replaceOwnLink } from "../net/seat-links";
import { useCompany } from "../play/company";
import { useGame } from "../play/game";
import { attempt } from "../player/attempt";
import { ConfirmButton, ErrorMessage } from "../ui/controls";

/** Replaces the link that opened this page. A player does that in the Game tab, and keeps the seat. */
export function OwnLink(): JSX.Element | null {
  const { session, briefing } = useGame();
  const { gameId, tokens } = session.link;
  const [fault, setFault] = useState<string>();
  const [old] = tokens;
  if (useCompany() || old === undefined) return null;
  const replace = async (): Promise<void> => {
    const { title, sides } = briefing;
    const link = { gameId, title, sides, label: "Referee", isReferee: true };
    const token = await replaceOwnLink(link, refereeName, old);
    forgetLink(session.link);
    location.replace(pathOf({ gameId, tokens: [token] }));
  };
  return (
    <div class="row">
      <ConfirmButton
        label="Replace my own link"
        warning="This link stops working at once, wherever it is open, and this page moves to the new one. Save that: nobody can replace it if it is lost."
        act={() => void attempt(replace).then(setFault)}
      />
      <ErrorMessage text={fault} />
    </div>
  );
}
