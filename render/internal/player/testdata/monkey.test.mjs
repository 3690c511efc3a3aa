import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, openTab } from "./tab.mjs";

/** Runs in the page. It gives the first thing that a reader should never meet. */
function clickAround(seed) {
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const trail = [];
  for (let clicks = 0; clicks < 50; clicks++) {
    const root = document.querySelector("dialog[open]") ?? document.querySelector(".page");
    const buttons = [...root.querySelectorAll("button:not([aria-disabled], [data-key^=export], [data-key=import])")];
    const moves = buttons.filter((button) => button.matches("[data-choice], [data-move], [data-key=close]"));
    const leak = /undefined|NaN|\[object|false|null(?!e)/.exec(root.textContent);
    if (leak) return `“${leak}” shows after ${trail.slice(-8)}`;
    if (!moves.length && !root.querySelector(".number-box")) return `nothing can be done after ${trail.slice(-8)}`;
    const button = pick(moves.length && Math.random() < 0.6 ? moves : buttons);
    for (const field of button.form?.querySelectorAll("input") ?? []) field.value = pick(["1", "2", "3", "key", "2d6", ""]);
    trail.push(button.dataset.key ?? button.textContent);
    button.focus();
    button.click();
    if (document.activeElement === document.body) return `the focus is lost after ${trail.slice(-8)}`;
  }
  return "";
}

for (const [i, file] of readdirSync(process.env.PAGES).entries()) {
  test(file, async (t) => {
    const tab = await openTab(t, file.replace(".html", ""), { viewport: i % 2 ? PHONE : DESKTOP });
    for (const seed of [12345, 67890]) {
      assert.equal(await tab.page.evaluate(clickAround, seed), "");
      await tab.page.reload();
      assert.equal(await tab.page.locator(".notice").count(), 0, "its own save was refused");
    }
  });
}
