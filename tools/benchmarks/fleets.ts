import { readFileSync } from "node:fs";
import { applyCommand } from "../../src/engine/apply-command.ts";
import type { Dice } from "../../src/engine/dice/dice.ts";
import type { BattleContext } from "../../src/engine/ruleset.ts";
import { GM } from "../../src/engine/viewer.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import type { BattleFile } from "../../src/engine/battle-file.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import type { Ship } from "../../src/rulesets/3e/state/ship.ts";
import { hexesWithin } from "../../src/engine/hex.ts";
import { scatterField } from "../../src/rulesets/3e/terrain/scatter.ts";

function mirrorFile(): BattleFile & { ships: [Ship, Ship] } {
  return JSON.parse(readFileSync("dist/battles/mirror.json", "utf8")) as BattleFile & { ships: [Ship, Ship] };
}

export function duel(): Battle {
  return BATTLE_FILES.opening(mirrorFile()).battle;
}

/** The mirror sample over and over, as two lines of battle. Nobody sinks, so the number of ships holds. */
export function linesOfBattle(count: number): Battle {
  const file = mirrorFile();
  const ships = Array.from({ length: count }, (_, index) => {
    const ship = structuredClone(file.ships[index % 2 ? 1 : 0]);
    if (ship.position) ship.position.r += 2 * Math.floor(index / 2);
    return { ...ship, id: `ship${index}`, hull: { value: 100_000, max: 100_000 } };
  });
  return BATTLE_FILES.opening({ ...file, ships }).battle;
}

export function playTurn(context: BattleContext, dice: Dice): void {
  for (const command of AUTOPILOTS.nextTurn(context)) applyCommand(context, command, dice);
}

/** Lines of battle that the autopilot has played until two in every five ships are in a deck fight. */
export function deckFights(count: number): Battle {
  const [context, dice] = [RULESETS.context(structuredClone(linesOfBattle(count)), GM), seededDice(1)];
  const ships = Object.values(context.battle.ships);
  applyCommand(context, { type: "start" }, dice);
  while (ships.filter(({ slot }) => slot?.host).length < 0.4 * count) {
    if (context.battle.order.round > 100) throw new Error("The ships never fell into deck fights.");
    playTurn(context, dice);
  }
  return context.battle;
}

/** A duel in which the first ship carries this many of its first weapon, all bearing. */
export function broadside(count: number): Battle {
  const file = mirrorFile();
  const [ship, target] = file.ships;
  const [weapon] = Object.values(ship.weapons);
  const ids = Array.from({ length: count }, (_, index) => `gun${index}`);
  const crew = { named: [], hands: 5, novices: 0, fallen: 0, wounds: [], tiedDown: false, aboard: null };
  ship.weapons = Object.fromEntries(ids.flatMap((id) => (weapon ? [[id, weapon]] : [])));
  ship.posts = Object.fromEntries(["helm", "deck", ...ids].map((id) => [id, { ...crew }]));
  target.hull = { value: 1000, max: 1000 };
  return BATTLE_FILES.opening(file).battle;
}

/** Lines of battle in the middle of this many hexes of scattered terrain. */
export function linesInTerrain(count: number, hexes: number): Battle {
  const battle = linesOfBattle(count);
  const ships = Object.values(battle.ships).flatMap(({ position }) => position ?? []);
  const middle = { q: 0, r: count / 2 };
  for (let radius = 10; ; radius++) {
    const terrain = scatterField(
      {
        kind: "mixed",
        density: "middling",
        area: hexesWithin(middle, radius),
        ships,
      },
      seededDice(1),
    );
    if (terrain.flatMap((patch) => patch.hexes).length >= hexes) return { ...battle, terrain };
  }
}
