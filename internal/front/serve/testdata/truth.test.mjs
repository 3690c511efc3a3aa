// Each test serves a book of its own with the real command.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "../../../dev/testenv/browser.mjs";

const { GBTOOL, FOLDER, AXE } = process.env;
const browser = await launch();
after(() => browser.close());

const ferry = readFileSync(new URL("book.md", import.meta.url), "utf8");
const hangar = `---
rules: robots
lang: en
hero: {skill: 9, stamina: 20, luck: 9}
---
## 1
You climb in. {pilot crane}

CRANE DEFENCE 12 SPEED Slow COMBAT BONUS +1

Turn to 2.
## 2
A girder falls. {defence -3} You learn to duck. {skill +1 piloting} Turn to 3.
## 3
Home. {end victory}
`;

async function serve(t, text, port = 0) {
  const path = join(mkdtempSync(join(FOLDER, "book-")), "book.md");
  writeFileSync(path, text);
  const server = spawn(GBTOOL, ["serve", path, "--port", port], { env: { ...process.env, GBTOOL_LANG: "en" }, stdio: ["ignore", "pipe", "inherit"] });
  const stopped = once(server, "exit");
  const stop = () => server.kill() && stopped;
  t.after(stop);
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  // As Vim and many others save.
  const edit = (before, after) => {
    assert.ok(text.includes(before), before);
    text = text.replace(before, after);
    writeFileSync(`${path}~`, text);
    renameSync(`${path}~`, path);
  };
  return { address, path, edit, stop };
}

async function openDesk(context, address, faults) {
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(address);
  const [player, map] = [page.frameLocator("#player"), page.frameLocator("#map")];
  const place = async () => (await page.waitForFunction(() => document.getElementById("player").contentWindow.gbtool?.place())).jsonValue();
  const reaches = (id) => page.waitForFunction((wanted) => document.getElementById("player").contentWindow.gbtool?.place().paragraph === wanted, id);
  const reads = (words) => player.getByText(words).first().waitFor();
  const openForm = () => page.locator("#outfit").evaluate((details) => (details.open = true));
  const field = (name) => page.locator("#outfit").getByLabel(new RegExp(`^\\s*${name}$`, "i"));
  const jump = async (typed) => {
    await page.fill("#target", typed);
    await page.press("#target", "Enter");
  };
  await page.locator("#scores tr").first().waitFor({ state: "attached" });
  return { page, player, map, place, reaches, reads, openForm, field, jump };
}

async function start(t, text) {
  const [server, faults] = [await serve(t, text), []];
  const context = await browser.newContext({ viewport: { width: 1500, height: 900 } });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return { ...server, ...(await openDesk(context, server.address, faults)), openTab: () => openDesk(context, server.address, faults) };
}

test("a route on the map is replayed with the chosen hero", async (t) => {
  const { page, player, map, place, reaches, openForm, field, jump } = await start(t, ferry.replace(/hero: .*\n/, ""));
  await map.locator("#layer").selectOption({ label: "Route to the victory at 4" });
  await map.getByText("Replay this route").click();
  await reaches("4");
  assert.deepEqual((await place()).hero, { skill: 9, stamina: 16, luck: 9 }, "the hero that the form shows");
  await jump("2");
  await openForm();
  await page.click("text=Weakest hero");
  await field("Initial Luck").fill("11");
  await map.getByText("Replay this route").dispatchEvent("click");
  await reaches("4");
  const { hero, initial, end } = await place();
  assert.deepEqual([hero, initial.stamina, end], [{ skill: 7, stamina: 11, luck: 7 }, 14, "victory"]);
  await player.locator("[data-key=undo]").click();
  await reaches("3");
});

test("a replay makes the choices that its route needs later", async (t) => {
  const talents = "---\nrules: classic\nlang: en\ndisciplines: [climbing, swimming, charm]\n---\n## 1\n{choose 1 of climbing, swimming, charm} Turn to 2.\n";
  const { page, map, place, reaches } = await start(t, `${talents}## 2\nTo swim, turn to 3. {if swimming} To wait, turn to 4.\n## 3\n{end victory}\n## 4\n{end death}\n`);
  await map.locator("#layer").selectOption({ label: "Route to the victory at 3" });
  await map.getByText("Replay this route").click();
  await reaches("3");
  assert.deepEqual([(await place()).disciplines, await page.isVisible("#forced")], [["swimming"], false]);
});

test("each jump starts with the sheet that was set, robot and all", async (t) => {
  const { page, place, openForm, field, jump } = await start(t, hangar);
  const tries = [];
  const again = async () => {
    await jump("2");
    const { hero, initial, past } = await place();
    tries.push([hero.defence, initial.defence, past.pilotBonus]);
  };
  await openForm();
  await field("On foot").check();
  assert.ok(await field("Defence").isHidden());
  await page.check("#robots [value=crane]");
  await again();
  await again();
  await openForm();
  await field("Defence").fill("8");
  await again();
  await again();
  assert.deepEqual(tries, [[9, 12, 1], [9, 12, 1], [5, 12, 1], [5, 12, 1]]);
});

test("a half-typed draft takes nothing from the hero, nor from the form", async (t) => {
  const { page, place, reads, edit, openForm, field, jump } = await start(t, ferry);
  await jump("2");
  await openForm();
  await field("Stamina").fill("9");
  edit("You sink. {end death}", "You sink. Turn to 77.");
  await page.check("#anyway");
  await jump("3");
  await reads("The ferryman waits");
  edit("silver coin}\n", "silver coin}\n  rope: {na\n");
  await page.locator("#items[hidden]").waitFor({ state: "attached" });
  edit("rules: classic", "rules: duel");
  edit("{na\n", "{name: rope}\n");
  await field("Fate").waitFor({ state: "attached" });
  edit("rules: duel", "rules: classic");
  await reads("The ferryman waits");
  await page.locator("#items", { hasText: "rope" }).waitFor({ state: "attached" });
  assert.deepEqual((await place()).items, ["coin"]);
  assert.deepEqual([await field("silver coin").isChecked(), await field("Stamina").inputValue()], [true, "9"]);
  edit("Turn to 77.", "{end death}");
  await page.locator("#broken").waitFor({ state: "hidden" });
  assert.equal(await page.isChecked("#anyway"), false);
  edit("ferryman waits.", "ferryman yawns. Turn to 77.");
  await page.locator("#showing-good").waitFor();
  await reads("The ferryman waits");
});

test("ticking an item changes nothing else", async (t) => {
  const { place, reaches, openForm, field, jump } = await start(t, ferry);
  await jump("2");
  await openForm();
  await field("silver coin").uncheck();
  await jump("3");
  await reaches("3");
  const { hero, initial, items } = await place();
  assert.deepEqual([hero.stamina, initial.stamina, items], [17, 20, []]);
});

test("another book on the same port starts a new game", async (t) => {
  const { page, address, stop, place, reads, openForm, field, jump } = await start(t, ferry);
  await openForm();
  await field("Stamina").fill("5");
  await jump("3");
  await stop();
  await page.locator("#offline").waitFor();
  await serve(t, ferry.replace("You reach the river", "You reach the lake").replace("luck: 9", "luck: 9, items: [coin]"), new URL(address).port);
  await reads("You reach the lake");
  await jump("1");
  const { hero, items } = await place();
  assert.deepEqual([hero.stamina, items], [20, ["coin"]]);
});

test("a save keeps the prologue, the moves to undo, and the map's filter", async (t) => {
  const { player, map, reaches, reads, edit, jump } = await start(t, ferry.replace("## 1", "# Prologue\n\nIt rains.\n\n## 1"));
  await map.locator("#legend >> text=Death").click();
  await jump("2");
  await jump("3");
  edit("stamina -3", "stamina -4");
  edit("ferryman waits", "ferryman yawns");
  await reads("The ferryman yawns");
  await map.locator('[data-id="3"]', { hasText: "yawns" }).waitFor();
  await map.locator("#legend [aria-pressed=true]", { hasText: "Death" }).waitFor();
  assert.deepEqual(await map.locator(".node.lit").evaluateAll((nodes) => nodes.map((node) => node.dataset.id)), ["5"]);
  for (const id of ["2", "1"]) {
    await player.locator("[data-key=undo]").click();
    await reaches(id);
  }
  await player.locator("[data-key=menu]").click();
  await player.locator("[data-key=title]").click();
  await player.locator("[data-key=new]").click();
  await player.locator(".prologue", { hasText: "It rains" }).waitFor();
  edit("It rains", "It snows");
  await player.locator(".prologue", { hasText: "It snows" }).waitFor();
});

test("any paragraph of the draft opens, by its name or by the number shown", async (t) => {
  const { page, path, reaches, reads, edit, jump } = await start(t, ferry);
  edit("## 4", "Or turn to [[forêt]].\n\n## forêt\n\nTall trees. Turn to 77.\n\n## 4");
  await page.locator("#errors", { hasText: "77" }).waitFor();
  for (const typed of ["foret", "6"]) {
    await jump(typed);
    await reads("Tall trees");
    await jump("1");
    await reaches("1");
  }
  await jump("77");
  assert.match(await page.locator("#target").evaluate((input) => input.validationMessage), /no such paragraph/);
  writeFileSync(path.replace(/md$/, "lock"), JSON.stringify({ format: 1, shuffled: true, numbers: { 1: 1, 2: 3, 3: 2, 4: 6, 5: 5, forêt: 4 } }));
  await page.locator('#paragraphs [value="3"]', { hasText: "2" }).waitFor({ state: "attached" });
  await jump("2");
  await reads("The mud is cold");
  await page.click("#other >> text=Play 3");
  await reads("The ferryman waits");
});

test("seven tabs all follow the book, whichever is closed", async (t) => {
  const first = await start(t, ferry);
  const tabs = [];
  while (tabs.length < 6) tabs.push(await first.openTab());
  first.edit("the river", "the lake");
  for (const tab of [first, ...tabs]) await tab.reads("You reach the lake");
  await first.page.close();
  first.edit("the lake", "the sea");
  for (const tab of tabs) await tab.reads("You reach the sea");
});

test("the form has a system's own scores, and refuses a bad figure aloud", async (t) => {
  const own = "rules: own\nscores:\n  nerve: 1d6+6\n  breath: {start: 12, fatal: true}\ncounters: {pennies: 3}\n";
  const { page, place, reaches, openForm, field, jump } = await start(t, ferry.replace(/rules: .*\nhero: .*\n/, own).replace("stamina -3", "breath -3"));
  await openForm();
  const names = await page.locator("#outfit [type=number]").evaluateAll((inputs) => inputs.map((input) => input.ariaLabel.toLowerCase()));
  assert.deepEqual(names, ["nerve", "initial nerve", "breath", "initial breath", "pennies"]);
  for (const [name, bad, refusal] of [["nerve", "", /^nerve must be a whole number, 0 or more/i], ["initial nerve", "-1", /^initial nerve must/i], ["breath", "0", /1 or more/], ["pennies", "1.5", /^pennies must/]]) {
    await field(name).fill(bad);
    await jump("2");
    assert.match(await page.innerText("#refusal[role=alert]"), refusal);
    assert.deepEqual([await page.evaluate(() => document.activeElement.ariaLabel.toLowerCase()), (await place()).paragraph], [name, "1"]);
    await field(name).fill("8");
  }
  await page.addScriptTag({ path: `${AXE}/axe.min.js` });
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  await field("pennies").fill("2");
  await jump("2");
  await reaches("2");
  const { hero, initial, counters } = await place();
  assert.deepEqual([Object.values(hero), Object.values(initial), counters], [[8, 5], [8, 12], { pennies: 2 }]);
});

test("Fate is in the form, and a book with no victory is told why it has no route", async (t) => {
  const { map, place, reaches, openForm, field, jump } = await start(t, "---\nrules: duel\nlang: en\n---\n## 1\nTurn to 2.\n## 2\nThe end. {end}\n");
  await openForm();
  await field("Fate").fill("3");
  await jump("2");
  await reaches("2");
  assert.equal((await place()).hero.fate, 3);
  await map.locator("#layer").selectOption({ label: "Route to a victory" });
  await map.locator("#results", { hasText: "No paragraph is marked as a victory" }).waitFor();
});
