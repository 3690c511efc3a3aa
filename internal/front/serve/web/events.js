// A browser opens only six connections to one server. So one tab listens for them all, and passes on what it hears.
/** @import { Status } from "./types.js" */

const tabs = new BroadcastChannel("gbtool-serve");

/**
 * Calls `hear` with each status of the server, and with null while it cannot be reached.
 * @param {(status: Status | null) => void} hear
 */
export function listen(hear) {
  tabs.onmessage = ({ data }) => data === "ask" || hear(data);
  tabs.postMessage("ask");
  // The lock is held until the tab closes, when the next tab gets it.
  navigator.locks.request("gbtool-serve", () => new Promise(() => relay(hear)));
}

/** @param {(status: Status | null) => void} hear */
function relay(hear) {
  /** @param {Status | null} status */
  const tell = (status) => {
    tabs.onmessage = () => tabs.postMessage(status);
    tabs.postMessage(status);
    hear(status);
  };
  const events = new EventSource("/events");
  events.onerror = () => tell(null);
  events.onmessage = (/** @type {MessageEvent<string>} */ event) => tell(JSON.parse(event.data));
}
