// The player's files in IndexedDB. A write that fails is kept, and tried again until it works.

import { say } from "./words.js";

const RETRY_MS = 3000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** The connection that is this tab's lock. It is kept here because the garbage collector would close it. */
const lockConnections = /** @type {IDBDatabase[]} */ ([]);

/**
 * Waits until no other tab has the game open, since two would undo each other's saves. Web Locks exist only on HTTPS,
 * so the lock is a database: raising its version waits for every other connection to it to close.
 * @param {() => void} onWait called if there is another tab
 */
export async function lockTab(onWait) {
  const slow = setTimeout(onWait, 1500);
  try {
    while (lockConnections.length === 0) {
      const current = await result(indexedDB.open("quintet-lock"));
      current.close();
      const raising = indexedDB.open("quintet-lock", current.version + 1);
      let isRaised = false;
      raising.onupgradeneeded = () => (isRaised = true);
      // A tab that began at the same moment may have raised it first.
      const connection = await result(raising).catch((error) => {
        if (error.name !== "VersionError") throw error;
      });
      if (connection && isRaised) lockConnections.push(connection);
      else connection?.close();
    }
  } finally {
    clearTimeout(slow);
  }
}

function connect() {
  const opening = indexedDB.open("quintet", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  return result(opening);
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** What is not stored yet, by name. `undefined` stands for a removal. @type {Map<string, Uint8Array | undefined>} */
  #unsaved = new Map();
  #isFailing = false;
  #isRetrying = false;
  #tell;

  /** @param {(line: string) => void} tell shows the player a line */
  constructor(tell) {
    this.#tell = tell;
  }

  get isSaved() {
    return this.#unsaved.size === 0;
  }

  get isFailing() {
    return this.#isFailing;
  }

  /** @returns {Promise<Map<string, Uint8Array>>} every stored file */
  async readAll() {
    this.#connection = await connect();
    const store = this.#connection.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return new Map(names.map((name, index) => [String(name), contents[index]]));
  }

  /**
   * Stores or removes a file. It never throws.
   * @param {string} name
   * @param {Uint8Array | undefined} bytes
   */
  write(name, bytes) {
    this.#unsaved.set(name, bytes);
    // While writes fail, all wait for the next try. So a removal is never stored without the changes before it.
    if (!this.#isFailing) this.#store();
  }

  #store() {
    const batch = new Map(this.#unsaved);
    try {
      if (!this.#connection) throw new Error("the storage is closed");
      const writing = this.#connection.transaction("files", "readwrite");
      writing.onabort = () => this.#fail(writing.error);
      writing.oncomplete = () => this.#succeed(batch);
      for (const [name, bytes] of batch) {
        if (bytes) writing.objectStore("files").put(bytes, name);
        else writing.objectStore("files").delete(name);
      }
      // Without this, a page that is being closed would lose the write.
      writing.commit();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {Map<string, Uint8Array | undefined>} batch */
  #succeed(batch) {
    for (const [name, bytes] of batch) {
      if (this.#unsaved.get(name) === bytes) this.#unsaved.delete(name);
    }
    if (!this.#isFailing) return;
    this.#isFailing = false;
    this.#tell(say("notice-all-saved"));
    if (!this.isSaved) this.#store();
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!this.#isFailing) this.#tell(say("notice-not-saved", { reason: messageOf(error) }));
    this.#isFailing = true;
    if (this.#isRetrying) return;
    this.#isRetrying = true;
    setTimeout(async () => {
      // The browser may have closed the connection, as Safari does in a tab that has been in the background.
      this.#connection?.close();
      this.#connection = await connect().catch(() => undefined);
      this.#isRetrying = false;
      this.#store();
    }, RETRY_MS);
  }
}
