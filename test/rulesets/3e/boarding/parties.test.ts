import { expect, test } from "vitest";
import { applyCommand } from "../../../../src/engine/apply-command.ts";
import { countingDice } from "../../../../src/engine/dice/dice.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { fightersAboard } from "../../../../src/rulesets/3e/crew/fighters.ts";
import { boardersOn } from "../../../../src/rulesets/3e/turns/morale.ts";
import { duel } from "../../../support/duel.ts";
import { contextOf } from "../../../support/engine.ts";
import { at } from "../../../support/fleet.ts";

test("in a battle that is played in place, boarders are found as they cross, and no other ship's posts are read", () => {
  const table = duel(
    { posts: { deck: { hands: 4 } } },
    { position: at(0, 0), posts: { deck: { hands: 2 } } },
  );
  const battle = structuredClone(table.battle);
  const { posts, ...far } = { ...structuredClone(battle.ships.squid), id: "far", position: at(30, 0) };
  let readings = 0;
  battle.ships.far = Object.defineProperty(far, "posts", { get: () => (readings++, posts) }) as never;
  const homes = () => new Set(fightersAboard(battle, [battle.ships.squid]).map(({ ship }) => ship));
  expect([...homes()]).toEqual(["squid"]);

  const cross = { type: "cross", ship: "wasp", target: "squid", who: ["post:deck"], override: true } as const;
  applyCommand(contextOf(battle, GM), cross, countingDice());
  readings = 0;
  expect([[...homes()], boardersOn(battle, battle.ships.squid), readings]).toEqual([["wasp", "squid"], 4, 0]);
});
