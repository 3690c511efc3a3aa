/** @import { Combat, Effect, Game, GameEvent, Hero, Paragraph, Place, Robot, Scene, Score, ScoreRule, State, Turn } from "./types.js" */

// The parts of a paragraph, in the order in which they run.
export const BODY = 0;
export const CHOSEN = 1;
export const LEAVING = 2;

/** @type {(paragraph: string) => Place} */
export const topOf = (paragraph) => ({ paragraph, phase: "reading", end: "", part: BODY, step: 0, effect: 0, choice: 0, gone: 0, cut: 0, results: [], spent: [], picked: [] });

/** @type {() => Combat} */
export const noFight = () => ({
  rules: [], wounds: [], rounds: 0, target: 0, incoming: [], damage: 0, wounded: false, foeWounded: false, fleeing: false, hampered: false,
  landed: false, forced: false, stage: "", changes: {},
});

export const noDuel = () => ({ foe: "", endurance: 0, assaults: 0, parried: false, wounds: {} });

export const LARGEST = 1000000;

export const noRobot = () => ({ id: "", defence: 0, initial: 0, at: "" });

/**
 * The State of a new hero, just before the first step of a paragraph.
 * @type {(game: Game, hero: Hero, paragraph: string) => State}
 */
export function opening(game, hero, paragraph) {
  const { skill = 0, stamina = 0, luck = 0, fate = 0 } = hero;
  const initials = Object.fromEntries(scoresOf(game).flatMap(({ id, slot }) => (slot ? [] : [[id, hero[id] ?? 0]])));
  return {
    ...topOf(paragraph),
    scores: { skill, stamina, luck },
    initial: { skill, stamina, luck },
    fate,
    footBonus: 0,
    pilotBonus: 0,
    robot: noRobot(),
    parked: [],
    items: [...new Set(game.book.hero.items)].filter((id) => game.items.has(id)).map((id) => ({ id, robot: "", at: "" })),
    counters: { ...Object.fromEntries([...game.counters.values()].map(({ id, start }) => [id, Math.max(start, 0)])), ...initials },
    codewords: [],
    disciplines: [],
    visited: [],
    fight: noFight(),
    duel: noDuel(),
    bookmarks: [],
    initials,
    seized: [],
    scars: {},
    facts: {},
    frames: [],
  };
}

/** @type {(score: ScoreRule) => string} */
export const keyOf = ({ slot, id }) => slot ?? id;

/** @param {Game} game */
export const scoresOf = (game) => game.book.system.scores ?? [];

/** @type {(game: Game, key?: string) => ScoreRule | undefined} */
export const scoreRule = (game, key) => scoresOf(game).find((score) => keyOf(score) === key);

/** @type {(game: Game, score: string) => boolean} */
export const uses = (game, score) => Boolean(scoreRule(game, score)?.slot || (score === "defence" && game.book.system.robots));

/**
 * A current score, and undefined for one that the hero lacks.
 * @type {(scene: Scene, score: Score) => number | undefined}
 */
export function scoreOf({ game, state }, score) {
  if (!uses(game, score)) return undefined;
  if (score === "defence") return state.robot.id ? state.robot.defence : undefined;
  return score === "fate" ? state.fate : state.scores[score];
}

/** @type {(state: State, score: Score, value: number) => void} */
export function setScore(state, score, value) {
  if (score === "defence") state.robot.defence = value;
  else if (score === "fate") state.fate = value;
  else state.scores[score] = value;
}

/**
 * Fate has no Initial value.
 * @type {(state: State, score: Score) => number | undefined}
 */
export function initialOf(state, score) {
  if (score === "fate") return undefined;
  return score === "defence" ? state.robot.initial : state.initial[score];
}

/**
 * The Initial value of a score or a counter.
 * @type {(scene: Scene, id: string) => number}
 */
export function firstOf({ game, state }, id) {
  if (uses(game, id)) return initialOf(state, /** @type {Score} */ (id)) ?? 0;
  return scoreRule(game, id) ? state.initials[id] : (game.counters.get(id)?.start ?? 0);
}

/** @param {State} state */
export const frameOf = (state) => state.frames[state.frames.length - 1];

const FIGHT_PHASES = ["striking", "hurting", "resolving", "facing", "fighting", "dealing", "suffering", "parrying"];

/** @param {State} state */
export const inFight = (state) => Boolean(frameOf(state)?.fighting) || FIGHT_PHASES.includes(state.phase);

/** @param {State} state */
export const atRest = ({ phase, duel }) => ["fork", "testing", "facing", "judging", "choosing"].includes(phase) && !duel.foe;

/** @param {State} state */
export function endDuel(state) {
  Object.assign(state, { duel: noDuel(), facts: {} });
}

/**
 * Leaves out what is about one round.
 * @param {State} state
 */
export const lastingFacts = ({ facts }) => Object.fromEntries(Object.entries(facts).filter(([name]) => name === "round" || name.endsWith("row")));

/**
 * Forgets the fight, and any rule under way. A duel keeps its counts.
 * @param {State} state
 */
export function leaveFight(state) {
  Object.assign(state, { fight: noFight(), frames: [], facts: state.duel.foe ? lastingFacts(state) : {} });
  state.duel.parried &&= Boolean(state.duel.foe);
}

/**
 * The score that wounds come off.
 * @type {(state: State) => Score}
 */
export const vitalScore = (state) => (state.robot.id ? "defence" : "stamina");

/** @type {(scene: Scene, id?: string) => number} */
export const countOf = ({ game, state }, id = "") => (game.counters.has(id) ? state.counters[id] : 0);

/**
 * The score or the counter with that id.
 * @type {(scene: Scene, id: string) => number}
 */
export const figureOf = (scene, id) => scoreOf(scene, /** @type {Score} */ (id)) ?? countOf(scene, id);

/** @type {(state: State, id?: string) => boolean} */
export const carries = (state, id) => state.items.some((item) => item.id === id && (!item.robot || item.robot === state.robot.id));

/** @type {(scene: Scene) => Robot | undefined} */
export const robotOf = ({ game, state }) => game.robots.get(state.robot.id);

/** @param {Scene} scene */
export const paragraphOf = ({ game, state }) => /** @type {Paragraph} */ (game.paragraphs.get(state.paragraph));

/** @param {Scene} scene */
export const stepsOf = (scene) => paragraphOf(scene)[scene.state.part === LEAVING ? "leaving" : "steps"] ?? [];

/** @param {Scene} scene */
export const stepOf = (scene) => stepsOf(scene)[scene.state.step];

/** @type {(state: State, step: number) => Place["results"][0] | undefined} */
export const resultOf = (state, step) => state.results.find((result) => result.step === step);

/** @type {(turn: Turn, kind: string, details?: Partial<GameEvent>) => void} */
export function tell(turn, kind, details) {
  turn.events.push({ ...details, kind, paragraph: turn.state.paragraph });
}

/**
 * Records how a step ended, and moves past it.
 * @type {(turn: Turn, kind: string, n?: number) => void}
 */
export function conclude({ state }, kind, n = 0) {
  if (state.part === BODY) state.results.push({ step: state.step, kind, n });
  Object.assign(state, { phase: "reading", step: state.step + 1, effect: 0 });
}

/**
 * Ends the game. A stuck reader keeps their place, since an edit may open a choice.
 * @type {(turn: Turn, end: string) => void}
 */
export function finish({ state }, end) {
  if (end !== "stuck") Object.assign(state, topOf(state.paragraph));
  Object.assign(state, { phase: "over", end });
  leaveFight(state);
}

/**
 * The effect that is next to be applied, or that an offer asks about.
 * @type {(scene: Scene) => Effect | undefined}
 */
export function effectOf(scene) {
  const { part, choice, effect } = scene.state;
  return (part === CHOSEN ? paragraphOf(scene).choices[choice] : stepOf(scene)).effects?.[effect];
}
