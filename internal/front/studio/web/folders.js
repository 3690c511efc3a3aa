// Files and folders on the writer's disk, through the handles that a browser gives for them.

export const isText = /\.(md|ya?ml|lock|review)$/i;
export const isPicture = /\.(png|jpe?g|gif|webp|svg)$/i;
const isManuscript = /\.(txt|markdown|docx|odt|twee|xlgc|zip)$/i;

/**
 * Whether a file of a folder may belong to a book. The rest of the folder is not read.
 * @param {string} path
 */
export function mayBeOfABook(path) {
  return !/(^|\/)(\.|node_modules\/)/.test(path) && [isText, isPicture, isManuscript].some((kind) => kind.test(path));
}

/**
 * @param {FileSystemFileHandle | FileSystemDirectoryHandle} handle
 * @param {string} [prefix]
 * @returns {Promise<Record<string, File>>} by their paths inside a folder; a file alone goes by its name
 */
export async function filesOf(handle, prefix = "") {
  if (handle.kind === "file") return { [prefix + handle.name]: await handle.getFile() };
  /** @type {Record<string, File>} */
  const files = {};
  for await (const entry of handle.values()) {
    if (entry.kind === "file" && mayBeOfABook(entry.name)) files[prefix + entry.name] = await entry.getFile();
    if (entry.kind === "directory" && mayBeOfABook(`${entry.name}/book.md`)) Object.assign(files, await filesOf(entry, `${prefix}${entry.name}/`));
  }
  return files;
}

/**
 * filesOf, for what is dropped on a browser that gives no handles.
 * @param {FileSystemEntry} entry
 * @returns {Promise<Record<string, File>>}
 */
export async function filesOfEntry(entry) {
  if (entry.isFile) return { [entry.fullPath.slice(1)]: await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)) };
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Record<string, File>} */
  const files = {};
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const inner of batch.filter(({ name, isFile }) => mayBeOfABook(isFile ? name : `${name}/book.md`))) Object.assign(files, await filesOfEntry(inner));
  }
}

/** @param {FileSystemDirectoryHandle} root @param {string[]} names @param {boolean} [create] */
export async function folderAt(root, names, create = false) {
  let folder = root;
  for (const name of names) folder = await folder.getDirectoryHandle(name, { create });
  return folder;
}

/**
 * The browser writes to a copy, and puts that in the file's place.
 * @param {FileSystemFileHandle | FileSystemDirectoryHandle} root
 * @param {string} path
 * @param {BlobPart} content
 */
export async function writeFile(root, path, content) {
  const names = path.split("/");
  const name = names.pop() ?? "";
  const file = root.kind === "file" ? root : await (await folderAt(root, names, true)).getFileHandle(name, { create: true });
  const stream = await file.createWritable();
  await stream.write(content);
  await stream.close();
  return file.getFile();
}

/** @param {FileSystemDirectoryHandle} root @param {string} path */
export async function removeFile(root, path) {
  const names = path.split("/");
  const name = names.pop() ?? "";
  await (await folderAt(root, names)).removeEntry(name);
}
