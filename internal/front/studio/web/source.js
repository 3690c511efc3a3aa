// Downloads that need no worker, so that a writer can always get their text out.
import { strToU8, zipSync } from "fflate";
import { book, fileStem } from "./book.js";
import { download } from "./ui.js";
/** @import { Bytes, Texts } from "./types.js" */

/** @param {string} name @param {Record<string, Uint8Array>} files */
export function downloadZip(name, files) {
  download(`${name}.zip`, /** @type {Bytes} */ (zipSync({ [name]: files })));
}

/** @param {Texts} [texts] */
export function downloadSource(texts = book.texts) {
  const files = { ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])), ...book.pictures };
  if (Object.keys(files).length === 1) download(`${fileStem()}.md`, Object.values(texts)[0]);
  else downloadZip(fileStem(), files);
}
