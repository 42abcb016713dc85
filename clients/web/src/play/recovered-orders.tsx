import type { JSX } from "preact";
import { seatName } from "../game/format";
import { orderText } from "../game/order-text";
import { sharedOrigin } from "../net/link-store";
import { pathOf } from "../net/links";
import { Dialog } from "../ui/controls";
import { Share } from "../ui/share";
import { useGame } from "./game";
import { failureIn } from "./shortfall";

/** What came of an earlier page's orders, where the map and the log would not show it. */
export function RecoveredOrders(): JSX.Element | null {
  const { session, view, briefing } = useGame();
  const { recovered } = session.outbox;
  const news = recovered.value.filter(({ answer: { update } }) => !update || update.link);
  const close = (): void => void (recovered.value = []);
  if (news.length === 0) return null;
  return (
    <Dialog title="Orders that were waiting" close={close}>
      {news.map(({ order, answer }) => {
        const link = answer.update?.link;
        return link ? (
          <Share
            label={
              order.kind.case === "replaceLink"
                ? seatName(briefing, order.kind.value.seat)
                : "Spectators"
            }
            url={sharedOrigin() + pathOf({ gameId: session.link.gameId, tokens: [link.token] })}
          />
        ) : (
          <p role="alert">
            {answer.rejection ? "This was not carried out." : "This may not have been carried out."}{" "}
            <strong>{orderText(view.value, order)}.</strong> {failureIn(answer, view.value)}
          </p>
        );
      })}
      <button class="primary" onClick={close}>
        Close
      </button>
    </Dialog>
  );
}
