import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { GivenPatterns } from '../../core/analysis/soup-search/given.ts';
import { resumed } from '../../core/analysis/soup-search/join.ts';
import {
  partsOf,
  planOf,
  type PlanParts,
  SEED_OF_GIVEN,
  shareOf,
} from '../../core/analysis/soup-search/plan.ts';
import { newSearch, type SearchState } from '../../core/analysis/soup-search/result.ts';
import { searching } from '../../core/analysis/soup-search/run.ts';
import { TRIAL_SOUPS } from '../../core/analysis/soup-search/searcher.ts';
import { nodeWorkers } from '../../core/analysis/soup-search/node-workers.ts';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { counted, groupDigits } from '../../core/util/text.ts';
import { checkWritable } from '../files/atomic-file.ts';
import { EXIT } from '../process/exit.ts';
import { catchingSignals, STOP_SIGNALS } from '../process/interruption.ts';
import { report, warn } from '../process/messages.ts';
import { describeDuration } from '../process/progress.ts';
import { runWithProgress } from '../process/tasks.ts';
import { Checkpoint } from '../search/checkpoint.ts';
import { checkOutput, writeResult, readState, type ResultOptions } from '../search/files.ts';
import { patternsIn } from '../search/patterns.ts';

export interface SearchOptions extends Partial<PlanParts>, ResultOptions {
  readonly threads?: number;
  readonly checkpoint?: string;
}

/** How long to sleep when patterns have not arrived. */
const WAIT_MS = 4;

export async function search(file: string | undefined, options: SearchOptions): Promise<number> {
  checkOutput(options);
  const given = file === undefined ? undefined : new GivenPatterns(patternsIn(file, options.rule));
  try {
    return await searchFrom(await startingState(options, given), options, given);
  } finally {
    given?.close();
  }
}

async function searchFrom(
  state: SearchState,
  options: SearchOptions,
  given?: GivenPatterns,
): Promise<number> {
  const checkpoint = options.checkpoint === undefined ? undefined : new Checkpoint(options.checkpoint, state);
  const soupsBefore = state.tally.soups;
  const threads = options.threads ?? Infinity;

  // Signals are caught until the result is out, so that a second Ctrl-C cannot lose it.
  await catchingSignals(STOP_SIGNALS, async (interruption) => {
    const task = withProgress(state, threads, checkpoint, given);
    // Ending the task stops its threads.
    await runWithProgress(task, (describe) => describe(), interruption).finally(() => task.return());
    if (given?.error && state.tally.soups === soupsBefore) return;
    await checkpoint?.save();
    await writeResult(state, options);
  });

  if (given?.error) throw given.error;
  if (state.tally.soups === shareOf(state.plan)) return EXIT.done;
  const advice = checkpoint?.advice;
  report(`interrupted after ${counted(state.tally.soups, 'soup')}${advice ? `; ${advice}` : ''}`);
  return EXIT.interrupted;
}

/** A checkpoint supplies whatever the options leave out. An empty file is as good as none. */
async function startingState(options: SearchOptions, given?: GivenPatterns): Promise<SearchState> {
  const { checkpoint, seed, rule, soups, shard, symmetry, size, density } = options;
  if (checkpoint === '-') throw new LifeError('a checkpoint must be a file');
  if (checkpoint !== undefined) checkWritable(checkpoint);
  const parts = given
    ? { seed: SEED_OF_GIVEN, rule: await ruleOfFirst(given), soups, shard, isGiven: true }
    : { seed, rule, soups, shard, symmetry, size, density };
  if (checkpoint !== undefined && statSync(checkpoint, { throwIfNoEntry: false })?.size) {
    const earlier = await readState(checkpoint);
    if (earlier.plan.isGiven && !given)
      throw new LifeError('cannot resume: give the same patterns again', { fileName: checkpoint });
    const was = partsOf(earlier.plan);
    // Other soups than the checkpoint's are refused as such, not as a clash of options.
    const kept = given
      ? { shard: was.shard }
      : symmetry
        ? { ...was, size: undefined, density: undefined }
        : (size ?? density)
          ? { ...was, symmetry: undefined }
          : was;
    const asked = Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined));
    const state = atPlace({ fileName: checkpoint }, () =>
      resumed(planOf({ ...kept, ...asked, seed: parts.seed ?? was.seed }), earlier),
    );
    report(`resuming ${checkpoint} after ${counted(state.tally.soups, 'soup')}`);
    return state;
  }
  const plan = planOf({ ...parts, seed: parts.seed ?? randomBytes(4).toString('hex') });
  if (parts.seed === undefined) report(`searching with --seed ${plan.seed}`);
  return newSearch(plan);
}

async function ruleOfFirst(given: GivenPatterns): Promise<string> {
  for (; ; await setTimeout(WAIT_MS)) {
    const rule = given.firstRule();
    if (rule) return rule.text;
  }
}

/** Runs the search, and yields a function that describes its progress. */
function* withProgress(
  state: SearchState,
  threads: number,
  checkpoint?: Checkpoint,
  given?: GivenPatterns,
): Generator<() => string, void> {
  const { tally } = state;
  const [began, resumedAt] = [performance.now(), tally.soups];
  const describe = (): string =>
    describeProgress(state, (1000 * (tally.soups - resumedAt)) / (performance.now() - began));
  let hasWarned = false;
  for (const step of searching(state, { workers: nodeWorkers(threads, warn), given })) {
    if (step === 'waiting') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    checkpoint?.saveIfDue();
    if (!hasWarned && tally.soups >= TRIAL_SOUPS && tally.unsettled > tally.soups / 2) {
      warn(`most soups so far do not settle under ${state.plan.rule.text}, and are set aside`);
      hasWarned = true;
    }
    yield typeof step === 'number'
      ? () => `looking for a soup that settles: ${step} of ${TRIAL_SOUPS} tried`
      : describe;
  }
}

function describeProgress({ plan, tally }: SearchState, soupsPerSecond: number): string {
  const share = shareOf(plan);
  const pace = `${groupDigits(Math.round(soupsPerSecond))} a second, ${counted(tally.objects.size, 'kind')}`;
  if (share === Infinity) return `${counted(tally.soups, 'soup')}, ${pace}; Ctrl-C gives the result`;
  const left = describeDuration((share - tally.soups) / soupsPerSecond);
  return `${groupDigits(tally.soups)} of ${counted(share, 'soup')}, ${pace}, about ${left} left`;
}
