import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../model/app.ts';

/** Takes a file that is dropped anywhere on the page, and says so while one is held over it. */
export function DropZone({ onFile }: { readonly onFile: (file: File) => void }): JSX.Element | null {
  const { notices } = useApp();
  const [isHeldOver, setHeldOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const forFiles = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, forFiles, { signal: listening.signal });
    };
    listen('dragover', () => setHeldOver(true));
    listen('dragleave', ({ relatedTarget }) => setHeldOver(relatedTarget !== null));
    listen('drop', ({ dataTransfer }) => {
      setHeldOver(false);
      const files = [...(dataTransfer?.files ?? [])];
      if (files.length > 1) notices.show('One file opens at a time, so the first was taken.');
      if (files.length > 0) onFile(files[0]);
    });
    return () => listening.abort();
  }, [onFile]);
  return isHeldOver ? <div class="drop-zone">Drop a pattern or a picture</div> : null;
}
