// Changed bytes seldom leave JSON or a stored record whole enough to be looked into. So these targets take their
// input for a list of changes to a sound sample.

type Holder = Record<string, unknown>;

const NUMBERS = [0, -1, 1, 2, 3, 7, 10, 0.5, 2 ** 31, 2 ** 53, 1e21, 1e300, Infinity, NaN];
const TEXTS = [
  '',
  '1',
  '1/1',
  'torus',
  'sphere',
  'vertical',
  'xs4_33',
  'xs5_33',
  'B0/S8',
  '/2/3',
  'Life:T4',
  '\x1b[2J',
];
const OTHERS = [undefined, null, true, 0n, -1n, 2n ** 80n, [], {}, [null], ['a'], new Int32Array(4)];
const JUNK: readonly unknown[] = [...NUMBERS, ...TEXTS, ...OTHERS];

/** A copy of the sample. Each four bytes pick a slot in it, a way to change that, and a value. */
export function damaged(sample: object, changes: Buffer): unknown {
  const copy = structuredClone(sample);
  for (let at = 0; at + 4 <= Math.min(changes.length, 32); at += 4) {
    const slots = slotsIn(copy);
    if (slots.length === 0) break;
    const [holder, key] = slots[changes.readUInt16LE(at) % slots.length];
    const [way, choice, old] = [changes[at + 2] % 6, changes[at + 3], holder[key]];
    const [otherHolder, otherKey] = slots[choice % slots.length];
    if (holder instanceof Int32Array) holder[Number(key)] = way < 3 ? choice % 8 : choice << (way * 5);
    else if (way === 0) delete holder[key];
    else if (way === 1) holder[key] = structuredClone(otherHolder[otherKey]);
    else if (way < 4) holder[key] = structuredClone(JUNK[choice % JUNK.length]);
    else holder[key] = nudged(old, choice, changes[at]);
  }
  return copy;
}

function nudged(value: unknown, choice: number, where: number): unknown {
  if (typeof value === 'number') return value + (choice % 16) - 8;
  if (value instanceof Int32Array)
    return Int32Array.from({ length: choice }, (_, at) => value[at % value.length]);
  if (Array.isArray(value)) return structuredClone(value.concat(value).slice(0, choice % 12));
  if (typeof value !== 'string') return value;
  const at = where % (value.length + 1);
  return value.slice(0, at) + String.fromCharCode(choice) + value.slice(at + 1);
}

function slotsIn(value: unknown): [Holder, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const holder = value as Holder;
  const keys = Object.keys(holder).filter((key) => !(value instanceof Int32Array) || Number(key) % 32 < 4);
  return keys.flatMap((key): [Holder, string][] => [[holder, key], ...slotsIn(holder[key])]);
}
