import { isPauseAt } from '../../util/task.ts';

/** `Map.groupBy`, as a task. */
export function* groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => Key,
): Generator<void, Map<Key, Item[]>> {
  const groups = new Map<Key, Item[]>();
  for (let index = 0; index < items.length; index++) {
    const key = keyOf(items[index], index);
    if (!groups.get(key)?.push(items[index])) groups.set(key, [items[index]]);
    if (isPauseAt(index)) yield;
  }
  return groups;
}
