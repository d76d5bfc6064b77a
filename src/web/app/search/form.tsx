import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasApgcodes } from '../../../core/analysis/objects/apgcode.ts';
import { parseSoupCount } from '../../../core/analysis/soup-search/plan.ts';
import { SOUP_SYMMETRIES } from '../../../core/cells/apgsearch-soup.ts';
import { LIFE } from '../../../core/rules/rule.ts';
import { newSeed } from '../../../core/util/random.ts';
import { messageOf } from '../../util/wording.ts';
import { useApp } from '../model/app.ts';
import { Button } from '../ui/button.tsx';
import { CountField, SelectField, TextField } from '../ui/fields.tsx';
import type { PageSearch } from './model.ts';

const KINDS: Record<string, string> = {
  '': 'Random, of any size',
  ...Object.fromEntries(SOUP_SYMMETRIES.map((name) => [name, `apgsearch’s ${name}`])),
};

export function SearchForm({ search }: { search: PageSearch }): JSX.Element {
  const shownRule = useApp().frames.rule.peek();
  const [fields, setFields] = useState(() => ({
    symmetry: '',
    size: '16x16',
    percent: '50',
    rule: (hasApgcodes(shownRule) ? shownRule : LIFE).text,
    seed: newSeed(),
    soups: '',
  }));
  const bound = (name: keyof typeof fields): { value: string; onChange: (value: string) => void } => ({
    value: fields[name],
    onChange: (value) => setFields((others) => ({ ...others, [name]: value })),
  });
  const start = async (): Promise<void> => {
    const { symmetry, size, percent, rule, seed, soups } = fields;
    const shape = symmetry
      ? { symmetry }
      : { size: size.replaceAll(' ', ''), density: Number(percent) / 100 };
    await search.start({ ...shape, rule, seed, soups: soups.trim() ? parseSoupCount(soups) : undefined });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    start().catch((error: unknown) => (search.problem.value = messageOf(error)));
  };
  return (
    <form onSubmit={submit} onInput={() => (search.problem.value = undefined)}>
      <p class="hint">Runs random soups until they settle, and counts what they leave.</p>
      <SelectField label="Soups" options={KINDS} {...bound('symmetry')} />
      {!fields.symmetry && (
        <div class="pair">
          <TextField label="Size" {...bound('size')} />
          <CountField label="Density, %" min={0} max={100} step="any" {...bound('percent')} />
        </div>
      )}
      <div class="pair">
        <TextField label="Rule" {...bound('rule')} />
        <TextField label="Seed" {...bound('seed')} />
      </div>
      <TextField label="How many" placeholder="until paused" {...bound('soups')} />
      <Button label="Start" icon={Play} showsLabel type="submit" isPrimary />
    </form>
  );
}
