import { holds } from "../engine/evaluate.js";
/** @import { Scene } from "../engine/types.js" */

/**
 * Takes out the words whose condition the reader did not meet on entering, and whatever held nothing else.
 * @type {(entry: Scene, text: HTMLElement) => void}
 */
export function hideUnmet(entry, text) {
  for (const words of text.querySelectorAll("[data-if]")) {
    if (holds(entry, JSON.parse(words.getAttribute("data-if") ?? ""))) continue;
    let gone = words;
    while (gone.parentElement && gone.parentElement !== text && !gone.parentElement.matches("td, th") && gone.parentElement.childNodes.length === 1) gone = gone.parentElement;
    gone.remove();
  }
}
