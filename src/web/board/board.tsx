import './board.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attachPointer } from './pointer.ts';
import { attachSurface } from './surface.ts';
import { isPanning } from './view.ts';

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
}

/** The drawing surface. It fills its positioned parent, and stays for the life of the page. */
export function Board(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    attachSurface(host.current);
    attachPointer(host.current);
  }, []);
  return (
    <div
      ref={host}
      class={isPanning.value ? 'board panning' : 'board'}
      data-testid="board"
      role="application"
      aria-label="Board. Press question mark for the keys."
      tabIndex={0}
    />
  );
}
