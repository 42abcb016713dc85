// The account of what happened, above the tabs.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Account, headlineOf, type Section, standing } from "../game/account";
import { canBePlayed } from "../game/beats";
import { unitName } from "../game/format";
import type { Loss } from "../game/log-line";
import { focusMap } from "./controls";
import { useGame } from "./game";
import { Lines } from "./log";
import { isCramped, useStory } from "./story";

const [mostWeakened, pageLength] = [6, 100];

/** Shows the first few, and then more at each press. One left over is shown and not counted. */
function useFew<Item>(items: Item[], few: number): [Item[], ComponentChildren] {
  const [most, setMost] = useState(few);
  const rest = items.length - most;
  if (rest <= 1) return [items, null];
  return [
    items.slice(0, most),
    <button class="link more" onClick={() => setMost(most + pageLength)}>
      and {rest} more
    </button>,
  ];
}

function Units({ losses }: { losses: Loss[] }): JSX.Element {
  const game = useGame();
  return (
    <>
      {losses.map(({ unit, left }, index) => (
        <span key={unit.id}>
          {index > 0 && ", "}
          <button class="link" onClick={() => game.show(unit.at)}>
            {unitName(unit)}
            {left !== undefined && ` (${unit.strength} to ${left})`}
          </button>
        </span>
      ))}
    </>
  );
}

function Losses({ destroyed, weakened }: Account): JSX.Element | null {
  const [some, more] = useFew(weakened, mostWeakened);
  if (destroyed.length + weakened.length === 0) return null;
  return (
    <div class="losses">
      <h3 class="unseen">Losses</h3>
      {destroyed.length > 0 && (
        <p>
          <b>Destroyed:</b> <Units losses={destroyed} />
        </p>
      )}
      {weakened.length > 0 && (
        <p>
          <b>Weakened:</b> <Units losses={some} /> {more}
        </p>
      )}
    </div>
  );
}

function Part({ title, summary, lines, isDated }: Section & { isDated: boolean }): JSX.Element {
  const { tab } = useGame();
  const story = useStory();
  const [some, more] = useFew(lines, isCramped() ? 1 : 2);
  const read = (): void => {
    tab.value = "Letters";
    story.state.value = "folded";
  };
  return (
    <>
      <h3>{title === "Contacts" ? `Contacts: ${summary}` : summary}</h3>
      <Lines lines={some} isDated={isDated} />
      {more}{" "}
      {title === "Letters" && (
        <button class="link more" onClick={read}>
          Open the letters
        </button>
      )}
    </>
  );
}

function Bar({ account, isOpen }: { account: Account; isOpen: boolean }): JSX.Element {
  const story = useStory();
  const isPlaying = story.beats.value !== undefined;
  const dismiss = (): void => {
    story.stop();
    story.dismiss();
    focusMap();
  };
  return (
    <div class="bar">
      <h2>
        <button
          class="plain"
          aria-expanded={isOpen}
          onClick={() => (story.state.value = isOpen ? "folded" : "open")}
        >
          <span>
            <span class={isOpen ? "" : "unseen"}>What happened </span>
            <small>
              {headlineOf(isOpen ? { ...account, destroyed: [], weakened: [] } : account).replace(
                /(^|· )(\d+) /g,
                "$1$2\u00a0",
              )}
            </small>
          </span>
        </button>
      </h2>
      {canBePlayed(standing(story.lines.value)) && (
        <button
          class={isOpen ? "primary" : ""}
          aria-label={isPlaying ? undefined : "Play it on the map"}
          onClick={() => (isPlaying ? story.stop() : story.play())}
        >
          {isPlaying ? "Stop" : "Play it"}
        </button>
      )}
      <button class="plain close" aria-label="Dismiss the account" onClick={dismiss}>
        ×
      </button>
    </div>
  );
}

export function AccountPanel(): JSX.Element {
  const story = useStory();
  const state = story.state.value;
  const account = state === "closed" ? undefined : story.account.value;
  const isOpen = state === "open";
  return (
    <>
      <p class="unseen" aria-live="polite">
        {account && `What happened: ${headlineOf(account)}`}
      </p>
      {account && (
        <section
          class={`account ${state} ${account.destroyed.length > 0 ? "grave" : ""}`}
          aria-label="What happened"
        >
          <Bar account={account} isOpen={isOpen} />
          {isOpen && (
            <div
              key={story.since.value}
              class="body"
              tabIndex={0}
              role="group"
              aria-label="Since you last acted"
            >
              <Losses {...account} />
              {account.sections.map((section) => (
                <Part key={section.title} {...section} isDated={!!account.turns} />
              ))}
            </div>
          )}
        </section>
      )}
    </>
  );
}
