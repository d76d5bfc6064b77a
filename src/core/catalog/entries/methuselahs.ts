import type { Entries } from './entry.ts';

/** The R-pentomino, which was the first, and then by lifespan. */
export const METHUSELAHS: Entries<'methuselah'> = [
  {
    id: 'r-pentomino',
    name: 'R-pentomino',
    aliases: ['F-pentomino'],
    description: 'Five cells of chaos, where the glider was first seen',
    discoverer: 'John Conway',
    lifespan: 1103,
    finalPopulation: 116,
    cells: `
      .##
      ##.
      .#.`,
  },
  {
    id: 'herschel',
    name: 'Herschel',
    description: 'The burst that carries signals through Life circuits',
    lifespan: 128,
    finalPopulation: 24,
    cells: `
      #..
      #.#
      ###
      ..#`,
  },
  {
    id: 'diehard',
    name: 'Diehard',
    description: 'Seven cells that struggle on, and leave nothing',
    lifespan: 130,
    finalPopulation: 0,
    cells: `
      ......#.
      ##......
      .#...###`,
  },
  {
    id: 'b-heptomino',
    name: 'B-heptomino',
    description: 'Lunges forward, and so drives many guns and puffers',
    lifespan: 148,
    finalPopulation: 28,
    cells: `
      #.##
      ###.
      .#..`,
  },
  {
    id: 'pi-heptomino',
    name: 'Pi-heptomino',
    aliases: ['pi'],
    description: 'An arch that blooms in mirror symmetry',
    lifespan: 173,
    finalPopulation: 55,
    cells: `
      ###
      #.#
      #.#`,
  },
  {
    id: 'thunderbird',
    name: 'Thunderbird',
    description: 'Two blinkers set too close together',
    lifespan: 243,
    finalPopulation: 46,
    cells: `
      ###
      ...
      .#.
      .#.
      .#.`,
  },
  {
    id: 'switch-engine',
    name: 'Switch engine',
    description: 'Crawls along a diagonal until its exhaust catches it',
    discoverer: 'Charles Corderman',
    year: 1971,
    lifespan: 3911,
    finalPopulation: 842,
    cells: `
      .#.#..
      #.....
      .#..#.
      ...###`,
  },
  {
    id: 'acorn',
    name: 'Acorn',
    description: 'Seven cells that grow into a forest',
    discoverer: 'Charles Corderman',
    year: 1971,
    lifespan: 5206,
    finalPopulation: 633,
    cells: `
      .#.....
      ...#...
      ##..###`,
  },
  {
    id: 'rabbits',
    name: 'Rabbits',
    description: 'Nine cells that breed and breed',
    discoverer: 'Andrew Trevorrow',
    year: 1986,
    lifespan: 17331,
    finalPopulation: 1744,
    cells: `
      #...###
      ###..#.
      .#.....`,
  },
  {
    id: 'blom',
    name: 'Blom',
    description: 'Thirteen cells in five rows that outlast the rabbits',
    discoverer: 'Dean Hickerson',
    year: 2002,
    lifespan: 23314,
    finalPopulation: 2740,
    cells: `
      #..........#
      .####......#
      ..##.......#
      ..........#.
      ........#.#.`,
  },
  {
    id: 'lidka',
    name: 'Lidka',
    description: 'A small blast, and one distant tub that keeps it going',
    discoverer: 'Andrzej Okrasinski and David Bell',
    year: 2005,
    lifespan: 29055,
    finalPopulation: 1625,
    cells: `
      .#.......
      #.#......
      .#.......
      .........
      .........
      .........
      .........
      .........
      .........
      .........
      ........#
      ......#.#
      .....##.#
      .........
      ....###..`,
  },
  {
    id: 'edna',
    name: 'Edna',
    description: 'A 20x20 soup that takes unusually long to cool',
    discoverer: 'Erik de Neve',
    lifespan: 31192,
    finalPopulation: 3600,
    cells: `
      ..#..#..#.....#....#
      ..##....#..#..##.#..
      .####.##.####.#.#.#.
      ##.#.....##.##..###.
      ........#..#..###...
      ###.##...#..#..#...#
      .####.....#..###..##
      #.#..#...#.....#.#..
      ##.#.##.###.#.......
      ..#..##.....#.#..#.#
      ##..#.#.##...#..##..
      ....#.#...#.#....##.
      .#..#.#....#..##....
      ###...#...#....####.
      ##.##......#....#..#
      .....#...#.#......##
      ......#..#.....#.#..
      ........#..#..#.#...
      ..####.#..#.##.....#
      #.##..#......##.###.`,
  },
];
