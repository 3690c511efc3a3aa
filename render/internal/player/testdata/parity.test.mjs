// Replays the plays that parity_test.go recorded from the Go engine, through the JS engine minified as it ships.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const { applyAction, applyEdit, heroOf, newGame, opening, optionsOf, rollHero, startAt } = await import(pathToFileURL(process.env.ENGINE));

/** Leaves out what is zero, as Go's JSON does, and the places in the source. */
function lean(value) {
  if (Array.isArray(value)) return value.length ? value.map(lean) : undefined;
  if (!value || typeof value !== "object") return value || undefined;
  let kept;
  for (const key of Object.keys(value).sort()) {
    const member = key === "at" ? undefined : lean(value[key]);
    if (member !== undefined) (kept ??= {})[key] = member;
  }
  return kept;
}

function comparable(state, items, options, events) {
  const sorted = (list = []) => list.toSorted();
  const wounds = (state.fight?.wounds ?? []).join().replace(/(^|,)0(,0)*$/, "");
  return lean({
    // Each engine packs what a rule remembers in its own way. The options and events that follow show whether they agree.
    state: { ...state, memory: 0, frame: 0, frames: 0, facts: 0, bandWounds: state.bandWounds ?? state.duel?.wounds, duel: { ...state.duel, wounds: 0 }, picked: sorted(state.picked), seized: sorted(state.seized), items: sorted(items), codewords: sorted(state.codewords), disciplines: sorted(state.disciplines), visited: sorted(state.visited), fight: { ...state.fight, wounds, landed: 0, forced: 0, stage: 0, changes: 0 } },
    options: options?.map(({ kind, index, force, foe, outcome, closed }) => ({ kind, index, force, foe, outcome, closed })),
    events,
  });
}

function replay(game, { start, moves }, { ids, asked }, name) {
  let state;
  moves.forEach((move, i) => {
    const die = (sides) => {
      assert.equal(move.faces[0]?.[1], sides, `${name}, move ${i}: Go threw no such die`);
      return move.faces.shift()[0];
    };
    let turn;
    if (move.action) turn = applyAction({ game, state }, move.action, die);
    else if (move.edit) turn = applyEdit({ game, state }, move.edit, die);
    else turn = startAt({ game, state: opening(game, heroOf(game, rollHero(game, die)), start) }, die);
    state = turn.state;
    const remembered = { ...state, bookmarks: state.bookmarks.map(({ paragraph }) => paragraph), visited: state.visited.filter((id) => asked.includes(id)) };
    const got = comparable(remembered, state.items.map(({ id, robot }) => `${id} ${robot}`), optionsOf(turn), turn.events);
    const events = move.events?.map((event) => ({ ...event, paragraph: ids[event.paragraph] }));
    const wanted = comparable(move.state, Object.entries(move.state.items ?? {}).map((item) => item.join(" ")), move.options, events);
    if (JSON.stringify(got) !== JSON.stringify(wanted)) assert.deepEqual({ name, i, ...got }, { name, i, ...wanted });
    assert.equal(move.faces.length, 0, `${name}, move ${i}: Go threw more dice`);
  });
}

test("state, options and events agree after every move", (t) => {
  let [plays, moves] = [0, 0];
  for (const file of readdirSync(process.env.PLAYS)) {
    const record = JSON.parse(readFileSync(join(process.env.PLAYS, file), "utf8"));
    const game = newGame(record.book);
    record.plays.forEach((play, seed) => {
      replay(game, play, record, `${file}, seed ${seed}`);
      plays++;
      moves += play.moves.length;
    });
  }
  assert.ok(plays >= 1000, `only ${plays} plays`);
  t.diagnostic(`${plays} plays, ${moves} moves`);
});
