import { computed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { type Board, describeBoard, isFiniteBoard } from '../../core/pattern/board.ts';
import { describeFate } from '../../core/playback/repeats.ts';
import { groupDigits, shortCount } from '../../core/util/text.ts';
import { pointedCell, scaleText } from '../board/view.ts';
import type { Command } from '../commands/command.ts';
import { COMMANDS } from '../commands/commands.ts';
import { derive } from '../derived.ts';
import { nameOfRule } from '../rules.ts';

const generation = derive((state) => groupDigits(state.generation));
const population = derive((state) => groupDigits(state.population));
const generationSize = derive((state) => magnitudeOf(state.generation));
const populationSize = derive((state) => magnitudeOf(state.population));
const ruleText = derive(({ rule }) => nameOfRule(rule));
const boardText = derive(({ board }) => (board ? nameOfBoard(board) : 'Unbounded'));
const boardDetails = derive(({ board }) => (board ? describeBoard(board) : undefined));
const fateText = derive(({ fate }) => (fate && fate.kind !== 'empty' ? describeFate(fate)[0] : undefined));
const isBackgroundOn = derive(({ background }) => background !== 0);
const error = derive((state) => state.error);
const cellText = computed(() => {
  const cell = pointedCell.value;
  return cell ? `${shortCount(cell.x)}, ${shortCount(cell.y)}`.replaceAll('-', '−') : '–';
});

/** Signals that stand as text change their own node, so a frame renders no component. */
export function StatusBar(): JSX.Element {
  return (
    <div class="status">
      <Readout label="Generation" aside={generationSize} command={COMMANDS.goTo}>
        <span data-testid="generation" title={generation}>
          {generation}
        </span>
      </Readout>
      <Readout label="Population" aside={populationSize} command={COMMANDS.plot}>
        <span data-testid="population" title={population}>
          {population}
        </span>
      </Readout>
      <Notes />
      <Readout label="Cell">
        <span>{cellText}</span>
      </Readout>
      <Readout label="Scale">
        <span>{scaleText}</span>
      </Readout>
      <Readout label="Rule" command={COMMANDS.rule}>
        <span title={ruleText}>{ruleText}</span>
      </Readout>
      <Readout label="Board" command={COMMANDS.board}>
        <span title={boardDetails}>{boardText}</span>
      </Readout>
    </div>
  );
}

function nameOfBoard(board: Board): string {
  const { width, height, edges, shift } = board;
  const size = [width, height].map((side) =>
    side === Infinity ? '∞' : side < 1e6 ? side : side.toExponential(2).replace(/\.?0*e\+/, 'e'),
  );
  const endless = edges === 'torus' ? 'tube' : 'strip';
  const kind = edges.replace('dead-', 'dead ').replace('klein-', 'Klein ');
  return `${size.join('×')} ${shift ? 'shifted ' : ''}${isFiniteBoard(board) ? kind : endless}`;
}

/** A long number may be cut short on the screen, so its size is given beside its label. */
function magnitudeOf(count: bigint): string {
  const short = shortCount(count);
  return short === groupDigits(count) ? '' : ` ≈ ${short}`;
}

interface ReadoutProps {
  readonly label: string;
  /** Follows the label. */
  readonly aside?: ComponentChildren;
  readonly command?: Command;
  readonly children: ComponentChildren;
}

function Readout({ label, aside, command, children }: ReadoutProps): JSX.Element {
  const Tag = command ? 'button' : 'div';
  return (
    <Tag class={`readout ${label.toLowerCase()}-readout`} onClick={command && (() => command.action())}>
      <small>
        {label}
        {aside}
      </small>{' '}
      {children}
    </Tag>
  );
}

function Notes(): JSX.Element {
  return (
    <div class="notes">
      <span role="status">
        {error.value ? (
          <span class="note problem" title={error.value}>
            {error.value}
          </span>
        ) : (
          fateText.value && <span class="note">{fateText.value}</span>
        )}
      </span>
      {isBackgroundOn.value && (
        <span class="note" title="Under this rule the empty plane is alive. The cells shown differ from it.">
          background on
        </span>
      )}
    </div>
  );
}
