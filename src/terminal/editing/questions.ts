// The commands that need an answer first.
import { COMMANDS } from '../../core/editor/commands/commands.ts';
import type { SolverJob } from '../../core/editor/document/solving.ts';
import { parseGenerations } from '../../core/util/counts.ts';
import { LifeError } from '../../core/util/errors.ts';
import { type Board, describeSize, EDGES, isFiniteBoard, withEdges } from '../../core/pattern/board.ts';
import { newSeed } from '../../core/util/random.ts';
import { counted, quote, shortCount } from '../../core/util/text.ts';
import { parseBoard, spellBoard } from '../drawing/board-text.ts';
import type { TerminalControls } from './controls.ts';
import { Question } from '../dialogs/dialog.ts';
import { Prompt, type PromptOptions } from '../dialogs/prompt.ts';
import { Waiting } from '../dialogs/waiting.ts';

export function askForGeneration(controls: TerminalControls): void {
  const { session, view } = controls;
  const accept = async (answer: string): Promise<void> => {
    const sign = /^[+-]/.exec(answer)?.[0] ?? '';
    const count = parseGenerations(answer.slice(sign.length));
    const { generation } = await session.status();
    const goal = sign === '' ? count : sign === '+' ? generation + count : generation - count;
    await session.run.goTo(goal);
    if (goal >= generation) return;
    view.update(await session.state());
    view.keepInSight();
  };
  prompt(controls, { question: 'Go to generation:', hint: 'such as 500, +100, 1e9 or 2^64', accept });
}

export async function askForStamp(controls: TerminalControls): Promise<void> {
  const { Picker } = await import('../dialogs/picker.ts');
  controls.overlay.open(
    new Picker((text) => COMMANDS.paste(controls, { text, repeats: true, deselects: true })),
  );
}

export async function showAnswers(
  controls: TerminalControls,
  question: 'identity' | 'census' | 'matches',
): Promise<void> {
  const [{ CensusPanel, IdentityPanel, MatchesBar }] = await Promise.all([
    import('./answers.ts'),
    controls.session.ask(question),
  ]);
  if (question === 'matches') return controls.overlay.open(new MatchesBar(controls));
  controls.overlay.open(
    question === 'census'
      ? new CensusPanel(controls, await controls.session.rule())
      : new IdentityPanel(controls.session),
  );
}

export function solve(controls: TerminalControls, job: SolverJob): void {
  Waiting.start(
    controls,
    (watching) => controls.session.solve(job, watching),
    (outcome) => controls.overlay.tell(outcome),
  );
}

export function askForFill(controls: TerminalControls): void {
  const accept = async (answer: string): Promise<void> => {
    const [, percent, seed] = /^(\d+(?:\.\d+)?) ?%?(?:\s+(.+))?$/.exec(answer) ?? [];
    if (!percent) throw new LifeError(`${quote(answer)} is not a density; write 30%, or 30% and a seed`);
    const usedSeed = seed ?? newSeed();
    controls.cursor.show();
    await controls.session.fillRandomly(Number(percent) / 100, usedSeed, controls.view.visible);
    controls.overlay.tell(`filled at ${percent}% with the seed ${quote(usedSeed)}`);
  };
  prompt(controls, {
    question: 'Random fill:',
    hint: 'a density, and a seed if you like',
    suggestion: '35%',
    accept,
  });
}

export async function askForState(controls: TerminalControls): Promise<void> {
  const states = await countStates(controls);
  const accept = (answer: string): Promise<void> => {
    if (!/^\d+$/.test(answer)) throw new LifeError(`${quote(answer)} is not a state; write its number`);
    return chooseState(controls, Number(answer));
  };
  const suggestion = String((await controls.session.status()).drawState);
  prompt(controls, { question: 'Draw with state:', hint: `1 to ${states - 1}`, suggestion, accept });
}

export async function chooseState(controls: TerminalControls, state: number): Promise<void> {
  await countStates(controls);
  await controls.session.tools.drawWith(state);
  controls.cursor.show();
}

/** Throws if there is none to choose. */
async function countStates({ session }: TerminalControls): Promise<number> {
  const { states } = await session.rule();
  if (states === 2) throw new LifeError('this rule has only live and dead cells; r changes the rule');
  return states;
}

export async function askForRule(controls: TerminalControls): Promise<void> {
  const accept = async (answer: string): Promise<void> => {
    const { board } = await controls.session.readRule(answer);
    const setRule = (): Promise<void> => COMMANDS.setRule(controls, answer);
    const dropsCells = board && (await controls.session.cellsLostTo(board)) > 0n;
    return dropsCells ? changeBoard(controls, board, setRule) : setRule();
  };
  const suggestion = (await controls.session.status()).rule;
  prompt(controls, { question: 'Rule:', hint: 'such as B36/S23, 345/2/4 or HighLife', suggestion, accept });
}

export async function askForBoard(controls: TerminalControls): Promise<void> {
  const { board } = await controls.session.status();
  prompt(controls, {
    question: 'Board:',
    hint: '40x30 torus | inf x 20 | :K30*,20 | unbounded',
    suggestion: board ? spellBoard(board) : undefined,
    accept: (answer) => changeBoard(controls, parseBoard(answer, board)),
  });
}

/** Passes over the edges that the board cannot have. The unbounded plane has none, so there it asks for a board. */
export async function changeEdges(controls: TerminalControls): Promise<void> {
  const { board } = await controls.session.status();
  if (!board) return askForBoard(controls);
  const possible = EDGES.filter((edges) =>
    isFiniteBoard(board)
      ? edges !== 'sphere' || board.width === board.height
      : ['plane', 'torus'].includes(edges),
  );
  return changeBoard(
    controls,
    withEdges(board, possible[(possible.indexOf(board.edges) + 1) % possible.length]),
  );
}

async function changeBoard(
  controls: TerminalControls,
  board: Board | null,
  andThen?: () => Promise<void>,
): Promise<void> {
  const lost = await COMMANDS.setBoard(controls, board, false);
  if (!board || lost === 0n) return andThen?.();
  const confirm = (): Promise<void> => COMMANDS.setBoard(controls, board, true).then(andThen);
  const question = `${board.width === Infinity ? 'An' : 'A'} ${describeSize(board)} board drops ${counted(lost, 'cell', shortCount)}.`;
  controls.overlay.open(new Question(question, ['y', 'go on', confirm], ['n', 'keep them', () => {}]));
}

function prompt({ overlay }: TerminalControls, options: PromptOptions): void {
  overlay.open(new Prompt(options));
}
