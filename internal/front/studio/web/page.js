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

/** @type {Record<string, string>} what pack/messages.go has taken from the language's catalogue */
const translations = JSON.parse(document.getElementById(`messages-${lang}`)?.textContent ?? "{}");

/**
 * A message in the page's language. It must be a literal in double quotes, to be found for the catalogues.
 * @param {string} message in which, as in Go, `%s` stands for the next value, `%[2]s` for the second, and `%%` for the sign
 * @param {...(string | number)} values
 */
export function t(message, ...values) {
  let next = 0;
  return (translations[message] ?? message).replace(/%%|%(?:\[(\d)\])?s/g, (verb, place) => (verb === "%%" ? "%" : String(values[place ? place - 1 : next++])));
}

document.documentElement.lang = lang;
document.documentElement.dataset.theme = setting("theme") ?? "auto";
const [page, desk] = ["studio", "desk"].map((name) => /** @type {HTMLTemplateElement} */ (document.getElementById(`${name}-${lang}`)).content);
// A slot stands for the element of that id in the page of `gbtool serve`.
for (const slot of page.querySelectorAll("slot")) slot.replaceWith(/** @type {Element} */ (desk.getElementById(slot.name)));
document.body.prepend(page);
