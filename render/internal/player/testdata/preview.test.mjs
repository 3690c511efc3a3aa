import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "./tab.mjs";

const call = (tab, tool, ...args) => tab.page.evaluate(([name, all]) => window.gbtool[name](...all), [tool, args]);

test("the preview keeps the place and the sheet through any change", async (t) => {
  const tab = await openTab(t, "tower.preview");
  await tab.enterFight();
  for (const [build, paragraph] of [["retitled", "hall"], ["renamed", "lobby"], ["tower", "hall"], ["rebalanced", "hall"], ["cut", "1"]]) {
    await tab.publish(`${build}.preview`);
    const place = await call(tab, "place");
    assert.deepEqual([place.paragraph, place.items, place.codewords], [paragraph, ["key"], ["frost"]], build);
  }
  await tab.publish("hangar.preview");
  assert.equal((await call(tab, "place")).robot, "vigie");
});

test("a writer jumps with a chosen hero and inventory", async (t) => {
  const tab = await openTab(t, "tower.preview");
  await call(tab, "jump", "1", { hero: { skill: 12, stamina: 5 }, items: ["key", "rope"], counters: { gold: 9 } });
  assert.deepEqual([await tab.score("skill"), await tab.score("stamina")], [12, 4]);
  await tab.page.evaluate(() => addEventListener("gbtool:place", ({ detail }) => (window.heard = detail)));
  await tab.press(1);
  const { paragraph, counters, items } = await tab.page.evaluate(() => window.heard);
  assert.deepEqual([paragraph, counters.gold, items], ["4", 4, ["key", "rope"]]);
  await assert.rejects(call(tab, "jump", "nowhere"), /no paragraph nowhere/);
});

test("a route is replayed by the rules, and a step that they forbid is reported", async (t) => {
  const tab = await openTab(t, "tower.preview");
  const won = await call(tab, "replay", ["1", "hall", "4", "42"], { hero: { skill: 12, stamina: 24 } });
  assert.deepEqual([won.end, won.items, won.forced], ["victory", ["key"], []]);
  assert.deepEqual((await call(tab, "replay", ["1", "4"])).forced, ["4"]);
});

test("the last point lost in a fight by hand takes the book's exit for it", async (t) => {
  const tab = await openTab(t, "draft.preview");
  await call(tab, "jump", "2", { hero: { stamina: 1 } });
  await tab.press("own-1", 1);
  assert.deepEqual([await tab.number(), await tab.score("stamina")], [1, 1]);
});

test("a reader's page has no tools", async (t) => {
  const tab = await openTab(t, "tower");
  assert.equal(await tab.page.evaluate(() => "gbtool" in window), false);
});
