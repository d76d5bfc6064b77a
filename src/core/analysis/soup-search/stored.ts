// Reads a `SearchResult` back. Names, means, rare finds and RLEs follow from the rest, so they are not read.
import { LifeError } from '../../util/errors.ts';
import { looksLikeApgcode } from '../../formats/apgcode.ts';
import { textOf, unpacked } from '../../formats/decode.ts';
import { type Plan, planOf, shareOf, soupAt } from './plan.ts';
import { FORMAT, type SearchState, VERSION } from './result.ts';
import { addLifespans, addObjects, addUnsettled, emptyTally, KEPT_SOUPS, type Tally } from './tally.ts';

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
  const counting = root.at('counting').value === undefined ? 1 : root.at('counting').wholeNumber(1);
  const plan = planOf({
    seed: root.at('seed').text(),
    rule: root.at('rule').text(),
    shard: root.at('shard').text(),
    soups: planned.value === null ? Infinity : planned.wholeNumber(1),
  });
  return { plan: { ...plan, counting }, tally: tallyOf(root, plan) };
}

function tallyOf(root: Field, plan: Plan): Tally {
  const tally = emptyTally();
  tally.soups = root.at('soups').wholeNumber(0, shareOf(plan));
  const soupOf = (entry: Field): number => {
    const soup = entry.at('soup').wholeNumber(0);
    const position = Math.floor(soup / plan.shard.count);
    if (position < tally.soups && soupAt(plan, position) === soup) return soup;
    throw entry.at('soup').fault('one of the soups searched');
  };
  /** So many soups were candidates for the list. */
  const keptIn = (list: Field, candidates: number): Field[] => {
    const [entries, expected] = [list.items(), Math.min(candidates, KEPT_SOUPS)];
    if (entries.length === expected && new Set(entries.map(soupOf)).size === expected) return entries;
    throw list.fault(`a list of ${expected} different soups`);
  };

  let objectCount = 0;
  for (const entry of root.at('objects').items()) {
    const [apgcode, count] = [entry.at('apgcode').text(), entry.at('count').wholeNumber(1)];
    if (!looksLikeApgcode(apgcode) || /\s/.test(apgcode)) throw entry.at('apgcode').fault('an apgcode');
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
  for (const entry of keptIn(root.at('longestLived'), tally.soups - unsettled))
    addLifespans(tally, [{ soup: soupOf(entry), lifespan: entry.at('lifespan').wholeNumber(0) }]);
  return tally;
}

/** A value in parsed JSON, with the path that leads to it. */
class Field {
  readonly value: unknown;
  private readonly path: string;

  constructor(value: unknown, path: string) {
    this.value = value;
    this.path = path;
  }

  at(key: string): Field {
    const value: unknown = Reflect.get(Object(this.value) as object, key);
    return new Field(value, this.path ? `${this.path}.${key}` : key);
  }

  items(): Field[] {
    if (!Array.isArray(this.value)) throw this.fault('a list');
    return this.value.map((item, index) => new Field(item, `${this.path}[${index}]`));
  }

  text(): string {
    if (typeof this.value === 'string') return this.value;
    throw this.fault('text');
  }

  wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): number {
    const { value } = this;
    if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
    throw this.fault(
      `a whole number from ${least}${most >= Number.MAX_SAFE_INTEGER ? ' up' : ` to ${most}`}`,
    );
  }

  fault(expected: string): LifeError {
    return new LifeError(`the result is damaged: ${this.path} should be ${expected}`);
  }
}
