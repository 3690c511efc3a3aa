// Times the studio in Chromium. Usage: node studio.mjs STUDIO BOOK..., where a book is named after its size, as 400.md.
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "../testenv/browser.mjs";

const [studio, ...books] = process.argv.slice(2);
const [openings, keystrokes] = [3, 12];

const browser = await launch();
const system = await browser.newBrowserCDPSession();

/** The processor time that the pages and their workers have had, which other programs do not inflate. */
async function processorTime() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").map(({ id, cpuTime }) => [id, 1000 * cpuTime]);
}

/** @param {() => Promise<number>} job gives the time that it took by the page's clock */
async function timed(job) {
  const before = new Map(await processorTime());
  const time = await job();
  return { time, processor: (await processorTime()).reduce((sum, [id, spent]) => sum + spent - (before.get(id) ?? 0), 0) };
}

function print(job, runs) {
  const median = (key) => `${Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1])} ms`;
  console.log(`| ${job} | ${median("time")} | ${median("processor")} |`);
}

/** Notes when a key is pressed, when the editor has taken it, and when the findings change. */
function watch() {
  addEventListener("keydown", (event) => Object.assign(window, { pressed: event.timeStamp, typed: 0, found: 0 }), true);
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (target.id === "summary" && /\d/.test(target.textContent)) window.found ||= performance.now();
      else if (target.parentElement?.closest(".cm-content")) setTimeout(() => (window.typed ||= performance.now()));
    }
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

console.log(`\nChromium ${browser.version()}\n\n| The studio | Time | Processor time |\n|---|--:|--:|`);
for (const book of books) {
  const size = basename(book, ".md");
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  await context.addInitScript(watch);
  context.setDefaultTimeout(120_000);
  let page = await context.newPage();
  const waitFor = async (moment) => (await page.waitForFunction((name) => window[name], moment, { polling: 50 })).jsonValue();
  await page.goto(`${pathToFileURL(studio)}?lang=en`);
  await page.waitForSelector("#drop");
  await page.setInputFiles("#file-input", book);
  await waitFor("found");

  const [address, opened] = [page.url(), []];
  while (opened.length < openings) {
    await page.close();
    page = await context.newPage();
    opened.push(await timed(() => page.goto(address).then(() => waitFor("found"))));
  }
  print(`Opening to first findings, ${size}`, opened);

  // The last figure makes a broken link of a good one, in the middle of the book.
  await page.waitForSelector("#outline button");
  await page.fill("#filter", String(size / 2));
  await page.press("#filter", "Enter");
  await page.keyboard.insertText(`\n\nTurn to ${size}`);
  const [checked, typed] = [[], []];
  for (let i = 0; i < keystrokes; i++) {
    await page.waitForTimeout(1500);
    checked.push(await timed(async () => {
      await page.keyboard.press(i % 2 ? "Backspace" : "0");
      return (await waitFor("found")) - (await waitFor("pressed"));
    }));
    if (!(await page.textContent("#summary")).includes(i % 2 ? "0 errors" : "1 error")) throw new Error("the findings did not follow the keystroke");
  }
  print(`Keystroke to findings, ${size}`, checked);

  await page.keyboard.insertText(". ");
  for (const key of "Thisistypedwithoutapause") {
    await page.keyboard.press(key);
    typed.push((await waitFor("typed")) - (await waitFor("pressed")));
  }
  console.log(`| Keystroke to its letter, while checks run, ${size} | ${Math.round(typed.sort((a, b) => a - b)[typed.length >> 1])} ms | |`);
  await context.close();
}
await browser.close();
