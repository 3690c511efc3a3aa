/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

const tabs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[role=tab]")]);

/** @param {string} panel */
export function showPanel(panel) {
  for (const tab of tabs) {
    const own = tab.getAttribute("aria-controls") ?? "";
    tab.setAttribute("aria-selected", String(own === panel));
    byId(own).inert = own !== panel;
  }
}

for (const [i, tab] of tabs.entries()) {
  tab.onclick = () => showPanel(tab.getAttribute("aria-controls") ?? "");
  tab.onkeydown = ({ key }) => {
    const next = tabs.at((i + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)) % tabs.length);
    if (next === tab) return;
    next?.focus();
    next?.click();
  };
}
