// Reads a `SearchResult` back. Names, means, rare finds and RLEs follow from the rest, so they are not read.
import { LifeError } from '../../util/errors.ts';
import { looksLikeApgcode } from '../../formats/apgcode.ts';
import { textOf, unpacked } from '../../formats/decode.ts';
import type { Rule } from '../../rules/rule.ts';
import { Field } from './field.ts';
import { type Plan, planOf, shareOf, soupAt } from './plan.ts';
import { FORMAT, type SearchState, VERSION } from './result.ts';
import {
  addKind,
  addLifespans,
  addObjects,
  addUnsettled,
  emptyTally,
  KEPT_SOUPS,
  soupsNamedIn,
  type Tally,
} from './tally.ts';
import { namedKind, UNSETTLED_KINDS, type UnsettledKind } from './unsettled-kinds.ts';

/** As `stateOf`, from the bytes of a file. Windows PowerShell turns redirected output into UTF-16. */
export function stateOfFile(bytes: Uint8Array): SearchState {
  return stateOf(parseJson([...textOf(unpacked(bytes))].join('')));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const cause = text.trim() === '' ? 'it is empty' : 'it is not JSON, or is cut short';
    throw new LifeError(`this is not the result of a search: ${cause}`);
  }
}

/** Throws a LifeError that names the field, unless `stored` is a result whose parts agree. */
export function stateOf(stored: unknown): SearchState {
  const root = new Field(stored, '');
  if (root.at('format').value !== FORMAT) throw new LifeError('this is not the result of a search');
  const version = root.at('version').wholeNumber(1);
  if (version > VERSION)
    throw new LifeError(`this result has version ${version}, and needs a later release to read it`);
  const planned = root.at('planned');
  // A result that does not say was counted in the first way.
  const counting = root.at('counting').ifPresent?.wholeNumber(1) ?? 1;
  const given = root.at('patterns').ifPresent;
  const plan = planOf({
    seed: root.at('seed').text(),
    symmetry: root.at('symmetry').ifPresent?.text(),
    size: root.at('size').ifPresent?.text(),
    density: root.at('density').ifPresent?.number(),
    isGiven: given !== undefined,
    rule: root.at('rule').text(),
    shard: root.at('shard').text(),
    soups: planned.value === null ? Infinity : planned.wholeNumber(1),
  });
  const tally = tallyOf(root, plan);
  return {
    plan: { ...plan, counting },
    tally,
    patterns: given ? patternsOf(given, tally) : new Map<number, string>(),
  };
}

function tallyOf(root: Field, plan: Plan): Tally {
  const tally = emptyTally();
  tally.soups = root.at('soups').wholeNumber(0, shareOf(plan));
  const soupOf = (entry: Field): number => indexIn(entry.at('soup'));
  const indexIn = (field: Field): number => {
    const soup = field.wholeNumber(0);
    const position = Math.floor(soup / plan.shard.count);
    if (position < tally.soups && soupAt(plan, position) === soup) return soup;
    throw field.fault('one of the soups searched');
  };
  /** So many soups were candidates for the list. */
  const keptIn = (list: Field, candidates: number): Field[] => {
    const [entries, expected] = [list.items(), Math.min(candidates, KEPT_SOUPS)];
    if (entries.length === expected && new Set(entries.map(soupOf)).size === expected) return entries;
    throw list.fault(`a list of ${expected} different soups`);
  };

  let objectCount = 0;
  for (const entry of root.at('objects').items()) {
    const [apgcode, count] = [apgcodeIn(entry.at('apgcode')), entry.at('count').wholeNumber(1)];
    if (tally.objects.has(apgcode)) throw entry.at('apgcode').fault('listed only once');
    addObjects(tally, apgcode, count, soupOf(entry));
    objectCount += count;
  }
  if (root.at('objectCount').wholeNumber(0) !== objectCount)
    throw root.at('objectCount').fault(`${objectCount}, the sum of the counts`);

  tally.squares = root.at('sumOfSquares').wholeNumber(objectCount, Infinity);

  // Only a soup that settled leaves objects.
  const unsettled = root
    .at('unsettled')
    .at('count')
    .wholeNumber(0, tally.soups - Math.sign(objectCount));
  addUnsettled(tally, unsettled, keptIn(root.at('unsettled').at('samples'), unsettled).map(soupOf));
  const kinds = root.at('unsettled').at('kinds').ifPresent;
  if (!kinds && unsettled > 0)
    addKind(tally, { kind: { kind: 'unclassified' }, count: unsettled, soups: tally.unsettledSoups });
  for (const entry of kinds?.items() ?? []) {
    const soups = [soupOf(entry), ...entry.at('soups').items().map(indexIn)];
    addKind(tally, { kind: kindIn(entry, plan.rule), count: entry.at('count').wholeNumber(1), soups });
  }
  for (const entry of keptIn(root.at('longestLived'), tally.soups - unsettled))
    addLifespans(tally, [{ soup: soupOf(entry), lifespan: entry.at('lifespan').wholeNumber(0) }]);
  return tally;
}

function apgcodeIn(field: Field): string {
  const apgcode = field.text();
  if (!looksLikeApgcode(apgcode) || /\s/.test(apgcode)) throw field.fault('an apgcode');
  return apgcode;
}

function kindIn(entry: Field, rule: Rule): UnsettledKind {
  const kind = UNSETTLED_KINDS.find((each) => each === entry.at('kind').value);
  if (!kind) throw entry.at('kind').fault(`one of ${UNSETTLED_KINDS.join(', ')}`);
  return namedKind(rule, {
    kind,
    period: entry.at('period').ifPresent?.wholeNumber(1),
    cells: entry.at('cells').ifPresent?.wholeNumber(0),
    speed: entry.at('speed').ifPresent?.matching(/^[\d(), ]*c[\d/]*$/, 'a speed'),
    direction: entry.at('direction').ifPresent?.matching(/^[a-z]+$/, 'a direction'),
    emits: entry
      .at('emits')
      .ifPresent?.items()
      .map((each) => ({ apgcode: apgcodeIn(each.at('apgcode')), count: each.at('count').wholeNumber(1) })),
  });
}

function patternsOf(list: Field, tally: Tally): Map<number, string> {
  const patterns = new Map(
    list
      .items()
      .map((entry) => [entry.at('soup').wholeNumber(0), entry.at('rle').matching(/^[ -~\n]+$/, 'RLE')]),
  );
  if ([...soupsNamedIn(tally)].every((soup) => patterns.has(soup))) return patterns;
  throw list.fault('a list with every pattern that the result names');
}
