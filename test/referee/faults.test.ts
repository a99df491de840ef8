// An action is whole or absent, and play goes on, whatever befalls the referee's writes.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duel, FIRE } from "../support/duel.ts";
import { armed } from "../support/fleet.ts";
import { type Fault, MemoryWorld } from "./memory-world.ts";

const FAULTS: Fault[] = ["reject", "lose", "loseAnswer", "die"];
/** The history, the card, both ships and the note that all is written. */
const WRITES_OF_A_HIT = [1, 2, 3, 4, 5];
/** A medium ballista's +6 hits AR 14 on an 8, and its 1d3 falls on 2. */
const HIT = [8, 2];
const AHEAD = { type: "steer", ship: "wasp", steps: ["ahead"] };

const newWorld = () => new MemoryWorld(duel(armed("medium ballista")).battle);
const stateOf = ({ battle: { ships }, cards }: MemoryWorld) => ({
  hull: ships.squid.hull.value,
  loaded: ships.wasp.loading.gun?.loaded ?? true,
  cards: [...cards.values()],
});
const WHOLE = { hull: 98, loaded: false, cards: [false] };
const ABSENT = { hull: 100, loaded: true, cards: [] };
const UNDONE = { ...ABSENT, cards: [true] };

test("a hit takes five writes", async () => {
  const world = newWorld();
  expect(await world.order(FIRE, HIT)).toMatchObject({ refused: null });
  expect([stateOf(world), world.writes]).toEqual([WHOLE, WRITES_OF_A_HIT.length]);
});

describe.each(FAULTS)("after one write meets the fault %s", (fault) => {
  /** The sender repeats a request that is not answered, to whoever is the referee by then. */
  async function send(world: MemoryWorld, action: object, write: number) {
    const [request, first] = [world.request(action), world.writes];
    world.faultAt = (number) => (number === first + write ? fault : undefined);
    const answer = await world.handle(request);
    if (fault !== "die") return answer;
    await world.takeOver();
    return world.handle(request);
  }

  test.each(WRITES_OF_A_HIT)("at write %i, a shot lands once", async (write) => {
    const world = newWorld();
    world.faces = [...HIT, 8, 3];
    expect([await send(world, FIRE, write), stateOf(world)]).toEqual([null, WHOLE]);
    expect(await world.order(AHEAD)).toMatchObject({ refused: null });
  });

  test.each(WRITES_OF_A_HIT)("at write %i, an undo is made once", async (write) => {
    const world = newWorld();
    const { id } = await world.order(FIRE, HIT);
    expect([await send(world, { type: "undo", entry: id }, write), stateOf(world)]).toEqual([null, UNDONE]);
  });
});

test.each(["wasp", "squid", "card"])(
  "a shot is taken back whole if every write to the %s is rejected",
  async (barred) => {
    const world = newWorld();
    world.faultAt = (_, subject) => (subject === barred ? "reject" : undefined);
    expect([(await world.order(FIRE, HIT)).refused, stateOf(world)]).toEqual(["unwritten", ABSENT]);
    world.faultAt = () => undefined;
    expect([(await world.order(FIRE, HIT)).refused, stateOf(world)]).toEqual([null, WHOLE]);
  },
);

test("a shot whose writes all go unanswered is finished before the next order", async () => {
  const world = newWorld();
  world.faultAt = (_, subject) => (subject === "squid" ? "lose" : undefined);
  expect(await world.order(FIRE, HIT)).toMatchObject({ refused: "unconfirmed" });
  world.faultAt = () => undefined;
  expect([(await world.order(AHEAD)).refused, stateOf(world)]).toEqual([null, WHOLE]);
});

test("under any run of faults after its entry is stored, a shot ends whole or absent", async () => {
  const faults = fc.array(fc.option(fc.constantFrom(...FAULTS), { nil: undefined, freq: 2 }), {
    minLength: 10,
    maxLength: 10,
  });
  const endings = new Set<number>();
  const property = fc.asyncProperty(faults, async (script) => {
    const world = newWorld();
    world.faultAt = (number, subject) => (subject === "history" ? undefined : script[number - 2]);
    const { refused } = await world.order(FIRE, HIT);
    world.faultAt = () => undefined;
    await world.takeOver();
    expect(stateOf(world)).toEqual(refused === null || !world.entries[0].failure ? WHOLE : ABSENT);
    endings.add(stateOf(world).hull);
  });
  await fc.assert(property, { seed: 13, numRuns: 80 });
  expect(endings).toEqual(new Set([98, 100]));
});

test("a request is refused if it is stale, from a player in a pause, or under another's id", async () => {
  const world = newWorld();
  expect(await world.order(AHEAD, [], "wasp", { sent: Date.now() - 16_000 })).toMatchObject({
    refused: "tooLate",
  });
  const { id } = await world.order(FIRE, HIT, "wasp");
  expect(await world.order(AHEAD, [], "squid", { id })).toMatchObject({ refused: "repeated" });
  world.paused = true;
  expect(await world.order(AHEAD, [], "wasp")).toMatchObject({ refused: "paused" });
  expect(await world.order(AHEAD)).toMatchObject({ refused: null });
});
