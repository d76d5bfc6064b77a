// What a built image or a sketch is told: the fields of firmware/settings.h.
import { LifeError } from '../core/util/errors.ts';
import { type Board, describeBoard, type Edges, isFiniteBoard } from '../core/pattern/board.ts';
import { Cells } from '../core/cells/cells.ts';
import type { Pattern } from '../core/pattern/pattern.ts';
import { SHOW_RULES } from '../core/rules/names.ts';
import { parseRule } from '../core/rules/parse.ts';
import { type Counts, LIFE, type Rule } from '../core/rules/rule.ts';
import { placeOnChip } from './board.ts';
import { countsOnChip } from './counts.ts';
import { checkTuning, type Tuning } from './tuning.ts';

/** In the order of the show, and of the firmware's enum. */
export const SHOW_EDGES: readonly Edges[] = ['plane', 'dead-border', 'torus'];

export type Programme =
  /** Scene 0 is the title, and 1 to 30 are each rule under each edge mode. */
  | { readonly kind: 'show'; readonly firstScene: number }
  /** The cells lie on the chip's board. */
  | { readonly kind: 'pattern'; readonly cells: Cells; readonly rule: Rule; readonly edges: Edges };

export interface Settings extends Tuning {
  readonly programme: Programme;
}

/** The firmware has all of these, whichever its programme reads. */
interface Fields extends Counts {
  readonly firstScene: number;
  readonly cells: Cells;
  readonly edges: Edges;
}

/** Throws for settings that the chip cannot take. */
export function fieldsOf(settings: Settings): Fields {
  checkTuning(settings);
  const unread = { firstScene: 0, cells: Cells.EMPTY, rule: LIFE, edges: 'plane' } as const;
  const { firstScene, cells, rule, edges } = { ...unread, ...settings.programme };
  return { firstScene, cells, edges, ...countsOnChip(rule) };
}

/** The show from its title or, given a rule or edges, from their scene. */
export function showFrom(rule?: Rule, edges?: Edges): Programme {
  if (!rule && !edges) return { kind: 'show', firstScene: 0 };
  countsOnChip(rule ?? LIFE);
  checkEdges(edges ?? 'plane');
  const { text } = rule ?? LIFE;
  const index = SHOW_RULES.findIndex((named) => named.rule === text);
  if (index < 0)
    throw new LifeError(`${text} is not among the ten rules of the show; give a pattern to run under it`);
  return { kind: 'show', firstScene: 1 + SHOW_EDGES.indexOf(edges ?? 'plane') * SHOW_RULES.length + index };
}

/** Throws if the chip cannot run the pattern. An unbounded one gets `plane` edges unless others are given. */
export function programmeOf(pattern: Pattern, chosenEdges?: Edges): Programme {
  const edges = chosenEdges ?? edgesOnChip(pattern.board);
  countsOnChip(pattern.rule);
  checkEdges(edges);
  return { kind: 'pattern', cells: placeOnChip(pattern), rule: pattern.rule, edges };
}

/** The edges that stand for a board's on the chip. Throws where none do. */
export function edgesOnChip(board: Board | null): Edges {
  if (!board) return 'plane';
  if (!isFiniteBoard(board) || board.shift) {
    const lacking = board.shift ? 'shifted edges' : 'infinite side';
    throw new LifeError(`the chip's board has no ${lacking}, so it cannot be this ${describeBoard(board)}`);
  }
  return board.edges;
}

function checkEdges(edges: Edges): void {
  if (!SHOW_EDGES.includes(edges))
    throw new LifeError(`the chip's edges are ${SHOW_EDGES.join(', ')}, not ${edges}`);
}

/** A caption, and 84 generations. */
const FRAMES_PER_SCENE = 85;

/** The rule and the edges on the display after so many frames. The show's title counts as its first scene. */
export function playingAt(programme: Programme, frameCount: number): { rule: Rule; edges: Edges } {
  if (programme.kind === 'pattern') return programme;
  // The show starts by blanking the display, and its title is one frame.
  const start = programme.firstScene === 0 ? -1 : (programme.firstScene - 1) * FRAMES_PER_SCENE;
  const framesPerShow = SHOW_EDGES.length * SHOW_RULES.length * FRAMES_PER_SCENE + 1;
  const sinceFirstScene = ((start + Math.max(0, frameCount - 2) + 1) % framesPerShow) - 1;
  const scene = Math.floor(Math.max(0, sinceFirstScene) / FRAMES_PER_SCENE);
  return {
    rule: parseRule(SHOW_RULES[scene % SHOW_RULES.length].rule),
    edges: SHOW_EDGES[Math.floor(scene / SHOW_RULES.length)],
  };
}
