// The page's files, which crates/content/src/disk/page.rs reads and writes.
// All are held in memory, and those that are the player's are written through to IndexedDB.

const files = new Map();
const shares = new Map();
const RETRY_MS = 3000;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Downloads a file of a known size, and tells of each part as it comes. */
export async function download(url, size, progress) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  let length = 0;
  const counter = new TransformStream({
    transform(part, onward) {
      progress((length += part.length) / size);
      onward.enqueue(part);
    },
  });
  return new Response(response.body.pipeThrough(counter));
}

/** Reads what was stored. `tell` shows the player a line. */
export async function openDisk(sizes, tell) {
  let database;
  try {
    const opening = indexedDB.open("quintet", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await done(opening);
    const store = database.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    names.forEach((name, index) => files.set(name, contents[index]));
  } catch (error) {
    database = undefined;
    tell(`This browser lets nothing be saved: ${error.message}`);
  }
  return {
    get: (name) => files.get(name),
    set(name, bytes) {
      bytes ? files.set(name, bytes) : files.delete(name);
      const writing = database?.transaction("files", "readwrite");
      if (!writing) return;
      writing.onabort = () => tell(`Not saved: ${writing.error?.message}`);
      bytes ? writing.objectStore("files").put(bytes, name) : writing.objectStore("files").delete(name);
      writing.commit();
    },
    fetch(url) {
      if (!shares.has(url)) {
        shares.set(url, 0);
        download(url, sizes[url], (share) => shares.set(url, share * 0.99))
          .then((response) => response.arrayBuffer())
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
