// An undo or an amendment of an older card is whole or refused, and brings back nothing that is gone.
import { expect, test } from "vitest";
import { applyChanges } from "../../src/engine/history/changes.ts";
import { History } from "../../src/referee/history.ts";
import { armed, person, ship } from "../support/fleet.ts";
import { Table } from "../support/table.ts";
import { MemoryWorld } from "./memory-world.ts";

const spice = (quantity: number, price = 10) => ({ spice: { name: "Spice", quantity, price } });
const move = (quantity: number) => ({
  type: "transfer",
  ship: "prize",
  target: "wasp",
  item: "spice",
  quantity,
});
const START = { type: "start", dice: { initiative: [20, 10, 1] } };
const GRAPPLE = { type: "addCondition", ship: "wasp", kind: "grappled", subject: "prize" };

function newWorld() {
  const ships = [
    ship("wasp", { stores: { gold: 0 }, posts: { deck: { hands: 6 }, captain: { named: ["ada"] } } }),
    ship("prize", { ...armed("heavy catapult"), cargo: spice(10), stores: { gold: 0 } }),
    ship("eel"),
  ];
  const setting = { people: [person("ada")], options: { crewActions: true } };
  const world = new MemoryWorld(new Table(ships, setting).battle);
  const shipOf = (id: string) => world.battle.ships[id];
  return {
    world,
    shipOf,
    async play(order: object, faces: number[] = [], amends?: string) {
      const card = await world.order(order, faces, "gm", { amends });
      expect(card.refused).toBeNull();
      return card;
    },
    undo: async ({ id }) => (await world.order({ type: "undo", entry: id })).refused,
    spiceOn: (id: string) => Object.values(shipOf(id).cargo).reduce((all, { quantity }) => all + quantity, 0),
    lotOn: (id: string) => Object.keys(shipOf(id).cargo)[0],
    kindsOn: (id: string) => Object.values(shipOf(id).conditions).map(({ kind }) => kind),
  };
}

test("cargo moved from a prize that was then sold comes back only after the sale is undone", async () => {
  const { play, undo, spiceOn } = newWorld();
  const moved = await play(move(4));
  const sold = await play({ type: "sellPrize", ship: "wasp", target: "prize" });
  expect([await undo(moved), spiceOn("wasp")]).toEqual(["Changed.other", 4]);
  expect([await undo(sold), await undo(moved), spiceOn("prize"), spiceOn("wasp")]).toEqual([
    null,
    null,
    10,
    0,
  ]);
});

test("a move is not undone once the goods have been sold", async () => {
  const { play, undo, spiceOn, lotOn } = newWorld();
  await play(move(3));
  const second = await play(move(2));
  await play({ type: "sell", ship: "wasp", item: lotOn("wasp") });
  expect([await undo(second), spiceOn("prize")]).toEqual(["Changed.other", 5]);
});

test("a sale is not undone once the rest of its lot has been moved", async () => {
  const { play, undo, shipOf } = newWorld();
  const sale = await play({ type: "sell", ship: "prize", item: "spice", quantity: 3 });
  await play(move(7));
  expect([await undo(sale), shipOf("prize").stores.gold]).toEqual(["Changed.other", 30]);
});

test("stowing a weapon is not undone once it has been moved away", async () => {
  const { play, undo, shipOf } = newWorld();
  const stowed = await play({ type: "stow", ship: "prize", weapon: "gun", stowed: true });
  await play({ type: "transfer", ship: "prize", target: "wasp", item: "gun" });
  expect([await undo(stowed), shipOf("prize").posts.gun]).toEqual(["Changed.other", undefined]);
});

test("a sale is not undone onto another lot that has come to have the same id", async () => {
  const { world, play, undo, lotOn, spiceOn } = newWorld();
  world.battle = applyChanges(world.battle, [
    { path: ["ships", "eel", "cargo"], after: ship("eel", { cargo: spice(6, 900) }).cargo },
  ]);
  await play(move(10));
  const item = lotOn("wasp");
  const sale = await play({ type: "sell", ship: "wasp", item, quantity: 4 });
  await play({ type: "transfer", ship: "wasp", target: "prize", item });
  await play({ ...move(6), ship: "eel" });
  expect([lotOn("wasp"), await undo(sale), spiceOn("wasp")]).toEqual([item, "Changed.other", 6]);
});

test("a move is not undone once its lot has been deleted by hand", async () => {
  const { world, play, undo, spiceOn } = newWorld();
  const moved = await play(move(4));
  world.battle = applyChanges(world.battle, [{ path: ["ships", "prize", "cargo", "spice"] }]);
  expect([await undo(moved), spiceOn("wasp")]).toEqual(["ByHand.other", 4]);
});

test.each([
  { type: "standDown", ships: ["wasp", "prize"] },
  { type: "sellPrize", ship: "wasp", target: "prize" },
  { type: "keepPrize", ship: "wasp", target: "prize", hands: 1 },
  { type: "voyage", ship: "wasp", days: 20 },
])("$type parts a grapple, and brings the boarders home", async (order) => {
  const { play, shipOf, kindsOn } = newWorld();
  await play(GRAPPLE);
  await play({ type: "cross", ship: "wasp", target: "prize", who: ["post:deck"], hands: 2 });
  await play(order);
  expect([kindsOn("wasp"), kindsOn("prize"), shipOf("wasp").posts.party1]).toEqual([[], [], undefined]);
});

test.each(["shock", "fire"])("a %s of the last turn is undone whole after the battle", async (kind) => {
  const { play, undo, shipOf, kindsOn } = newWorld();
  await play(START);
  const gained = await play({ type: "addCondition", ship: "wasp", kind });
  await play({ type: "standDown", ships: ["wasp", "prize", "eel"] });
  expect([await undo(gained), kindsOn("wasp"), shipOf("wasp").posts.helm.hands]).toEqual([null, [], 1]);
});

test("a kept prize's fire is put out, and its holes stay", async () => {
  const { play, kindsOn } = newWorld();
  for (const kind of ["fire", "holed"]) await play({ type: "addCondition", ship: "prize", kind });
  await play({ type: "keepPrize", ship: "wasp", target: "prize", hands: 1 });
  expect(kindsOn("prize")).toEqual(["holed"]);
});

test("a ship that was saved grappled to one that is gone is free as its next battle begins", async () => {
  const { world, play, undo, kindsOn } = newWorld();
  await play(GRAPPLE);
  world.battle = applyChanges(world.battle, [{ path: ["ships", "prize"] }]);
  const freed = await play({ type: "castOff", ship: "wasp" });
  expect([kindsOn("wasp"), await undo(freed)]).toEqual([[], "looseEnd"]);
  world.battle = applyChanges(world.battle, [
    {
      path: ["ships", "wasp", "conditions"],
      after: ship("wasp", { conditions: { c1: { kind: "grappled", subject: "prize" } } }).conditions,
    },
  ]);
  await play(START);
  expect(kindsOn("wasp")).toEqual([]);
});

test("a turn is not taken back to a ship that has been deleted", async () => {
  const { world, play, undo } = newWorld();
  await play(START);
  const ended = await play({ type: "endTurn" });
  world.battle = applyChanges(world.battle, [{ path: ["ships", "wasp"] }]);
  expect([await undo(ended), world.battle.order.active]).toEqual(["turnOfDeleted", "prize"]);
});

test.each([
  [0, 1],
  [1, 0],
])("a check amended to a success %i rounds later leaves %i bonus", async (rounds, bonuses) => {
  const { play, shipOf } = newWorld();
  const order = { type: "crewAction", ship: "wasp", who: "ada", action: "command", post: "helm" };
  await play(START);
  const failed = await play(order, [1]);
  if (rounds > 0) await play({ type: "endRound" });
  await play({ ...order, dice: { check: [20] } }, [], failed.id);
  expect(shipOf("wasp").slot.boosts).toHaveLength(bonuses);
});

test("payments are undone in any order while the purse can bear it, but not past other business", async () => {
  const { world, play, undo, shipOf } = newWorld();
  const belongings = { system: "host", holders: { ada: { name: "Ada", gold: 99, refusal: null } } };
  world.battleIn = () => ({ ...world.battle, world: { daySeconds: 86_400, fighting: [], belongings } });
  const payIn = (gold: number) => play({ type: "payIn", ship: "wasp", person: "ada", gold });
  const [first, second] = [await payIn(10.1), await payIn(10.1)];
  const shared = await play({ type: "payOut", ship: "wasp", people: ["ada"], gold: 3 });
  expect([await undo(first), shipOf("wasp").stores.gold]).toEqual([null, 7.1]);
  expect(await undo(second)).toBe("Changed.purseShort");
  const gift = await play({ type: "adjust", ship: "wasp", figure: "gold", by: 5 });
  expect(await undo(shared)).toBe("Changed.other");
  expect([await undo(gift), await undo(shared), await undo(second)]).toEqual([null, null, null]);
  expect(shipOf("wasp").stores.gold).toBe(0);
});

test("a voyage is not undone in the middle of a later battle", async () => {
  const { world, play, undo } = newWorld();
  const voyage = await play({ type: "voyage", ship: "eel", days: 20 });
  const started = await play(START);
  expect([await undo(voyage), world.battle.epoch]).toEqual(["Undo.clockInBattle", 20 * 86_400]);
  expect([await undo(started), await undo(voyage), world.battle.epoch]).toEqual([null, null, 0]);
});

test("a voyage that the GM forced in mid-battle is undone at once", async () => {
  const { play, undo } = newWorld();
  await play(START);
  expect(await undo(await play({ type: "voyage", ship: "eel", days: 20, override: true }))).toBeNull();
});

test("a voyage is not undone while that would lengthen a later condition", async () => {
  const { play, undo } = newWorld();
  const voyage = await play({ type: "voyage", ship: "wasp", days: 20 });
  const curse = await play({ type: "addCondition", ship: "eel", kind: "note", cause: "Curse", days: 3 });
  expect([await undo(voyage), await undo(curse), await undo(voyage)]).toEqual([
    "Undo.timedSince",
    null,
    null,
  ]);
});

test.each([{ ship: "prize" }, { ship: "eel", with: ["prize"] }])(
  "Keep is not undone once the prize has paid its crew for a voyage of $ship",
  async (fleet) => {
    const { play, undo, shipOf } = newWorld();
    await play({ type: "adjust", ship: "prize", figure: "gold", by: 100 });
    const kept = await play({ type: "keepPrize", ship: "wasp", target: "prize", hands: 2 });
    const voyage = await play({ type: "voyage", days: 30, ...fleet });
    expect([await undo(kept), shipOf("prize").stores.gold]).toEqual(["Undo.usedSince", 92]);
    expect([await undo(voyage), await undo(kept), shipOf("prize").stores.gold]).toEqual([null, null, 100]);
  },
);

test("a round is taken back in a battle whose ships have all been removed", async () => {
  const { world, play, undo } = newWorld();
  await play(START);
  const removed = ["wasp", "prize", "eel"].map((id) => ({ path: ["ships", id, "slot"], after: null }));
  world.battle = applyChanges(world.battle, [...removed, { path: ["order", "active"], after: null }]);
  expect([await undo(await play({ type: "stepBack" })), world.battle.order.round]).toEqual([null, 1]);
});

test("an action with no card is taken back as a move, from the tracker, or not at all", async () => {
  const { world, play } = newWorld();
  const wayBack = ({ id }, combat: string) => {
    const history = new History(world.entries);
    return history.wayBack(history.actionOf(id)[0], () => combat === "under way");
  };
  await play(START);
  const turn = await play({ type: "endTurn" });
  world.entries.push({ ...world.entries[1], id: "move", type: "autopilot", report: undefined });
  expect([wayBack({ id: "move" }, "under way"), wayBack(turn, "under way")]).toEqual(["move", "tracker"]);
  expect(wayBack(turn, "deleted")).toBe("none");
  world.entries.push({ ...world.entries[1], id: "end", documents: [{ uuid: "Combat.combat", before: {} }] });
  expect(wayBack(turn, "deleted")).toBe("ending");
});
