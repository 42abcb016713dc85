import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

export interface Tab {
  name: string;
  /** How many items in the tab need attention. */
  badge?: number;
  content: () => ComponentChildren;
}

interface TabsProps {
  tabs: Tab[];
  chosen: Signal<string>;
  /** Called even if the tab is already the chosen one. */
  onPress?: () => void;
}

export function Tabs({ tabs, chosen, onPress }: TabsProps): JSX.Element {
  const index = Math.max(
    0,
    tabs.findIndex(({ name }) => name === chosen.value),
  );
  const current = tabs[index];
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const next = tabs.at((index + (key === "ArrowLeft" ? -1 : 1)) % tabs.length);
    if (!next || !["ArrowLeft", "ArrowRight"].includes(key)) return;
    chosen.value = next.name;
    document.getElementById(`tab-${next.name}`)?.focus();
  };
  return (
    <>
      <div role="tablist" onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.name}
            id={`tab-${tab.name}`}
            role="tab"
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => {
              chosen.value = tab.name;
              onPress?.();
            }}
          >
            {tab.name}
            {!!tab.badge && <span class="badge">{tab.badge}</span>}
          </button>
        ))}
      </div>
      <h2 class="unseen">{current?.name}</h2>
      <div
        key={current?.name}
        role="tabpanel"
        tabIndex={0}
        aria-labelledby={`tab-${current?.name ?? ""}`}
      >
        {current?.content()}
      </div>
    </>
  );
}
