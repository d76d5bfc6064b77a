import type { Entries } from './entry.ts';

/** By period. */
export const OSCILLATORS: Entries<'oscillator'> = [
  {
    id: 'blinker',
    name: 'Blinker',
    description: 'Three cells that flip between a row and a column',
    discoverer: 'John Conway',
    year: 1970,
    period: 2,
    cells: `
      ###`,
  },
  {
    id: 'toad',
    name: 'Toad',
    description: 'Two offset rows that puff out and draw back',
    discoverer: 'Simon Norton',
    year: 1970,
    period: 2,
    cells: `
      .###
      ###.`,
  },
  {
    id: 'beacon',
    name: 'Beacon',
    description: 'Two blocks whose inner corners flash',
    discoverer: 'John Conway',
    year: 1970,
    period: 2,
    cells: `
      ##..
      #...
      ...#
      ..##`,
  },
  {
    id: 'clock',
    name: 'Clock',
    description: 'Six cells that seem to tick around their centre',
    discoverer: 'Simon Norton',
    year: 1970,
    period: 2,
    cells: `
      ..#.
      #.#.
      .#.#
      .#..`,
  },
  {
    id: 'bipole',
    name: 'Bipole',
    description: 'The shortest of the barber poles',
    period: 2,
    cells: `
      ##...
      #.#..
      .....
      ..#.#
      ...##`,
  },
  {
    id: 'spark-coil',
    name: 'Spark coil',
    description: 'A spark jumps the gap between two fixed halves',
    year: 1971,
    period: 2,
    cells: `
      ##....##
      #.#..#.#
      ..#..#..
      #.#..#.#
      ##....##`,
  },
  {
    id: 'pulsar',
    name: 'Pulsar',
    description: 'Large and symmetric, yet it often turns up by chance',
    discoverer: 'John Conway',
    year: 1970,
    period: 3,
    cells: `
      ..###...###..
      .............
      #....#.#....#
      #....#.#....#
      #....#.#....#
      ..###...###..
      .............
      ..###...###..
      #....#.#....#
      #....#.#....#
      #....#.#....#
      .............
      ..###...###..`,
  },
  {
    id: 'caterer',
    name: 'Caterer',
    description: 'Twelve cells that hold out a lone spark',
    discoverer: 'Dean Hickerson',
    year: 1989,
    period: 3,
    cells: `
      ..#.....
      #...####
      #...#...
      #.......
      ...#....
      .##.....`,
  },
  {
    id: 'mold',
    name: 'Mold',
    aliases: ['mould'],
    description: 'A loaf with a flickering growth on one side',
    discoverer: 'Achim Flammenkamp',
    year: 1988,
    period: 4,
    cells: `
      ...##.
      ..#..#
      #..#.#
      ....#.
      #.##..
      .#....`,
  },
  {
    id: 'pinwheel',
    name: 'Pinwheel',
    description: 'Three cells turn inside a fixed frame',
    discoverer: 'Simon Norton',
    year: 1970,
    period: 4,
    cells: `
      ......##....
      ......##....
      ............
      ....####....
      ##.#....#...
      ##.#..#.#...
      ...#...##.##
      ...#.#..#.##
      ....####....
      ............
      ....##......
      ....##......`,
  },
  {
    id: 'octagon-2',
    name: 'Octagon 2',
    aliases: ['octagon II'],
    description: 'A ring that swells and shrinks',
    discoverer: 'Sol Goodman and Arthur Taber',
    year: 1971,
    period: 5,
    cells: `
      ...##...
      ..#..#..
      .#....#.
      #......#
      #......#
      .#....#.
      ..#..#..
      ...##...`,
  },
  {
    id: 'fumarole',
    name: 'Fumarole',
    description: 'A vent that throws up a pair of sparks',
    discoverer: 'Dean Hickerson',
    year: 1989,
    period: 5,
    cells: `
      ...##...
      .#....#.
      .#....#.
      .#....#.
      ..#..#..
      #.#..#.#
      ##....##`,
  },
  {
    id: 'unix',
    name: 'Unix',
    description: 'Two blocks gnaw at a shape that keeps growing back',
    discoverer: 'David Buckingham',
    year: 1976,
    period: 6,
    cells: `
      .##.....
      .##.....
      ........
      .#......
      #.#.....
      #..#..##
      ....#.##
      ..##....`,
  },
  {
    id: 'figure-eight',
    name: 'Figure eight',
    aliases: ['figure 8'],
    description: 'Two solid squares that burst and form again',
    discoverer: 'Simon Norton',
    year: 1970,
    period: 8,
    cells: `
      ###...
      ###...
      ###...
      ...###
      ...###
      ...###`,
  },
  {
    id: 'koks-galaxy',
    name: "Kok's galaxy",
    aliases: ['galaxy'],
    description: 'Four arms that whirl like a spiral galaxy',
    discoverer: 'Jan Kok',
    year: 1971,
    period: 8,
    cells: `
      ######.##
      ######.##
      .......##
      ##.....##
      ##.....##
      ##.....##
      ##.......
      ##.######
      ##.######`,
  },
  {
    id: 'tumbler',
    name: 'Tumbler',
    description: 'Turns itself upside down every seven generations',
    discoverer: 'George Collins',
    year: 1970,
    period: 14,
    cells: `
      .#.....#.
      #.#...#.#
      #..#.#..#
      ..#...#..
      ..##.##..`,
  },
  {
    id: 'pentadecathlon',
    name: 'Pentadecathlon',
    description: 'What a row of ten cells turns into',
    discoverer: 'John Conway',
    year: 1970,
    period: 15,
    cells: `
      ..#....#..
      ##.####.##
      ..#....#..`,
  },
  {
    id: 'queen-bee-shuttle',
    name: 'Queen bee shuttle',
    description: 'Lays a beehive at each turn, which is then cleared away',
    discoverer: 'Bill Gosper',
    year: 1970,
    period: 30,
    cells: `
      .........#............
      .......#.#............
      ......#.#.............
      ##...#..#.............
      ##....#.#.............
      .......#.#........##..
      .........#........#.#.
      ....................#.
      ....................##`,
  },
  {
    id: 'twin-bees-shuttle',
    name: 'Twin bees shuttle',
    description: 'A mirrored pair that runs to and fro between blocks',
    discoverer: 'Bill Gosper',
    year: 1971,
    period: 46,
    cells: `
      .##........................
      .##........................
      ...........................
      ...............#...........
      ##.............##........##
      ##..............##.......##
      ...........##..##..........
      ...........................
      ...........................
      ...........................
      ...........##..##..........
      ##..............##.........
      ##.............##..........
      ...............#...........
      ...........................
      .##........................
      .##........................`,
  },
];
