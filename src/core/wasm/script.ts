// Turns a routine into plain JavaScript, for hosts without WebAssembly SIMD. A vector becomes four variables.
import type { Routine, Statement, Value } from './routine.ts';

export type Callable = (...parameters: number[]) => void;

/** Gives the routine for one memory, whose views it reads afresh at each call. */
export type Script = (memory: { readonly words: Int32Array; readonly bytes: Uint8Array }) => Callable;

/** The source is made of numbers and fixed text alone: nothing from a user reaches it. */
export function compileToScript(routine: Routine): Script {
  const source = `return (${routine.parameters.flatMap(lanesOf).join()}) => {
    const { words, bytes } = memory;
    ${routine.statements.map(toScript).join('\n')}
  }`;
  // oxlint-disable-next-line typescript/no-implied-eval -- compiling is this file's job
  return new Function('memory', source) as Script;
}

function toScript(statement: Statement): string {
  if ('body' in statement) {
    const [test, body] = [statement.test, statement.body].map((part) => part.map(toScript).join('\n'));
    const [condition] = lanesOf(statement.condition);
    return statement.loops
      ? `for (;;) {\n${test}\nif (!${condition}) break;\n${body}\n}`
      : `${test}\nif (${condition}) {\n${body}\n}`;
  }
  if ('variable' in statement) {
    const [[variable], [value]] = [statement.variable, statement.value].map(lanesOf);
    return `${statement.isFirst ? 'let ' : ''}${variable} = ${value};`;
  }
  const { operation, result } = statement;
  const operands = statement.operands.map(lanesOf);
  if (!result) return `${operation.script(operands, 0)};`;
  const assignments = lanesOf(result).map(
    (variable, lane) => `${variable} = ${operation.script(operands, lane)}`,
  );
  return `const ${assignments.join(', ')};`;
}

function lanesOf({ type, local }: Value): string[] {
  return type === 'int' ? [`i${local}`] : ['a', 'b', 'c', 'd'].map((lane) => `${lane}${local}`);
}
