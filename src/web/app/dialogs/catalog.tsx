import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type CatalogEntry,
  describeBehaviour,
  describeWithCredit,
  findEntry,
  patternOf,
  searchCatalog,
} from '../../../core/catalog/catalog.ts';
import { writePattern } from '../../../core/formats/write.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { paintCells } from './preview.tsx';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import { type App, useApp } from '../model/app.ts';

const THUMBNAIL = { width: 124, height: 80 };

const SHELVES: Readonly<Record<string, readonly CatalogEntry['kind'][] | undefined>> = {
  All: undefined,
  'Still lifes': ['still-life'],
  Oscillators: ['oscillator'],
  Spaceships: ['spaceship'],
  Guns: ['gun'],
  Methuselahs: ['methuselah'],
  Growers: ['puffer', 'replicator', 'spacefiller'],
};

/** What a newcomer should meet first. */
const FAVOURITES = ['glider', 'gosper-gun', 'pulsar', 'r-pentomino', 'lwss'];

function search(query: string): CatalogEntry[] {
  const first = query.trim() === '' ? FAVOURITES.flatMap((name) => findEntry(name) ?? []) : [];
  return [...new Set([...first, ...searchCatalog(query)])];
}

export function CatalogDialog(): JSX.Element {
  const app = useApp();
  const [query, setQuery] = useState('');
  const [shelf, setShelf] = useState('All');
  const found = search(query).filter(({ kind }) => SHELVES[shelf]?.includes(kind) ?? true);
  const stampFirst = (event: Event): void => {
    event.preventDefault();
    if (found.length > 0) stamp(app, found[0]);
  };
  return (
    <Dialog title="Catalogue" isWide>
      <div class="catalog">
        <form role="search" onSubmit={stampFirst}>
          <input
            type="text"
            role="searchbox"
            aria-label="Search the catalogue"
            placeholder="Search: glider, period 3, c/4, Gosper…"
            autocomplete="off"
            spellcheck={false}
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        </form>
        <div class="shelves">
          {Object.keys(SHELVES).map((name) => (
            <Button key={name} label={name} aria-pressed={name === shelf} onClick={() => setShelf(name)} />
          ))}
        </div>
        <ul key={`${shelf} ${query}`}>
          {found.map((entry) => (
            <Card key={entry.id} entry={entry} />
          ))}
        </ul>
        <p class="hint" role="status">
          {found.length === 0 ? 'No pattern matches.' : 'Pick one to stamp, or its folder to open it.'}
        </p>
      </div>
    </Dialog>
  );
}

function Card({ entry }: { entry: CatalogEntry }): JSX.Element {
  const app = useApp();
  const { name } = entry;
  const canvas = useRef<HTMLCanvasElement>(null);
  // Drawing them all at once would hold up the page.
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      if (!canvas.current || !changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const { cells, rule } = patternOf(entry);
      paintCells(canvas.current, cells, rule, THUMBNAIL);
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [entry]);
  return (
    <li>
      <button type="button" class="card" title={describeWithCredit(entry)} onClick={() => stamp(app, entry)}>
        <span class="preview">
          <canvas ref={canvas} width={1} height={1} aria-hidden />
        </span>
        <strong>{name}</strong> <small class="hint">{describeBehaviour(entry)}</small>
      </button>
      <Button label={`Open ${name}`} icon={FolderOpen} onClick={() => open(app, entry)} />
    </li>
  );
}

function stamp(app: App, entry: CatalogEntry): void {
  app.panels.closeDialog();
  app.attempt(COMMANDS.paste(app, { text: writePattern(patternOf(entry), 'rle'), repeats: true }));
}

function open({ panels, files, session }: App, entry: CatalogEntry): void {
  panels.closeDialog();
  void files.open('That pattern', session.files.openText(writePattern(patternOf(entry), 'rle')));
}
