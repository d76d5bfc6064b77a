import './side-panel.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type SidePanelName } from '../model/panels.ts';
import { Button } from './button.tsx';
import { useApp } from '../model/app.ts';

interface SidePanelProps {
  readonly name: SidePanelName;
  readonly title: string;
  /** A button for the heading. */
  readonly action: JSX.Element;
  readonly closeLabel: string;
  readonly children: ComponentChildren;
}

export function SidePanel({ name, title, action, closeLabel, children }: SidePanelProps): JSX.Element {
  const app = useApp();
  const close = (): void => {
    app.panels.side.value = undefined;
    app.focusBoard();
  };
  return (
    <section class={`side-panel ${name}`} aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        {action}
        <Button label={closeLabel} icon={X} onClick={close} />
      </div>
      {children}
    </section>
  );
}
