import type { JSX, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "./controls";
import { QrCode } from "./pictures";

type TextBox = HTMLInputElement | HTMLTextAreaElement;

async function copy(input: TextBox): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page served over plain HTTP, as on a club's own network, has no Clipboard API.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    return document.execCommand("copy");
  }
}

/** `text` is what the box holds. */
export function CopyButton({ box, text }: { box: RefObject<TextBox>; text: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const onCopy = async (): Promise<void> => {
    if (box.current && (await copy(box.current))) setCopied(text);
  };
  return (
    <button type="button" onClick={() => void onCopy()}>
      {copied === text ? "Copied" : "Copy"}
    </button>
  );
}

/** A link to hand out. `path` opens it in this browser. */
export function Share({
  label,
  url,
  path,
}: {
  label: string;
  url: string;
  path?: string;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [showsCode, setShowsCode] = useState(false);
  return (
    <div class="share" role="group" aria-label={label}>
      <strong>{label}</strong>
      <input ref={input} readOnly value={url} aria-label={`Link for ${label}`} />
      <CopyButton box={input} text={url} />
      <button type="button" onClick={() => setShowsCode(true)}>
        QR code
      </button>
      {path && (
        <a class="button" href={path} target="_blank" rel="noreferrer">
          Open
        </a>
      )}
      {showsCode && (
        <Dialog title={label} close={() => setShowsCode(false)}>
          <QrCode text={url} label={`QR code of the link for ${label}`} />
          <p>Whoever scans this has the link, so show it to nobody else.</p>
          <button type="button" onClick={() => setShowsCode(false)}>
            Close
          </button>
        </Dialog>
      )}
    </div>
  );
}

/** In place of a link that the server refuses, with nothing to copy or open. */
export function DeadLink({ label, why }: { label: string; why: string }): JSX.Element {
  return (
    <div class="share dead" role="group" aria-label={label}>
      <strong>{label}</strong>
      <span role="status">
        <b>Dead link</b> {why}
      </span>
    </div>
  );
}
