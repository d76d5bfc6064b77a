/** A movement in cells. x grows to the right and y downward. */
export interface Displacement {
  readonly x: number;
  readonly y: number;
}

interface Common {
  /** What people type, as in `gosper-gun`. */
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  /** One short line of ASCII, without a full stop. */
  readonly description: string;
  /** Left out, as is the year, where the record is unclear. */
  readonly discoverer?: string;
  readonly year?: number;
  /** The name of a rule; Life if left out. */
  readonly rule?: string;
  /**
   * Rows of `.`, `#` and, for later states, digits; or the body of an RLE file, which ends in `!`.
   * Indents are ignored.
   */
  readonly cells: string;
}

interface Periodic extends Common {
  /** The least number of generations after which it repeats. A trail or stream counts, once it is steady. */
  readonly period: number;
}

interface Moving extends Periodic {
  /** How far it goes in one period. */
  readonly displacement: Displacement;
}

interface Methuselah extends Common {
  /** The first generation with nothing but still lifes, oscillators and escaping gliders. */
  readonly lifespan: number;
  /** The population in that generation, gliders included. */
  readonly finalPopulation: number;
}

/** The fields of each kind of entry. */
interface Fields {
  'still-life': Common;
  oscillator: Periodic;
  spaceship: Moving;
  /** Stays in place and emits spaceships. */
  gun: Periodic;
  /** Moves and leaves a trail. The cells may be a seed, from which the puffer emerges. */
  puffer: Moving;
  /** A small pattern that takes long to settle. */
  methuselah: Methuselah;
  /** After one period there are two of it: one displaced forward, and one as far backward. */
  replicator: Moving;
  /** Fills the plane, so its population grows as the square of time. */
  spacefiller: Periodic;
}

type Kind = keyof Fields;
export type EntryOf<Of extends Kind> = Fields[Of] & { readonly kind: Of };

export type CatalogEntry = { [Of in Kind]: EntryOf<Of> }[Kind];

/** Entries of one kind, which `withKind` adds to each. */
export type Entries<Of extends Kind> = readonly Fields[Of][];

export function withKind<Of extends Kind>(kind: Of, entries: Entries<Of>): EntryOf<Of>[] {
  return entries.map((entry) => ({ ...entry, kind }));
}
