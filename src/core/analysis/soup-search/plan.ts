// Which soups a search covers. Shards take turns at them, so a search can be lengthened without moving any.
import { parseSoupSymmetry } from '../../cells/apgsearch-soup.ts';
import { printDensity, randomShape, type SoupShape } from '../../cells/search-soups.ts';
import { parseGenerations } from '../../util/counts.ts';
import { LifeError } from '../../util/errors.ts';
import { LIMITS } from '../../util/limits.ts';
import { parseRuleAndBoard } from '../../pattern/suffix.ts';
import type { Rule } from '../../rules/rule.ts';
import { groupDigits, printable, quote } from '../../util/text.ts';
import { hasApgcodes, whyNoApgcodes } from '../objects/apgcode.ts';

/**
 * Goes up with any change to what a soup comes to: its objects, their codes, its lifespan, or whether it is set aside.
 * A test holds it to a digest of results. What a seed's soups are never changes.
 */
export const COUNTING = 1;
const [MOST_SOUPS, MOST_SHARDS] = [LIMITS.soups.most, LIMITS.shards.most];

/** The `number`th of `count`, from 1. */
export interface Shard {
  readonly number: number;
  readonly count: number;
}

export interface Plan {
  readonly seed: string;
  readonly shape: SoupShape;
  /** Whether the caller's patterns stand in for soups. */
  readonly isGiven: boolean;
  readonly rule: Rule;
  /** Of all shards together. Infinity for a search that runs until it is stopped. */
  readonly soups: number;
  readonly shard: Shard;
  /** `COUNTING`, as it was in the release that began the search. */
  readonly counting: number;
}

/** A plan in plain data, as users give it. */
export interface PlanParts {
  readonly seed: string;
  readonly rule?: string | undefined;
  readonly soups?: number | undefined;
  readonly shard?: string | undefined;
  readonly symmetry?: string | undefined;
  readonly size?: string | number | undefined;
  readonly density?: number | undefined;
  readonly isGiven?: boolean | undefined;
}

/** Given patterns need no seed, but a result has one. */
export const SEED_OF_GIVEN = 'patterns';

export function planOf(parts: PlanParts): Plan {
  const { seed, rule = 'B3/S23', soups = Infinity, shard = '1/1', isGiven = false } = parts;
  const plan = {
    seed: checkSeed(seed),
    shape: shapeOf(parts),
    isGiven,
    rule: parseSoupRule(rule),
    soups,
    shard: parseShard(shard),
    counting: COUNTING,
  };
  if (soups !== Infinity) checkSoupCount(soups);
  else if (plan.shard.count > 1 && !isGiven)
    throw new LifeError('a shard needs the number of soups in the whole search');
  return plan;
}

function shapeOf({ symmetry, size, density, isGiven }: PlanParts): SoupShape {
  const isSized = size !== undefined || density !== undefined;
  if (isGiven && (isSized || symmetry !== undefined))
    throw new LifeError('patterns that are given take no symmetry, size or density');
  if (symmetry === undefined) return randomShape(size, density);
  if (isSized)
    throw new LifeError("a symmetry gives apgsearch's soups, which have their own size and density");
  return { symmetry: parseSoupSymmetry(symmetry) };
}

export function partsOf({ seed, shape, isGiven, rule, soups, shard }: Plan): PlanParts {
  return { seed, ...shape, isGiven, rule: rule.text, soups, shard: printShard(shard) };
}

/** Such as `D8_1 soups`. */
export function describeStarts({ shape, isGiven }: Pick<Plan, 'shape' | 'isGiven'>): string {
  const { symmetry, size, density } = shape;
  if (isGiven) return 'given patterns';
  return symmetry
    ? `${symmetry} soups`
    : density
      ? `${size} soups at ${printDensity(density)}`
      : 'the usual soups';
}

/** How many soups fall to the plan's shard. */
export function shareOf({ soups, shard }: Plan): number {
  return Math.floor((soups - shard.number + shard.count) / shard.count);
}

/** The index of a shard's soup, given how many of its soups come before that one. */
export function soupAt({ shard }: Plan, position: number): number {
  return position * shard.count + shard.number - 1;
}

/** What sets a plan's soups apart from those of another, such as `the seed "a", not "b"`. */
export function differenceBetween(plan: Plan, other: Plan): string | undefined {
  const [starts, otherStarts] = [plan, other].map(describeStarts);
  if (starts !== otherStarts) return `${starts}, not ${otherStarts}`;
  if (plan.seed !== other.seed) return `the seed ${quote(plan.seed)}, not ${quote(other.seed)}`;
  if (plan.rule.text !== other.rule.text) return `the rule ${plan.rule.text}, not ${other.rule.text}`;
  if (plan.counting !== other.counting)
    return `another release's way of counting, number ${plan.counting}, not ${other.counting}`;
  return undefined;
}

export function checkSeed(seed: string): string {
  if (typeof seed === 'string' && seed !== '' && printable(seed) === seed) return seed;
  throw new LifeError('a seed is some text, without control characters');
}

export function parseSoupCount(text: string): number {
  let soups = NaN;
  try {
    soups = Number(parseGenerations(text));
  } catch {
    // The check words it for soups.
  }
  return checkSoupCount(soups);
}

function checkSoupCount(soups: number): number {
  if (Number.isInteger(soups) && soups >= 1 && soups <= MOST_SOUPS) return soups;
  throw new LifeError(`the number of soups is a whole number from 1 to ${groupDigits(MOST_SOUPS)}`);
}

export function parseShard(text: string): Shard {
  const [, number, count] = Array.from(/^(\d+)\/(\d+)$/.exec(text) ?? [], Number);
  if (number >= 1 && number <= count && count <= MOST_SHARDS) return { number, count };
  throw new LifeError(
    `a shard is I/N, such as 2/8, with I from 1 to N, and N up to ${groupDigits(MOST_SHARDS)}`,
  );
}

export function printShard({ number, count }: Shard): string {
  return `${number}/${count}`;
}

export function parseSoupRule(text: string): Rule {
  const { rule, board } = parseRuleAndBoard(text);
  if (board) throw new LifeError('soups run on the unbounded plane, so the rule cannot have a board');
  if (!hasApgcodes(rule)) throw new LifeError(`soups need ${whyNoApgcodes(rule)}`);
  return rule;
}
