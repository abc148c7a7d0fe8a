// The IndexedDB side of IDBFS. docs/fs.md gives the format.

const STORE = "FILE_DATA";
/** The database's version is the format's. */
const FORMAT_VERSION = 21;

/**
 * @typedef {object} StoredFile
 * @property {Date} timestamp
 * @property {number} mode
 * @property {Uint8Array} [contents] of a regular file
 * @property {string} [link] the target of a symbolic link
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
export const openDatabase = async (name) => {
  if (!globalThis.indexedDB) throw Error("IDBFS needs IndexedDB; in Node, mount NODEFS instead");
  const request = indexedDB.open(name, FORMAT_VERSION);
  request.onupgradeneeded = () => {
    if (request.result.objectStoreNames.contains(STORE)) return;
    request.result.createObjectStore(STORE).createIndex("timestamp", "timestamp");
  };
  try {
    return await resultOf(request);
  } catch (error) {
    if (request.error?.name != "VersionError") throw error;
    throw Error(`${name} is stored in a format newer than ${FORMAT_VERSION}; update the program`, {
      cause: error,
    });
  }
};

/**
 * @param {IDBDatabase} database
 * @returns {Promise<[unknown, StoredFile][]>} in order of key, so a directory precedes its files
 */
export const readAll = async (database) => {
  const store = database.transaction(STORE).objectStore(STORE);
  const [keys, files] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return keys.map((key, index) => [key, files[index]]);
};

/**
 * Makes all of the changes or none: they are one transaction.
 * @param {IDBDatabase} database
 * @param {Map<string, StoredFile | null>} changes by key; null removes
 * @returns {Promise<void>}
 */
export const writeAll = (database, changes) =>
  new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? Error("saving was cut off"));
    try {
      const store = transaction.objectStore(STORE);
      for (const [key, file] of changes) {
        if (file) store.put(file, key);
        else store.delete(key);
      }
      // Without this, a page that is closing would lose the transaction.
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
