// Checks the book after each keystroke, and shows what is found in the text and in its panel.
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { keymap } from "@codemirror/view";
import { showPanel } from "../../serve/web/dom.js";
import { showFindings } from "../../serve/web/panels.js";
import { actions } from "../../serve/web/playing.js";
import { annotate } from "./annotations.js";
import { book } from "./book.js";
import { goTo, shown, spanOf, spellIn, view } from "./editor.js";
import { checker } from "./engine.js";
import { explainRule } from "./help.js";
import { keep } from "./keeping.js";
import { fixesFor } from "./language.js";
import { t } from "./page.js";
import { button, byId, coalesced, dismiss, make, messageOf, notify, withCode } from "./ui.js";
/** @import { Finding } from "./types.js" */

/** @type {Finding[]} */
let findings = [];
Object.assign(byId("findings").dataset, { edit: t("Show in the text"), explain: t("Why?"), mend: t("Mend…"), play: t("Play"), locate: t("Map") });

byId("awaits-marks").querySelector("button")?.addEventListener("click", () => showPanel("review-panel"));

/** @param {Finding} finding */
function explain(finding) {
  const { message, help, rule } = finding;
  const fixes = make("div", { className: "fixes" });
  fixesFor(finding).then((buttons) => fixes.append(...buttons), () => {});
  return make("div", {}, make("p", {}, ...withCode(message)), make("p", { className: "soft" }, ...withCode(help), " ", button(t("Why?"), () => explainRule(rule), "command")), fixes);
}

/** A finger cannot point at a fault to see its fixes, so its card offers them too. @param {Finding} finding */
async function mend(finding) {
  goTo(finding.file, finding.range.start, false);
  const fixes = await fixesFor(finding);
  return fixes.length > 0 ? fixes : [make("p", { className: "soft" }, t("gbtool has no fix to offer here: the text is yours to change."))];
}

function underline() {
  const { doc } = view.state;
  const diagnostics = findings.filter(({ file }) => file === shown.file).map((finding) => ({
    ...spanOf(doc, finding.range),
    severity: finding.severity === "note" ? /** @type {const} */ ("hint") : finding.severity,
    message: finding.message,
    renderMessage: () => explain(finding),
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** Hundreds of cards take long enough to draw to be felt, so the panel waits for a pause. */
const list = coalesced(() => {
  showFindings(findings, {
    edit: (finding) => goTo(/** @type {Finding} */ (finding).file, /** @type {Finding} */ (finding).range.start),
    explain: ({ rule }) => explainRule(rule),
    mend: (finding) => mend(/** @type {Finding} */ (finding)),
    ...actions,
  });
  byId("awaits-marks").hidden = !["no-victory", "dead-end"].every((awaited) => findings.some(({ rule }) => rule === awaited));
  byId("has-errors").hidden = !findings.some(({ severity }) => severity === "error");
}, 250);

export const check = coalesced(async () => {
  try {
    const { result, base } = await checker.ask("check");
    dismiss("unreadable");
    // Its places would be wrong in a text that has changed, and another check is due.
    if (base !== book.texts) return;
    findings = result.findings;
    underline();
    byId("summary").textContent = result.summary;
    byId("title").textContent = book.title = result.title;
    document.title = `${book.title} – gbtool`;
    spellIn(result.lang);
    keep();
    annotate();
    list();
  } catch (error) {
    notify("unreadable", messageOf(error), { grave: true });
  }
});

export const findingKeys = keymap.of(lintKeymap.filter(({ key }) => key === "F8"));
