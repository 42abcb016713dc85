import type { JSX } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import type { Device } from "#wire/player";
import { sharedOrigin } from "../net/link-store";
import { updateMe } from "../net/player-store";
import { ErrorMessage } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { QrCode } from "../ui/pictures";
import { CopyButton } from "../ui/share";
import { DialogButton, Verdict } from "./attempt";
import { type Account, SignOutHere } from "./leaving";
import { useWatch } from "./use-watch";
import { dayText, lastUseText } from "./wording";

const nameOf = ({ name }: Device): string => name || "A program";

function PersonalLink({ code }: { code: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const url = `${sharedOrigin()}/#${code}`;
  return (
    <>
      <p>
        Scan this on the other device, or open the link there. It works once, for 15 minutes, and
        whoever uses it can play as you.
      </p>
      <QrCode text={url} label="QR code of your personal link" />
      <div class="row personal-link">
        <input ref={box} readOnly value={url} aria-label="Your personal link" />
        <CopyButton box={box} text={url} />
      </div>
    </>
  );
}

function NewDevice({ api, player, close }: Account & { close: () => void }): JSX.Element {
  const { value, error } = useLoaded(useCallback(() => api.personalLink(), [api]));
  const [earlier] = useState(player.devices.map(({ id }) => id));
  const added = player.devices.find(({ id }) => !earlier.includes(id));
  useWatch(!added);
  return (
    <>
      {value && !added && <PersonalLink code={value.code} />}
      <p role="status">
        {added && (
          <>
            <bdi>{nameOf(added)}</bdi> is now signed in.
          </>
        )}
      </p>
      <ErrorMessage text={error ? errorText(error) : undefined} />
      <button type="button" onClick={close}>
        Close
      </button>
    </>
  );
}

function DeviceLine({ api, player, device }: Account & { device: Device }): JSX.Element {
  const which = device.isThis ? "this device" : nameOf(device);
  const signOut = async (): Promise<void> => updateMe(api, await api.signOut(device.id));
  return (
    <li>
      <div>
        <bdi>{nameOf(device)}</bdi>
        <small>
          {device.isThis ? <b>This device</b> : lastUseText(device, Date.now())} · added{" "}
          {dayText(device.addedMs)}
        </small>
      </div>
      <DialogButton
        label="Sign out"
        spokenLabel={`Sign out ${which}`}
        title={`Sign out ${device.isThis ? "this" : "that"} device?`}
      >
        {(close) =>
          device.isThis ? (
            <SignOutHere {...{ api, player, close }} id={device.id} />
          ) : (
            <>
              <p>
                Your games close at once on <bdi>{which}</bdi>. If it was in other hands, make a new
                recovery code too, and check your e-mail address, your notices, and which of your
                seats have a link.
              </p>
              <Verdict label="Sign out" work={signOut} close={close} />
            </>
          )
        }
      </DialogButton>
    </li>
  );
}

export function Devices({ api, player }: Account): JSX.Element {
  const devices = [...player.devices].sort(
    (a, b) => Number(b.isThis) - Number(a.isThis) || Number(b.usedMs - a.usedMs),
  );
  return (
    <>
      <ul class="entries">
        {devices.map((device) => (
          <DeviceLine key={device.id} {...{ api, player, device }} />
        ))}
      </ul>
      <DialogButton label="Add a device" title="Add a device">
        {(close) => <NewDevice {...{ api, player, close }} />}
      </DialogButton>
    </>
  );
}
