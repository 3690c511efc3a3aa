// The editor searches the file on show. This says which other files have what is sought, and goes there.
import { findNext, getSearchQuery, openSearchPanel, searchPanelOpen, setSearchQuery } from "@codemirror/search";
import { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { book, editable } from "./book.js";
import { goTo, shown, view } from "./editor.js";
import { t } from "./page.js";
import { button, byId, coalesced, make } from "./ui.js";
/** @import { SearchQuery } from "@codemirror/search" */

/** @param {SearchQuery} query @param {string} text */
function count(query, text) {
  const matches = query.getCursor(Text.of(text.split("\n")));
  let found = 0;
  while (!matches.next().done) found++;
  return found;
}

/** @param {string} file @param {SearchQuery} query */
function searchIn(file, query) {
  goTo(file, { line: 0, character: 0 });
  openSearchPanel(view);
  view.dispatch({ effects: setSearchQuery.of(query) });
  findNext(view);
}

export const listOtherFiles = coalesced(() => {
  const query = getSearchQuery(view.state);
  const others = searchPanelOpen(view.state) && query.valid ? editable(book.texts).filter((file) => file !== shown.file) : [];
  const found = others.map((file) => ({ file, times: count(query, book.texts[file]) })).filter(({ times }) => times > 0);
  const label = make("span", { className: "soft" }, found.length > 0 ? t("In other files:") : t("In no other file."));
  byId("elsewhere").hidden = others.length === 0;
  byId("elsewhere").replaceChildren(label, ...found.map(({ file, times }) => button(`${file} (${times})`, () => searchIn(file, query), "place")));
}, 150);

export const otherFiles = EditorView.updateListener.of(({ startState, state }) => {
  if (searchPanelOpen(state) !== searchPanelOpen(startState) || getSearchQuery(state) !== getSearchQuery(startState)) listOtherFiles();
});
