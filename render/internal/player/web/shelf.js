/** Keeps text in the browser's storage, and in memory when that is blocked or full. */
export class Shelf {
  /**
   * @param {string} prefix
   * @param {"localStorage" | "sessionStorage"} [area] even naming it throws when it is blocked
   */
  constructor(prefix, area = "localStorage") {
    this.prefix = prefix;
    this.area = area;
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  attempt(use) {
    try {
      return use(window[this.area]);
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  read(key) {
    return this.unsaved.get(key) ?? this.stored(key);
  }

  /**
   * What every tab sees.
   * @param {string} key
   */
  stored(key) {
    return this.attempt((storage) => storage.getItem(this.prefix + key)) ?? null;
  }

  /**
   * Reports whether the text will outlive the page.
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.unsaved.set(key, text);
    this.attempt((storage) => {
      storage.setItem(this.prefix + key, text);
      this.unsaved.delete(key);
    });
    return !this.unsaved.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(this.prefix + key));
  }

  keys() {
    const stored = (this.attempt(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    return [...new Set([...stored.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()])];
  }
}
