import { describe, expect, test } from "vitest";
import type { Command } from "../../src/engine/command.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import type { Outcome } from "../../src/engine/resolve.ts";
import { sidesLeft } from "../../src/engine/status.ts";
import { GM } from "../../src/engine/viewer.ts";
import { playBatch } from "../../src/forecast/play.ts";
import { MOST_ROUNDS } from "../../src/forecast/tally.ts";
import { distance } from "../../src/engine/hex.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { armedStock, pairBattle } from "../../tools/benchmarks/pairs.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { meeting, skirmish } from "../rulesets/skill-based/skirmish.ts";
import { ROOT } from "../support/build.ts";
import { duel, RAM } from "../support/duel.ts";
import { contextOf, resolve, SHIP_RULESET_IDS } from "../support/engine.ts";
import { armed, at, hull, ship } from "../support/fleet.ts";
import { fight, Table } from "../support/table.ts";
import { weapon } from "../support/weapons.ts";
import { sample } from "./samples.ts";

/** The commands that the autopilot gives one ship, while it plays every ship for some turns. */
function orders(table: Table, turns: number, own = "wasp", seed = 3) {
  const dice = seededDice(seed);
  const commands: Command[] = [];
  for (let turn = 0; turn < turns && sidesLeft(contextOf(table.battle)).length > 1; turn++) {
    const outcome = resolve(table.battle, (context) => AUTOPILOTS.nextTurn(context), dice, GM) as Outcome;
    table.battle = outcome.battle;
    commands.push(...outcome.commands.filter((command) => command.ship === own));
  }
  return commands;
}

const types = (commands: Command[]) => commands.map(({ type }) => type);
const marines = { ...armed("light catapult"), posts: { deck: { hands: 20 } } };
const STILL = { helm: { kind: "nonstandard", rating: 0 }, fearless: true } as const;

describe("a captain on autopilot", () => {
  test("grapples, boards, fights the deck fight and takes the prize", () => {
    const table = duel(marines, { ...STILL, ...armed("light catapult"), posts: { deck: { hands: 3 } } });
    expect([...new Set(types(orders(table, 60)))]).toEqual(
      expect.arrayContaining(["grapple", "cross", "strike", "takePrize"]),
    );
    expect(table.ship("squid").side).toBe("wasp");
  });

  test("strikes when it is overrun, unless players are aboard", () => {
    const struck = (played: boolean) =>
      types(
        orders(duel(marines, { ...armed("light catapult"), played, helm: STILL.helm }), 8, "squid"),
      ).includes("surrender");
    expect([struck(false), struck(true)]).toEqual([true, false]);
  });

  test("leaves when it can neither hurt its enemy nor board it", () => {
    const table = duel(
      { weapons: { gun: weapon("heavy ballista") }, posts: { gun: { hands: 0 } } },
      { ...STILL, ...hull(20, 100) },
    );
    expect(types(orders(table, 30)).at(-2)).toBe("leave");
  });

  test("searches for an enemy that it has not seen, and finds it", () => {
    const table = meeting(armed("medium ballista"), { ...armed("medium ballista"), position: at(0, 20, 3) });
    const approaches = ["wasp", "squid"].map((id) => ({ ship: id, hiding: true, hide: 15 }));
    table.play({ type: "encounter", approaches }, [1, 10, 1, 10]);
    table.play({ type: "start" }, [20, 1]);
    expect(types(orders(table, 40))).toEqual(expect.arrayContaining(["search", "fire"]));
  });

  test("turns to fight when it has its weapons back", () => {
    const table = skirmish(armed("medium ballista"), armed("medium ballista"));
    table.play({ type: "flee", ship: "wasp" });
    expect(types(orders(table, 1))).toContain("breakOff");
  });

  test("with no map, brings two weapons to bear", () => {
    const table = skirmish(
      { position: null, weapons: { gun: weapon("medium ballista"), other: weapon("bombard") } },
      { position: null },
    );
    expect(orders(table, 1).find(({ type }) => type === "pilot")).toMatchObject({
      task: "bear-two",
      target: "squid",
    });
  });

  test("uses crew actions only where they are on", () => {
    const actions = (crewActions: boolean) =>
      orders(duel(marines, { ...STILL, position: at(0, 7) }, { options: { crewActions } }), 3).flatMap(
        ({ action }) => action ?? [],
      );
    expect([actions(false), actions(true)]).toEqual([[], expect.arrayContaining(["command", "lay"])]);
  });

  test("rams back at a ship that has missed it head-on", () => {
    const table = duel({ ram: "blunt", speed: 3 }, { ram: "piercing", speed: 3 });
    table.play(RAM, [1]);
    expect(AUTOPILOTS.due(contextOf(table.battle))).toEqual(["squid", "wasp"]);
    expect(types(orders(table, 1, "squid"))).toEqual(["ram"]);
  });
});

describe("a stance", () => {
  function ordered(stance: string, target?: string) {
    const table = fight([
      ship("wasp", { ...armed("medium ballista"), side: "navy", posts: { deck: { hands: 3 } } }),
      ship("near", { side: "pirates", position: at(0, 2) }),
      ship("far", { side: "pirates", position: at(0, 6), posts: { deck: { hands: 9 } } }),
      ship("trader", { side: "navy", position: at(-6, 0) }),
    ]);
    table.play({ type: "stance", ship: "wasp", stance, ...(target && { target }) });
    const shot = orders(table, 1).find(({ type }) => type === "fire");
    const gap = (id: string) => distance(table.ship("wasp").position, table.ship(id).position);
    return { shot, gap };
  }

  test("of fight fires on the nearest, and of focus on its target", () => {
    expect([ordered("fight").shot.target, ordered("focus", "far").shot.target]).toEqual(["near", "far"]);
  });

  test("of take closes on its target and spares the hull", () => {
    const { shot, gap } = ordered("take", "far");
    expect([shot.target, shot.at, gap("far")]).toEqual(["far", "crew", 3]);
  });

  test("of hold fires without moving, of flee opens the range, and of escort joins its charge", () => {
    expect([ordered("hold").gap("near"), ordered("hold").shot.target]).toEqual([2, "near"]);
    expect(ordered("flee").gap("near")).toBeGreaterThan(2);
    expect(ordered("escort", "trader").gap("trader")).toBeLessThan(6);
  });
});

describe("stock galleons", () => {
  const bySize = [...readLibrary(ROOT).vessels.galleons.values()].sort((a, b) => a.size - b.size);
  const play = (...pair) =>
    playBatch({ battle: pairBattle("galleon", pair, false), seed: 1, from: 0, runs: 30 });

  test("usually beat the next smaller, and the fastest gets away", () => {
    const results = bySize.slice(1).map((larger, index) => play(bySize[index], larger));
    for (const { wins } of results) expect(wins[1]).toBeGreaterThan(18);
    expect(play(bySize[0], bySize[3]).losses[0].fled).toBeGreaterThan(20);
  });

  test("fire their grapnels, and leave some shots to the die", () => {
    const table = Object.assign(new Table([]), { battle: sample("galleon").battle });
    const shots = orders(table, 150, "frigate")
      .flatMap(({ actions = [] }) => actions)
      .filter(({ kind }) => kind === "fire");
    const grapples = ({ weapon: id }) => table.battle.galleons.frigate.weapons[id].profiles.galleon.grapples;
    expect([shots.some(grapples), shots.some((shot) => !grapples(shot) && !shot.module)]).toEqual([
      true,
      true,
    ]);
  });
});

test.each(SHIP_RULESET_IDS)(
  "under %s, every armed stock ship comes to a decision against its like and its neighbour",
  (ruleset) => {
    const stock = armedStock(ruleset);
    const pairs = stock.flatMap((one, index) => [
      [one, one],
      [one, stock.at(index - 1)],
    ]);
    const undecided = pairs.filter(
      (pair, seed) =>
        playBatch({ battle: pairBattle(ruleset, pair, seed % 4 < 2), seed, from: 0, runs: 1 }).rounds
          .length === MOST_ROUNDS,
    );
    expect(undecided.map((pair) => pair.map(({ name }) => name))).toEqual([]);
  },
);
