import type { JSX } from "preact";
import { faultsIn } from "../../editor/faults";
import { ErrorMessage } from "../../ui/controls";
import type { ModuleReview } from "./review";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0);

/** How far the server has got with the module, or why it failed. */
export function Progress({
  review,
  cancel,
}: {
  review: ModuleReview;
  cancel: () => void;
}): JSX.Element {
  const [share, error] = [review.progress.value, review.error.value];
  const { size } = review.file;
  if (share === undefined) {
    const faults = error === undefined ? [] : faultsIn(error);
    return <ErrorMessage text={faults.map(({ text }) => text).join("\n")} />;
  }
  const isSent = share >= 1;
  return (
    <div class="upload">
      <p>
        <span role="status">{isSent ? "Reading the module…" : "Sending the module…"}</span>{" "}
        {!isSent && (
          <small>
            {megabytes(share * size)} of {megabytes(size)} MB
          </small>
        )}
      </p>
      {isSent ? (
        <progress key="reading" aria-label="Reading" />
      ) : (
        <progress key="sending" aria-label="Sent" value={share} />
      )}
      <button onClick={cancel}>Cancel</button>
    </div>
  );
}
