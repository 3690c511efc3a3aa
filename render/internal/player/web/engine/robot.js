import { noRobot, tell } from "./state.js";
/** @import { Effect, RobotSheet, State, Turn } from "./types.js" */

/** @type {(turn: Turn, effect: Effect) => void} */
export function changeRobot({ game, state }, { op, name = "" }) {
  if (op === "pilot") {
    const robot = game.robots.get(name);
    // A faulty stat block has no Defence, and must not leave the hero in a wreck.
    const defence = Math.max(robot?.defence ?? 0, 1);
    if (robot) board(state, { id: name, defence, initial: defence, at: state.robot.id === name ? state.robot.at : state.paragraph });
  } else if (op === "remount") {
    const parked = name ? state.parked.find(({ id }) => id === name) : state.parked.at(-1);
    if (parked) board(state, parked);
  } else if (op === "become") {
    const { id } = state.robot;
    if (!id || !game.robots.has(name) || state.parked.some((parked) => parked.id === name)) return;
    for (const item of state.items) if (item.robot === id) item.robot = name;
    state.robot.id = name;
  } else if (op === "dismount") {
    if (state.robot.id) state.parked.push(state.robot);
    state.robot = noRobot();
  } else {
    giveUpRobot(state);
  }
}

/** @type {(state: State, robot: RobotSheet) => void} */
function board(state, robot) {
  if (state.robot.id !== robot.id) giveUpRobot(state);
  state.parked = state.parked.filter(({ id }) => id !== robot.id);
  state.robot = robot;
}

/**
 * Leaves the robot for good, with what is fixed to it.
 * @param {State} state
 */
function giveUpRobot(state) {
  state.items = state.items.filter(({ robot }) => !robot || robot !== state.robot.id);
  state.robot = noRobot();
}

/** @param {Turn} turn */
export function destroyRobot(turn) {
  tell(turn, "destroyed", { name: turn.state.robot.id });
  giveUpRobot(turn.state);
}
