import type { Summary } from '../engines/summary.ts';
import type { Board } from '../pattern/board.ts';
import type { Box } from '../cells/geometry.ts';
import type { Stretch } from '../playback/playback.ts';
import type { Fate } from '../playback/repeats.ts';
import type { Speed } from '../playback/speed.ts';
import type { ToolName } from './tools.ts';

/** All that a front end shows, but the cells. It is plain data, so a worker can send it. */
export interface EditorState extends Summary, EditingState {
  readonly rule: string;
  readonly board: Board | null;
  /** Users' text, from a file. */
  readonly name: string | undefined;
  readonly author: string | undefined;
  readonly comments: readonly string[];
  /** Whether `Editor.notes` has an author or comments. */
  readonly hasNotes: boolean;

  readonly isPlaying: boolean;
  readonly speed: Speed;
  /** The place of `speed` on the ladder of `speedAt`. */
  readonly rung: number;
  /** The generations being worked through, while they are. */
  readonly stretch: Stretch | undefined;
  /** The limit that stopped the engine. */
  readonly error: string | undefined;
  readonly fate: Fate | undefined;
  /** Whether asking again may tell more of the fate, even while paused. */
  readonly isFatePending: boolean;
  readonly pausesWhenSettled: boolean;
  /** Differs whenever the analyst's report does. */
  readonly analysisRevision: string | undefined;
  /** The generation that a reset returns to. */
  readonly firstGeneration: bigint;
}

export interface EditingState {
  readonly tool: ToolName;
  /** The state that the draw tool gives: 1 or more, and one that the rule has. */
  readonly drawState: number;
  readonly selection: Box | null;
  /** The frame of the cells that follow the pointer. */
  readonly ghost: Box | null;
  /** Whether a press lays those cells down. */
  readonly isStamping: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Differs between any two states of the user's edits, and is 0 at first. Running does not change it. */
  readonly edition: number;
}
