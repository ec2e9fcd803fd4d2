// Downloads the page's files, and stores them so that they are there with no network.

const RETRY_MS = 3000;
/** Files that can wait are begun in batches of about this size, so that an urgent file never queues behind much. */
const BYTES_AT_ONCE = 200_000;

/** The cache that the service worker shares. A page that is not on HTTPS has none, and a browser may refuse one. */
const cache = globalThis.caches?.open(`quintet ${new URL(".", location.href)}`).catch(() => undefined);

/**
 * @param {string} url
 * @param {number} [size] given for a file that has a hash in its path. It never changes, and so is stored
 * @param {(share: number) => void} [progress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(url, size, progress = () => {}) {
  const stored = size === undefined ? undefined : await (await cache)?.match(url, { ignoreVary: true });
  const response = stored ?? (await fetch(url));
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  let length = 0;
  const counter = new TransformStream({
    transform(part, onward) {
      length += part.length;
      progress(length / (size ?? Infinity));
      onward.enqueue(part);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  if (size === undefined) return bytes;
  // A network may answer with its own page, such as one to sign in on.
  if (bytes.length !== size) throw new Error(`${url} has ${bytes.length} bytes, and not ${size}`);
  // With the storage full, the file is still played, and is downloaded again next time.
  if (!stored) await (await cache)?.put(url, new Response(bytes)).catch(() => {});
  return bytes;
}

/** The files of art and sound that the program has asked for. Those that it waits for go first. */
export class Downloads {
  /** The share of each file that has come, from the time that its download begins. @type {Map<string, number>} */
  #shares = new Map();
  /** The files that can wait. @type {Set<string>} */
  #later = new Set();
  #underWay = 0;
  /** Whether the player has been told of a failure since the last success. */
  #hasTold = false;
  #sizes;
  #listener;

  /**
   * @param {Record<string, number>} sizes the length of each file, by its URL
   * @param {{ onFile: (url: string, bytes: Uint8Array) => void, onFailure: () => void }} listener
   */
  constructor(sizes, listener) {
    this.#sizes = sizes;
    this.#listener = listener;
  }

  /**
   * Begins a download, unless it has begun, and returns its progress from 0 to 1. One that failed begins again after a pause.
   * @param {string} url
   */
  fetch(url) {
    if (!this.#shares.has(url)) this.#begin(url, true);
    return this.#shares.get(url);
  }

  /** @param {string} url */
  fetchLater(url) {
    if (this.#shares.has(url)) return;
    this.#later.add(url);
    // The same frame may yet ask for something urgent.
    queueMicrotask(() => this.#beginNext());
  }

  get isIdle() {
    return this.#underWay === 0 && this.#later.size === 0;
  }

  /** Of the files that can wait, the smallest goes first. So every effect is there before the music is. */
  #beginNext() {
    if (this.#underWay > 0) return;
    const waiting = [...this.#later].sort((a, b) => this.#sizes[a] - this.#sizes[b]);
    let bytes = 0;
    for (const url of waiting) {
      this.#begin(url, false);
      bytes += this.#sizes[url];
      if (bytes > BYTES_AT_ONCE) break;
    }
  }

  /**
   * @param {string} url
   * @param {boolean} isUrgent
   */
  async #begin(url, isUrgent) {
    this.#later.delete(url);
    this.#shares.set(url, 0);
    this.#underWay += 1;
    try {
      // A share of 1 tells the program that it can read the file, so that is set only after `onFile`.
      const bytes = await download(url, this.#sizes[url], (share) => this.#shares.set(url, share * 0.99));
      this.#listener.onFile(url, bytes);
      this.#shares.set(url, 1);
      this.#hasTold = false;
    } catch {
      if (isUrgent && !this.#hasTold) this.#listener.onFailure();
      this.#hasTold ||= isUrgent;
      setTimeout(() => this.#shares.delete(url), RETRY_MS);
    }
    this.#underWay -= 1;
    this.#beginNext();
  }
}
