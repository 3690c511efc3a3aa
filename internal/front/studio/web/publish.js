// Shuffling, and the files for readers.
import { fileStem, merge } from "./book.js";
import { helper } from "./engine.js";
import { downloadSource, downloadZip } from "./source.js";
import { byId, bytesOf, download, make, withCode } from "./ui.js";
import { keepVersion } from "./versions.js";

/** @param {HTMLButtonElement} control @param {() => Promise<void>} job */
function busy(control, job) {
  control.onclick = async () => {
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    await job().finally(() => (control.ariaBusy = "false"));
  };
}

/** @param {number} seed 0 goes back to the writer's numbers */
async function shuffle(seed) {
  const { result, base } = await helper.ask("shuffle", { seed });
  keepVersion("change");
  merge(base, result);
}

/** @param {DOMStringMap} wanted the output, and the one file of it to download with what to add to its name; with no file, all go in a zip */
async function publish({ output, file, suffix = "" }) {
  const { result, base } = await helper.ask("render", { output });
  merge(base, result.texts);
  if (file) download(fileStem() + suffix + file.slice(file.lastIndexOf(".")), bytesOf(result.files[file]));
  else downloadZip(fileStem() + suffix, Object.fromEntries(Object.entries(result.files).map(([name, content]) => [name, bytesOf(content)])));
  byId("publish-notes").replaceChildren(...result.notes.map((note) => make("p", {}, ...withCode(note))));
  byId("publish-notes").scrollIntoView({ block: "nearest" });
}

busy(/** @type {HTMLButtonElement} */ (byId("shuffle")), () => shuffle(1 + Math.floor(Math.random() * 1e6)));
busy(/** @type {HTMLButtonElement} */ (byId("unshuffle")), () => shuffle(0));
for (const control of byId("downloads").querySelectorAll("button")) {
  busy(control, async () => (control.dataset.output ? publish(control.dataset) : downloadSource()));
}
