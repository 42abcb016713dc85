import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Channel, type Delivery, type NoticeKind, Service } from "#wire/player";
import { changeMe, refreshMe, site } from "../net/player-store";
import { Checkbox, ErrorMessage, Field, Form } from "../ui/controls";
import { attempt, RequestButton } from "./attempt";
import type { Account } from "./leaving";
import { noticeKinds, offers } from "./services";
import { verbatim } from "./sign-in-forms";
import { failureText, testText } from "./wording";

interface Choice {
  service: Service;
  /** Each service has its own, so that a look at another loses nothing. */
  urls: Partial<Record<Service, string>>;
  muted: NoticeKind[];
}

type Progress = "saved" | "testing" | Delivery;

function choiceOf(channel: Channel | undefined): Choice {
  const { service = Service.UNSPECIFIED, url, muted = [] } = channel ?? {};
  return { service, urls: { [service]: url }, muted };
}

function Kinds({
  muted,
  mute,
}: {
  muted: NoticeKind[];
  mute: (muted: NoticeKind[]) => void;
}): JSX.Element {
  const toggle = (kind: NoticeKind): void =>
    mute(muted.includes(kind) ? muted.filter((each) => each !== kind) : [...muted, kind]);
  return (
    <fieldset class="kinds">
      <legend>Tell me when</legend>
      {noticeKinds.map(([kind, label]) => (
        <Checkbox
          name="kind"
          value={kind}
          label={label}
          checked={!muted.includes(kind)}
          onChange={() => toggle(kind)}
        />
      ))}
    </fieldset>
  );
}

function ChoiceFields({
  choice: { service, urls, muted },
  saved,
  edit,
}: {
  choice: Choice;
  saved: Service;
  edit: (change: Partial<Choice>) => void;
}): JSX.Element {
  const offered = offers(site.value, saved);
  const { advice, field } = offered.find((offer) => offer.service === service) ?? {};
  return (
    <>
      <fieldset>
        <legend>Send them to</legend>
        {offered.map((offer) => (
          <Checkbox
            key={offer.service}
            type="radio"
            name="service"
            value={offer.service}
            label={offer.name}
            checked={offer.service === service}
            onChange={() => edit({ service: offer.service })}
          />
        ))}
      </fieldset>
      <p class="quiet">{advice}</p>
      {field && (
        <Field label={field.label}>
          <input
            name="url"
            inputMode="url"
            {...verbatim}
            placeholder={field.example}
            value={urls[service] ?? ""}
            onInput={({ currentTarget }) =>
              edit({ urls: { ...urls, [service]: currentTarget.value } })
            }
          />
        </Field>
      )}
      {service !== Service.UNSPECIFIED && <Kinds muted={muted} mute={(muted) => edit({ muted })} />}
    </>
  );
}

function progressText(progress: Progress | undefined, isEdited: boolean): string {
  if (isEdited) return "Not saved yet.";
  if (typeof progress === "object") return testText(progress);
  return progress ? { saved: "Saved.", testing: "Sending the test…" }[progress] : "";
}

export function Notices({ api, player: { channel, failure } }: Account): JSX.Element {
  const [edited, setEdited] = useState<Choice>();
  const [progress, setProgress] = useState<Progress>();
  // One message serves both buttons, so that neither leaves a stale one.
  const [fault, setFault] = useState<string>();
  const choice = edited ?? choiceOf(channel);
  const { service, urls, muted } = choice;
  const save = async (): Promise<void> => {
    await changeMe(api, { case: "channel", value: { service, url: urls[service], muted } });
    setEdited((latest) => (latest === edited ? undefined : latest));
    setProgress("saved");
  };
  const sendTest = async (): Promise<void> => {
    if (edited) await save();
    setProgress("testing");
    setProgress(await api.testNotice());
    await refreshMe();
  };
  const run = async (work: () => Promise<void>): Promise<undefined> => {
    setFault(undefined);
    const failed = await attempt(work);
    setFault(failed);
    if (failed) setProgress(undefined);
  };
  const test = typeof progress === "object" && !edited ? progress : undefined;
  return (
    <Form label="Where notices go" submit={() => run(save)}>
      <p>A notice names the game and its players, and says nothing of the board.</p>
      <ChoiceFields
        choice={choice}
        saved={channel?.service ?? Service.UNSPECIFIED}
        edit={(change) => setEdited({ ...choice, ...change })}
      />
      <div class="row">
        <button class="primary">Save</button>
        {service !== Service.UNSPECIFIED && (
          <RequestButton label="Send a test" work={() => run(sendTest)} />
        )}
      </div>
      <ErrorMessage text={fault} />
      <p role="status" class={test?.delivered === false ? "fault" : undefined}>
        {progressText(progress, edited !== undefined)}
      </p>
      {failure && failure.timeMs > (test?.timeMs ?? 0n) && (
        <p class="fault">{failureText(failure, Date.now())}</p>
      )}
    </Form>
  );
}
