// Checks dice against the server's commitment, as briefing.proto and notice.proto specify.

import { blake2b } from "@noble/hashes/blake2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { Rolled } from "#wire/notice";

const dkLen = 32;
const longestKey = 64;

export const isCommittedTo = (secret: Uint8Array, commitment: Uint8Array): boolean =>
  secret.length > 0 &&
  secret.length <= longestKey &&
  bytesToHex(blake2b(secret, { dkLen })) === bytesToHex(commitment);

/** What a secret roll must have shown. */
export function facesFrom(secret: Uint8Array, { seat, orderId, sides, faces }: Rolled): number[] {
  return faces.map((_, die) => {
    const hash = blake2b(utf8ToBytes(`secret\n${seat}\n${orderId}\n${die}`), {
      key: secret,
      dkLen,
    });
    return 1 + Number(BigInt(`0x${bytesToHex(hash.subarray(0, 8))}`) % BigInt(sides || 1));
  });
}

export interface Verdict {
  /** Undefined if there is nothing to check it against. */
  isSound?: boolean;
  text: string;
}

/** `secret` is undefined until the game is over. */
export function verdictOn(
  roll: Rolled,
  secret: Uint8Array | undefined,
  commitment: Uint8Array,
): Verdict {
  if (roll.byHand) return { text: "The referee typed these in, so nothing can prove them." };
  if (!secret) return { text: "It can be proved once the game is over." };
  if (!isCommittedTo(secret, commitment))
    return { isSound: false, text: "Not proved: the secret is not the one that was promised." };
  const faces = facesFrom(secret, roll);
  return faces.join() === roll.faces.join()
    ? { isSound: true, text: "Proved: these faces follow from the secret." }
    : { isSound: false, text: `Not proved: the secret gives ${faces.join(" + ")}.` };
}
