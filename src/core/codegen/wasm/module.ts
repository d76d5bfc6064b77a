// The WebAssembly back end: encodes routines in the binary format.
import { appendUnsigned, unsigned } from './leb128.ts';
import type { Routine, Statement, Value } from '../ir/routine.ts';
import { INSTRUCTIONS, WASM_LANES } from './instructions.ts';

const MAGIC_AND_VERSION = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const TYPE = { int: 0x7f, vector: 0x7b, function: 0x60, nothing: 0x40 };
const KIND = { function: 0, memory: 2 };
const OP = { loop: 0x03, if: 0x04, end: 0x0b, branch: 0x0c, get: 0x20, set: 0x21 };

export const PAGE_BYTES = 65536;
/** Addresses stay positive as 32-bit integers. */
export const MAX_PAGES = 2 ** 31 / PAGE_BYTES - 1;

/** A module that imports `arena.memory` and exports each routine under its name. */
export function encodeModule(routines: Readonly<Record<string, Routine>>, isShared = false): Uint8Array {
  const entries = Object.entries(routines);
  const signature = ({ parameters }: Routine): number[] => [
    TYPE.function,
    ...list(parameters.map(({ type }) => [TYPE[type]])),
    ...list([]),
  ];
  // A shared memory must state its greatest size.
  const anySize = isShared ? [3, 0, ...unsigned(MAX_PAGES)] : [0, 0];
  const sections: [number, number[][]][] = [
    [SECTION.type, entries.map(([, routine]) => signature(routine))],
    [SECTION.import, [[...name('arena'), ...name('memory'), KIND.memory, ...anySize]]],
    [SECTION.function, entries.map((_, index) => unsigned(index))],
    [SECTION.export, entries.map(([key], index) => [...name(key), KIND.function, ...unsigned(index)])],
    [SECTION.code, entries.map(([, routine]) => sized(encodeBody(routine)))],
  ];
  return new Uint8Array(
    MAGIC_AND_VERSION.concat(...sections.map(([id, items]) => [id].concat(sized(list(items))))),
  );
}

/** This runs for each of many thousands of values before it is ever optimised, so it spreads no arrays. */
function encodeBody({ values, parameters, statements, lanes }: Routine): number[] {
  if (lanes !== WASM_LANES) throw new Error(`WebAssembly has no vectors of ${lanes} lanes`);
  const code = unsigned(values.length - parameters.length);
  for (let local = parameters.length; local < values.length; local++) code.push(1, TYPE[values[local].type]);
  const access = (opcode: number, { local }: Value): void => {
    code.push(opcode);
    appendUnsigned(code, local);
  };
  const get = (value: Value): void => access(OP.get, value);
  const set = (value: Value): void => access(OP.set, value);

  const encode = (statement: Statement): void => {
    if ('operation' in statement) {
      const { operands, operation, immediates, result } = statement;
      const instruction = INSTRUCTIONS[operation];
      const bytes = typeof instruction === 'function' ? instruction(immediates) : instruction;
      for (let index = 0; index < operands.length; index++) get(operands[index]);
      for (let index = 0; index < bytes.length; index++) code.push(bytes[index]);
      if (result) set(result);
      return;
    }
    if ('variable' in statement) {
      get(statement.value);
      set(statement.variable);
      return;
    }
    if (statement.loops) code.push(OP.loop, TYPE.nothing);
    statement.test.forEach(encode);
    get(statement.condition);
    code.push(OP.if, TYPE.nothing);
    statement.body.forEach(encode);
    if (statement.loops) code.push(OP.branch, 1, OP.end);
    code.push(OP.end);
  };
  statements.forEach(encode);
  code.push(OP.end);
  return code;
}

function list(items: readonly number[][]): number[] {
  return unsigned(items.length).concat(...items);
}

function sized(bytes: number[]): number[] {
  return unsigned(bytes.length).concat(bytes);
}

function name(ascii: string): number[] {
  return sized(Array.from(ascii, (character) => character.charCodeAt(0)));
}
