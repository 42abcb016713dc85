import { blake2b } from "@noble/hashes/blake2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PlayerApi } from "../net/player-api";
import { me, playerApi, refreshMe } from "../net/player-store";
import {
  expectNewCode,
  forgetUnkeptCode,
  holdUnkeptCode,
  type UnkeptCode,
  unkeptCode,
} from "../net/unkept-code";
import { OnceButton } from "../ui/controls";
import { saveFile } from "../ui/files";
import { CopyButton } from "../ui/share";
import { RequestButton } from "./attempt";

const freshMs = 2000;

export async function renewRecoveryCode(api: PlayerApi): Promise<void> {
  expectNewCode();
  const { code } = await api.recoveryCode();
  if (api.key === playerApi.peek()?.key) holdUnkeptCode(code, true);
  await refreshMe();
}

export function RenewButton({ api }: { api: PlayerApi }): JSX.Element {
  return <RequestButton label="Make a new recovery code" work={() => renewRecoveryCode(api)} />;
}

function saveCode(code: string, name: string): void {
  const lines = [
    `The recovery code of the Vedette player "${name}":`,
    "",
    code,
    "",
    `To use it, open ${location.origin}/?player and paste it under "I already have one".`,
    "It works once, and you then get a new one. Whoever has it can play as you.",
    "",
  ];
  saveFile("vedette-recovery-code.txt", new Blob([lines.join("\n")], { type: "text/plain" }));
}

function ShownCode({ code, replaces, madeMs, name }: UnkeptCode & { name: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // The button that made it has gone, and the keyboard's focus with that.
    if (Date.now() - madeMs < freshMs && document.activeElement === document.body)
      box.current?.focus();
  }, [madeMs]);
  return (
    <>
      <p role="status">
        <strong>{replaces ? "Keep your new recovery code." : "Keep your recovery code."}</strong>{" "}
        {replaces && "The old one no longer works. "}
        It brings your games back if this browser forgets you. Put it somewhere else, and show it to
        nobody.
      </p>
      <textarea ref={box} readOnly rows={2} value={code} aria-label="Recovery code" />
      <div class="row">
        <CopyButton box={box} text={code} />
        <OnceButton act={() => saveCode(code, name)}>Save as a file</OnceButton>
        <OnceButton class="primary" act={forgetUnkeptCode}>
          I have kept it
        </OnceButton>
      </div>
    </>
  );
}

function MissedCode({ api }: { api: PlayerApi }): JSX.Element {
  return (
    <>
      <p>
        <strong>Do you have your latest recovery code?</strong> This browser does not. If you did
        not keep it, make a new one.
      </p>
      <div class="row">
        <OnceButton act={forgetUnkeptCode}>I have kept it</OnceButton>
        <RenewButton api={api} />
      </div>
    </>
  );
}

/** Another device may have used the code, or made a new one. */
const isCurrent = (code: string, check: string): boolean =>
  bytesToHex(blake2b(utf8ToBytes(code), { dkLen: 32 })).startsWith(check);

/** It waits for `me`, so that a device that has been signed out never shows the code. */
export function RecoveryReminder(): JSX.Element | null {
  const [api, player, unkept] = [playerApi.value, me.value, unkeptCode.value];
  if (!api || !player || !unkept) return null;
  return (
    <div class="recovery" role="group" aria-label="Your way back">
      {unkept.code && isCurrent(unkept.code, player.recoveryCheck) ? (
        <ShownCode {...unkept} name={player.name} />
      ) : (
        <MissedCode api={api} />
      )}
    </div>
  );
}
