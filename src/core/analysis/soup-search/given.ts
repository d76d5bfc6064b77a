import { applyOverrides } from '../../formats/override.ts';
import { readPattern } from '../../formats/read.ts';
import { writePattern } from '../../formats/write.ts';
import { checkedPattern, createPattern, type Pattern } from '../../pattern/pattern.ts';
import type { Rule } from '../../rules/rule.ts';
import { atPlace, LifeError, type Place } from '../../util/errors.ts';
import { checkLimit, LIMITS } from '../../util/limits.ts';
import { finish } from '../../util/task.ts';
import { counted } from '../../util/text.ts';
import { type CellList, cellListOf } from '../objects/cell-list.ts';
import { soupAt } from './plan.ts';
import type { SearchState } from './result.ts';
import { soupsNamedIn } from './tally.ts';

/** A pattern, and where it is from. Null stands for one that has not arrived yet. */
export type Given = { readonly pattern: Pattern; readonly place: Place } | null;

/** No more are held than this, nor more cells. */
const [MOST_WAITING, MOST_WAITING_CELLS] = [4096, 2 ** 22];

/** For the library's caller. Text is read, and `rule` overrides what a pattern states. */
export function* givenIn(patterns: Iterable<Pattern | string>, rule: string | undefined): Generator<Given> {
  if (typeof patterns === 'string' || !(Symbol.iterator in Object(patterns)))
    throw new LifeError('patterns must be an array or another iterable');
  let index = 0;
  for (const each of patterns) {
    const place = { fileName: `pattern ${index++}` };
    const pattern = atPlace(place, () =>
      typeof each === 'string'
        ? readPattern(each, { rule, ...place })
        : applyOverrides(checkedPattern(each), { rule }),
    );
    yield { pattern, place };
  }
}

/** Patterns that stand in for a search's soups. They are read as they are needed, and kept only while they are. */
export class GivenPatterns {
  /** What ended the patterns early. The search finishes those before it. */
  error: LifeError | undefined;
  private readonly source: Iterator<Given>;
  private ahead: IteratorResult<Given> | undefined;
  /** Of all shards. */
  private count = 0;
  /** The shard's patterns that were not yet in the tally, by index. */
  private readonly waiting = new Map<number, { readonly pattern: Pattern; readonly start: CellList }>();
  private waitingCells = 0;

  constructor(source: Iterator<Given>) {
    this.source = source;
  }

  /** That of the first pattern, once it has arrived. */
  firstRule(): Rule | undefined {
    const step = (this.ahead = this.next());
    if (step.done) throw new LifeError('there are no patterns to search');
    return step.value?.pattern.rule;
  }

  /** How many of the shard's soups can be searched, those in the tally included. */
  available({ tally }: SearchState): number {
    return tally.soups + this.waiting.size;
  }

  startsOf({ plan }: SearchState, position: number, size: number): CellList[] {
    return Array.from(
      { length: size },
      (_, at) => this.waiting.get(soupAt(plan, position + at))?.start ?? [],
    );
  }

  /** Reads while there is room and time, and says whether it read any. At their end the plan gets their number. */
  read(state: SearchState, isOver: () => boolean): boolean {
    const before = this.count;
    try {
      while (this.hasRoom && this.count < state.plan.soups && !this.error && !isOver()) {
        const step = this.next();
        if (step.done) this.end(state);
        else if (!step.value) break;
        else atPlace(step.value.place, () => this.add(state, (step.value as NonNullable<Given>).pattern));
      }
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.error = error;
    }
    return this.count > before;
  }

  /** Call when the tally has grown. The patterns that it names go to the state, and the others are let go. */
  release({ plan, tally, patterns }: SearchState): void {
    const named = soupsNamedIn(tally);
    for (const soup of patterns.keys()) if (!named.has(soup)) patterns.delete(soup);
    for (const [soup, { pattern, start }] of this.waiting) {
      if (soup >= soupAt(plan, tally.soups)) break;
      if (named.has(soup)) patterns.set(soup, rleOf(pattern));
      this.waiting.delete(soup);
      this.waitingCells -= start.length;
    }
  }

  close(): void {
    this.source.return?.();
  }

  private get hasRoom(): boolean {
    return this.waiting.size < MOST_WAITING && this.waitingCells < MOST_WAITING_CELLS;
  }

  private next(): IteratorResult<Given> {
    const step = this.ahead?.value ? this.ahead : this.source.next();
    this.ahead = undefined;
    return step;
  }

  private add({ plan, tally, patterns }: SearchState, pattern: Pattern): void {
    const { cells, rule, board } = pattern;
    if (rule.text !== plan.rule.text)
      throw new LifeError(
        `the rule is ${rule.text}, not ${plan.rule.text}; give one rule for all the patterns`,
      );
    if (board) throw new LifeError('soups run on the unbounded plane, so a pattern cannot have a board');
    checkLimit('the pattern', cells.population, LIMITS.givenCells);
    for (const side of cells.box ? [cells.box.width, cells.box.height] : [])
      checkLimit('the pattern', side, LIMITS.givenSide);
    const soup = this.count;
    if (patterns.has(soup) && patterns.get(soup) !== rleOf(pattern))
      throw new LifeError('cannot resume: that search had another pattern here');
    this.count++;
    if (soup < soupAt(plan, tally.soups) || soup % plan.shard.count !== plan.shard.number - 1) return;
    const start = finish(cellListOf(cells));
    this.waiting.set(soup, { pattern, start });
    this.waitingCells += start.length;
  }

  private end(state: SearchState): void {
    const { plan, tally } = state;
    if (this.count <= soupAt(plan, tally.soups - 1))
      throw new LifeError(`cannot resume: that search had more than these ${counted(this.count, 'pattern')}`);
    state.plan = { ...plan, soups: this.count };
  }
}

/** Without its name and comments, which could be of any length. */
function rleOf({ cells, rule }: Pattern): string {
  return writePattern(createPattern({ cells, rule }), 'rle');
}
