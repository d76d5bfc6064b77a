import type { Entries } from './entry.ts';

/** The natural ships first, then the other straight, diagonal and oblique ones, then other rules' ships. */
export const SPACESHIPS: Entries<'spaceship'> = [
  {
    id: 'glider',
    name: 'Glider',
    description: 'Five cells that walk; the smallest spaceship of Life',
    discoverer: 'Richard Guy',
    period: 4,
    displacement: { x: 1, y: 1 },
    cells: `
      .#.
      ..#
      ###`,
  },
  {
    id: 'lwss',
    name: 'Lightweight spaceship',
    description: 'The smallest ship that flies along a row',
    discoverer: 'John Conway',
    year: 1970,
    period: 4,
    displacement: { x: 2, y: 0 },
    cells: `
      #..#.
      ....#
      #...#
      .####`,
  },
  {
    id: 'mwss',
    name: 'Middleweight spaceship',
    description: 'One cell longer than the lightweight',
    discoverer: 'John Conway',
    year: 1970,
    period: 4,
    displacement: { x: 2, y: 0 },
    cells: `
      ..#...
      #...#.
      .....#
      #....#
      .#####`,
  },
  {
    id: 'hwss',
    name: 'Heavyweight spaceship',
    description: 'The longest of its family that flies without an escort',
    discoverer: 'John Conway',
    year: 1970,
    period: 4,
    displacement: { x: 2, y: 0 },
    cells: `
      ..##...
      #....#.
      ......#
      #.....#
      .######`,
  },
  {
    id: 'schick-engine',
    name: 'Schick engine',
    description: 'Two lightweight ships tow a flame',
    discoverer: 'Paul Schick',
    year: 1972,
    period: 12,
    displacement: { x: -6, y: 0 },
    cells: `
      ####..............
      #...#.........#...
      #...........##....
      .#..#..##.....###.
      ......###......###
      .#..#..##.....###.
      #...........##....
      #...#.........#...
      ####..............`,
  },
  {
    id: 'coe-ship',
    name: 'Coe ship',
    description: 'A fast ship with a tail that flares and fades',
    discoverer: 'Tim Coe',
    year: 1995,
    period: 16,
    displacement: { x: 8, y: 0 },
    cells: `
      ....######
      ..##.....#
      ##.#.....#
      ....#...#.
      ......#...
      ......##..
      .....####.
      .....##.##
      .......##.`,
  },
  {
    id: 'turtle',
    name: 'Turtle',
    description: 'A blunt ship that drops sparks behind it',
    discoverer: 'Dean Hickerson',
    year: 1989,
    period: 3,
    displacement: { x: -1, y: 0 },
    cells: `
      .###.......#
      .##..#.##.##
      ...###....#.
      .#..#.#...#.
      #....#....#.
      #....#....#.
      .#..#.#...#.
      ...###....#.
      .##..#.##.##
      .###.......#`,
  },
  {
    id: 'dart',
    name: 'Dart',
    description: 'An arrowhead that flies point first',
    discoverer: 'David Bell',
    year: 1992,
    period: 3,
    displacement: { x: 0, y: -1 },
    cells: `
      .......#.......
      ......#.#......
      .....#...#.....
      ......###......
      ...............
      ....##...##....
      ..#...#.#...#..
      .##...#.#...##.
      #.....#.#.....#
      .#.##.#.#.##.#.`,
  },
  {
    id: 'weekender',
    name: 'Weekender',
    description: 'Covers two cells in a week of generations',
    discoverer: 'David Eppstein',
    year: 2000,
    period: 7,
    displacement: { x: 0, y: -2 },
    cells: `
      .#............#.
      .#............#.
      #.#..........#.#
      .#............#.
      .#............#.
      ..#...####...#..
      ......####......
      ..####....####..
      ................
      ....#......#....
      .....##..##.....`,
  },
  {
    id: 'spider',
    name: 'Spider',
    description: 'A wide, low ship that scuttles on many legs',
    discoverer: 'David Bell',
    year: 1997,
    period: 5,
    displacement: { x: 0, y: -1 },
    cells: `
      ......#...###.....###...#......
      ...##.#####.##...##.#####.##...
      .#.##.#.....#.#.#.#.....#.##.#.
      #...#.#...#####.#####...#.#...#
      ....###.....##...##.....###....
      .#..#.###.............###.#..#.
      ...#.......................#...`,
  },
  {
    id: 'loafer',
    name: 'Loafer',
    description: 'Twenty cells that push a loaf along in no hurry',
    discoverer: 'Josh Ball',
    year: 2013,
    period: 7,
    displacement: { x: -1, y: 0 },
    cells: `
      .##..#.##
      #..#..##.
      .#.#.....
      ..#......
      ........#
      ......###
      .....#...
      ......#..
      .......##`,
  },
  {
    id: 'copperhead',
    name: 'Copperhead',
    description: 'Small and slow, and overlooked for over forty years',
    discoverer: 'zdr',
    year: 2016,
    period: 10,
    displacement: { x: 0, y: -1 },
    cells: `
      .####.
      ......
      .#..#.
      #.##.#
      #....#
      ......
      #....#
      ##..##
      ######
      .#..#.
      ..##..
      ..##..`,
  },
  {
    id: 'canada-goose',
    name: 'Canada goose',
    description: 'A glider that pulls a pair of wings',
    discoverer: 'Jason Summers',
    year: 1999,
    period: 4,
    displacement: { x: -1, y: -1 },
    cells: `
      ###..........
      #.........##.
      .#......###.#
      ...##..##....
      ....#........
      ........#....
      ....##...#...
      ...#.#.##....
      ...#.#..#.##.
      ..#....##....
      ..##.........
      ..##.........`,
  },
  {
    id: 'cordership',
    name: 'Two-engine Cordership',
    aliases: ['2-engine Cordership'],
    description: "Two switch engines that burn each other's exhaust",
    discoverer: 'Aidan F. Pierce',
    year: 2017,
    period: 96,
    displacement: { x: -8, y: -8 },
    cells: `
      12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o21bo13b2o$2bo
      12b2o9b2o$3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2bo$2bo$bobo$o$bo2b2o$2bo3bo
      $4b2o$4bo7$6b2o$6b2o$19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$20b2o!`,
  },
  {
    id: 'sir-robin',
    name: 'Sir Robin',
    aliases: ['knightship'],
    description: 'Moves like a knight in chess',
    discoverer: 'Adam P. Goucher and Tomas Rokicki',
    year: 2018,
    period: 6,
    displacement: { x: -1, y: -2 },
    cells: `
      4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o2bo$2b2o7bo4bo
      $13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo$11bobobo3bo$14b2obobo$11bo
      6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bob3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$
      13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b
      2o3bo3b2o$20b4o2bo2bo$22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$
      20b4ob2o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo2bo$24bob
      o2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!`,
  },
  {
    id: 'bomber',
    name: 'Bomber',
    description: 'A HighLife replicator that a blinker tames into a ship',
    discoverer: 'Nathan Thompson',
    rule: 'HighLife',
    period: 48,
    displacement: { x: -8, y: -8 },
    cells: `
      ...#..........
      ..##..........
      .#.#..........
      ###...........
      ..............
      ......###.....
      .....#.#......
      .....##....###
      .....#........`,
  },
  {
    id: 'moon',
    name: 'Moon',
    description: 'Four cells that cross Seeds at the speed of light',
    rule: 'Seeds',
    period: 1,
    displacement: { x: -1, y: 0 },
    cells: `
      .#
      #.
      #.
      .#`,
  },
];
