import { byId, data } from "./data.js";

/** @typedef {{x: number, y: number}} Point */

const stage = byId("stage");
const overview = byId("overview");
export const canvas = byId("canvas");

const margin = 28;
// Below this scale the numbers cannot be read.
const readable = 0.6;

/** The point of the drawing at the middle of the stage, and the pixels to one of its units. */
export const view = { x: 0, y: 0, scale: 1 };

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

function fittingScale() {
  return Math.max(0.001, Math.min(1.25, (stage.clientWidth - 2 * margin) / data.width, (stage.clientHeight - 2 * margin) / data.height));
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** @param {Partial<typeof view>} change */
export function moveTo(change) {
  Object.assign(view, change);
  view.x = clamp(view.x, 0, data.width);
  view.y = clamp(view.y, 0, data.height);
  const { x, y, scale } = view;
  const [width, height] = [stage.clientWidth / scale, stage.clientHeight / scale];
  const [left, top] = [x - width / 2, y - height / 2];
  byId("graph").setAttribute("transform", `scale(${scale}) translate(${-left} ${-top})`);
  canvas.classList.toggle("far", scale < 0.3);
  setAttributes(byId("frame"), { x: left, y: top, width, height });
  overview.toggleAttribute("hidden", scale < fittingScale() * 1.3);
}

export function fit() {
  moveTo({ x: data.width / 2, y: data.height / 2, scale: fittingScale() });
}

/**
 * Brings a point into sight at a readable size, with as little blank paper around as can be.
 * @param {Point} point
 */
export function reveal(point) {
  const scale = view.scale < readable ? 0.9 : view.scale;
  const [halfWidth, halfHeight] = [(stage.clientWidth / 2 - margin) / scale, (stage.clientHeight / 2 - margin) / scale];
  if (scale === view.scale && Math.abs(point.x - view.x) < halfWidth && Math.abs(point.y - view.y) < halfHeight) return;
  /** @type {(at: number, half: number, size: number) => number} */
  const within = (at, half, size) => (size < 2 * half ? size / 2 : clamp(at, half, size - half));
  moveTo({ x: within(point.x, halfWidth, data.width), y: within(point.y, halfHeight, data.height), scale });
}

/**
 * @param {number} factor
 * @param {Point} [pointer] the place in the window that stays still
 */
function zoom(factor, pointer) {
  const scale = clamp(view.scale * factor, fittingScale() / 1.5, 4);
  const box = stage.getBoundingClientRect();
  const [dx, dy] = pointer ? [pointer.x - box.x - box.width / 2, pointer.y - box.y - box.height / 2] : [0, 0];
  const shift = 1 / view.scale - 1 / scale;
  moveTo({ x: view.x + dx * shift, y: view.y + dy * shift, scale });
}

/** @param {number} dx @param {number} dy in pixels */
function pan(dx, dy) {
  moveTo({ x: view.x + dx / view.scale, y: view.y + dy / view.scale });
}

function sizeOverview() {
  const pad = Math.max(data.width, data.height) / 30;
  const [width, height] = [data.width + 2 * pad, data.height + 2 * pad];
  const scale = Math.min((stage.clientWidth * 0.16) / width, (stage.clientHeight * 0.3) / height) || 0;
  setAttributes(overview, { viewBox: `${-pad} ${-pad} ${width} ${height}`, width: width * scale, height: height * scale });
  overview.onpointerdown = overview.onpointermove = (event) => {
    if (event.buttons !== 1) return;
    overview.setPointerCapture(event.pointerId);
    const box = overview.getBoundingClientRect();
    moveTo({ x: (event.x - box.x) / scale - pad, y: (event.y - box.y) / scale - pad });
  };
}

/**
 * One pointer drags and two pinch. One that barely moved is a click.
 * @param {(target: Element) => void} onClick
 */
function listenToPointers(onClick) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  let travel = 0;
  let pressed = /** @type {Element} */ (canvas);
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    [travel, pressed] = [pointers.size === 0 ? 0 : Infinity, /** @type {Element} */ (event.target)];
    pointers.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, event);
    travel += Math.hypot(event.x - last.x, event.y - last.y);
    if (other) zoom(Math.hypot(event.x - other.x, event.y - other.y) / (Math.hypot(last.x - other.x, last.y - other.y) || 1), other);
    else pan(last.x - event.x, last.y - event.y);
  };
  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && travel < 6) onClick(pressed);
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 32;
  // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
  zoom(Math.exp(-clamp(pixels * (event.ctrlKey ? 5 : 1), -150, 150) / 400), event);
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowLeft: () => pan(-80, 0),
  ArrowRight: () => pan(80, 0),
  ArrowUp: () => pan(0, -80),
  ArrowDown: () => pan(0, 80),
  PageUp: () => pan(0, -stage.clientHeight * 0.8),
  PageDown: () => pan(0, stage.clientHeight * 0.8),
  "+": () => zoom(1.4),
  "=": () => zoom(1.4),
  "-": () => zoom(1 / 1.4),
  0: fit,
};

/**
 * Shows the whole map if it can be read that way, and else its beginning.
 * @param {Point | undefined} home
 * @param {(target: Element) => void} onClick
 */
export function startView(home, onClick) {
  listenToPointers(onClick);
  stage.addEventListener("wheel", onWheel, { passive: false });
  stage.onkeydown = (event) => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
  byId("zoom-in").onclick = () => zoom(1.4);
  byId("zoom-out").onclick = () => zoom(1 / 1.4);
  byId("fit").onclick = fit;
  new ResizeObserver(() => {
    sizeOverview();
    moveTo({});
  }).observe(stage);
  fit();
  if (home) reveal(home);
}
