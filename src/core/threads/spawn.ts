// Starts threads in Node and in a browser. Nothing is imported, so one bundle serves both.

interface NodeWorker {
  on(event: 'error' | 'message', listener: (message: unknown) => void): void;
  terminate(): unknown;
  postMessage(message: object): void;
  unref(): void;
}

interface WebWorker {
  onmessage?: (event: { readonly data: unknown }) => void;
  onerror?: (event: { preventDefault(): void }) => void;
  postMessage(message: object): void;
  terminate(): void;
}

export interface Thread {
  readonly send: (message: object) => void;
  readonly stop: () => void;
}

interface ThreadListener {
  onReply(message: unknown): void;
  onError(): void;
}

interface NodeModules {
  readonly 'node:os': { availableParallelism(): number };
  readonly 'node:worker_threads': { Worker: new (source: string, options: object) => NodeWorker };
}

/** A host has either `process`, or the rest. */
interface ThreadHost {
  readonly process?: { getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name] };
  readonly crossOriginIsolated?: boolean;
  readonly navigator: { readonly hardwareConcurrency: number };
  readonly Worker?: new (url: string) => WebWorker;
  readonly Blob: new (parts: string[], options: { type: string }) => object;
  readonly URL: { createObjectURL(blob: object): string; revokeObjectURL(url: string): void };
}

/** V8 aborts the whole process if a `ulimit` denies a thread its room for code, which by default is very large. */
const RESOURCE_LIMITS = { codeRangeSizeMb: 16 };

const host = globalThis as unknown as ThreadHost;

/** How many threads can usefully share memory here: 1 in a page that is not cross-origin isolated. */
export function availableThreads(): number {
  const os = host.process?.getBuiltinModule?.('node:os');
  if (os) return os.availableParallelism();
  return host.crossOriginIsolated && host.Worker ? host.navigator.hardwareConcurrency : 1;
}

/**
 * Starts a thread. `source` is a function that gets each message and a way to reply, and returns true to end the
 * thread. The thread never keeps a process alive. It may start late or, where the host forbids it, not at all.
 */
export function startThread(source: string, listener?: ThreadListener): Thread | undefined {
  try {
    const worker = startNodeWorker(source, listener) ?? startWebWorker(source, listener);
    return worker && { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  } catch {
    return undefined;
  }
}

function startNodeWorker(source: string, listener?: ThreadListener): NodeWorker | undefined {
  const threads = host.process?.getBuiltinModule?.('node:worker_threads');
  if (!threads) return undefined;
  const script = `{
    const [receive, port] = [${source}, process.getBuiltinModule('node:worker_threads').parentPort];
    port.on('message', (message) => receive(message, (answer) => void port.postMessage(answer)) && process.exit());
  }`;
  const worker = new threads.Worker(script, { eval: true, execArgv: [], resourceLimits: RESOURCE_LIMITS });
  worker.on('error', () => listener?.onError());
  if (listener) worker.on('message', (message) => listener.onReply(message));
  worker.unref();
  return worker;
}

function startWebWorker(source: string, listener?: ThreadListener): WebWorker | undefined {
  if (!host.Worker) return undefined;
  const script = `const receive = ${source};
    onmessage = ({ data }) => receive(data, (answer) => postMessage(answer)) && close();`;
  const url = host.URL.createObjectURL(new host.Blob([script], { type: 'text/javascript' }));
  const worker = new host.Worker(url);
  host.URL.revokeObjectURL(url);
  if (!listener) return worker;
  worker.onmessage = ({ data }) => listener.onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.onError();
  };
  return worker;
}
