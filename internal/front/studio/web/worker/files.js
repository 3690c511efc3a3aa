// Go's runtime sends every call on a file to `fs`, as Node has it. Here that is a file system in memory.
import { memfs } from "memfs";
import path from "path-browserify";

export const { fs } = memfs();

const calls = "chmod close fchmod fstat fsync ftruncate link lstat mkdir open read readdir readlink rename rmdir stat unlink utimes write".split(" ");
const direct = /** @type {Record<string, (...args: unknown[]) => unknown>} */ (/** @type {unknown} */ (fs));
const decoder = new TextDecoder();

/** What Go prints is the account of a crash. */
export const printed = { text: "" };

/** @param {number} descriptor @param {Uint8Array} bytes */
function writeSync(descriptor, bytes) {
  printed.text += descriptor <= 2 ? decoder.decode(bytes) : "";
  return bytes.length;
}

/**
 * Calls back at once, since a turn of the event loop for each call would slow every check.
 * @param {string} name
 * @returns {(...args: any[]) => void}
 */
function atOnce(name) {
  return (...args) => {
    const done = args.pop();
    let result;
    try {
      result = name === "write" && args[0] <= 2 ? writeSync(args[0], args[1]) : direct[`${name}Sync`](...args);
    } catch (error) {
      done(error);
      return;
    }
    done(null, result);
  };
}

Object.assign(globalThis, {
  fs: { constants: fs.constants, writeSync, ...Object.fromEntries(calls.map((name) => [name, atOnce(name)])) },
  path: { resolve: (/** @type {string} */ name) => path.resolve("/", name) },
});

/** @param {Record<string, string | Uint8Array | null>} files by absolute path; null removes one */
export function put(files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(name), { recursive: true });
    if (content === null) fs.rmSync(name, { force: true });
    else fs.writeFileSync(name, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }
}
