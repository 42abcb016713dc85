import { ErrorCode } from "#wire/connection";
import { forgetLink, saveClaim, savedClaim, savedCopyOf, saveLink } from "./link-store";
import { Connection } from "./connection";
import { type GameLink, isInvitation, randomText } from "./links";

/**
 * Redeems an invitation, and returns the seat's token. It is safe to repeat in the same browser.
 */
function claim(gameId: string, invitation: string): Promise<string> {
  // Stored first, so that a connection lost at the wrong moment cannot lose the seat.
  const newToken = savedClaim(invitation) ?? randomText(24);
  saveClaim(invitation, newToken);
  return new Promise((resolve, reject) => {
    const connection = new Connection(gameId, {
      hello: () => ({ token: invitation, newToken }),
      lost: () => undefined,
      tooLong: () => undefined,
      receive(message) {
        if (message.case === "claimed") {
          connection.close();
          resolve(newToken);
        } else if (message.case === "error" && message.value.code !== ErrorCode.UNAVAILABLE) {
          connection.close();
          reject(new Error(message.value.message));
        }
      },
    });
  });
}

/** Redeems any invitations in a link, and gives the link that the seats have from now on. */
export async function takeSeats(link: GameLink): Promise<GameLink> {
  if (!link.tokens.some(isInvitation)) return link;
  const tokens: string[] = [];
  for (const token of link.tokens)
    tokens.push(isInvitation(token) ? await claim(link.gameId, token) : token);
  // The game's page saves a link only once it shows a map, which in hot-seat may be never.
  const saved = savedCopyOf(link);
  if (saved) saveLink({ ...saved, tokens });
  forgetLink(link);
  return { ...link, tokens };
}
