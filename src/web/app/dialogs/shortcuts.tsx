import type { JSX } from 'preact';
import { capsOf } from '../commands/chords.ts';
import { SHORTCUT_GROUPS } from '../commands/groups.ts';
import { Dialog } from '../ui/dialog.tsx';

type Row = readonly [purpose: string, caps: readonly string[]];

const MOUSE: readonly Row[] = [
  ['Use the tool', ['Left button']],
  ['Erase', ['Right button']],
  ['Pan', ['Middle button']],
  ['Zoom', ['Wheel']],
];

export function ShortcutsDialog(): JSX.Element {
  return (
    <Dialog title="Shortcuts" isWide>
      <div class="shortcuts" role="group" aria-label="Keys" tabIndex={0}>
        {SHORTCUT_GROUPS.map(({ title, sections }) => (
          <Section
            key={title}
            title={title}
            rows={[...new Set(sections.flat())].flatMap(({ label, keys }) =>
              keys ? [[label.replace('…', ''), capsOf(keys[0])] as const] : [],
            )}
          />
        ))}
        <Section title="Mouse" rows={MOUSE} />
      </div>
    </Dialog>
  );
}

function Section({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(([purpose, caps]) => (
          <div key={purpose}>
            <dt>{purpose}</dt>
            <dd>
              {caps.map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
