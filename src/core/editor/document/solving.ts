// The edits that need a solver. Each works on the selection alone, or else on everything, and is one undo step.
import type { Cells } from '../../cells/cells.ts';
import { boxAround, inset } from '../../cells/geometry.ts';
import { clip, difference, union } from '../../cells/transform.ts';
import { isFiniteBoard } from '../../pattern/board.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { isBornAlone } from '../../rules/rule.ts';
import { reverse } from '../../solve/reverse.ts';
import { stabilise } from '../../solve/stabilise.ts';
import { describeFailure } from '../../solve/wording.ts';
import type { AsyncOptions } from '../../util/background.ts';
import { LifeError } from '../../util/errors.ts';
import { counted } from '../../util/text.ts';
import type { Document } from './document.ts';
import { chosenPiece, lifted } from './moves.ts';

type Solve = (pattern: Pattern, options: AsyncOptions<string>) => Promise<{ cells: Cells; outcome: string }>;

const JOBS = {
  async parent(pattern, options) {
    // The parent takes the present generation, so that one step brings the pattern back under any rule.
    const reversal = await reverse({ ...pattern, generation: pattern.generation + 1n }, options);
    if (reversal.verdict !== 'found') throw new LifeError(describeFailure(reversal, 1));
    const { cells } = reversal.ancestor;
    return {
      cells,
      outcome: `this parent has ${counted(cells.population, 'cell')}; one step brings the pattern back`,
    };
  },
  async stabilise(pattern, options) {
    const { cells } = await stabilise(pattern, options);
    const [added, removed] = [difference(cells, pattern.cells), difference(pattern.cells, cells)].map(
      ({ population }) => population,
    );
    const changes = [
      added > 0n && `${counted(added, 'cell')} added`,
      removed > 0n && `${counted(removed, 'cell')} removed`,
    ].filter(Boolean);
    return {
      cells,
      outcome: changes.length > 0 ? `it is still, with ${changes.join(' and ')}` : 'it is still already',
    };
  },
} satisfies Record<string, Solve>;

export type SolverJob = keyof typeof JOBS;

/** Returns the outcome in words. It throws where there is no answer, and then changes nothing. */
export async function solveChosen(
  document: Document,
  job: SolverJob,
  options: AsyncOptions<string>,
): Promise<string> {
  const { pattern, selection, editVersion, generation } = document;
  const piece = chosenPiece(document);
  if (!piece?.cells.box)
    throw new LifeError(`${selection ? 'the selection has' : 'there are'} no live cells`);
  if (selection && isBornAlone(pattern.rule) && isFiniteBoard(pattern.board))
    throw new LifeError('under a B0 rule empty space changes too, so no part of a board can be taken alone');
  const { beneath } = lifted(document, piece);
  const { cells, outcome } = await JOBS[job]({ ...pattern, cells: piece.cells }, options);
  if (options.signal?.aborted) throw options.signal.reason;
  if (document.editVersion !== editVersion || document.generation !== generation)
    throw new LifeError('the pattern has changed meanwhile');
  const box = boxAround(piece.frame, cells.box ?? piece.frame);
  document.change({ cells: union(beneath, cells) }, selection && { box });
  const isCrowded = cells.box && clip(beneath, inset(cells.box, -2n)).box;
  return isCrowded ? `${outcome}, unless the cells beside the selection disturb it` : outcome;
}
