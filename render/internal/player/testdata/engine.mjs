export * from "../web/engine/game.js";
export { opening } from "../web/engine/state.js";
