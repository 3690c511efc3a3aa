import { byId, make } from "./dom.js";

/** A page inside the desk, which gives way to each new build of itself. */
class Frame {
  address = "";
  loading = false;
  /** @type {(() => void)[]} */
  waiting = [];

  /** @param {string} id */
  constructor(id) {
    this.element = /** @type {HTMLIFrameElement} */ (byId(id));
    this.element.addEventListener("load", () => {
      if (!this.window.location.href.includes(this.address)) return;
      this.loading = false;
      for (const action of this.waiting.splice(0)) action();
    });
  }

  /** @returns {Window & {gbtool?: import("./types.js").Player, gbtoolMap?: import("./types.js").Chart}} */
  get window() {
    return /** @type {Window} */ (this.element.contentWindow);
  }

  /**
   * @param {string} address
   * @param {() => void} onLoad called only if the address is new
   */
  show(address, onLoad) {
    if (address === "" || address === this.address) return;
    [this.address, this.loading] = [address, true];
    this.whenLoaded(onLoad);
    this.window.location.replace(address); // setting src would fill the Back button with old drafts
  }

  /**
   * Shows a page that has no address. A blob's would not do: in a page opened from a file, it counts as another site.
   * @param {string} page
   * @param {() => void} onLoad
   */
  hold(page, onLoad) {
    [this.address, this.loading] = ["about:srcdoc", true];
    this.whenLoaded(onLoad);
    // Out of the document, the frame leaves no old draft to the Back button. Without a base, its links would lead to this page.
    const place = make("span", {});
    this.element.replaceWith(place);
    this.element.srcdoc = page.replace(/<meta /, '<base href="about:srcdoc"><meta ');
    place.replaceWith(this.element);
  }

  /** @param {() => void} action */
  whenLoaded(action) {
    if (this.loading) this.waiting.push(action);
    else action();
  }
}

export const playerFrame = new Frame("player");
export const mapFrame = new Frame("map");
