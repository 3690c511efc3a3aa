// Sets the page up in the writer's language. It must run before any module that looks for an element.

/**
 * A choice that holds for every book. A browser that refuses storage keeps it until the page is closed.
 * @param {string} name
 * @param {string} [value]
 */
export function setting(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`gbtool:studio:${name}`, value);
    return localStorage.getItem(`gbtool:studio:${name}`);
  } catch {
    return value ?? null;
  }
}

export const lang = (new URLSearchParams(location.search).get("lang") ?? setting("lang") ?? navigator.language).startsWith("fr") ? "fr" : "en";

/** @param {string} en @param {string} fr */
export function t(en, fr) {
  return lang === "fr" ? fr : en;
}

document.documentElement.lang = lang;
document.documentElement.dataset.theme = setting("theme") ?? "auto";
const [page, desk] = ["studio", "desk"].map((name) => /** @type {HTMLTemplateElement} */ (document.getElementById(`${name}-${lang}`)).content);
// A slot stands for the element of that id in the page of `gbtool serve`.
for (const slot of page.querySelectorAll("slot")) slot.replaceWith(/** @type {Element} */ (desk.getElementById(slot.name)));
document.body.prepend(page);
