import type { Entries } from './entry.ts';

/** The fast puffers, then rakes, whose trail is gliders, then the switch engines. */
export const PUFFERS: Entries<'puffer'> = [
  {
    id: 'puffer-1',
    name: 'Puffer 1',
    description: 'The first moving pattern seen to leave a lasting trail',
    discoverer: 'Bill Gosper',
    year: 1971,
    period: 128,
    displacement: { x: 0, y: -64 },
    cells: `
      .###......#.....#......###.
      #..#.....###...###.....#..#
      ...#....##.#...#.##....#...
      ...#...................#...
      ...#..#.............#..#...
      ...#..##...........##..#...
      ..#...##...........##...#..`,
  },
  {
    id: 'puffer-train',
    name: 'Puffer train',
    aliases: ['puffer 2'],
    description: 'Two ships escort an engine that pours out thick smoke',
    discoverer: 'Bill Gosper',
    year: 1971,
    period: 140,
    displacement: { x: 0, y: -70 },
    cells: `
      .###...........###
      #..#..........#..#
      ...#....###......#
      ...#....#..#.....#
      ..#....#........#.`,
  },
  {
    id: 'blinker-puffer',
    name: 'Blinker puffer',
    description: 'Lays a tidy row of blinkers',
    discoverer: 'Robert Wainwright',
    year: 1984,
    period: 8,
    displacement: { x: -4, y: 0 },
    cells: `
      ...#.....
      .#...#...
      #........
      #....#...
      #####....
      .........
      .........
      .........
      .##......
      ##.###...
      .####....
      ..##.....
      .........
      .....##..
      ...#....#
      ..#......
      ..#.....#
      ..######.`,
  },
  {
    id: 'pufferfish',
    name: 'Pufferfish',
    description: 'Drops blocks two at a time; it came out of a random soup',
    discoverer: 'Richard Schank',
    year: 2014,
    period: 12,
    displacement: { x: 0, y: -6 },
    cells: `
      ...#.......#...
      ..###.....###..
      .##..#...#..##.
      ...###...###...
      ...............
      ....#.....#....
      ..#..#...#..#..
      #.....#.#.....#
      ##....#.#....##
      ......#.#......
      ...#.#...#.#...
      ....#.....#....`,
  },
  {
    id: 'space-rake',
    name: 'Space rake',
    description: 'A flying gun whose gliders slant forward',
    period: 20,
    displacement: { x: 10, y: 0 },
    cells: `
      ...........##.....####
      .........##.##...#...#
      .........####........#
      ..........##.....#..#.
      ......................
      ........#.............
      .......##........##...
      ......#.........#..#..
      .......#####....#..#..
      ........####...##.##..
      ...........#....##....
      ......................
      ......................
      ......................
      ..................####
      #..#.............#...#
      ....#................#
      #...#............#..#.
      .####.................`,
  },
  {
    id: 'backrake',
    name: 'Backrake',
    description: 'A flying gun whose gliders slant backward',
    discoverer: 'Jason Summers',
    period: 8,
    displacement: { x: 0, y: -4 },
    cells: `
      .....###...........###.....
      ....#...#.........#...#....
      ...##....#.......#....##...
      ..#.#.##.##.....##.##.#.#..
      .##.#....#.##.##.#....#.##.
      #....#...#..#.#..#...#....#
      ............#.#............
      ##.......##.#.#.##.......##
      ............#.#............
      ......###.........###......
      ......#...#.........#......
      ......#.#....###...........
      ............#..#....##.....
      ...............#...........
      ...........#...#...........
      ...........#...#...........
      ...............#...........
      ............#.#............`,
  },
  {
    id: 'block-layer',
    name: 'Block-laying switch engine',
    description: "Grows for ever from Paul Callahan's seed of ten cells",
    discoverer: 'Charles Corderman',
    year: 1971,
    period: 288,
    displacement: { x: -24, y: -24 },
    cells: `
      ......#.
      ....#.##
      ....#.#.
      ....#...
      ..#.....
      #.#.....`,
  },
  {
    id: 'glider-producer',
    name: 'Glider-producing switch engine',
    aliases: ['time bomb'],
    description: "Sends gliders ahead; the seed is Doug Petrie's time bomb",
    discoverer: 'Charles Corderman',
    year: 1971,
    period: 384,
    displacement: { x: -32, y: -32 },
    cells: `
      .#...........##
      #.#....#......#
      .......#....#..
      ..#..#...#..#..
      ..##......#....
      ...#...........`,
  },
  {
    id: 'noahs-ark',
    name: "Noah's ark",
    description: 'Two switch engines that leave a whole zoo behind',
    discoverer: 'Charles Corderman',
    year: 1971,
    period: 1344,
    displacement: { x: -112, y: -112 },
    cells: `
      ..........#.#..
      .........#.....
      ..........#..#.
      ............###
      ...............
      ...............
      ...............
      ...............
      ...............
      .#.............
      #.#............
      ...............
      #..#...........
      ..##...........
      ...#...........`,
  },
];
