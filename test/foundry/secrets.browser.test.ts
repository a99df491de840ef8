import { expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import {
  answer,
  button,
  closeWindows,
  duel,
  faces,
  joinAsGM,
  launch,
  marksOn,
  newWorld,
  openRow,
  rowOf,
  sample,
  wordsOf,
} from "./helpers.ts";

async function send(seat: Seat, command: object) {
  expect(await seat.run(`return game.system.api.send(${JSON.stringify(command)})`)).toBeNull();
}

/** The newest card as it is drawn for this user, and its stored text. */
async function lastCard(seat: Seat) {
  const stored = await seat.run<string>("return game.messages.contents.at(-1).content");
  return [await wordsOf(seat.messages.last()), stored];
}

function expectAll(texts: string[], shown: string | RegExp, hidden: RegExp) {
  for (const text of texts) {
    expect(text).toMatch(shown);
    expect(text).not.toMatch(hidden);
  }
}

test("a player reads nothing that is hidden of an enemy, and sees an unseen ship once it is sighted", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.toggleCombat(hammer.token, squid.token);
  const own = await ann.openSheet(hammer.token);
  const page = () => ann.page.locator("body").innerHTML();

  // A Note.
  await gm.click(button(await gm.openSheet(squid.token), "Add a condition"));
  expect(await gm.dialog.innerText()).toContain("a Note is shown only to you");
  await answer(gm, { Condition: "Note", Cause: "Mutiny", "Lasts, in turns": "7" }, "Add");
  await closeWindows(gm);
  expect(await wordsOf(gm.messages.last())).toContain("Note · 7 turns");
  expect(await ann.messages.count()).toBe(0);
  expect(await ann.run("return game.messages.contents.at(-1).content")).toBe("");

  // A critical hit that lasts d10 turns.
  const gunOf = (ship: string) =>
    gm.run<string>(
      `return (await fromUuid("${ship}")).items.find(({ name }) => /heavy catapult/i.test(name)).id`,
    );
  const shot = { type: "fire", override: true };
  const critical = () => world.rollNext([...faces(20, 20, 20, 19), ...faces(4, 2, 2), [10, 9]]);
  await critical();
  await send(gm, { ...shot, ship: hammer.actor, target: squid.actor, weapon: await gunOf(hammer.actor) });
  await world.settled();
  expect(await wordsOf(gm.messages.last())).toMatch(/45 → 41 of 45.*Loss of SR · 9 turns/);
  expectAll(await lastCard(ann), "Squidship: Loss of SR", /\b(9 turns|d10 9|41|45|AR \d)/);
  expect(await ann.run("return game.messages.contents.at(-1).rolls[0].total")).toBe(20 + 20 + 19 + 2 + 2);

  // The token, the tracker and the target list.
  await ann.target(squid.token);
  expect(await marksOn(ann, squid)).toEqual(["speed-loss"]);
  expectAll([await (await openRow(ann, "Squidship")).innerHTML()], "Scarred", /turns|\b(41|45)\b/);
  expectAll([await wordsOf(own)], /Squidship.*Scarred/, /%|\b(41|45)\b/);
  expect(await page()).not.toContain("Mutiny");

  // The dock.
  await send(gm, { type: "dock", ship: squid.actor });
  await world.settled();
  expect(await wordsOf(gm.messages.last())).toMatch(/\d gp/);
  expectAll(await lastCard(ann), "Squidship is repaired in dock", /\bgp\b|\bdays?\b|41/);

  // A hidden ship, until it fires.
  await gm.update(squid.token, { hidden: true, name: "Lurker" });
  expect(await page()).not.toContain("Lurker");
  await critical();
  await send(gm, { ...shot, ship: squid.actor, target: hammer.actor, weapon: await gunOf(squid.actor) });
  await world.settled();
  expectAll(await lastCard(ann), /Lurker.*Hammership: Loss of SR/s, /\b45\b/);
  await gm.update(squid.token, { hidden: true });

  // The encounter.
  await gm.setSetting("wildspace", "ruleset", "skill-based");
  const rollEncounter = async (spot: number) => {
    await gm.click(button(gm.tracker, "Roll the encounter"));
    await world.rollNext([
      [20, spot],
      [20, spot],
    ]);
    await answer(gm, {}, "Roll blind");
  };
  const shown = async () => ({
    token: !(await gm.source<{ hidden: boolean }>(squid.token)).hidden,
    rows: await rowOf(ann, "Lurker").count(),
    targets: await button(own, /^Lurker/).count(),
  });
  const HIDDEN = { token: false, rows: 0, targets: 0 };
  await gm.dragToken(squid.token, { i: 29, j: 14 });
  await rollEncounter(1);
  await gm.dragToken(squid.token, { i: 14, j: 14 });
  await rollEncounter(20);
  expect(await shown()).toEqual(HIDDEN);

  await gm.update(squid.token, { hidden: false });
  await gm.dragToken(squid.token, { i: 29, j: 14 });
  await rollEncounter(1);
  expect(await shown()).toEqual(HIDDEN);
  await gm.dragToken(squid.token, { i: 13, j: 14 });
  expect(await shown()).toEqual({ token: true, rows: 1, targets: 1 });
  expect(await wordsOf(ann.messages.last())).toContain("Lurker is sighted");
});

test("the GM's rulings on a galleon get cards that can be undone, and keep its figures and cargo secret", async () => {
  const { world, gm, actors } = await sample(/Lamp oil/);
  const ann = await world.join("Ann");
  const [ship, target] = [actors["Lantern Brig"], actors["Corsair Frigate"]];
  const module = await gm.run(`return (await fromUuid("${ship}")).items.getName("Cargo Hold").id`);

  await send(gm, { type: "setModule", ship, module, hitPoints: 4, cargo: "Gold", sheltered: true });
  await world.settled();
  expect(await wordsOf(gm.messages.last())).toMatch(/Set by the GM.*9 → 4 of 9.*holds Gold/);
  expectAll(await lastCard(ann), /Battered.*Cargo Hold is sheltered/, /Gold|of 9/);

  const setDistance = async () => {
    await send(gm, { type: "setDistance", ship, target, distance: 5 });
    await world.settled();
    expect(await wordsOf(ann.messages.last())).toMatch(/Lantern Brig and Corsair Frigate: distance 3 → 5$/);
  };
  await setDistance();
  await gm.click(button(gm.messages.last(), "Undo"));
  await setDistance();
});

test("one command stands 100 ships down, with one card", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  await gm.createScene();
  const { actor } = await launch(gm, "Wasp", { i: 12, j: 14 }, { actorLink: true });
  const system = { speed: 1, conditions: { slow: { kind: "speed-loss", turns: 3 } } };
  const ships = await gm.run<string[]>(`
    const data = { ...(await fromUuid("${actor}")).toObject(), _id: undefined, items: [] };
    Object.assign(data.system, ${JSON.stringify(system)});
    const made = await Actor.implementation.createDocuments(Array.from({ length: 100 }, () => structuredClone(data)));
    return made.map(({ uuid }) => uuid);`);
  await send(gm, { type: "standDown", ships });
  await world.settled();
  const states = await gm.run(`
    return ${JSON.stringify(ships)}.map((uuid) => fromUuidSync(uuid)._source.system)
      .map(({ speed, conditions }) => [speed, conditions]);`);
  expect(states).toEqual(Array.from({ length: 100 }, () => [null, {}]));
  expect([await gm.messages.count(), gm.notifications]).toEqual([1, []]);
});
