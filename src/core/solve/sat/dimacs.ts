// Any program that solves a DIMACS file. Nothing is imported, so the library still runs in browsers, which have none.
import { LifeError } from '../../util/errors.ts';
import { quote } from '../../util/text.ts';
import type { Formula } from './formula.ts';
import type { Model, Solver } from './solver.ts';

interface Stream {
  setEncoding(encoding: 'utf8'): { on(event: 'data', listener: (text: string) => void): void };
}

interface Child {
  readonly pid?: number;
  readonly stdout: Stream;
  readonly stderr: Stream;
  on(event: 'error', listener: (error: { code?: string }) => void): void;
  on(event: 'close', listener: (status: number | null, signal: string | null) => void): void;
}

interface NodeModules {
  readonly 'node:child_process': { spawn(program: string, words: string[], options: object): Child };
  readonly 'node:os': { tmpdir(): string };
  readonly 'node:fs': {
    existsSync(path: string): boolean;
    mkdtempSync(prefix: string): string;
    readFileSync(path: string, encoding: 'utf8'): string;
    rmSync(path: string, options: object): void;
    readonly promises: { writeFile(path: string, parts: Iterable<string>): Promise<void> };
  };
}

interface NodeProcess {
  readonly platform: string;
  kill(pid: number, signal: string): void;
  getBuiltinModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name];
}

const LITERALS_A_PART = 2 ** 16;

export class DimacsSolver implements Solver {
  private readonly process: NodeProcess;
  private readonly fs: NodeModules['node:fs'];
  private readonly command: readonly string[];
  private folder: string | undefined;
  private child: Child | undefined;
  /** MiniSat and its descendants print no model, and write one to a file that is named after the formula's. */
  private writesModel = false;

  /** A program, perhaps with options after it. No shell reads it. */
  constructor(command: string) {
    const { process } = globalThis as { process?: NodeProcess };
    if (!process?.getBuiltinModule) throw new LifeError('another solver can be run only in Node');
    this.process = process;
    this.fs = process.getBuiltinModule('node:fs');
    this.command = this.fs.existsSync(command) ? [command] : command.trim().split(/\s+/);
  }

  async solve(formula: Formula): Promise<Model | null> {
    const { fs } = this;
    const folder = (this.folder ??= fs.mkdtempSync(
      `${this.process.getBuiltinModule('node:os').tmpdir()}/life-`,
    ));
    const [input, output] = [`${folder}/formula.cnf`, `${folder}/model`];
    await fs.promises.writeFile(input, dimacsOf(formula));
    if (this.folder !== folder) return null;
    const { printed, ending } = await this.run(this.writesModel ? [input, output] : [input]);
    let text = printed;
    if (/^(s )?UNSATISFIABLE\b/m.test(text)) return null;
    if (!/^(s )?SATISFIABLE\b/m.test(text)) throw this.fault(`gave no answer, and ${ending}`);
    if (!this.writesModel && !/^v /m.test(text)) {
      this.writesModel = true;
      return this.solve(formula);
    }
    if (this.writesModel && fs.existsSync(output))
      text = fs.readFileSync(output, 'utf8').replace(/^(?=-?\d)/gm, 'v ');
    const values = text.match(/^v .*/gm)?.join(' ').split(/\s+/).map(Number);
    if (!values) throw this.fault('gave no model');
    const model = new Uint8Array(formula.variables + 1);
    for (const literal of values) if (literal > 0) model[literal] = 1;
    return model;
  }

  stop(): void {
    const pid = this.child?.pid;
    try {
      // A negative number is the whole group, since the program may be a script that starts the solver.
      if (pid) this.process.kill(this.process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // It has just ended.
    }
    if (this.folder) this.fs.rmSync(this.folder, { recursive: true, force: true });
    this.child = this.folder = undefined;
  }

  private run(files: readonly string[]): Promise<{ printed: string; ending: string }> {
    const [program, ...words] = this.command;
    const options = { stdio: ['ignore', 'pipe', 'pipe'], detached: this.process.platform !== 'win32' };
    const child = this.process
      .getBuiltinModule('node:child_process')
      .spawn(program, [...words, ...files], options);
    this.child = child;
    let [text, complaint] = ['', ''];
    child.stdout.setEncoding('utf8').on('data', (more) => (text += more));
    child.stderr.setEncoding('utf8').on('data', (more) => (complaint ||= more.trim().split('\n')[0]));
    return new Promise((resolve, reject) => {
      child.on('error', ({ code }) =>
        reject(this.fault(code === 'ENOENT' ? 'is not found' : `cannot be run (${code})`)),
      );
      child.on('close', (status, signal) => {
        if (this.child === child) this.child = undefined;
        resolve({
          printed: text,
          ending: `ended with ${signal ?? `status ${status}`}${complaint && `: ${quote(complaint)}`}`,
        });
      });
    });
  }

  private fault(what: string): LifeError {
    return new LifeError(`the solver ${quote(this.command[0])} ${what}`);
  }
}

function* dimacsOf({ variables, clauses, literals }: Formula): Generator<string> {
  yield `p cnf ${variables} ${clauses}\n`;
  for (let at = 0; at < literals.length; at += LITERALS_A_PART)
    yield ` ${literals.subarray(at, at + LITERALS_A_PART).join(' ')}`.replace(/ 0(?= |$)/g, ' 0\n');
}
