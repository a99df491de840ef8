import { describe, expect, test } from "vitest";
import type { Command } from "../../src/engine/command.ts";
import type { Purpose } from "../../src/engine/dice/dice.ts";
import type { BattleEvent } from "../../src/engine/events.ts";
import type { Outcome } from "../../src/engine/resolve.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { GM } from "../../src/engine/viewer.ts";
import { type AimedShot, takeAim } from "../../src/rulesets/3e/gunnery/aim.ts";
import { gunNamed } from "../../src/rulesets/3e/gunnery/guns.ts";
import { oddsOf } from "../../src/rulesets/3e/gunnery/odds.ts";
import { galleonOdds } from "../../src/rulesets/galleon/gunnery.ts";
import { duel, FIRE } from "../support/duel.ts";
import { contextOf, resolve } from "../support/engine.ts";
import { armed, at, gunner, hull, person } from "../support/fleet.ts";
import { weapon } from "../support/weapons.ts";
import { sample } from "./samples.ts";

/** These decide nothing that the odds count, so one face stands for them all. */
const AFTERMATH: Purpose[] = ["save", "check", "duration", "ammunition", "cargo"];

/** Plays the command once for every way that its dice can fall, and weighs what each play measures. */
function enumerate(battle: Battle, command: Command, measure: (events: BattleEvent[]) => number[]) {
  const totals = [0, 0, 0];
  for (const pending: number[][] = [[]]; pending.length > 0;) {
    const given = pending.pop() ?? [];
    const faces: number[] = [];
    let chance = 1;
    const dice = (sides: number, purpose: Purpose) => {
      if (AFTERMATH.includes(purpose)) return sides;
      for (let face = 2; face <= sides && faces.length >= given.length; face++)
        pending.push([...faces, face]);
      faces.push(given[faces.length] ?? 1);
      chance /= sides;
      return faces.at(-1) ?? 1;
    };
    const { events } = resolve(battle, command, dice, GM) as Outcome;
    measure(events).forEach((value, index) => (totals[index] = (totals[index] ?? 0) + chance * value));
  }
  const [hit, critical, damage] = totals.map((total) => expect.closeTo(total, 9));
  return { hit, critical, damage };
}

function measured(events: BattleEvent[]) {
  const attack = events.find((event) => event.type === "attack");
  const lost = events.map((event) => (event.type === "hull" ? event.before - event.after.value : 0));
  const wounds = events.map((event) => (event.type === "wound" ? event.lost : 0));
  const total = (attack?.guard === "armourClass" && !lost.some(Boolean) ? wounds : lost).reduce(
    (a, b) => a + b,
    0,
  );
  return [Number(attack?.hit), Number(attack?.critical), total];
}

function light(name: Parameters<typeof weapon>[0], figures: object) {
  const { profiles, ...rest } = weapon(name);
  const skilled = profiles["skill-based"] && { ...profiles["skill-based"], ...figures };
  return {
    weapons: {
      gun: { ...rest, profiles: { classic: { ...profiles.classic, ...figures }, "skill-based": skilled } },
    },
  };
}

const BARE = { ...hull(1000), posts: { helm: { hands: 0 } } };
const CROWD = { posts: { deck: { named: ["knight", "page"], hands: 2 } } };
const people = [
  gunner("ace", "ballista", "focus", "specialization", "improved-critical"),
  person("knight", { armourClass: 22 }),
  person("page", { armourClass: 9 }),
];
const TABLE = {
  formula: "2d3",
  rows: [
    { upTo: 3, effect: "lose-ten", text: "" },
    { upTo: 4, effect: "shock", text: "" },
    { upTo: 6, effect: "triple", text: "" },
  ],
} as const;

describe("the odds equal a full enumeration of the attack command", () => {
  test.each([
    ["a ballista at long range", duel(armed("medium ballista"), { ...BARE, position: at(0, 6) }), "hull"],
    ["a master gunner", duel(armed("medium ballista", { named: ["ace"] }), BARE, { people }), "hull"],
    ["armour that only a 20 beats", duel(armed("light catapult"), { ...BARE, armourRating: -20 }), "hull"],
    ["damage that can fall below 0", duel(light("light catapult", { hull: "1d3-2" }), BARE), "hull"],
    [
      "the GM's own table",
      duel(armed("light catapult"), BARE, { criticalTable: { ...TABLE, rows: [...TABLE.rows] } }),
      "hull",
    ],
    [
      "a shot at a mixed crew",
      duel(light("light ballista", { personnel: "1d2" }), CROWD, { people }),
      "crew",
    ],
    [
      "a jettison at a mixed crew",
      duel(light("light jettison", { personnel: "1d2" }), CROWD, { people }),
      "crew",
    ],
    [
      "a Skill-based hull shot",
      duel(armed("heavy ballista"), { ...BARE, position: at(0, 5) }, { ruleset: "skill-based" }),
      "hull",
    ],
    [
      "a Skill-based shot at crew",
      duel(light("light ballista", { personnel: "1d2" }), CROWD, { people, ruleset: "skill-based" }),
      "crew",
    ],
  ] as const)("for %s", (_, table, mark) => {
    const context = contextOf(table.battle, GM);
    const ship = table.ship("wasp");
    const shot = takeAim(context, ship, gunNamed(context, ship, "gun"), table.ship("squid"), {
      at: mark,
    }) as AimedShot;
    expect(oddsOf(context, ship, shot)).toEqual(enumerate(table.battle, { ...FIRE, at: mark }, measured));
  });

  test("for a galleon's shot", async () => {
    const seat = sample("galleon");
    const [ship, target] = Object.values(seat.battle.galleons);
    const weapons = Object.entries(ship.weapons).filter(([, { profiles }]) => !profiles.galleon.grapples);
    const shot = { kind: "fire", weapon: weapons[0][0], target: target.id } as const;
    expect(await seat.send({ type: "declare", ship: ship.id, actions: [shot] })).toBeNull();
    await seat.send({ type: "endTurn", dice: { initiative: [20, 1] } });
    const action = seat.battle.galleons[ship.id].slot.declaration.actions.at(-1).number;
    const counted = enumerate(seat.battle, { type: "carryOut", ship: ship.id, action }, (events) => [
      Number(events.find((event) => event.type === "gunfire")?.hit),
      0,
      events.find((event) => event.type === "damage")?.total ?? 0,
    ]);
    expect(galleonOdds(contextOf(seat.battle, GM), ship, shot, target)).toEqual(counted);
  });
});
