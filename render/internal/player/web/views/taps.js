/** @import { App } from "../app.js" */

/** Two taps make a double tap within this many milliseconds and pixels. */
const SOON = 500;
const NEAR = 40;

/**
 * Drops a gesture that was not aimed at what now lies under it: the second half of a double tap, or one on a page that another tab has outrun.
 * @param {App} app
 */
export function guardGestures(app) {
  let finger = false;
  let last = { time: -Infinity, x: 0, y: 0, key: "" };
  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {MouseEvent} event */
  const screen = (event) => {
    const control = /** @type {Element} */ (event.target).closest("button");
    // A tool such as Undo or a score's "+" is meant to be pressed again and again.
    const key = (!control?.matches("[data-move], [data-choice]") && control?.dataset.key) || "";
    const { clientX: x, clientY: y, detail } = event;
    const again = detail > (finger ? 0 : 1) && Date.now() - last.time < SOON && Math.hypot(x - last.x, y - last.y) < NEAR;
    if (again && !(key && key === last.key)) drop(event);
    else if (event.type === "click" && control && detail) last = { time: Date.now(), x, y, key };
  };
  addEventListener("pointerdown", (event) => (finger = event.pointerType !== "mouse"), true);
  addEventListener("mousedown", screen, true);
  addEventListener("click", screen, true);
  // A tab that was asleep may have missed the storage event.
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, () => app.follow());
  for (const type of ["click", "keydown"]) addEventListener(type, (event) => app.follow() && drop(event), true);
}
