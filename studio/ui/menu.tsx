import { Fragment, type JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './icons.js';

export interface MenuGroup {
  readonly title: string;
  readonly items: readonly { readonly label: string; readonly detail?: string; run(): unknown }[];
}

/** A button that drops a list of actions. `groups` is asked anew each time that it opens. */
export function Menu({ label, icon, groups }: { label: string; icon: IconName; groups(): MenuGroup[] }): JSX.Element {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [shown, setShown] = useState<MenuGroup[]>([]);

  function prepare({ currentTarget: menu, newState }: ToggleEvent & { currentTarget: HTMLElement }): void {
    if (newState !== 'open' || !button.current) return;
    setShown(groups().filter(({ items }) => items.length > 0));
    const { bottom, right } = button.current.getBoundingClientRect();
    menu.style.top = `${bottom + 6}px`;
    menu.style.right = `${Math.max(8, Math.min(innerWidth - right, innerWidth - 328))}px`;
  }
  function moveFocus(event: KeyboardEvent): void {
    const items = [...(document.getElementById(id)?.querySelectorAll('button') ?? [])];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !document.getElementById(id)?.matches(':popover-open')) return;
    event.preventDefault();
    items.at((items.indexOf(event.target as HTMLButtonElement) + by) % items.length)?.focus();
  }
  return (
    <>
      <button ref={button} type="button" class="roomy" title={label} popovertarget={id} onKeyDown={moveFocus}>
        <Icon name={icon} />
        <span>{label}</span>
      </button>
      <div id={id} class="menu" popover="auto" onBeforeToggle={prepare}>
        {shown.map(({ title, items }) => (
          <Fragment key={title}>
            <h2>{title}</h2>
            {items.map(({ label, detail, run }) => (
              <button
                key={label + detail}
                type="button"
                popovertarget={id}
                popovertargetaction="hide"
                onClick={run}
                onKeyDown={moveFocus}
              >
                <span>{label}</span>
                {detail && <small>{detail}</small>}
              </button>
            ))}
          </Fragment>
        ))}
      </div>
    </>
  );
}
