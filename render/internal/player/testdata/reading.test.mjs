import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTab } from "./tab.mjs";

test("every page and dialog is accessible on a phone", async (t) => {
  const tab = await openTab(t, "tower", { viewport: PHONE });
  const tour = ["rules", "close", "new", "onward roll-hero", "begin take dice", "to-sheet", "close flag", "close map", "close saves mark", "close menu"];
  for (const keys of tour) {
    await tab.press(...keys.split(" "));
    await tab.audit(keys);
  }
});

test("a closed choice says why, and does nothing", async (t) => {
  const tab = await openTab(t, "tower");
  await tab.startTower();
  assert.match(await tab.text(".panel"), /STAMINA −1 \(18 → 17\)/);
  await tab.press("leave");
  assert.match(await tab.text("[data-choice='0'][aria-disabled]"), /You can do this only if you have “brass key”\./);
  assert.match(await tab.text("[data-choice='1'][aria-disabled]"), /only if your total of gold is at least 5\./);
  await tab.page.locator("[data-choice='0']").click({ force: true });
  assert.equal(await tab.number(), 1);
  await tab.press(2);
  await tab.dice(6, 6);
  await tab.press("roll");
  assert.match(await tab.text("[data-choice='0'][aria-disabled]"), /You are unlucky/);
  assert.match(await tab.page.locator("body > [role=status]").textContent(), /6 \+ 6 = 12 against LUCK 9\. You are unlucky/);
  await tab.press(1, 0);
  assert.equal(await tab.text("h1"), "Your hero");
});

test("a fight shows its sums, can be undone, and can be fought to the end", async (t) => {
  const tab = await openTab(t, "tower");
  await tab.startTower();
  await tab.press("take", 0);
  assert.match(await tab.text("[data-key=flee][aria-disabled]"), /too soon to flee/);
  await tab.dice(1, 2, 6, 5, 1, 1);
  await tab.press("attack-1");
  assert.match(await tab.text(".panel .log"), /You\s+\+ 9 = 12\s+FIRST GUARD\s+\+ 7 = 18\s+You are hit\.\s+SECOND GUARD\s+\+ 6 = 8\s+Your blow lands/);
  await tab.press("accept", "accept");
  assert.equal(await tab.score("stamina"), 15);
  await tab.press("undo");
  assert.equal(await tab.score("stamina"), 17);
  await tab.press("fight-on");
  assert.match(await tab.text(".panel"), /You have won the fight/);
  assert.match(await tab.text("aside"), /brass key\s+found at 1/);
});

test("a secret number works only where it should, and the map spoils nothing", async (t) => {
  const tab = await openTab(t, "tower");
  await tab.startTower();
  await tab.type("number", 42);
  assert.equal(await tab.text(".number-box p"), "No known way leads from here to 42.");
  await tab.enterFight();
  await tab.press("fight-on", 1, "map");
  assert.equal(await tab.page.locator(".chart li").count(), 3);
  assert.doesNotMatch(await tab.text("dialog"), /42|moat|lamp|hall/);
  await tab.press("close");
  await tab.type("number", 42);
  await tab.press("journey");
  assert.match(await tab.text("dialog"), /Endings found: 1 of 2\s+42 The lamp is yours\.\s+Victory/);
});

test("the keyboard alone plays the book", async (t) => {
  const tab = await openTab(t, "tower");
  const keys = async (...all) => {
    for (const key of all) await tab.page.keyboard.press(key);
  };
  await keys("1", "1", "1", "Enter", "Tab", "Enter", "Enter", "1", "Enter");
  assert.match(await tab.text(".panel"), /FIRST GUARD: STAMINA −2/);
  await keys("u", "u", "u", "m");
  assert.equal(await tab.text("dialog h1"), "Map and endings");
  await keys("Escape");
  await tab.page.locator("dialog:empty").waitFor({ state: "attached" });
  await keys("s", "Tab");
  assert.equal(await tab.number(), 1);
  assert.ok(await tab.page.evaluate(() => document.activeElement.closest("aside")));
});

test("an author can turn undo off", async (t) => {
  const tab = await openTab(t, "hangar");
  await tab.press("new", "roll-hero", "begin", 0, "attack");
  await tab.page.keyboard.press("u");
  assert.match(await tab.text(".panel"), /Assaut 1/);
  assert.equal(await tab.control("undo").count(), 0);
});

test("a draft with unread rules, an unmarked secret and no ending can be finished", async (t) => {
  const tab = await openTab(t, "draft");
  await tab.press("new", "begin", "two-dice", "free-luck", "to-sheet", "stamina-1", "stamina-1");
  assert.deepEqual([await tab.score("stamina"), await tab.score("luck")], [18, 8]);
  await tab.type("add-name", "OLD LAMP");
  await tab.press(0, "clash0", "foe0:-1", "own-1");
  assert.match(await tab.text(".fighters"), /17 \/ 20[^]*5 \/ 6/);
  await tab.audit("a fight by hand");
  await tab.press("declare-win", 0);
  await tab.type("number", 78);
  assert.match(await tab.text(".number-box p"), /no paragraph 78/);
  await tab.type("number", 77);
  await tab.press("anyway");
  assert.match(await tab.text("article"), /You are home/);
});

test("a book with rules of its own gets a blank sheet", async (t) => {
  const tab = await openTab(t, "own-rules");
  await tab.press("new", "dice");
  await tab.control("add-name").fill("Courage");
  await tab.type("add-figure", 7);
  await tab.press("extra-0:1");
  await tab.control("notes").fill("The well is cursed");
  await tab.dice([10, 10]);
  await tab.type("dice-kind", "d10");
  await tab.page.reload();
  assert.match(await tab.text("aside"), /Courage\s+8/);
  assert.match(await tab.text(".log"), /1d10\s+10/);
  assert.equal(await tab.control("notes").inputValue(), "The well is cursed");
  await tab.audit("a blank sheet");
});

test("the author's markup stays text", async (t) => {
  const tab = await openTab(t, "markup");
  assert.match(await tab.page.title(), /<script>alert\(1\)/);
  await tab.startTower();
  await tab.press("take", "map");
  assert.match(await tab.text("article"), /<img src=/);
  assert.match(await tab.text("aside"), /<\/script><img src=x/);
  assert.equal(await tab.page.locator("img").count(), 0);
});

test("text shows only to the reader who meets its condition on entering", async (t) => {
  const tab = await openTab(t, "shown");
  await tab.press("new");
  assert.match(await tab.text("article .text"), /^A door\. Click a choice\.\s+To search the yard, turn to\s2\.$/);
  await tab.press(1, 0);
  assert.match(await tab.text("article .text"), /^A door\. Your key is warm\. Click a choice\.\s+It fits the lock\.\s+To go in/);
  await tab.press(0);
  assert.match(await tab.text("article .text"), /You have no rope\. You take one\./);
});

test("reasons are sentences, and name no hidden counter", async (t) => {
  const tab = await openTab(t, "inn");
  await tab.press("new", "begin");
  assert.equal(await tab.text("[data-choice='4'] .reason"), "You can do this only if your total of gold is at least 50, and if your SKILL is above your LUCK plus 1 or you have “rope”.");
  assert.equal(await tab.text("[data-choice='5'] .reason"), "This is not open to you now.");
  await tab.press(7);
  assert.match(await tab.text("[data-key=pick-1][aria-disabled]"), /only if .*your total of gold is at least 9/);
});

test("each ending says what it is, and only a draft merely stops", async (t) => {
  for (const [name, keys, ending] of [["inn", [6], "You have died"], ["inn", [2, "declare-win", 0], "Victory"], ["inn", [1], "The end"], ["inn.preview", [1], "The story stops here"]]) {
    const tab = await openTab(t, name);
    await tab.press(...(name === "inn" ? ["new", "begin"] : []), ...keys);
    assert.equal(await tab.text(".ending h2"), ending);
    assert.match(await tab.page.locator("body > [role=status]").textContent(), new RegExp(ending));
  }
});

test("an unread way out can be taken during its fight, but not the way that follows a win", async (t) => {
  const tab = await openTab(t, "inn");
  await tab.press("new", "begin", 3, "attack");
  assert.match(await tab.text("[data-choice='0'] .reason"), /Decide above/);
  await tab.press("accept");
  assert.match(await tab.text("[data-choice='2'] .reason"), /The fight comes first/);
  await tab.press(0);
  assert.equal(await tab.number(), 6);
  await tab.press("undo");
  await tab.type("number", 2);
  assert.equal(await tab.number(), 2);
});

test("a table has rows and columns", async (t) => {
  const tab = await openTab(t, "inn", { viewport: PHONE });
  await tab.press("new", "begin");
  const cells = await tab.page.locator("table :is(th, td)").evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().toJSON()));
  assert.deepEqual(["x", "y"].map((axis) => new Set(cells.map((cell) => cell[axis])).size), [3, 3]);
  await tab.audit("a table");
});

test("a French sheet has the rulebook's labels, and equal speed is the reason given for not fleeing", async (t) => {
  const tab = await openTab(t, "equal-speed");
  await tab.press("rules");
  assert.match(await tab.text("dialog"), /CARACTÉRISTIQUES PARTICULIÈRES/);
  await tab.press("close", "new", "roll-hero", "begin", 0);
  assert.match(await tab.text("aside"), /Caractéristiques particulières\s:\selle vole/);
  assert.match(await tab.text("[data-key=flee][aria-disabled]"), /Prendre la Fuite\s+.*un robot plus rapide que l’adversaire/);
});

test("a screen reader hears every round of a fight fought to the end", async (t) => {
  const tab = await openTab(t, "inn");
  await tab.press("new", "begin", 3, "fight-on");
  const rounds = await tab.page.locator("body > [role=status] p").allTextContents();
  assert.equal(rounds.length, 5);
  assert.equal(rounds[1], "Round 2. You: 3 + 3 + 9 = 15. GHOUL: 3 + 3 + 7 = 13. Your blow lands. GHOUL: STAMINA −2, now 5. ");
  assert.match(rounds[4], /You have won the fight/);
});

test("the focus stays on a choice when the window changes shape", async (t) => {
  const tab = await openTab(t, "inn");
  await tab.press("new", "begin");
  await tab.page.locator("[data-choice='2']").focus();
  await tab.page.setViewportSize(PHONE);
  await tab.page.locator("footer").waitFor();
  assert.equal(await tab.page.evaluate(() => document.activeElement.dataset.choice), "2");
});

test("the subtitle is shown, and a title keeps its emphasis", async (t) => {
  const tab = await openTab(t, "inn");
  assert.match(await tab.text(".title-page"), /The Inn\s+A night out/);
  await tab.press("new", "begin", 2);
  assert.equal(await tab.text(".caption em"), "big");
});
