// The first screen: the writer's books, and the ways to start one.
import { helper, unpack } from "./engine.js";
import { filesOf, filesOfEntry, folderAt, mayBeOfABook } from "./folders.js";
import { lang, t } from "./page.js";
import { deleteBook, listBooks } from "./store.js";
import { button, byId, bytesOf, dateOf, dismiss, inputById, make, notify } from "./ui.js";
/** @import { Bytes, Link, Texts } from "./types.js" */
/** @typedef {{title: string, texts: Texts, pictures?: Record<string, Bytes>, link?: Link, imported?: boolean}} Opened */

/** One byte more than the largest file that gbtool reads, which is enough for it to say that a file is too large. */
const mostBytes = (128 << 20) + 1;

/** @type {(opened: Opened) => void} */
let onOpened = () => {};

/**
 * @param {Record<string, File>} files
 * @param {FileSystemFileHandle | FileSystemDirectoryHandle} [handle] what they came from, if it is one thing that can be written to
 */
async function open(files, handle) {
  if (Object.keys(files).length === 0) throw new Error(t("There is no manuscript in that folder."));
  dismiss("error");
  byId("opening").hidden = false;
  try {
    /** @type {Record<string, Bytes>} */
    const incoming = {};
    for (const [name, file] of Object.entries(files)) incoming[name] = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
    const { title, files: { texts, pictures }, imported, folder, losses } = (await helper.ask("open", {}, incoming)).result;
    const isZipped = !Object.keys(files).some((name) => /\.md$/i.test(name));
    const link = handle && !imported && !isZipped ? await linkTo(handle, folder, texts) : undefined;
    onOpened({ title, texts, pictures: Object.fromEntries(Object.entries(pictures).map(([name, content]) => [name, bytesOf(content)])), link, imported });
    const lost = losses.map(({ message, paragraphs }) => (paragraphs.length > 0 ? `${message} (§ ${paragraphs.slice(0, 8).join(", ")}${paragraphs.length > 8 ? "…" : ""})` : message));
    if (lost.length > 0) notify("import", [t("Your file is unchanged. Not carried over as it was:"), ...lost].join("\n"));
  } finally {
    byId("opening").hidden = true;
  }
}

/**
 * @param {FileSystemFileHandle | FileSystemDirectoryHandle} root
 * @param {string} folder where the book lies in it
 * @param {Texts} texts
 * @returns {Promise<Link>}
 */
async function linkTo(root, folder, texts) {
  const handle = root.kind === "file" ? root : await folderAt(root, folder.split("/").slice(1));
  const names = Object.keys(await filesOf(handle));
  return { handle, active: false, known: { ...texts }, stamps: {}, ignored: names.filter((name) => !(name in texts)) };
}

/** @param {FileSystemFileHandle | FileSystemDirectoryHandle | undefined} handle */
async function openHandle(handle) {
  if (handle) await open(await filesOf(handle, handle.kind === "file" ? "" : `${handle.name}/`), handle);
}

/** @param {DragEvent} event */
async function openDropped(event) {
  event.preventDefault();
  byId("drop").classList.remove("over");
  // The browser empties the list as soon as this function first waits.
  const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const handle = items.length === 1 ? await items[0].getAsFileSystemHandle?.().catch(() => null) : null;
  if (handle) return openHandle(handle);
  /** @type {Record<string, File>} */
  const files = {};
  for (const { entry, file } of dropped) Object.assign(files, entry?.isDirectory ? await filesOfEntry(entry) : file && { [file.name]: file });
  if (dropped.length > 0) await open(files);
}

/** @param {HTMLInputElement} input */
async function openChosen(input) {
  const files = [...(input.files ?? [])].filter(({ webkitRelativePath }) => !webkitRelativePath || mayBeOfABook(webkitRelativePath));
  input.value = "";
  await open(Object.fromEntries(files.map((file) => [file.webkitRelativePath || file.name, file])));
}

/** @returns {Promise<Record<string, Texts>>} the samples by folder, and the starters by their rules and language */
function readyBooks() {
  return unpack("books").json();
}

/** @param {SubmitEvent} event */
async function startNew(event) {
  event.preventDefault();
  const title = inputById("new-title").value.trim() || t("Untitled");
  const [rules, language] = [inputById("new-rules").value, inputById("new-lang").value];
  const guided = (await readyBooks())[`${rules}-${language}`]["book.md"];
  // A system of the writer's own needs scores to start from, and a duel its hero.
  const system = guided.slice(0, guided.indexOf("\n---")).match(/^(scores|tests|enemies|fight|hero):.*\n?( .*\n?)*/gm)?.map((lines) => `${lines.trimEnd()}\n`) ?? [];
  const blank = `---\ntitle:\nlang: ${language}\nrules: ${rules}\n${system.join("")}---\n\n## 1\n\n`;
  const text = inputById("new-guided").checked ? guided : blank;
  onOpened({ title, texts: { "book.md": text.replace(/^title:.*/m, () => `title: ${/^[\p{L}][\p{L} ’'-]* [\p{L}\d ’'-]*$/u.test(title) ? title : JSON.stringify(title)}`) } });
}

async function showBooks() {
  const books = await listBooks().catch(() => []);
  /** @param {string} id @param {string} title */
  const remove = async (id, title) => {
    if (!confirm(t("Remove “%s” and its earlier versions from this browser? Files on your disk stay. This cannot be undone.", title))) return;
    await deleteBook(id);
    await showBooks();
  };
  byId("shelf").hidden = books.length === 0;
  byId("books").replaceChildren(...books.map(({ id, title, time }) => make("li", {},
    make("a", { href: `#${id}` }, make("b", {}, title), make("small", {}, dateOf(time))),
    button(t("Remove"), () => remove(id, title), "quiet"))));
}

/** @param {(opened: Opened) => void} opened */
export async function showHome(opened) {
  onOpened = opened;
  const home = byId("home");
  home.ondragover = (event) => {
    event.preventDefault();
    byId("drop").classList.add("over");
  };
  home.ondragleave = () => byId("drop").classList.remove("over");
  home.ondrop = openDropped;
  for (const id of ["file-input", "folder-input"]) byId(id).onchange = () => openChosen(inputById(id));
  byId("open-file").onclick = async () => (window.showOpenFilePicker ? openHandle((await window.showOpenFilePicker({}))[0]) : byId("file-input").click());
  byId("open-folder").onclick = async () => (window.showDirectoryPicker ? openHandle(await window.showDirectoryPicker({})) : byId("folder-input").click());
  inputById("new-lang").value = lang;
  byId("new").onsubmit = startNew;
  for (const sample of byId("samples").querySelectorAll("button")) {
    sample.onclick = async () => onOpened({ title: sample.querySelector("b")?.textContent ?? "", texts: (await readyBooks())[sample.value] });
  }
  await showBooks();
  home.hidden = false;
}
