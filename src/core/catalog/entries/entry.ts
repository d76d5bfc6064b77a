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

export interface StillLife extends Common {
  readonly kind: 'still-life';
}

export interface Oscillator extends Periodic {
  readonly kind: 'oscillator';
}

export interface Spaceship extends Moving {
  readonly kind: 'spaceship';
}

/** Stays in place and emits spaceships. */
export interface Gun extends Periodic {
  readonly kind: 'gun';
}

/** Moves and leaves a trail. The cells may be a seed, from which the puffer emerges. */
export interface Puffer extends Moving {
  readonly kind: 'puffer';
}

/** A small pattern that takes long to settle. */
export interface Methuselah extends Common {
  readonly kind: 'methuselah';
  /** The first generation with nothing but still lifes, oscillators and escaping gliders. */
  readonly lifespan: number;
  /** The population in that generation, gliders included. */
  readonly finalPopulation: number;
}

/** After one period there are two of it: one displaced forward, and one as far backward. */
export interface Replicator extends Moving {
  readonly kind: 'replicator';
}

/** Fills the plane, so its population grows as the square of time. */
export interface Spacefiller extends Periodic {
  readonly kind: 'spacefiller';
}

export type CatalogEntry =
  StillLife | Oscillator | Spaceship | Gun | Puffer | Methuselah | Replicator | Spacefiller;
