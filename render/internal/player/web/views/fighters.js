import { duelFoe, passageOf, pointsLabel, robotName, scoreName, signed } from "../book.js";
import { alliesOf, duelling, enemyOf, pointsLeft, pointsOf, statOf } from "../engine/creatures.js";
import { fairDie, throwDice } from "../engine/dice.js";
import { engaged, termsOf } from "../engine/evaluate.js";
import { figureOf, inFight, initialOf, robotOf, scoreOf, scoreRule, stepOf, vitalScore } from "../engine/state.js";
import { speedPoint } from "../engine/terms.js";
import { said, thrown } from "../journal.js";
import { record } from "../moment.js";
import { words } from "../words/en.js";
import { button, gauge, h, stepper } from "./dom.js";
/** @import { App } from "../app.js" */
/** @import { Child } from "./dom.js" */

/**
 * Both sides of the fight under way. In one played by hand, the reader keeps the count.
 * @param {App} app
 */
export function fightersView(app) {
  const { state } = app.now;
  const manual = state.phase === "judging";
  const fight = (manual || inFight(state)) && stepOf(app.scene).fight;
  if (!fight) return betweenAssaults(app);
  const foes = fight.enemies.map((enemy, foe) => (manual ? talliedFoe(app, enemy, foe) : ruledFoe(app, foe)));
  return h("div.fighters", {}, h("div", {}, heroFighter(app, manual), !manual && alliesOf(app.scene).map((ally) => ruledFoe(app, ally))), h("div", {}, foes));
}

/** @param {App} app */
function betweenAssaults({ game, now: { state } }) {
  const foe = state.phase !== "over" && duelFoe(game, state.duel.foe);
  if (!foe) return undefined;
  const endurance = scoreName(game, "stamina");
  return h("div.fighters", {}, fighter(words.you, endurance, state.scores.stamina, state.initial.stamina), h("div", {}, fighter(foe.name, endurance, state.duel.endurance, pointsOf(foe))));
}

/** @type {(name: string, score: string, left: number, most: number, ...more: Child[]) => HTMLElement} */
function fighter(name, score, left, most, ...more) {
  const points = h("p.points", {}, h("small", {}, score), " ", h("span", {}, h("b", {}, left), ` / ${most}`));
  return h(left > 0 || !most ? "div.fighter" : "div.fighter.down", {}, h("p.who", {}, name), most > 0 && [points, gauge(left, most)], more);
}

/** @type {(...parts: (string | false | 0)[]) => HTMLElement} */
const figures = (...parts) => h("p.figures", {}, parts.flatMap((part) => (part ? [h("span", {}, part), " "] : [])));

/** @type {(app: App, manual: boolean) => Child} */
function heroFighter(app, manual) {
  const { game, scene, now } = app;
  const score = vitalScore(now.state);
  const left = scoreOf(scene, score);
  if (left === undefined) return undefined;
  const name = scoreName(game, score);
  const count = (/** @type {number} */ by) => app.amend({ op: by > 0 ? "gain" : "loss", score, amount: "1" });
  return fighter(robotName(game, now.state.robot.id) || words.you, name, left, initialOf(now.state, score) ?? 0, manual ? stepper("own", name, count) : heroFigures(app));
}

/** @param {App} app */
function heroFigures({ game, scene }) {
  const { figures: own } = game.book.system;
  if (own && !game.book.system.scores?.some(({ slot }) => slot === "skill")) {
    return figures(...own.map(({ id }) => id !== "stamina" && Boolean(scoreRule(game, id)) && `${scoreName(game, id)} ${figureOf(scene, id)}`));
  }
  const [foe] = engaged(scene);
  const { strength, guard, guarded, blow } = termsOf(scene, foe);
  const scores = words.scores;
  if (duelling(scene)) {
    return figures(Boolean(guarded) && `${scores.defence} ${guard}`, Boolean(blow) && `${words.attackForce} ${blow}`, strength && `${words.attackRoll} ${signed(strength)}`);
  }
  const { skill } = scene.state.scores;
  const speed = speedPoint(robotOf(scene)?.speed, enemyOf(scene, foe).speed);
  const bonus = strength - skill - speed;
  return figures(`${scores.skill} ${skill}`, bonus && `${words.bonus} ${signed(bonus)}`, speed && `${words.speed} +1`);
}

/** @type {(app: App, foe: number) => HTMLElement} */
function ruledFoe({ game, scene }, foe) {
  const enemy = enemyOf(scene, foe);
  const scores = words.scores;
  const own = (enemy.figures ?? []).map(({ id, value }) => `${scoreName(game, id)} ${value.includes("d") ? value : statOf(scene, foe, id)}`);
  const usual = enemy.kind === "duel"
    ? [`${scores.defence} ${statOf(scene, foe, "defence")}`, Boolean(enemy.damage) && `${words.damage} ${enemy.damage}`]
    : [(enemy.kind !== "own" || Boolean(enemy.skill)) && `${scores.skill} ${statOf(scene, foe, "skill")}`, speedPoint(enemy.speed, robotOf(scene)?.speed) && `${words.speed} +1`];
  return fighter(enemy.name || words.enemy, pointsLabel(game, enemy), pointsLeft(scene, foe), pointsOf(enemy), figures(...usual, ...own));
}

/** @type {(app: App, index: number, foe: number) => HTMLElement} */
function talliedFoe(app, index, foe) {
  const { game, now, scene } = app;
  const enemy = enemyOf(scene, foe);
  const name = enemy.name || words.enemy;
  const most = pointsOf(enemy);
  const count = (/** @type {number} */ by) => {
    const tallies = (passageOf(game, now.state.paragraph).enemies ?? []).map((_, i) => Math.min((now.tallies[i] ?? 0) - (i === index ? by : 0), i === index ? most : Infinity));
    app.play({ moment: { ...now, tallies }, fresh: [] });
    app.frame.announce(words.pair(name, String(most - tallies[index])));
  };
  const clash = () => {
    const { strength, foeStrength } = termsOf(scene, foe);
    const lines = [said(words.round(now.round + 1), "round"), thrown(words.you, throwDice(fairDie, "2d6", strength)), thrown(name, throwDice(fairDie, "2d6", foeStrength))];
    app.play(record({ ...now, round: now.round + 1 }, lines.map((line) => ({ ...line, fight: true }))));
  };
  const rollable = Boolean(enemy.skill) && scoreOf(scene, "skill") !== undefined;
  const tools = [most > 0 && stepper(`foe${foe}:`, name, count), rollable && button(`clash${foe}`, words.rollRound, clash)];
  return fighter(name, pointsLabel(game, enemy), most - (now.tallies[index] ?? 0), most, ...tools);
}
