import './side-panel.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { focusBoard } from '../board/board.tsx';
import { sidePanel, type SidePanelName } from '../panels.ts';
import { Button } from './button.tsx';

interface SidePanelProps {
  readonly name: SidePanelName;
  readonly title: string;
  /** A button for the heading. */
  readonly action: JSX.Element;
  readonly closeLabel: string;
  readonly children: ComponentChildren;
}

export function SidePanel({ name, title, action, closeLabel, children }: SidePanelProps): JSX.Element {
  const close = (): void => {
    sidePanel.value = undefined;
    focusBoard();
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
