// Whatever writes several documents is whole or absent under every fault, and Undo takes all of it back.
import { describe, expect, test } from "vitest";
import { SILENCE_MS } from "../../../src/referee/waiting.ts";
import type { Seat } from "../../double/seat.ts";
import type { World } from "../../double/world.ts";
import { crewedDuel } from "../module/hosts.ts";
import {
  answer,
  beginBattle,
  begun,
  begunAlone,
  button,
  duel,
  duelAlone,
  lastNotice,
  openTab,
  systemOf,
  wordsOf,
} from "../helpers.ts";

const API = `(game.system.api ?? game.modules.get("wildspace-ships").api)`;
const send = (order: object) => `${API}.send(${JSON.stringify(order)})`;

/** An undo leaves null where there was no flag, which reads the same. */
function setFlags(flags: object | null) {
  const set = Object.entries(flags ?? {}).flatMap(([scope, own]) =>
    Object.entries(own ?? {}).map(([key, value]) => [`${scope}.${key}`, value]),
  );
  return Object.fromEntries(set.filter(([, value]) => value !== null));
}

/** All that the server holds but the chat and the settings, without what Foundry keeps for itself. */
function stored(world: World) {
  const { ChatMessage, User, ...records } = world.exportData().records;
  const sorted = (key: string, value: unknown) => {
    if (["_stats", "_movementHistory"].includes(key)) return undefined;
    if (key === "flags") return setFlags(value);
    return Array.isArray(value) && value[0]?._id
      ? value.toSorted((a, b) => a._id.localeCompare(b._id))
      : value;
  };
  const held = Object.entries(records).filter(([, sources]) => sources.length > 0);
  return JSON.parse(JSON.stringify(Object.fromEntries(held), sorted));
}

/** How many there are of each kind of document. */
function census(world: World) {
  const { Actor = [], Scene = [], Combat = [], Folder = [] } = world.exportData().records;
  const inside = (key: string) => [...Scene, ...Combat].flatMap((one) => one[key] ?? []);
  return {
    actors: Actor.length,
    scenes: Scene.length,
    folders: Folder.length,
    combats: Combat.length,
    combatants: inside("combatants").length,
    tokens: inside("tokens").length,
    linked: inside("tokens").filter(({ actorLink }) => actorLink).length,
    hasField: inside("regions").length > 0,
  };
}

const undoLast = (gm: Seat) => gm.click(button(gm.messages.last(), "Undo"));

async function onDeck() {
  const setting = await crewedDuel("dnd5e");
  // An undo leaves a token holding the figures that it had only inherited, so it is given its own.
  await setting.gm.update(setting.squid.actor, {
    system: { crew: { lost: 1 }, posts: { deck: { hands: 20 } } },
  });
  const [, battle] = (await beginBattle(setting.world, setting.gm, setting.hammer, setting.squid)).split(".");
  const input = { battle, ships: [setting.hammer.actor, setting.squid.actor], tokens: 3 };
  return { ...setting, job: send({ type: "operation", name: "beginDeckFight", input }) };
}

/** Each job as a script, with what it adds to the census and how many writes it takes. */
const JOBS = {
  "keeping a prize": {
    writes: 6,
    adds: { actors: 1, linked: 1 },
    async prepare() {
      const setting = await duelAlone();
      const { hammer, squid } = setting;
      return {
        ...setting,
        job: send({ type: "keepPrize", ship: hammer.actor, target: squid.actor, hands: 4 }),
      };
    },
  },
  "ending a battle": {
    writes: 5,
    adds: { combats: -1, combatants: -2 },
    prepare: async () => ({
      ...(await begunAlone()),
      job: "game.combats.contents[0].delete()",
    }),
  },
  "setting a battle up": {
    writes: 8,
    adds: { actors: 2, scenes: 1, folders: 1, combats: 1, combatants: 2, tokens: 2, linked: 2 },
    async prepare() {
      const setting = await duelAlone();
      const file = await setting.gm.run(
        `return (await fetch("systems/wildspace/battles/mirror.json")).json()`,
      );
      const input = { file, sceneId: "sceneOfTheSample", combatId: "combatOfASample0" };
      return { ...setting, job: send({ type: "operation", name: "setUpBattle", input }) };
    },
  },
  "scattering a field": {
    writes: 4,
    adds: { hasField: true },
    async prepare() {
      const setting = await duelAlone();
      const scene = await setting.gm.run("return canvas.scene.id");
      const input = { scene, kind: "asteroids", density: "sparse", seed: 3 };
      return { ...setting, job: send({ type: "operation", name: "scatterField", input }) };
    },
  },
  "beginning a deck fight": {
    writes: 9,
    adds: { actors: 4, scenes: 1, combats: 1, combatants: 8, tokens: 8, linked: 2 },
    prepare: onDeck,
  },
  "ending a round on deck": {
    writes: 7,
    adds: {},
    async prepare() {
      const setting = await onDeck();
      const fight = "game.combats.find(({ scene }) => scene.name.startsWith('Deck'))";
      await setting.gm.run(`await ${setting.job}; await ${send({ type: "endTurn" })};
        await ${fight}.turns.find(({ name }) => name === "Squidship marine 1").update({ defeated: true });
        await ${fight}.update({ turn: 7 })`);
      return { ...setting, job: `${fight}.nextTurn().catch(() => null)` };
    },
  },
  "ending a deck fight": {
    writes: 9,
    adds: { actors: -4, scenes: -1, combats: -1, combatants: -8, tokens: -8, linked: -2 },
    async prepare() {
      const setting = await onDeck();
      await setting.gm.run(`await ${setting.job}`);
      return {
        ...setting,
        job: `${API}.send({ type: "operation", name: "endDeckFight", input: { fight: game.combats.contents.find((one) => one.scene.name.startsWith("Deck")).id, yielding: ["${setting.squid.actor}"] } })`,
      };
    },
  },
};

function plus(counts: object, adds: object) {
  const sum = ([key, count]) => [key, typeof count === "number" ? count + (adds[key] ?? 0) : !!adds[key]];
  return Object.fromEntries(Object.entries(counts).map(sum));
}

describe.each(Object.entries(JOBS))("%s", (_, { writes, adds, prepare }) => {
  async function cutAfter(cuts: number[]) {
    const { world, gm, job } = await prepare();
    const [before, whole] = [stored(world), plus(census(world), adds)];
    for (const afterWrites of cuts) {
      world.cutOff(gm, { afterWrites });
      await gm.run(`void ${job}`);
      await gm.reload();
      expect(census(world), `cut after ${afterWrites}`).toEqual(whole);
      await undoLast(gm);
      expect(stored(world), `undone after ${afterWrites}: ${lastNotice(gm)}`).toEqual(before);
    }
  }

  test("is finished after a cut, and one Undo takes all of it back", () => cutAfter([2]));

  test("is finished after a cut at any write", { tags: ["sweep"] }, () =>
    cutAfter(Array.from({ length: writes }, (_, index) => index + 1)),
  );

  test("leaves nothing behind when any one type of write is rejected", { tags: ["sweep"] }, async () => {
    const { world, gm, job } = await prepare();
    const before = stored(world);
    const first = world.writes.length;
    await gm.run(`await ${job}`);
    const kinds = world.writes.slice(first).filter(({ type }) => type !== "Setting");
    await undoLast(gm);
    for (const kind of new Set(kinds.map(({ action, type }) => `${action} ${type}`))) {
      const mend = world.spoil(gm, "reject", ({ action, type }) => `${action} ${type}` === kind, Infinity);
      await gm.run(`await ${job}`);
      mend();
      expect(stored(world), kind).toEqual(before);
    }
  });
});

test("two GMs who keep one prize at once get one ship, and a rejected write leaves none", async () => {
  const { world, gm, hammer, squid } = await duelAlone({ users: { GM: "gm", Second: "gm", Ann: "player" } });
  const second = await world.join("Second");
  const keep = send({ type: "keepPrize", ship: hammer.actor, target: squid.actor, hands: 4 });
  await gm.run(`await ${send({ type: "adjust", ship: squid.actor, figure: "gold", to: 500 })}`);
  const [before, counts] = [stored(world), census(world)];
  const mends = [gm, second].map((seat) => world.spoil(seat, "reject", ({ type }) => type === "Token", 9));
  expect(await gm.run(`return ${keep}`)).toMatchObject({ code: "unwritten" });
  expect(stored(world)).toEqual(before);

  for (const mend of mends) mend();
  const answers = await Promise.all([gm, second].map((seat) => seat.run(`return ${keep}`)));
  expect([answers.filter(Boolean).length, census(world)]).toEqual([
    1,
    plus(counts, { actors: 1, linked: 1 }),
  ]);

  await gm.click(button(gm.messages.filter({ hasText: "Purse" }), "Undo"));
  expect(lastNotice(gm)).toContain("Undo Keep first");

  // What the GM has added to the kept ship by hand is not lost to an Undo.
  const prize = await gm.run<string>(`return (await fromUuid("${squid.token}")).actor.uuid`);
  await gm.run(
    `await (await fromUuid("${prize}")).createEmbeddedDocuments("Item", [{ name: "Gem", type: "cargo" }])`,
  );
  await undoLast(gm);
  expect([lastNotice(gm), census(world).actors]).toEqual([
    expect.stringContaining("would delete Squidship"),
    counts.actors + 1,
  ]);
});

test("cargo is moved once though the answer to its Item's creation is lost", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const spice = await gm.run<string>(
    `return (await (await fromUuid("${squid.actor}")).createEmbeddedDocuments("Item", [{ name: "Spice", type: "cargo", system: { quantity: 10 } }]))[0].id`,
  );
  world.spoil(gm, "loseAnswer", ({ type, action }) => type === "Item" && action === "create");
  const reloaded = gm.page.waitForEvent("domcontentloaded");
  await gm.run(
    `void ${send({ type: "transfer", ship: squid.actor, target: hammer.actor, item: spice, quantity: 4 })}`,
  );
  await world.hurry(2 * SILENCE_MS);
  await reloaded;
  await gm.page.evaluate("double.booted");
  await world.settled();
  const lots = (seat: Seat) =>
    seat.run(
      `return ["${squid.actor}", "${hammer.actor}"].map((uuid) => fromUuidSync(uuid).itemTypes.cargo.map(({ system }) => system.quantity))`,
    );
  expect([await lots(gm), await lots(ann)]).toEqual([
    [[6], [4]],
    [[6], [4]],
  ]);
  await undoLast(gm);
  expect(await lots(ann)).toEqual([[10], []]);
});

test("an ended battle comes back where it stood, until its ships have moved on", async () => {
  const { gm, ann, hammer, squid } = await begun();
  await gm.click(button(gm.tracker, "Next Turn"));
  await gm.run(`await ${send({ type: "surrender", ship: squid.actor })}`);
  const state = async () => [await wordsOf(ann.tracker), (await systemOf(ann, hammer.actor)).speed];
  const before = await state();
  const end = async () => {
    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    return gm.messages.filter({ hasText: "Prize: Squidship" }).last();
  };
  await gm.click(button(await end(), "Undo"));
  expect(await state()).toEqual(before);

  const report = await end();
  await gm.click(button(report, "Keep"));
  await answer(gm, { "Prize crew": "4" }, "Keep");
  const { side, disposal } = await gm.run(`return (await fromUuid("${squid.token}")).actor._source.system`);
  expect([side, disposal]).toEqual(["friendly", "kept"]);
  await gm.click(button(report, "Undo"));
  expect(lastNotice(gm)).toMatch(/Undo those later cards first.*begins “Hammership keeps Squidship/);
  await undoLast(gm);
  await gm.click(button(report, "Undo"));
  expect(await state()).toEqual(before);
  expect(await button(await openTab(gm, hammer.actor, "Bridge"), "Fire").count()).toBeGreaterThan(0);
});

test("an undo that could not put everything back is refused, and leaves its card standing", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  const refusalOfUndo = async () => {
    const before = stored(world);
    await undoLast(gm);
    expect(stored(world)).toEqual(before);
    expect(await gm.messages.last().innerText()).not.toContain("Undone");
    return lastNotice(gm);
  };
  // Linking gives the ship another UUID, so the card's changes would find nothing to go back to.
  await gm.run(`await ${send({ type: "adjust", ship: squid.actor, figure: "gold", to: 500 })}`);
  const input = { ship: squid.actor, opened: squid.actor };
  await gm.run(`await (await fromUuid("${squid.token}")).update({ name: "Hammership" })`);
  await gm.run(`await ${send({ type: "operation", name: "linkShip", input })}`);
  expect(await refusalOfUndo()).toContain("has been linked");

  // Earlier releases ended a battle with this command alone, and kept no copy of its Combat.
  const ending = {
    rounds: 3,
    ships: [{ ship: hammer.actor, side: "friendly", fate: "standing", opening: null }],
  };
  expect(await gm.run(`return ${send({ type: "standDown", ships: [hammer.actor], ending })}`)).toBeNull();
  expect(await refusalOfUndo()).toContain("cannot be brought back");
});
