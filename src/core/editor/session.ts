import type { Editor } from './editor.ts';

/** An object's methods, each returning a promise. */
export type Async<Target> = {
  readonly [
    Name in keyof Target as Target[Name] extends (...args: never) => unknown ? Name : never
  ]: Target[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/**
 * What a front end holds: an `Editor`, in this thread or another. Calls are made in order, and reject with the
 * reason where they are refused. After `dispose`, nothing runs and every new call rejects.
 */
export type Session = Async<Omit<Editor, 'dispose'>> & { dispose(): void };

/** `own`, with the methods of `target` added. `around` makes each call. */
export function withAsyncMethods<Own extends object, Target extends object>(
  own: Own,
  target: Target,
  around: (call: () => unknown) => Promise<unknown>,
): Own & Async<Target> {
  const methodOf =
    (name: PropertyKey) =>
    (...args: unknown[]) =>
      around(() => Reflect.apply(Reflect.get(target, name) as () => unknown, target, args));
  return new Proxy(own, {
    get: (_, name): unknown => (name in own || name === 'then' ? Reflect.get(own, name) : methodOf(name)),
  }) as Own & Async<Target>;
}

/** A session whose editor runs in this thread. */
export function localSession(editor: Editor): Session {
  let isOpen = true;
  const dispose = (): void => {
    isOpen = false;
    editor.dispose();
  };
  return withAsyncMethods({ dispose }, editor, async (call) => {
    if (!isOpen) throw new Error('the session is closed');
    return call();
  });
}
