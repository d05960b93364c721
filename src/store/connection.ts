import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Problem } from '../conversation/problem';

const FROM_NEWER = 'A newer Carryover stored this. It is untouched: update Carryover to open it.';

/** Opens a database on first use, and again after the browser has closed it. */
export function connection<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: (db: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => {
    opening = undefined;
  };
  return () => {
    opening ??= openDB<Schema>(name, version, {
      upgrade,
      // An open page would otherwise hold up the next version's upgrade.
      blocking(_current, _next, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error: unknown) => {
      forget();
      const isNewer = error instanceof DOMException && error.name === 'VersionError';
      throw isNewer ? new Problem('unknown-shape', FROM_NEWER) : error;
    });
    return opening;
  };
}
