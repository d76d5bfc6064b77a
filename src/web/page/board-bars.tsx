// What floats over the board, each only while it applies.
import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { shortCount } from '../../core/util/text.ts';
import { COMMANDS } from '../commands/commands.ts';
import { TURNS } from '../commands/groups.ts';
import { derive, isPlaying, isStamping } from '../derived.ts';
import { preference } from '../preferences.ts';
import { shortNameOfRule } from '../rules.ts';
import { act } from '../session.ts';
import { stampRule } from '../stamps.ts';
import { Button } from '../ui/button.tsx';
import { CommandButton, CommandButtons } from './command-controls.tsx';

/** A stretch that is over sooner than this would only make the bar flash. */
const PATIENCE_MS = 300;

const selectionSize = derive(({ selection }) =>
  selection ? `${shortCount(selection.width)} × ${shortCount(selection.height)}` : undefined,
);
const goal = derive(({ stretch }) => stretch?.to);
const percentDone = derive(({ stretch, generation }) =>
  stretch && stretch.to > stretch.from
    ? Number(((generation - stretch.from) * 100n) / (stretch.to - stretch.from))
    : 0,
);
const isUntouched = derive(({ edition, box, isStamping }) => edition === 0 && !box && !isStamping);

/** The goal of a stretch that has outlasted our patience. */
const slowGoal = signal<bigint | undefined>(undefined);
effect(() => {
  const to = goal.value;
  const timer = to === undefined ? undefined : setTimeout(() => (slowGoal.value = to), PATIENCE_MS);
  // In a run of slow leaps the bar stays from one to the next, so that Cancel holds still.
  if (slowGoal.peek() !== undefined) hideSoon(isPlaying.value ? 2 * PATIENCE_MS : 0);
  return () => clearTimeout(timer);
});

function hideSoon(ms: number): void {
  const shown = slowGoal.peek();
  setTimeout(() => {
    if (slowGoal.peek() === shown && goal.peek() !== shown) slowGoal.value = undefined;
  }, ms);
}

const welcome = preference('welcome', ['due', 'seen']);
effect(() => {
  if (isUntouched.value === false) welcome.value = 'seen';
});

export function BoardBars(): JSX.Element {
  return (
    <>
      {welcome.value === 'due' && isUntouched.value && <Welcome />}
      <div class="board-bars">
        {isStamping.value ? <StampBar /> : selectionSize.value && <SelectionBar />}
        {slowGoal.value !== undefined && <Progress to={slowGoal.value} />}
      </div>
    </>
  );
}

function SelectionBar(): JSX.Element {
  const { cut, copy, paste, random, clear, cancel } = COMMANDS;
  return (
    <div class="board-bar" role="group" aria-label="Selection">
      <span class="caption optional">{selectionSize}</span>
      <CommandButtons commands={[cut, copy, paste]} />
      <CommandButtons commands={TURNS} />
      <CommandButtons commands={[random, clear, { ...cancel, label: 'Deselect' }]} />
    </div>
  );
}

function StampBar(): JSX.Element {
  return (
    <div class="board-bar" role="group" aria-label="Stamp">
      <span class="caption">
        <span class="with-mouse">Click</span>
        <span class="with-finger">Tap</span> to place
      </span>
      {COMMANDS.stampRule.isEnabled.value && (
        <Button
          label={`Switch to ${shortNameOfRule(stampRule.value ?? '')}`}
          class="button offer"
          title={`${COMMANDS.stampRule.label} (Shift+U)`}
          onClick={COMMANDS.stampRule.action}
        />
      )}
      <CommandButtons commands={TURNS} />
      <CommandButton command={{ ...COMMANDS.cancel, label: 'Put away' }} />
    </div>
  );
}

function Progress({ to }: { to: bigint }): JSX.Element {
  return (
    <div class="board-bar" role="group" aria-label="Long step">
      <span class="caption">Going to {shortCount(to)}</span>
      <progress aria-label="Progress" max={100} value={percentDone.value} />
      <Button label="Cancel" onClick={() => act(({ editor }) => editor.pause())} />
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <strong>Draw a few cells, and see what they become</strong>
      <span class="with-mouse">
        <kbd>Enter</kbd> plays, <kbd>Space</kbd> steps, <kbd>C</kbd> opens the catalogue and <kbd>?</kbd>{' '}
        lists the rest.
      </span>
      <span class="with-finger">One finger draws. Two pan and zoom.</span>
    </div>
  );
}
