import { type IDBPDatabase, openDB } from 'idb';

/** Opens a database that has one store, for as long as `use` takes. */
export async function inDatabase<Result>(
  name: string,
  store: string,
  use: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result> {
  const database = await openDB(name, undefined, { upgrade: (made) => made.createObjectStore(store) });
  return use(database).finally(() => database.close());
}
