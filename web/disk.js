// The page's files, which crates/content/src/disk/page.rs reads and writes.
// All are held in memory, and those that are the player's are written through to the database.

import { Database, lockTab, messageOf } from "./database.js";

const RETRY_MS = 3000;

/**
 * Downloads a file of a known size, and tells of each part as it comes.
 * @param {string} url
 * @param {number} size
 * @param {(share: number) => void} progress
 */
export async function download(url, size, progress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  let length = 0;
  const counter = new TransformStream({
    transform(part, onward) {
      length += part.length;
      progress(length / size);
      onward.enqueue(part);
    },
  });
  return response.body.pipeThrough(counter);
}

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
  /** The share of each download that has come. @type {Map<string, number>} */
  const shares = new Map();
  /** @type {Database | undefined} */
  let database = new Database(tell);
  try {
    await lockTab(onWait);
    files = await database.readAll();
  } catch (error) {
    // What could not be read must not be written over.
    database = undefined;
    tell(`This browser lets nothing be saved (${messageOf(error)}). Settings can export your data before you leave.`);
  }

  let hasAskedToPersist = false;
  /** A browser may clear a site's storage unless it agrees not to. Safari does after seven days without a visit. */
  async function askToPersist() {
    hasAskedToPersist = true;
    const isKept = await navigator.storage?.persist().catch(() => false);
    if (!isKept) tell("This browser may clear your saved games in time. Settings can export a copy of them.");
  }

  return {
    database,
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
    fetch(url) {
      if (!shares.has(url)) {
        shares.set(url, 0);
        download(url, sizes[url] ?? Infinity, (share) => shares.set(url, share * 0.99))
          .then((stream) => new Response(stream).arrayBuffer())
          .then((bytes) => {
            files.set(url, new Uint8Array(bytes));
            shares.set(url, 1);
          })
          .catch(() => {
            tell("A download failed, and is being tried again.");
            setTimeout(() => shares.delete(url), RETRY_MS);
          });
      }
      return shares.get(url);
    },
  };
}
