import type { Entries } from './entry.ts';

export const REPLICATORS: Entries<'replicator'> = [
  {
    id: 'replicator',
    name: 'HighLife replicator',
    description: 'Copies itself along a diagonal, again and again',
    discoverer: 'Nathan Thompson',
    year: 1994,
    rule: 'HighLife',
    period: 12,
    displacement: { x: 2, y: 2 },
    cells: `
      ..###
      .#..#
      #...#
      #..#.
      ###..`,
  },
];
