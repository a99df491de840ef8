import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyCommand } from "../../src/engine/apply-command.ts";
import type { Command } from "../../src/engine/command.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import { Refused } from "../../src/engine/refusal.ts";
import type { Outcome } from "../../src/engine/resolve.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { sidesLeft } from "../../src/engine/status.ts";
import { GM } from "../../src/engine/viewer.ts";
import { STEPS } from "../../src/rulesets/3e/helm/movement.ts";
import { distance } from "../../src/engine/hex.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { brawl } from "../rulesets/3e/boarding/boarding.ts";
import { duel } from "../support/duel.ts";
import { contextOf, resolve, SHIP_RULESET_IDS } from "../support/engine.ts";
import { armed, at, hull, player } from "../support/fleet.ts";
import { anyBattle } from "../support/random-battles.ts";
import { weapon } from "../support/weapons.ts";
import { sample, SAMPLES } from "./samples.ts";

function fly(battle: Battle, ship = "wasp", viewer = GM) {
  return resolve(
    battle,
    (context) => AUTOPILOTS.turn(context, { type: "autopilot", ship }),
    seededDice(3),
    viewer,
  );
}

const types = (battle: Battle) => (fly(battle) as Outcome).commands.map(({ type }) => type);

const nextOrders = (context) => AUTOPILOTS.nextTurn(context);

describe("the autopilot", () => {
  test("turns to bring a loaded broadside to bear, fires it and ends its turn", () => {
    const { battle } = duel({ weapons: { gun: weapon("heavy ballista", ["port"]) } }, { position: at(0, 2) });
    expect(types(battle)).toEqual(["steer", "fire", "endTurn"]);
  });

  test("rams when that pays, and not when the recoil would wreck it", () => {
    const rammer = { ram: "piercing", speed: 4, tons: 50 } as const;
    expect(types(duel(rammer, { speed: 2 }).battle)).toContain("ram");
    expect(types(duel({ ...rammer, ...hull(5, 6) }, { speed: 2 }).battle)).not.toContain("ram");
  });

  test("fights a fire first", () => {
    const table = duel({
      ...armed("bombard"),
      posts: { deck: { hands: 2 } },
      conditions: { c1: { kind: "fire" } },
    });
    expect(types(table.battle)[0]).toBe("mend");
  });

  test("flees when it is crippled, and leaves once it may", () => {
    let { battle } = duel(
      { ...armed("bombard"), ...hull(20, 100) },
      { helm: { kind: "nonstandard", rating: 0 }, fearless: true },
    );
    const gap = () => distance(battle.ships.wasp.position, battle.ships.squid.position);
    battle = (fly(battle) as Outcome).battle;
    expect(gap()).toBeGreaterThan(1);
    for (let turn = 0; turn < 12 && sidesLeft(contextOf(battle)).length > 1; turn++)
      battle = (resolve(battle, nextOrders, seededDice(turn), GM) as Outcome).battle;
    expect(battle.ships.wasp).toMatchObject({ slot: { defeated: true }, hull: { value: 20 } });
  });

  test("knows nothing of an enemy's armour, exact hull or loading, nor of a hidden one", () => {
    const own = { weapons: { gun: weapon("heavy ballista", ["port"]) }, ram: "blunt" } as const;
    const orders = (squid: object) =>
      (fly(duel(own, { ...armed("bombard"), position: at(1, 2), ...squid }).battle) as Outcome).commands;
    expect(orders({ armourRating: -15, ...hull(7000, 9000), loading: { gun: { loaded: false } } })).toEqual(
      orders(hull(90, 100)),
    );
    expect(orders({ hidden: true })).toEqual([{ type: "endTurn", ship: "wasp" }]);
  });

  test("is for the ship's owner, on its turn, and plays only its own characters", () => {
    const { battle } = duel();
    expect(fly(battle, "wasp", player("squid"))).toMatchObject({ refused: "notYourShip" });
    expect(fly(battle, "squid")).toMatchObject({ refused: "turnPassed" });
    const fight = brawl();
    expect(fly(fight.battle, "wasp")).toMatchObject({ refused: "charactersFirst" });
    expect(AUTOPILOTS.selfFlyingDue(contextOf(fight.battle))).toBeUndefined();
    fight.play({ type: "delegate", ship: "hammer", on: true });
    expect(AUTOPILOTS.selfFlyingDue(contextOf(fight.battle))).toBe("hammer");
  });

  function neverRefused(opening: Battle, seed: number, turns: number) {
    const dice = seededDice(seed);
    let battle = opening;
    for (let turn = 0; turn < turns && sidesLeft(contextOf(battle)).length > 1; turn++) {
      const outcome = resolve(battle, battle.order.round === 0 ? { type: "start" } : nextOrders, dice, GM);
      expect(outcome).not.toHaveProperty("refused");
      battle = (outcome as Outcome).battle;
    }
  }

  test.each(SHIP_RULESET_IDS)("gives only legal commands in random %s battles", (ruleset) => {
    fc.assert(
      fc.property(anyBattle(ruleset), fc.nat(), (battle, seed) => neverRefused(battle, seed, 25)),
      { seed: 8, numRuns: 40 },
    );
  });

  test.each(SAMPLES)("gives only legal commands in the %s sample", (name) => {
    for (let seed = 0; seed < 3; seed++) neverRefused(sample(name).battle, seed, 120);
  });
});

test("the autopilot beats a captain who picks legal commands at random in 90% of decided battles", () => {
  const dice = seededDice(11);
  const opening = structuredClone(sample("mirror").battle);
  AUTOPILOTS.of(opening).prepareForecast(opening);
  const wins = { autopilot: 0, random: 0 };
  const anyOrder = (battle: Battle, ship: string, target: string) => {
    const { weapons, conditions } = battle.ships[ship];
    const { active, step } = battle.order;
    const orders: Command[] = [
      { type: "endTurn", ship: active, who: step?.who },
      { type: "volley", ship, target },
      { type: "ram", ship, target },
      { type: "ram", ship, target, shear: true },
      { type: "grapple", ship, target },
      ...STEPS.map((step) => ({ type: "steer" as const, ship, steps: [step] })),
      ...Object.keys(weapons).map((id) => ({ type: "fire" as const, ship, target, weapon: id })),
      ...Object.keys(conditions).map((condition) => ({ type: "mend" as const, ship, condition })),
    ];
    for (;;) {
      try {
        return applyCommand(
          contextOf(battle, GM),
          orders.splice(dice(orders.length, "choice") - 1, 1)[0],
          dice,
        );
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
    }
  };
  for (let run = 0; run < 100; run++) {
    const [flown, random] = run % 2 ? ["red", "blue"] : ["blue", "red"];
    const battle = structuredClone(opening);
    const context = contextOf(battle, GM);
    applyCommand(context, { type: "start" }, dice);
    while (sidesLeft(contextOf(battle)).length > 1 && battle.order.round <= 200) {
      if ((battle.order.step?.ship ?? battle.order.active) === random) anyOrder(battle, random, flown);
      else for (const command of AUTOPILOTS.nextTurn(context)) applyCommand(context, command, dice);
    }
    const [winner, rival] = sidesLeft(contextOf(battle));
    if (winner && !rival) wins[winner === battle.ships[flown].side ? "autopilot" : "random"]++;
  }
  expect(wins.autopilot + wins.random).toBeGreaterThan(90);
  expect(wins.autopilot / (wins.autopilot + wins.random)).toBeGreaterThanOrEqual(0.9);
});
