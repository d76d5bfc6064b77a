import { effect, type Signal, signal } from '@preact/signals';

const KEY_PREFIX = 'zivot.v1.';

/** A choice that the browser remembers. The first is the default, and stands in for any that is unknown. */
export function preference<const Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Signal<Choice> {
  const key = KEY_PREFIX + name;
  const stored = withStorage((storage) => storage.getItem(key));
  const chosen = signal(choices.find((choice) => choice === stored) ?? choices[0]);
  effect(() => {
    const { value } = chosen;
    withStorage((storage) => (value === choices[0] ? storage.removeItem(key) : storage.setItem(key, value)));
  });
  return chosen;
}

/** Where storage is blocked or full, a choice lasts as long as the page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
