// The frame of a page on which an import is looked over.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ConfirmButton } from "../ui/controls";
import { Logo } from "../ui/pictures";
import { useBack } from "./use-back";

export function ReviewPage({
  title,
  hasWork,
  close,
  actions,
  children,
}: {
  title: string;
  /** Whether there are choices that no draft has yet. */
  hasWork: boolean;
  close: () => void;
  actions: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const header = useRef<HTMLElement>(null);
  useBack(() => header.current?.querySelector<HTMLElement>(".leave")?.click(), hasWork);
  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (hasWork) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [hasWork]);
  return (
    <div class="import">
      <header ref={header} class="masthead">
        <Logo />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <ConfirmButton
          class="leave"
          label="Close"
          warning={hasWork ? "What you have chosen here will not be kept." : undefined}
          act={close}
        />
        {actions}
      </header>
      {children}
    </div>
  );
}
