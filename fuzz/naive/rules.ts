// A second reader of the rules that only count neighbours, with no code shared with the product.

export interface NaiveRule {
  readonly states: number;
  /** By the nine cells in reading order, the first in the highest bit. */
  readonly table: Uint8Array;
}

const NEIGHBOURS = { '': '111101111', h: '110101011', v: '010101010' };

/** Undefined for a name, a MAP, and a rule with Hensel's letters. */
export function naiveRule(text: string): NaiveRule | undefined {
  const spelling = text.toLowerCase().replace(/\s/g, '').replace(/[_\\]/g, '/');
  if (!/^[\d/bsghv]*$/.test(spelling.replace(/(?<=^|\/)c(?=\d)/, 'g'))) return undefined;
  const shape = (/[hv]/.exec(spelling)?.[0] ?? '') as keyof typeof NEIGHBOURS;

  // A part is known by its letter, and those without one fill the gaps in this order.
  const parts = spelling
    .replace(shape, '')
    .replace('c', 'g')
    .split(/\/|(?<!\/)(?=[bsg])/);
  const unlabelled = parts.filter((part) => /^\d*$/.test(part));
  const [survival, birth, states] = ['s', 'b', 'g'].map(
    (letter) => parts.find((part) => part.startsWith(letter))?.slice(1) ?? unlabelled.shift() ?? '',
  );
  const mask = parseInt(NEIGHBOURS[shape], 2);
  const table = new Uint8Array(512).map((_, cells) => {
    const count = (cells & mask).toString(2).replaceAll('0', '').length;
    return Number((cells & 16 ? survival : birth).includes(String(count)));
  });
  return { states: Number(states || 2), table };
}
