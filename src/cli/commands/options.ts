import { InvalidArgumentError, Option } from 'commander';
import { checkSeed, parseSoupCount, parseShard, printShard } from '../../core/analysis/soup-search/plan.ts';
import { parseSoupSymmetry, SOUP_SYMMETRIES } from '../../core/cells/apgsearch-soup.ts';
import { checkDensity, parseDensity, parseSoupSize } from '../../core/cells/search-soups.ts';
import { parseGenerations } from '../../core/util/counts.ts';
import type { EngineChoice } from '../../core/engines/choose.ts';
import { ENGINE_NAMES } from '../../core/engines/engine.ts';
import { LifeError } from '../../core/util/errors.ts';
import { WRITABLE_FORMATS } from '../../core/formats/format.ts';
import { type ImageFormat, imageFormatOf, isPageName } from '../../core/images/format.ts';
import { EDGES, type Edges } from '../../core/pattern/board.ts';
import { DEFAULT_TUNING, MAX_CONTRAST, MAX_INTERVAL_MS } from '../../nokia/tuning.ts';
import { isFolder } from '../files/rule-folders.ts';

export interface InputOptions {
  readonly rule?: string;
  /** Folders of rule files. */
  readonly rules?: readonly string[];
  readonly edges?: Edges | undefined;
  /** For a picture or text. */
  readonly width?: number;
  readonly dither?: boolean;
  readonly invert?: boolean;
}

export interface AnalysisOptions extends InputOptions {
  readonly generations?: bigint;
  readonly json?: boolean;
}

export interface EngineOptions {
  readonly engine: EngineChoice;
  readonly memory?: number;
  readonly threads?: number;
}

export interface ImageFile {
  readonly path: string;
  readonly format: ImageFormat;
}

export type RenderedFile = ImageFile | { readonly path: string; readonly format: 'html' };

export const RULE_FLAGS = '--rule <rule>';

export function inputOptions(): Option[] {
  const addFolder = (folder: string, earlier: readonly string[] = []): string[] => {
    if (isFolder(folder)) return [...earlier, folder];
    throw new InvalidArgumentError('Expected a folder that holds .rule files.');
  };
  return [
    new Option(
      RULE_FLAGS,
      'use this rule: B36/S23, 345/2/4 or a name from `life rules`; add :T40,30 for a torus, or :P40,30 for a bounded plane',
    ),
    new Option('--rules <folder>', 'look here for NAME.rule files; may be repeated').argParser(addFolder),
    new Option('--edges <edges>', 'the edges of a bounded board').choices(EDGES),
  ];
}

export function engineOptions(): Option[] {
  return [
    new Option('--engine <engine>', 'how to compute').choices(['auto', ...ENGINE_NAMES]).default('auto'),
    threadsOption(),
    new Option('--memory <MiB>', 'let the engine use at most this much memory (default: 2048)').argParser(
      wholeNumberFrom(1),
    ),
  ];
}

export function screenOptions(): Option[] {
  return [
    intervalOption().default(200),
    new Option('--style <style>', 'how cells are drawn')
      .choices(['auto', 'ascii', 'blocks', 'braille'])
      .default('auto'),
    ...inputOptions(),
    ...engineOptions(),
  ];
}

export function reseedOptions(): Option[] {
  return [
    new Option('--reseed', 'start a new soup whenever the pattern settles; without a file, begin with one'),
    new Option('--seed <text>', 'reseed with the same soups every time').implies({ reseed: true }),
  ];
}

export function serverOptions(): Option[] {
  return [
    new Option('--port <n>', 'serve on this port; 0 picks a free one (default: 3323)').argParser(
      wholeNumberFrom(0, 65_535),
    ),
    new Option('--no-open', 'print the address, and open no browser'),
  ];
}

export function shareOptions(): Option[] {
  const parseBase = (text: string): string => {
    if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
    throw new InvalidArgumentError('Expected an address that begins with http:// or https://.');
  };
  return [
    new Option('--base <url>', "the editor's address (default: that of `life web`)").argParser(parseBase),
  ];
}

export function outputOptions(): Option[] {
  return [
    new Option('-o, --output <file>', 'write the pattern here, not to standard output; .gz compresses'),
    formatOption(),
    embedOption(),
  ];
}

export function embedOption(): Option {
  return new Option('--embed-rule', "put the rule's .rule file into the RLE or macrocell that is written");
}

export function generationsOption(purpose: string, remark = ''): Option {
  return new Option('-g, --generations <n>', `${purpose}, such as 100, 1e9 or 2^64${remark}`).argParser(
    asUsage(parseGenerations),
  );
}

export function formatOption(): Option {
  return new Option(
    '--to <format>',
    "the format to write; by default the output's extension, else the input's",
  ).choices(WRITABLE_FORMATS);
}

export function imageOptions(): Option[] {
  const parseImageFile = (path: string): RenderedFile => {
    const format = isPageName(path) ? 'html' : imageFormatOf(path);
    if (format) return { path, format };
    throw new InvalidArgumentError('Expected a name that ends in .png, .svg, .gif or .html.');
  };
  return [
    new Option('-o, --output <file>', 'a .png, .svg, .gif or .html file (required)')
      .argParser(parseImageFile)
      .makeOptionMandatory(),
    generationsOption('the generations to advance first, or for a GIF those to cover'),
    new Option('--step <n>', "generations between a GIF's frames (default: 1)").argParser(asUsage(parseStep)),
    new Option('--interval <ms>', "time between a GIF's frames (default: 100)").argParser(wholeNumberFrom(0)),
    new Option('--cell-size <pixels>', 'the side of a cell (default: to suit the pattern)').argParser(
      wholeNumberFrom(1),
    ),
    new Option('--theme <theme>', "the colours (default: light, or for a page its reader's)").choices([
      'light',
      'dark',
    ]),
    new Option('--grid', 'draw lines between the cells'),
    new Option('--ages', 'colour cells by age, with trails where they died'),
  ];
}

function parseStep(text: string): bigint {
  const step = parseGenerations(text);
  if (step > 0n) return step;
  throw new InvalidArgumentError('Expected at least one generation.');
}

export function seriesOptions(): Option[] {
  const parsePlotFile = (path: string): ImageFile => {
    const format = imageFormatOf(path);
    if (format && format !== 'gif') return { path, format };
    throw new InvalidArgumentError('Expected a name that ends in .png or .svg.');
  };
  return [
    new Option('--csv', 'print the population and box as they change, in place of the pattern').conflicts(
      'json',
    ),
    new Option('--plot <file>', 'plot the population as .png or .svg, in place of the pattern').argParser(
      parsePlotFile,
    ),
    new Option('--step <n>', 'generations between rows or points (default: 1, or 1,000 points)').argParser(
      asUsage(parseStep),
    ),
  ];
}

export function censusOptions(): Option[] {
  return [
    new Option('--now', 'count the objects of this generation, whether or not they will collide'),
    new Option('--places', "print JSON with each object's box, phase and heading").implies({ json: true }),
  ];
}

export function pictureOptions(): Option[] {
  return [
    new Option('--width <cells>', 'make a picture this wide, or text at most this wide').argParser(
      wholeNumberFrom(1),
    ),
    new Option('--dither', "show a picture's greys as the density of cells"),
    new Option('--invert', "make a picture's light parts alive"),
  ];
}

export function stillOptions(): Option[] {
  return [
    new Option('--text <words>', 'draw these words, in place of a picture'),
    new Option('--width <cells>', 'make it this wide at most (default: 160 on the longer side)').argParser(
      wholeNumberFrom(1),
    ),
    new Option('--height <cells>', 'make it this high at most').argParser(wholeNumberFrom(1)),
    new Option('--invert', "make a picture's light parts dense"),
    new Option('--seed <text>', 'choose other cells for the same picture'),
  ];
}

export function reverseOptions(): Option[] {
  const parseSeconds = (text: string): number => {
    if (Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('Expected a number of seconds above 0.');
  };
  return [
    new Option('-g, --generations <n>', 'go back this many generations (default: 1)').argParser(
      asUsage(parseGenerations),
    ),
    new Option(
      '--margin <cells>',
      "let the ancestor reach this far beyond the pattern's box (default: 2, and 2 a generation up to 20)",
    ).argParser(wholeNumberFrom(0)),
    new Option('--timeout <seconds>', 'give up after this long (default: 60)').argParser(parseSeconds),
    new Option('--solver <program>', 'use this DIMACS solver, such as cadical (default: MiniSat, built in)'),
  ];
}

export function chipOptions(): Option[] {
  const { clockMhz, contrast, intervalMs } = DEFAULT_TUNING;
  return [
    ...inputOptions(),
    intervalOption(MAX_INTERVAL_MS).default(intervalMs),
    new Option('--contrast <n>', `the display's contrast, up to ${MAX_CONTRAST}`)
      .argParser(wholeNumberFrom(0, MAX_CONTRAST))
      .default(contrast),
    new Option('--clock <MHz>', "the Arduino's clock").choices(['8', '16']).default(String(clockMhz)),
  ];
}

export function firmwareOptions(): Option[] {
  const description = 'a .hex file, or else a folder for an Arduino sketch (required)';
  return [new Option('-o, --output <path>', description).makeOptionMandatory(), ...chipOptions()];
}

export function searchOptions(): Option[] {
  return [
    new Option(
      '--soups <n>',
      'how many soups in all shards together, such as 1e6 (default: until Ctrl-C)',
    ).argParser(asUsage(parseSoupCount)),
    new Option('--seed <text>', 'chooses the soups (default: a new one, which is printed)').argParser(
      asUsage(checkSeed),
    ),
    new Option(RULE_FLAGS, 'any rule with two states, or a Generations rule (default: B3/S23)'),
    new Option('--symmetry <name>', `take apgsearch's soups: ${SOUP_SYMMETRIES.join(', ')}`)
      .argParser(asUsage(parseSoupSymmetry))
      .conflicts(['size', 'density']),
    new Option('--size <WxH>', 'the size of a soup, such as 32 or 32x20 (default: 16)').argParser(
      asUsage(parseSoupSize),
    ),
    new Option('--density <share>', 'how full a soup is, such as 37.5% or 0.375 (default: 50%)').argParser(
      asUsage((text) => checkDensity(parseDensity(text))),
    ),
    new Option('--shard <I/N>', 'take the Ith of every N soups, for `life merge`').argParser(
      asUsage((text) => printShard(parseShard(text))),
    ),
    new Option('--checkpoint <file>', 'keep the search here as it goes, and resume it from here'),
    threadsOption(),
    ...searchResultOptions(),
  ];
}

export function searchResultOptions(): Option[] {
  return [
    new Option('-o, --output <file>', 'write the result here as JSON, not to standard output'),
    jsonOption(),
  ];
}

export function jsonOption(what = 'the result as one JSON object'): Option {
  return new Option('--json', `print ${what}`);
}

function intervalOption(most?: number): Option {
  return new Option('--interval <ms>', 'time between generations').argParser(wholeNumberFrom(0, most));
}

function threadsOption(): Option {
  return new Option('--threads <n>', 'use at most this many threads (default: one a core)').argParser(
    wholeNumberFrom(1),
  );
}

function wholeNumberFrom(least: number, most = 999_999_999): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** Text that the core refuses is bad usage when it comes from the command line. */
function asUsage<Value>(parse: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      throw new InvalidArgumentError(error.message.replace(/^./, (first) => first.toUpperCase()));
    }
  };
}
