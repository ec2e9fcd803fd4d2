// Reads the file or folder that the player has dropped or chosen.

// The limits of docs/formats.md: a zip may be an export, a folder is a mod, and the largest other file is a replay.
const MAX_ZIP_BYTES = 1 << 30;
const MAX_FOLDER_BYTES = 256 << 20;
const MAX_FILE_BYTES = 128 << 20;
const MAX_FILES = 10_000;

/**
 * @param {File} file
 * @returns {Promise<Map<string, Uint8Array>>} its bytes, by its name
 */
export async function readFile(file) {
  // One byte more than the limit is enough for the program to name it.
  const limit = /\.zip$/i.test(file.name) ? MAX_ZIP_BYTES : MAX_FILE_BYTES;
  return new Map([[file.name, new Uint8Array(await file.slice(0, limit + 1).arrayBuffer())]]);
}

/**
 * Everything in a folder and in the folders within it, but for what is hidden.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<FileSystemFileEntry>}
 */
async function* filesIn(folder) {
  const reader = folder.createReader();
  /** A reader gives a part of the folder each time, and then nothing. @type {() => Promise<FileSystemEntry[]>} */
  const nextPart = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let part = await nextPart(); part.length > 0; part = await nextPart()) {
    for (const entry of part.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) yield* filesIn(/** @type {FileSystemDirectoryEntry} */ (entry));
      else yield /** @type {FileSystemFileEntry} */ (entry);
    }
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<Map<string, Uint8Array>>} the bytes of each file, by a path that begins with the folder's name
 */
export async function readFolder(folder) {
  const contents = new Map();
  let bytes = 0;
  for await (const entry of filesIn(folder)) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    bytes += file.size;
    if (bytes > MAX_FOLDER_BYTES) throw new Error("it is larger than the limit of 256 MiB");
    if (contents.size === MAX_FILES) throw new Error("it holds more than the limit of 10,000 files");
    contents.set(entry.fullPath.slice(1), new Uint8Array(await file.arrayBuffer()));
  }
  return contents;
}
