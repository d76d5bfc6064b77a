// Every command, as `--help` describes it. A command's code is loaded only when it runs, to keep start-up short.
import type { Option } from 'commander';
import {
  censusOptions,
  chipOptions,
  embedOption,
  engineOptions,
  firmwareOptions,
  formatOption,
  generationsOption,
  imageOptions,
  inputOptions,
  jsonOption,
  outputOptions,
  pictureOptions,
  reseedOptions,
  reverseOptions,
  screenOptions,
  searchOptions,
  searchResultOptions,
  seriesOptions,
  serverOptions,
  shareOptions,
  stillOptions,
} from './commands/options.ts';

export type Example = readonly [command: string, purpose: string];

/** Takes the command's arguments and then its options. What it returns, if anything, is the exit status. */
type Action = (...inputs: never[]) => Promise<number | void> | void;

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Descriptions, by the arguments' names in commander's notation. */
  readonly args?: Readonly<Record<string, string>>;
  readonly options: readonly Option[];
  readonly examples: readonly Example[];
  readonly load: () => Promise<Action>;
}

const FILE =
  'a pattern file, - for standard input, a name from `life patterns`, an apgcode, or a soup such as catagolue:C1/ID';
const FILE_OR_SHOW = `${FILE}; without one, a show of ten rules`;
const USUAL_REACH = ' (default: 100,000, or fewer for a large pattern)';

/** By the headings of the help. */
export const COMMANDS: Record<string, CommandEntry[]> = {
  'Watch and draw': [
    {
      name: 'play',
      summary: 'play a pattern in the terminal (the default)',
      args: { '[file]': `${FILE}; without one or --reseed, the editor opens` },
      options: [
        generationsOption('stop after this many generations'),
        ...reseedOptions(),
        ...screenOptions(),
      ],
      examples: [
        ['life play pulsar --interval 500', 'a slow pulsar; press ? for the keys'],
        ['life play r-pentomino --rule HighLife', 'another rule'],
        ['life play --reseed --interval 50', 'a screensaver'],
        ['life play glider -g 4 > frames.txt', 'frames as plain text'],
      ],
      load: async () => (await import('./commands/play.ts')).play,
    },
    {
      name: 'edit',
      summary: 'draw in the terminal, with mouse or keys',
      args: { '[file]': `${FILE}; or a file to create` },
      options: screenOptions(),
      examples: [
        ['life edit', 'an empty plane; press ? for the keys'],
        ['life edit mine.rle', 'change a file, or begin it'],
        ['life edit --rule B3/S23:T40,30', 'an empty torus'],
      ],
      load: async () => (await import('./commands/edit.ts')).edit,
    },
    {
      name: 'web',
      summary: 'draw and experiment in the browser',
      args: { '[file]': FILE },
      options: [...serverOptions(), ...inputOptions()],
      examples: [
        ['life web', 'go on with your work, or start on an empty grid'],
        ['life web gosper-gun', 'open a pattern'],
      ],
      load: async () => (await import('./commands/web.ts')).web,
    },
  ],
  'Make files': [
    {
      name: 'run',
      summary: 'advance a pattern, and write the result',
      args: { '<file>': FILE },
      options: [
        generationsOption('how many generations to advance', ' (required)').makeOptionMandatory(),
        ...outputOptions(),
        jsonOption("the result's population and box as JSON, in place of the pattern"),
        ...seriesOptions(),
        ...inputOptions(),
        ...engineOptions(),
      ],
      examples: [
        ['life run glider -g 4', 'print it four generations on'],
        ['life run r-pentomino -g 1103 --json', 'print the population and the box'],
        ['life run acorn -g 5000 --step 100 --csv', 'the population over time'],
        ['life run gosper-gun -g 1e20 -o far.mc', 'save the far future'],
      ],
      load: async () => (await import('./commands/run.ts')).run,
    },
    {
      name: 'convert',
      summary: 'write a pattern in another format',
      args: {
        '<in>': `${FILE}; also a .png or .jpg picture, or text:WORDS`,
        '<out>': 'the file to write, or - for standard output; .gz compresses',
      },
      options: [formatOption(), embedOption(), ...pictureOptions(), ...inputOptions()],
      examples: [
        ['life convert gosper-gun gun.rle', 'a file from the catalogue'],
        ['life convert gun.rle gun.cells', 'the extension chooses the format'],
        ['life convert me.jpg me.rle --dither', 'a photograph as cells'],
        ['life convert text:Hello hello.rle', 'text as cells'],
        ['life convert xq4_153 - --to life106', 'to standard output'],
      ],
      load: async () => (await import('./commands/convert.ts')).convert,
    },
    {
      name: 'render',
      summary: 'draw a pattern as PNG, SVG, GIF or a web page',
      args: { '<file>': FILE },
      options: [...imageOptions(), ...inputOptions(), ...engineOptions()],
      examples: [
        ['life render pulsar -o pulsar.gif --grid', 'one period, as a loop'],
        ['life render acorn -g 500 -o later.png', 'a later generation'],
        ['life render acorn -g 1000 --step 5 -o acorn.gif', '200 frames'],
        ['life render acorn -g 200 --ages -o aged.png', 'ages and trails'],
        ['life render gosper-gun -o gun.html', 'a page where it runs'],
      ],
      load: async () => (await import('./commands/render.ts')).render,
    },
    {
      name: 'still',
      summary: 'make a still life that looks like a picture',
      args: { '[picture]': 'a PNG or JPEG file, or - for standard input; dark is dense' },
      options: [
        ...stillOptions(),
        ...outputOptions(),
        jsonOption("the result's population and box as JSON, in place of the pattern"),
        ...inputOptions(),
      ],
      examples: [
        ['life still me.jpg --width 200 -o me.rle', 'a portrait that lasts'],
        ['life still --text Hello -o hello.rle', 'a word'],
        ['life still --text Hi --rule B3/S23:P42,24', 'for the Nokia 5110'],
      ],
      load: async () => (await import('./commands/still.ts')).still,
    },
    {
      name: 'reverse',
      summary: 'find a pattern that becomes this one',
      args: { '<file>': FILE },
      options: [
        ...reverseOptions(),
        ...outputOptions(),
        jsonOption('the verdict as one JSON object, in place of the pattern'),
        ...inputOptions(),
      ],
      examples: [
        ['life reverse pulsar', 'a parent'],
        ['life reverse text:HELLO -g 3 -o seed.rle', 'noise that becomes a word'],
        ['life reverse mine.rle --json', 'found, or why not'],
      ],
      load: async () => (await import('./commands/reverse.ts')).reverse,
    },
  ],
  Analyse: [
    {
      name: 'identify',
      summary: 'say what a pattern is: oscillator, gun, ...',
      args: { '<file...>': FILE },
      options: [
        generationsOption('look through this many generations', USUAL_REACH),
        jsonOption(),
        ...inputOptions(),
        ...engineOptions(),
      ],
      examples: [
        ['life identify mine.rle', 'its kind, period, speed and name'],
        ['life identify glider --rule B3/S23:T8,6', 'the cycle on a torus'],
        ['life identify *.rle --json', 'a line for each file'],
        ['life identify slow.rle -g 1e6 --json', 'look further'],
      ],
      load: async () => (await import('./commands/identify.ts')).identify,
    },
    {
      name: 'census',
      summary: 'count the objects that a pattern settles into',
      args: { '<file>': FILE },
      options: [
        generationsOption('give up after this many generations', USUAL_REACH),
        ...censusOptions(),
        jsonOption(),
        ...inputOptions(),
      ],
      examples: [
        ['life census r-pentomino', 'its lifespan, its ash and its gliders'],
        ['life census acorn --rule B3/S23:T64', 'on a torus'],
        ['life census mine.rle --now --places', 'its gliders, and where each heads'],
        ['life census slow.rle -g 1e6 --json', 'wait longer'],
      ],
      load: async () => (await import('./commands/census.ts')).census,
    },
    {
      name: 'find',
      summary: 'list every place where an object stands clear',
      args: {
        '<needle>': 'what to look for, in any orientation and phase; given as a file is',
        '<file>': FILE,
      },
      options: [jsonOption(), ...inputOptions()],
      examples: [
        ['life find block gosper-gun', 'its two blocks'],
        ['life find glider mine.rle --json', 'every glider'],
      ],
      load: async () => (await import('./commands/find.ts')).find,
    },
    {
      name: 'search',
      summary: 'look for rare objects in random soups',
      args: { '[file]': 'patterns to take in place of soups, one after another; - for standard input' },
      options: searchOptions(),
      examples: [
        ['life search', 'until Ctrl-C'],
        ['life search --soups 1e5 --seed mine', 'the same result anywhere'],
        ['life search --symmetry D8_1', "apgsearch's symmetric soups"],
        ['life search --checkpoint night.json', 'run it again to resume'],
        ['life soup:mine:42', 'watch one of the soups'],
      ],
      load: async () => (await import('./commands/search.ts')).search,
    },
    {
      name: 'merge',
      summary: "join a search's shards, or show its result",
      args: { '<results...>': 'files from `life search -o`' },
      options: searchResultOptions(),
      examples: [
        ['life search --soups 1e6 --seed s --shard 1/2 -o 1.json', 'on one machine'],
        ['life search --soups 1e6 --seed s --shard 2/2 -o 2.json', 'on another'],
        ['life merge 1.json 2.json', 'the whole'],
      ],
      load: async () => (await import('./commands/merge.ts')).merge,
    },
  ],
  Share: [
    {
      name: 'share',
      summary: 'print a link that opens a pattern in the editor',
      args: { '<file>': FILE },
      options: [...shareOptions(), ...inputOptions()],
      examples: [
        ['life share glider', 'for `life web`'],
        ['life share mine.rle --base https://example.org/life/', 'for your own site'],
      ],
      load: async () => (await import('./commands/share.ts')).share,
    },
    {
      name: 'site',
      summary: 'write the editor and the viewer, for any host',
      args: { '<folder>': 'where to write them; an earlier site there is brought up to date' },
      options: [],
      examples: [['life site public', 'then upload that folder']],
      load: async () => (await import('./commands/site.ts')).site,
    },
  ],
  'Arduino with a Nokia 5110 display': [
    {
      name: 'nokia',
      summary: 'watch the firmware on an emulated Arduino',
      args: { '[file]': FILE_OR_SHOW },
      options: chipOptions(),
      examples: [
        ['life nokia', 'the show; press ? for the keys'],
        ['life nokia --rule Maze --edges torus', 'the show from that scene'],
        ['life nokia pulsar', 'one pattern'],
      ],
      load: async () => (await import('./commands/nokia.ts')).nokia,
    },
    {
      name: 'firmware',
      summary: 'write the firmware as a HEX file or a sketch',
      args: { '[file]': FILE_OR_SHOW },
      options: firmwareOptions(),
      examples: [
        ['life firmware -o show.hex', 'the show, ready to flash'],
        ['life firmware pulsar --edges torus -o one.hex', 'one pattern'],
        ['life firmware --contrast 55 -o Life', 'a sketch, to change the pins in'],
      ],
      load: async () => (await import('./commands/firmware.ts')).firmware,
    },
  ],
  'Look up': [
    {
      name: 'patterns',
      summary: 'list the built-in patterns',
      args: { '[words...]': 'list only those with this name, kind, discoverer or period' },
      options: [jsonOption()],
      examples: [
        ['life patterns gun', 'the guns'],
        ['life gosper-gun', 'play one by its name'],
      ],
      load: async () => (await import('./commands/patterns.ts')).listPatterns,
    },
    {
      name: 'rules',
      summary: 'list the rules that have names',
      options: [jsonOption()],
      examples: [['life r-pentomino --rule HighLife', 'use one by its name']],
      load: async () => (await import('./commands/rules.ts')).listRules,
    },
  ],
};
