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
document.body.prepend(/** @type {HTMLTemplateElement} */ (document.getElementById(`page-${lang}`)).content);
