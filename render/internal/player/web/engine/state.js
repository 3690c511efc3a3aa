/** @import { Combat, Game, GameEvent, Hero, Paragraph, Place, Robot, Scene, Score, State, Turn } from "./types.js" */

// The parts of a paragraph, in the order in which they run.
export const BODY = 0;
export const CHOSEN = 1;
export const LEAVING = 2;

/** @type {(paragraph: string) => Place} */
export const topOf = (paragraph) => ({ paragraph, phase: "reading", end: "", part: BODY, step: 0, effect: 0, choice: 0, gone: 0, cut: 0, results: [], spent: [] });

/** @type {() => Combat} */
export const noFight = () => ({
  rules: [], wounds: [], rounds: 0, target: 0, incoming: [], damage: 0, wounded: false, foeWounded: false, fleeing: false, hampered: false,
});

export const noDuel = () => ({ foe: "", endurance: 0, assaults: 0, parried: false });

export const noRobot = () => ({ id: "", defence: 0, initial: 0, at: "" });

/**
 * The State of a new hero, just before the first step of a paragraph.
 * @type {(game: Game, hero: Hero, paragraph: string) => State}
 */
export function opening(game, hero, paragraph) {
  return {
    ...topOf(paragraph),
    scores: { ...hero },
    initial: { ...hero },
    fate: 0,
    footBonus: 0,
    pilotBonus: 0,
    robot: noRobot(),
    parked: [],
    items: [...new Set(game.book.hero.items)].filter((id) => game.items.has(id)).map((id) => ({ id, robot: "", at: "" })),
    counters: Object.fromEntries([...game.counters.values()].map(({ id, start }) => [id, Math.max(start, 0)])),
    codewords: [],
    disciplines: [],
    visited: [],
    fight: noFight(),
    duel: noDuel(),
    bookmarks: [],
  };
}

const SCORES = {
  classic: ["skill", "stamina", "luck"],
  robots: ["skill", "stamina", "luck", "defence"],
  duel: ["stamina", "fate"],
  none: [],
};

/** @type {(game: Game) => Score[]} */
export const scoresOf = (game) => /** @type {Score[]} */ (SCORES[game.book.rules]);

/** @type {(game: Game, score: Score) => boolean} */
export const uses = (game, score) => scoresOf(game).includes(score);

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
  Object.assign(state, { phase: "over", end, fight: noFight() });
}
