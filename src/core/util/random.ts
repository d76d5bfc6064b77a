/** Returns 32 random bits a call, as an unsigned integer. */
export type Random = () => number;

/** Chris Doty-Humphrey's "small fast counting" generator: the same seed gives the same numbers everywhere. */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0, 0, 0, 1];
  const next: Random = () => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    next();
    next();
  }
  for (let round = 0; round < 16; round++) next();
  return next;
}

/** A seed that nobody chose, and that is short enough to note down. */
export function newSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
