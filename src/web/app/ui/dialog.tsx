import './dialog.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { useApp } from '../model/app.ts';

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

const CONTROLS = ':is(input, select, textarea, button):enabled, [tabindex]';

/** A modal dialog, open for as long as it is rendered. Its first control gets the focus. */
export function Dialog({ title, isWide, children }: DialogProps): JSX.Element {
  const { closeDialog } = useApp().panels;
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Where the contents scroll, the browser gives the focus to what holds them.
    const body = dialog?.querySelector('h2 + div');
    if (body === document.activeElement)
      body?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
    // Closing, unlike removal, returns the focus to where it was.
    return () => dialog?.close();
  }, []);
  const cancel = (event: Event): void => {
    // A file input's `cancel` bubbles up to here too.
    if (event.target === element.current) closeDialog();
  };
  return (
    <dialog
      ref={element}
      class={isWide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={cancel}
    >
      <h2 id={titleId}>{title}</h2>
      <div>{children}</div>
      <Button label="Close" icon={X} onClick={closeDialog} />
    </dialog>
  );
}
