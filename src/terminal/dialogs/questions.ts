// The commands that need an answer first.
import { parseGenerations } from '../../core/util/counts.ts';
import { LifeError } from '../../core/util/errors.ts';
import { type Board, describeSize, EDGES, isFiniteBoard, withEdges } from '../../core/pattern/board.ts';
import { parseRuleAndBoard } from '../../core/pattern/suffix.ts';
import { newSeed } from '../../core/util/random.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { counted, quote, shortCount } from '../../core/util/text.ts';
import { parseBoard, spellBoard } from '../board-text.ts';
import type { Controls } from '../controls.ts';
import { Question } from './dialog.ts';
import { Prompt, type PromptOptions } from './prompt.ts';

export function askForGeneration(controls: Controls): void {
  const { editor } = controls;
  const accept = (answer: string): void => {
    const sign = /^[+-]/.exec(answer)?.[0] ?? '';
    const count = parseGenerations(answer.slice(sign.length));
    const { generation } = editor.playback.universe;
    editor.goTo(sign === '' ? count : sign === '+' ? generation + count : generation - count);
  };
  prompt(controls, { question: 'Go to generation:', hint: 'such as 500, +100, 1e9 or 2^64', accept });
}

export function askForStamp(controls: Controls): void {
  const open = async (): Promise<void> => {
    const { Picker } = await import('./picker.ts');
    controls.voice.ask(new Picker((pattern) => controls.clipboard.stamp(pattern, true)));
  };
  controls.voice.waitFor(open());
}

export function showAnswers(controls: Controls, question: 'identity' | 'census'): void {
  const open = async (): Promise<void> => {
    const [analyst, { CensusPanel, IdentityPanel }] = await Promise.all([
      controls.editor.loadAnalyst(),
      import('./answers.ts'),
    ]);
    controls.voice.ask(
      question === 'census' ? new CensusPanel(analyst, controls) : new IdentityPanel(analyst),
    );
  };
  controls.voice.waitFor(open());
}

export function togglePausing(controls: Controls): void {
  const toggle = async (): Promise<void> => {
    const analyst = await controls.editor.loadAnalyst();
    analyst.pauseWhenSettled(!analyst.pausesWhenSettled);
    controls.voice.tell(`play will ${analyst.pausesWhenSettled ? '' : 'not '}pause when the pattern settles`);
  };
  controls.voice.waitFor(toggle());
}

export function askForFill(controls: Controls): void {
  const accept = (answer: string): void => {
    const [, percent, seed] = /^(\d+(?:\.\d+)?) ?%?(?:\s+(.+))?$/.exec(answer) ?? [];
    if (!percent) throw new LifeError(`${quote(answer)} is not a density; write 30%, or 30% and a seed`);
    const usedSeed = seed ?? newSeed();
    controls.cursor.show();
    controls.editor.fillRandomly(Number(percent) / 100, usedSeed, controls.view.visible);
    controls.voice.tell(`filled at ${percent}% with the seed ${quote(usedSeed)}`);
  };
  prompt(controls, {
    question: 'Random fill:',
    hint: 'a density, and a seed if you like',
    suggestion: '35%',
    accept,
  });
}

export function askForState(controls: Controls): void {
  const { rule } = controls.editor.playback.universe;
  checkHasStates(rule);
  const accept = (answer: string): void => {
    if (!/^\d+$/.test(answer)) throw new LifeError(`${quote(answer)} is not a state; write its number`);
    chooseState(controls, Number(answer));
  };
  const suggestion = String(controls.editor.editing().drawState);
  prompt(controls, { question: 'Draw with state:', hint: `1 to ${rule.states - 1}`, suggestion, accept });
}

export function chooseState({ editor, cursor }: Controls, state: number): void {
  checkHasStates(editor.playback.universe.rule);
  editor.drawWith(state);
  cursor.show();
}

function checkHasStates({ states }: Rule): void {
  if (states === 2) throw new LifeError('this rule has only live and dead cells; r changes the rule');
}

export function askForRule(controls: Controls): void {
  const { editor } = controls;
  const accept = (answer: string): void => {
    const { board } = parseRuleAndBoard(answer);
    if (!board || editor.cellsLostTo(board) === 0n) return editor.setRule(answer);
    changeBoard(controls, board, () => editor.setRule(answer));
  };
  const suggestion = editor.playback.universe.rule.text;
  prompt(controls, { question: 'Rule:', hint: 'such as B36/S23, 345/2/4 or HighLife', suggestion, accept });
}

export function askForBoard(controls: Controls): void {
  const { board } = controls.editor.playback.universe;
  prompt(controls, {
    question: 'Board:',
    hint: '40x30 torus | inf x 20 | :K30*,20 | unbounded',
    suggestion: board ? spellBoard(board) : undefined,
    accept: (answer) => changeBoard(controls, parseBoard(answer, board)),
  });
}

/** Passes over the edges that the board cannot have. The unbounded plane has none, so there it asks for a board. */
export function changeEdges(controls: Controls): void {
  const { board } = controls.editor.playback.universe;
  if (!board) return askForBoard(controls);
  const possible = EDGES.filter((edges) =>
    isFiniteBoard(board)
      ? edges !== 'sphere' || board.width === board.height
      : ['plane', 'torus'].includes(edges),
  );
  controls.editor.setBoard(withEdges(board, possible[(possible.indexOf(board.edges) + 1) % possible.length]));
}

function changeBoard(controls: Controls, board: Board | null, andThen?: () => void): void {
  const { editor } = controls;
  const change = (): void => {
    editor.setBoard(board);
    andThen?.();
  };
  const lost = editor.cellsLostTo(board);
  if (!board || lost === 0n) return change();
  // The count must still hold when the answer comes.
  editor.pause();
  const question = `${board.width === Infinity ? 'An' : 'A'} ${describeSize(board)} board drops ${counted(lost, 'cell', shortCount)}.`;
  controls.voice.ask(new Question(question, ['y', 'go on', change], ['n', 'keep them', () => {}]));
}

function prompt({ voice }: Controls, options: PromptOptions): void {
  voice.ask(new Prompt(options));
}
