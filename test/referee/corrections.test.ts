// Undoing and amending among other commands. A medium ballista's +6 hits AR 14 on an 8, for 1d3.
import { expect, test } from "vitest";
import { applyChanges } from "../../src/engine/history/changes.ts";
import { sinceAdvance } from "../../src/engine/history/history.ts";
import { History } from "../../src/referee/history.ts";
import { duel, FIRE, VOLLEY } from "../support/duel.ts";
import { armed, gunner } from "../support/fleet.ts";
import { weapon } from "../support/weapons.ts";
import { MemoryWorld } from "./memory-world.ts";

const TWO_GUNS = { weapons: { gun: weapon("medium ballista"), other: weapon("medium ballista") } };

function newWorld(figures: object = TWO_GUNS, setting = {}) {
  const world = new MemoryWorld(duel(figures, {}, setting).battle);
  return {
    world,
    hull: () => world.battle.ships.squid.hull.value,
    undo: async ({ id }) => (await world.order({ type: "undo", entry: id })).refused,
    amend: ({ id }, command: object, faces: number[] = []) =>
      world.order(command, faces, "gm", { amends: id }),
  };
}

test("a volley's first shot, amended to a hit, rolls its own damage and leaves the second its die", async () => {
  const { world, hull, amend } = newWorld();
  const volley = await world.order(VOLLEY, [2, 15, 3]);
  await amend(volley, { ...VOLLEY, dice: { attack: [15, 15], damage: [3] } }, [1]);
  const damage = world.entries.at(-1).report.events.filter(({ type }) => type === "damage");
  expect([damage.map(({ total }) => total), hull()]).toEqual([[1, 3], 96]);
});

test("a volley's first shot, amended to a miss, takes only its own damage back", async () => {
  const { world, hull, amend } = newWorld();
  const volley = await world.order(VOLLEY, [15, 1, 15, 3]);
  await amend(volley, { ...VOLLEY, dice: { attack: [2, 15], damage: [1, 3] } });
  expect(hull()).toBe(97);
});

test("a hit that was amended to a miss is undone under a later hit", async () => {
  const { world, hull, amend, undo } = newWorld();
  const miss = await amend(await world.order(FIRE, [15, 2]), { ...FIRE, dice: { attack: [2] } });
  await world.order({ ...FIRE, weapon: "other" }, [15, 3]);
  expect([await undo(miss), hull(), world.battle.ships.wasp.loading.gun]).toEqual([null, 97, undefined]);
});

test("the last shot of a battle is undone after the ships have stood down", async () => {
  const { world, hull, undo } = newWorld();
  const shot = await world.order(FIRE, [15, 2]);
  await world.order({ type: "standDown", ships: ["wasp", "squid"] });
  expect([await undo(shot), hull()]).toEqual([null, 100]);
});

test("a shot is amended after its gunner has been struck down by hand", async () => {
  const figures = armed("medium ballista", { named: ["ada"], hands: 1 });
  const { world, hull, amend } = newWorld(figures, { people: [gunner("ada", "ballista")] });
  const miss = await world.order(FIRE, [7]);
  world.battle = applyChanges(world.battle, [{ path: ["people", "ada", "hitPoints", "value"], after: -2 }]);
  expect([(await amend(miss, { ...FIRE, modifier: 1, dice: { attack: [7] } }, [3])).refused, hull()]).toEqual(
    [null, 97],
  );
});

test("an amended roll for initiative is no turn to step back over", () => {
  const advance = [{ path: ["order", "active"], before: "wasp", after: "squid" }];
  const entries = [
    { id: "start", changes: advance },
    { id: "amended", amends: "start", changes: advance },
  ];
  expect(sinceAdvance(entries, false).map(({ id }) => id)).toEqual(["start", "amended"]);
});

test("a ship's last move is its own, and is never a turn in which it fired", async () => {
  const lastMoves = ({ entries }: MemoryWorld) =>
    ["wasp", "squid"].map((ship) => new History(entries).undoableMove({ id: "gm", isGM: true }, ship));
  const fighting = newWorld().world;
  await fighting.order({ type: "autopilot", ship: "wasp" }, [15, 2]);
  expect(lastMoves(fighting)).toEqual([null, null]);

  const sailing = newWorld({ weapons: {} }).world;
  const turn = await sailing.order({ type: "autopilot", ship: "wasp" });
  expect(lastMoves(sailing)).toEqual([turn.id, null]);
});
