import { LifeError } from '../util/errors.ts';
import { readPattern } from '../formats/read.ts';
import { CellsBuilder } from '../cells/builder.ts';
import type { Cells } from '../cells/cells.ts';
import { createPattern, type Pattern } from '../pattern/pattern.ts';
import { closestName, nameKey, quote } from '../util/text.ts';
import { describeBehaviour, describeWithCredit } from './behaviour.ts';
import { GUNS } from './entries/guns.ts';
import { METHUSELAHS } from './entries/methuselahs.ts';
import { OSCILLATORS } from './entries/oscillators.ts';
import { OTHER_OSCILLATORS, OTHER_SPACESHIPS, OTHER_STILL_LIFES } from './entries/other-families.ts';
import { PUFFERS } from './entries/puffers.ts';
import { REPLICATORS } from './entries/replicators.ts';
import { SPACEFILLERS } from './entries/spacefillers.ts';
import { SPACESHIPS } from './entries/spaceships.ts';
import { STILL_LIFES } from './entries/still-lifes.ts';
import { type CatalogEntry, withKind } from './entries/entry.ts';

/** @internal */
export { describeBehaviour, describeWithCredit };
/** @internal */
export type { CatalogEntry };

/** Fewer letters than this are part of too many names to mean one of them. */
const SHORTEST_FRAGMENT = 3;

/** @internal Entries of one kind lie together. */
export const CATALOG: readonly CatalogEntry[] = [
  ...withKind('still-life', [...STILL_LIFES, ...OTHER_STILL_LIFES]),
  ...withKind('oscillator', [...OSCILLATORS, ...OTHER_OSCILLATORS]),
  ...withKind('spaceship', [...SPACESHIPS, ...OTHER_SPACESHIPS]),
  ...withKind('gun', GUNS),
  ...withKind('puffer', PUFFERS),
  ...withKind('methuselah', METHUSELAHS),
  ...withKind('replicator', REPLICATORS),
  ...withKind('spacefiller', SPACEFILLERS),
];

/**
 * A classic pattern by name, such as `glider` or `Gosper glider gun`; case, spaces and hyphens do not matter.
 * Throws a LifeError for an unknown name, with the nearest known one.
 */
export function catalogPattern(name: string): Pattern {
  const entry = findEntry(name);
  if (entry) return patternOf(entry);
  const suggestion = suggestEntry(name);
  const advice = suggestion ? `: did you mean ${suggestion}?` : '';
  throw new LifeError(`the catalogue has no pattern named ${quote(name)}${advice}`);
}

/** @internal The entry with this id, name or alias. */
export function findEntry(name: string): CatalogEntry | undefined {
  const key = nameKey(name);
  return CATALOG.find((entry) => keysOf(entry).includes(key));
}

/** @internal The id that a partial or misspelt name most likely means. */
export function suggestEntry(name: string): string | undefined {
  const key = nameKey(name);
  if (key.length < SHORTEST_FRAGMENT) return findEntry(name)?.id;
  const misspelt = closestName(name, CATALOG.flatMap(keysOf));
  const entry =
    findEntry(name) ??
    CATALOG.find(({ id }) => id.split('-').includes(key)) ??
    (misspelt === undefined ? undefined : findEntry(misspelt)) ??
    CATALOG.find((candidate) => keysOf(candidate).some((known) => known.includes(key)));
  return entry?.id;
}

/**
 * @internal The entries that mention every word of the query. An exact name comes first, then the names that
 * contain the query, then the rest; among each, Life's patterns lead. An empty query finds everything.
 */
export function searchCatalog(query: string): CatalogEntry[] {
  const key = nameKey(query);
  const rank = (entry: CatalogEntry): number => {
    const keys = keysOf(entry);
    return keys.includes(key) ? 0 : keys.some((known) => known.includes(key)) ? 1 : 2;
  };
  const words = wordsOf(query);
  return CATALOG.filter((entry) => rank(entry) < 2 || words.every((word) => mentions(entry, word))).toSorted(
    (a, b) => rank(a) - rank(b) || (key ? Number('rule' in a) - Number('rule' in b) : 0),
  );
}

/** @internal On the unbounded plane, with the top-left of its box at (0, 0). */
export function patternOf({ cells, rule = 'Life', name, discoverer, description }: CatalogEntry): Pattern {
  return createPattern({ cells: readCells(cells), rule, name, author: discoverer, comments: [description] });
}

function readCells(text: string): Cells {
  const rows = text.trim().replaceAll(' ', '');
  if (rows.endsWith('!')) return readPattern(`x = 0, y = 0\n${rows}`).cells;
  const builder = new CellsBuilder();
  for (const [y, row] of rows.split('\n').entries()) {
    for (const { 0: mark, index: x } of row.matchAll(/[^.]/g))
      builder.addCell(x, y, mark === '#' ? 1 : Number(mark));
  }
  return builder.build();
}

function namesOf({ id, name, aliases = [] }: CatalogEntry): string[] {
  return [id, name, ...aliases];
}

function keysOf(entry: CatalogEntry): string[] {
  return namesOf(entry).map(nameKey);
}

/** Letters match the start of a word, since people search as they type. A number matches only whole. */
function mentions(entry: CatalogEntry, word: string): boolean {
  const { kind, description, discoverer, year } = entry;
  const facts = [...namesOf(entry), `${kind}s`, describeBehaviour(entry), description, discoverer, year];
  return wordsOf(facts.join(' ')).some((known) =>
    /\d$/.test(word) ? known === word : known.startsWith(word),
  );
}

/** A speed such as `2c/7` is one word, and so is `1,103`. */
function wordsOf(text: string): string[] {
  return text
    .replace(/,(?=\d)/g, '')
    .split(/[\s,;-]+/)
    .map(nameKey);
}
