// Patterns of the rules that are not Life-like.
import type { Entries } from './entry.ts';

export const OTHER_STILL_LIFES: Entries<'still-life'> = [
  {
    id: 'star-wars-cross',
    name: 'Star Wars cross',
    description: 'Five cells that hold each other up',
    rule: 'Star Wars',
    cells: `
      .#.
      ###
      .#.`,
  },
];

export const OTHER_OSCILLATORS: Entries<'oscillator'> = [
  {
    id: 'brain-p3',
    name: "Brian's Brain p3",
    description: 'Stays put under a rule where nearly everything flies',
    rule: "Brian's Brain",
    period: 3,
    cells: `
      .2..
      .##2
      2##.
      ..2.`,
  },
  {
    id: 'star-wars-p12',
    name: 'Star Wars p12',
    description: 'A spark that runs around a cross',
    rule: 'Star Wars',
    period: 12,
    cells: `
      .#.
      ###
      .#.
      #23`,
  },
  {
    id: 'tlife-p160',
    name: 'tlife p160',
    description: 'Six cells with a long dance, common in soups',
    rule: 'tlife',
    period: 160,
    cells: `
      #..
      #.#
      ...
      .#.
      .##`,
  },
  {
    id: 'friends-p14',
    name: 'Just Friends p14',
    description: 'Four cells, common in soups',
    rule: 'Just Friends',
    period: 14,
    cells: `
      #...
      ....
      #.##`,
  },
  {
    id: 'hex-p4',
    name: 'Hexagonal p4',
    description: 'Three cells on the honeycomb',
    rule: 'Hexagonal Life',
    period: 4,
    cells: `
      .#..
      #..#`,
  },
  {
    id: 'hex-p48',
    name: 'Hexagonal p48',
    description: 'Six cells with a long cycle on the honeycomb',
    rule: 'Hexagonal Life',
    period: 48,
    cells: `
      ...#
      .##.
      #.#.
      .#..`,
  },
  {
    id: 'trails',
    name: 'Traced Gosper gun',
    description: 'Trails show its reach; a boundary cell stops the gliders',
    rule: 'LifeHistory',
    period: 30,
    cells: `
      ......................22#222........
      ....................22#2#22222....2.
      ........2222##.2..22##2222222222.233
      .2....22222#222#2222##22222222222233
      332.222222#22222#22.##2222222222222.
      3322222222#222#2##2222#2#2222222222.
      .222222222#22222#2222222#222....2...
      .2222222222#222#2222222.............
      ...2....2222##...2222222............
      .....................22#2...........
      ......................22##..........
      .......................##22.........
      ........................2222........
      .........................22222......
      ..........................2222......
      ...........................22.......
      ...........................6........`,
  },
];

export const OTHER_SPACESHIPS: Entries<'spaceship'> = [
  {
    id: 'brain-ship',
    name: "Brian's Brain ship",
    description: 'Two cells fire, and the two behind them rest',
    rule: "Brian's Brain",
    period: 1,
    displacement: { x: 1, y: 0 },
    cells: `
      2#
      2#`,
  },
  {
    id: 'brain-glider',
    name: "Brian's Brain glider",
    description: 'Six cells that flutter along a diagonal',
    rule: "Brian's Brain",
    period: 4,
    displacement: { x: 1, y: 1 },
    cells: `
      ..#2
      .2..
      #2#.`,
  },
  {
    id: 'star-wars-ship',
    name: 'Star Wars ship',
    description: 'The shot that fills the skies of Star Wars',
    rule: 'Star Wars',
    period: 1,
    displacement: { x: 1, y: 0 },
    cells: `
      32#
      32#`,
  },
  {
    id: 't-ship',
    name: 'T-ship',
    description: 'The T-tetromino, which flies under this rule',
    rule: 'tlife',
    period: 5,
    displacement: { x: 0, y: 1 },
    cells: `
      ###
      .#.`,
  },
  {
    id: 'friends-glider',
    name: 'Just Friends glider',
    description: 'A spaceship of only three cells',
    rule: 'Just Friends',
    period: 6,
    displacement: { x: 1, y: -1 },
    cells: `
      ##.
      ..#`,
  },
];
