import { ErrorCode } from "#wire/connection";
import { keepClaim, keptClaim } from "./link-store";
import { Line } from "./connection";
import { randomText } from "./links";

/** Uses up an invitation, and gives the seat's token. It is safe to repeat in the same browser. */
export function claim(gameId: string, invitation: string): Promise<string> {
  // Stored first, so that a connection lost at the wrong moment cannot lose the seat.
  const newToken = keptClaim(invitation) ?? randomText(24);
  keepClaim(invitation, newToken);
  return new Promise((resolve, reject) => {
    const line = new Line(gameId, {
      hello: () => ({ token: invitation, newToken }),
      lost: () => undefined,
      tooLong: () => undefined,
      receive(message) {
        if (message.case === "claimed") {
          line.close();
          resolve(newToken);
        } else if (message.case === "error" && message.value.code !== ErrorCode.UNAVAILABLE) {
          line.close();
          reject(new Error(message.value.message));
        }
      },
    });
  });
}
