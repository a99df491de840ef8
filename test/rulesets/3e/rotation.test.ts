// No rule favours a direction on the map.
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Command } from "../../../src/engine/command.ts";
import type { Battle } from "../../../src/engine/state/battle.ts";
import type { Hex } from "../../../src/engine/hex.ts";
import { SHIP_RULESET_IDS } from "../../support/engine.ts";
import { anyGame, playOut } from "../../support/random-play.ts";
import { RARE_GAMES } from "../../support/rare-events.ts";

const turnHex = ({ q, r }: Hex) => ({ q: 0 - r, r: q + r });
const turnCommand = (command: Command) =>
  "to" in command ? { ...command, to: turnHex(command.to) } : command;
const turnBattle = (battle: Battle) => {
  const copy = structuredClone(battle);
  for (const { position } of Object.values(copy.ships)) {
    if (position) Object.assign(position, turnHex(position), { heading: (position.heading + 1) % 6 });
  }
  return {
    ...copy,
    terrain: copy.terrain.map(({ kind, hexes }) => ({ kind, hexes: hexes.map(turnHex) })),
  };
};

test.each(SHIP_RULESET_IDS)("%s battles go the same way when turned by 60°", (ruleset) => {
  const scripted = RARE_GAMES.filter(({ opening }) => opening.ruleset === ruleset).map((game) => ({
    ...game,
    seed: 1,
  }));
  for (const game of [...fc.sample(anyGame(ruleset), { seed: 1, numRuns: 20 }), ...scripted]) {
    const turned = playOut({
      ...game,
      opening: turnBattle(game.opening),
      commands: game.commands.map(turnCommand),
    });
    expect(turned.map(({ outcome }) => [outcome.events, outcome.battle])).toEqual(
      playOut(game).map(({ outcome }) => [outcome.events, turnBattle(outcome.battle)]),
    );
  }
});
