// The table on which the dice are thrown: the fight, what has happened, and what the reader may do about it.
import { nameOf, passageOf, robotName, scoreName } from "../book.js";
import { duelling, enemyOf, foeOf } from "../engine/creatures.js";
import { engaged, termsOf } from "../engine/evaluate.js";
import { lastInstruction, planOf } from "../engine/frames.js";
import { optionsOf } from "../engine/game.js";
import { remedyOf } from "../engine/heal.js";
import { offersOf } from "../engine/pick.js";
import { countOf, effectOf, inFight, stepOf, vitalScore } from "../engine/state.js";
import { dealtWithLuck, sufferedWithLuck } from "../engine/terms.js";
import { fightOn } from "../moment.js";
import { words } from "../words/en.js";
import { whyClosed } from "./choices.js";
import { actionKey, button, h, lineView, present } from "./dom.js";
import { fightersView } from "./fighters.js";
import { trayView } from "./tray.js";
/** @import { App } from "../app.js" */
/** @import { Effect, Offer, Option } from "../engine/types.js" */

/** @param {App} app */
export function panelView(app) {
  const { log, state } = app.now;
  const lastRound = log.findLastIndex(({ tone }) => tone === "round");
  const earlier = log.filter((line, i) => line.fight && i < lastRound);
  const shown = log.filter((line, i) => !line.fight || i >= lastRound).map((line) => lineView(line, app.fresh.includes(line)));
  const actions = actionsView(app);
  const parts = present([
    fightersView(app),
    shown.length > 0 && h(inFight(state) && lastRound >= 0 ? "ul.log.steady" : "ul.log", {}, shown),
    state.phase === "judging" && h("p.ask", {}, stepOf(app.scene).fight ? words.fightByHand : words.testByHand),
    state.phase === "dropping" && h("p.ask", {}, words.bagFull),
    state.phase === "picking" && effectOf(app.scene)?.count && h("p.ask", {}, words.choose((effectOf(app.scene)?.count ?? 0) - state.picked.length)),
    trayView(app),
    actions.length > 0 && h("div.actions", {}, actions),
    earlier.length > 0 && h("details", {}, h("summary", {}, words.earlierRounds), h("ul.log", {}, earlier.map((line) => lineView(line)))),
  ]);
  const onlyNews = parts.length === 1 && log.length > 0 && log.every(({ text }) => text);
  return parts.length ? h(onlyNews ? "div.news" : "div.panel", {}, parts) : undefined;
}

/** @param {App} app */
function actionsView(app) {
  const { game, now, scene } = app;
  const { phase } = now.state;
  const { choices } = passageOf(game, now.state.paragraph);
  // Remedies are on the sheet too. Here they are offered where it matters: before a fight, or when nothing else is open.
  const options = optionsOf(scene);
  const cornered = phase === "choosing" && options.every(({ kind, closed }) => closed || kind !== "choose");
  const offered = options.filter(({ kind, closed }) => (kind.startsWith("use") ? !closed && (phase === "facing" || cornered) : kind !== "choose"));
  const buttons = offered.map((option, i) => actionButton(app, option, i === 0 && !option.closed && !["judging", "picking", "dropping", "choosing"].includes(phase)));
  const lasts = !duelling(scene) || choices.every(({ on }) => on);
  if (inFight(now.state) && !now.state.fight.fleeing && lasts) {
    buttons.push(button("fight-on", words.fightOn, () => app.play(fightOn(game, now)), { "data-move": "", class: "quiet" }));
  }
  return buttons;
}

/** @type {(app: App, option: Option, primary: boolean) => HTMLElement} */
function actionButton(app, option, primary) {
  const { closed } = option;
  const [label, hint] = captionOf(app, option);
  const detail = closed ? whyClosed(app, option) : hint;
  const attributes = { "data-move": "", class: primary && "primary", "aria-disabled": Boolean(closed) };
  return button(actionKey(option), [label, " ", detail && h("small", {}, detail)], () => app.act(option), attributes);
}

/** @type {(game: App["game"], offer: Offer) => string[]} */
function offerCaption(game, { label, effects }) {
  /** @type {(effect: Effect) => string} */
  const told = ({ op, score, name, amount }) => {
    const sign = { gain: "+", loss: "−" }[op];
    if (sign) return `${scoreName(game, score ?? name)} ${sign}${amount}`;
    return game.robots.has(name ?? "") ? robotName(game, name) : (words.actions[op] && op !== "take" ? `${words.actions[op]} ` : "") + nameOf(game, name);
  };
  return label ? [label] : [told(effects[0]), effects.slice(1).map(told).join(", ")];
}

/** @type {(app: App, option: Option) => string[]} */
function captionOf({ game, scene }, option) {
  const { kind, index = 0, outcome = "", force } = option;
  const { state } = scene;
  const actions = words.actions;
  const { damage } = state.fight;
  switch (kind) {
    case "roll": {
      const { test, dice, roll, reach } = stepOf(scene);
      if (dice?.includes("d")) return [actions.roll, words.testHint(dice, scoreName(game, test), reach)];
      return test ? [test === "luck" ? actions.luck : actions.skill] : [actions.roll, roll ?? ""];
    }
    case "take":
      return [state.phase === "asking" ? (lastInstruction(scene).label ?? "") : words.take(nameOf(game, effectOf(scene)?.name))];
    case "leave":
      return [actions[{ asking: "decline", picking: "done" }[state.phase] ?? kind]];
    case "pick":
      return offerCaption(game, offersOf(scene)[index]);
    case "drop":
      return [words.pair(actions.drop, game.book.items?.[index].name ?? "")];
    case "play":
      return [planOf(scene)[index].label ?? "", planOf(scene)[index].when === "option" && engaged(scene).length > 1 ? enemyOf(scene, option.foe ?? 0).name : ""];
    case "attack":
      if (force) return [nameOf(game, game.fights.force), [engaged(scene).length > 1 && enemyOf(scene, index).name, words.forceHint(countOf(scene, game.fights.force))].filter(Boolean).join(" · ")];
      return [actions.attack, engaged(scene).length > 1 ? enemyOf(scene, index).name : ""];
    case "flee":
      return [actions.flee, termsOf(scene, engaged(scene)[0]).flight ? words.fleeHint : ""];
    case "accept":
      if (state.phase === "parrying") return [actions.suffer, words.pair(words.damage, enemyOf(scene, foeOf(scene)).damage ?? "0")];
      return state.phase === "dealing" ? [actions.deal, words.points(damage)] : [actions.suffer, `${scoreName(game, vitalScore(state))} −${damage}`];
    case "luck": {
      const withLuck = state.phase === "dealing" ? dealtWithLuck : sufferedWithLuck;
      return [actions.luck, words.luckHint(withLuck(damage, true), withLuck(damage, false))];
    }
    case "parry":
      return [actions.parry, words.parryHint(termsOf(scene, foeOf(scene)).guard, Boolean(game.book.options.parryHampersAttack), game.fights.parry ?? 0)];
    case "declare":
      return [words.verdicts(index)[outcome]];
    case "use-item":
    case "use-counter":
      return [words.pair(words.use, remedyOf(scene, option).name), `${scoreName(game, "stamina")} +${remedyOf(scene, option).heals}`];
    default:
      return [actions[kind]];
  }
}
