// The page's files, which crates/content/src/disk/page.rs reads and writes.
// All are held in memory, and those that are the player's are written through to the database.

import { Database, lockTab, messageOf } from "./database.js";
import { Downloads } from "./downloads.js";
import { say } from "./words.js";

/**
 * Hands the player a file, as a download.
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * What the disk needs of the page round it.
 * @typedef {object} Page
 * @property {(line: string) => void} tell shows the player a line
 * @property {() => void} onWait says that another tab has the game open
 * @property {() => void} chooseFile asks the player for a file
 */

/**
 * Waits for any other tab to close, and reads what was stored.
 * @param {Record<string, number>} sizes the size of each built-in file, by its address
 * @param {Page} page
 */
export async function openDisk(sizes, { tell, onWait, chooseFile }) {
  /** @type {Map<string, Uint8Array>} */
  let files = new Map();
  /** @type {Database | undefined} */
  let database = new Database(tell);
  try {
    await lockTab(onWait);
    files = await database.readAll();
  } catch (error) {
    // What could not be read must not be written over.
    database = undefined;
    tell(say("page-cannot-save", { reason: messageOf(error) }));
  }

  const downloads = new Downloads(sizes, {
    onFile: (url, bytes) => files.set(url, bytes),
    onFailure: () => tell(say("page-download-retried")),
  });

  let hasAskedToPersist = false;
  /** A browser may clear a site's storage unless it agrees not to. Safari does after seven days without a visit. */
  async function askToPersist() {
    hasAskedToPersist = true;
    const isKept = await navigator.storage?.persist().catch(() => false);
    if (!isKept) tell(say("page-may-clear"));
  }

  return {
    database,
    downloads,
    chooseFile,
    /** @param {string} name */
    get: (name) => files.get(name),
    /** @param {string} name */
    has: (name) => files.has(name),
    names: () => [...files.keys()],
    /**
     * The names of the files and folders that are directly in a folder, in order.
     * @param {string} folder
     */
    children(folder) {
      const within = [...files.keys()].filter((name) => name.startsWith(`${folder}/`));
      return [...new Set(within.map((name) => name.slice(folder.length + 1).split("/")[0]))].sort();
    },
    /**
     * @param {string} name
     * @param {Uint8Array | undefined} bytes
     */
    set(name, bytes) {
      if (bytes) files.set(name, bytes);
      else files.delete(name);
      database?.write(name, bytes);
      if (database && !hasAskedToPersist && /(scores|progress)\.toml$/.test(name)) askToPersist();
    },
    /**
     * Holds a dropped file or folder in memory, in place of the one before. Returns its path.
     * @param {string} name
     * @param {Map<string, Uint8Array>} contents each file, by a path that begins with the name
     */
    hold(name, contents) {
      for (const old of files.keys()) {
        if (old.startsWith("incoming/")) files.delete(old);
      }
      for (const [path, bytes] of contents) files.set(`incoming/${path}`, bytes);
      return `incoming/${name}`;
    },
    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    download: (name, bytes) => saveFile(name, new Blob([bytes])),
    /** @param {string} url */
    fetch: (url) => downloads.fetch(url),
    /** @param {string} url */
    fetchLater: (url) => downloads.fetchLater(url),
  };
}
