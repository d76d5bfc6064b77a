// Every distinct square is stored once, so equal squares have equal ids. 0 is the empty square of any level,
// a positive id is a branch, and a negative id is a leaf. Leaves have an arena of their own. That of the branches is:
//
//     | registers | sought | hashes | keys | stack | records | table |
//
// A record is six words: the four quadrants, the result, and a tag for its step size, or 0 for no result.
// A key is the four quadrants of a branch that is sought. Addresses here are in bytes.
import { MAX_LEVEL } from '../../cells/quadtree.ts';
import { VECTOR_BYTES } from '../../codegen/ir/routine.ts';

export const EMPTY = 0;

export const BRANCH_WORDS = 6;
export const [RESULT, STEP_TAG] = [4, 5];
/** In STEP_TAG: the node is listed among those that lack a result; the record is not in use. */
export const [PENDING, FREE] = [-1, -2];
/** In a list of results. No node has this id. */
export const UNKNOWN = 2 ** 30 - 1;

export const BUCKET_ENTRIES = 8;

/** Enough to keep the memory busy, and few enough that what a batch fetches stays in the cache. */
export const LARGEST_BATCH = 256;
const MOST_KEYS = 5 * LARGEST_BATCH;
/** A batch has three lists, of up to nine squares for each of its nodes. */
export const STACK_BYTES_PER_NODE = 3 * 9 * 4;
/** Room for the largest batch at many levels, and for one node at every level. */
export const STACK_NODES = 32 * LARGEST_BATCH + MAX_LEVEL;

export const REGISTER = {
  table: 0,
  tableMask: 4,
  /** The first freed record, or 0. */
  freed: 8,
  /** The first record that has never been used. */
  end: 12,
  /** How many more records can be made. */
  room: 16,
  lackingEnd: 20,
  /** A list of one node. */
  single: 24,
};
/** Which keys are not empty, and their hashes. */
export const SOUGHT = 64;
export const HASHES = SOUGHT + 4 * MOST_KEYS;
export const KEYS = HASHES + 4 * MOST_KEYS;
export const STACK = KEYS + VECTOR_BYTES * MOST_KEYS;
export const RECORDS = alignedToLine(STACK + STACK_NODES * STACK_BYTES_PER_NODE);

export function alignedToLine(address: number): number {
  return Math.ceil(address / 64) * 64;
}
