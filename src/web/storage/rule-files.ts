// The rule files that the user has given to this browser: the IndexedDB database `zivot rules`, whose store `files`
// has each one's text under its rule's name. Every release must read it.
import type { IDBPDatabase } from 'idb';
import { loadMoreRules, withMoreRules } from '../../core/more-rules/loading.ts';
import type { RuleLookup } from '../../core/rules/lookup.ts';
import { parseKnownRule } from '../../core/rules/parse.ts';
import { ruleFileOf } from '../../core/rules/tree/kind.ts';
import { LifeError } from '../../core/util/errors.ts';
import { quote } from '../../core/util/text.ts';
import { moreRules } from '../../core/rules/on-demand.ts';
import { fetched } from '../util/lazy.ts';
import { inDatabase } from './database.ts';

const [DATABASE, STORE] = ['zivot rules', 'files'];
/** Readers look rules up without waiting, so all are held here once any is needed. */
const known = new Map<string, string>();
let isNeeded = false;

/** Another window may have added some. Without storage, those given to this page remain. */
async function refresh(): Promise<void> {
  const read = (database: IDBPDatabase): Promise<[unknown[], unknown[]]> => {
    const { store } = database.transaction(STORE);
    return Promise.all([store.getAllKeys(), store.getAll()]);
  };
  const [names, texts] = await inDatabase(DATABASE, STORE, read).catch(() => [[], []]);
  for (const [at, name] of names.entries()) known.set(String(name), String(texts[at]));
}

export const findRuleFile: RuleLookup = Object.assign((name: string) => known.get(name), {
  places: ['the rule files that were dropped on this page or pasted into it'],
});

/** Fetches the code of the further rules, and the rule files with it. */
export async function loadRules(): Promise<void> {
  await Promise.all([fetched(loadMoreRules()), refresh()]);
  isNeeded = true;
}

/** For whatever may name any rule. */
export async function withRules<Result>(action: () => Result): Promise<Awaited<Result>> {
  if (isNeeded) await refresh();
  return withMoreRules(action, loadRules);
}

/** Replaces any of its name. `isStored` is false where it lasts only as long as the page. */
export async function keepRuleFile(
  text: string,
  fileName?: string,
): Promise<{ name: string; isStored: boolean }> {
  const rule = await withRules(() => moreRules().readRuleFile(text, fileName));
  const [name, source] = [rule.text, ruleFileOf(rule)];
  if (source === undefined || parseKnownRule(name)) throw new LifeError(`${quote(name)} is a built-in rule`);
  known.set(name, source);
  const storing = inDatabase(DATABASE, STORE, (database) => database.put(STORE, source, name));
  return {
    name,
    isStored: await storing.then(
      () => true,
      () => false,
    ),
  };
}

export async function listRuleFiles(): Promise<string[]> {
  await refresh();
  return [...known.keys()].sort();
}

/** Documents under it have their own copy. */
export async function forgetRuleFile(name: string): Promise<void> {
  await inDatabase(DATABASE, STORE, (database) => database.delete(STORE, name));
  known.delete(name);
}
