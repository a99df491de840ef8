import { expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import {
  activeRow,
  beginBattle,
  button,
  closeWindows,
  duel,
  edit,
  hire,
  insist,
  lastNotice,
  nextTurn,
  openRow,
  openTab,
  passTurns,
  sample,
  seatCrew,
  systemOf,
} from "./helpers.ts";

/** The ship whose turn it is, and within a deck fight the phase and the character. */
async function moment(seat: Seat) {
  const row = activeRow(seat);
  const parts = [
    row.locator(".name"),
    row.locator(".phases [aria-current]"),
    row.locator(".ws-fight li[aria-current] strong"),
  ];
  return (await Promise.all(parts.map((part) => part.allInnerTexts()))).flat().join(" / ");
}

const NAMES = {
  helmsman: "Helmsman Oren Vash",
  wizard: "Mage Ilvane Sorrel",
  marine: "Sergeant Dorn Maddock",
  sorcerer: "Sorcerer Kesh Tallow",
};
const round = (number: number, ...names: string[]) =>
  names.map((name) => `Hammership / Round ${number} / ${name}`);

test(
  "the rules' own story plays in order, and stepping back restores each step",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, actors } = await sample("Repel boarders");
    const { helmsman, wizard, marine, sorcerer } = NAMES;
    const steps = async (...expected: string[]) => {
      for (const now of expected) {
        await nextTurn(gm);
        expect(await moment(gm)).toBe(now);
      }
    };
    // The order of the rounds that are passed over is tested with the rules.
    const passTo = async (now: string, turns: number) => {
      await passTurns(gm, turns);
      expect(await moment(gm)).toBe(now);
    };
    const saves = (count: number, face: number) =>
      Array.from({ length: count }, () => [20, face] as [number, number]);
    const fireball = (dice: number) => Array.from({ length: dice }, () => [6, 2] as [number, number]);

    // On 5 the sorcerer has teleported. Hasted, by the GM's leave, he casts at once.
    expect(await moment(gm)).toBe("Squidship");
    const caster = await gm.openSheet(actors[sorcerer]);
    await caster.getByLabel("Attack on").selectOption({ label: `${marine} · Hammership` });
    await world.settled();
    expect(await button(caster, /^Fireball/).getAttribute("title")).toContain("no action left");
    await gm.click(button(caster, "Grant an extra action"));
    await gm.click(button(caster, /^Fireball/));
    await world.rollNext([...fireball(10), ...saves(1, 2)]);
    await gm.click(button(gm.dialog, "Resolve"));
    expect((await systemOf(gm, actors[marine])).hitPoints.value).toBe(22);
    await closeWindows(gm);

    // On the hammership's 11 those aboard roll: sorcerer 5, wizard 12, helmsman 18, marine 9, the hands 4.
    await steps("Black Consort", "Wasp");
    await world.rollNext([2, 10, 17, 8, 4].map((face) => [20, face]));
    await steps(...round(1, helmsman, wizard));
    const [hands = ""] = await activeRow(gm).locator(".ws-fight li strong").last().allInnerTexts();
    const bridge = await gm.openSheet(actors.Hammership);
    await gm.click(button(bridge, "Ready a ship action"));
    await steps(...round(1, marine, sorcerer, hands), "Hammership / Ship acts");

    await gm.click(button(bridge, /^Wasp/));
    await world.rollNext([...fireball(9), ...saves(1, 2)]);
    await gm.click(button(bridge, /^Fireball/));
    expect(await systemOf(gm, actors.Wasp)).toMatchObject({
      hull: { value: 17 },
      conditions: { c1: { kind: "fire" } },
    });
    await steps(...round(2, helmsman, wizard));
    expect(await activeRow(gm).innerText()).toContain("Move only");
    await insist(world, button(bridge, /^Dagger/));
    expect(lastNotice(gm)).toContain("only a move");
    await closeWindows(gm);
    await passTo("Wasp", 6);

    // The wasp draws off beyond the spell's two hexes. The wizard readies, and keeps it up through round 2.
    const wasp = await gm.openSheet(actors.Wasp);
    await gm.click(button(wasp, /^Ahead/));
    await gm.click(button(wasp, /^Starboard/));
    await closeWindows(gm);
    await passTo(`Hammership / Round 1 / ${wizard}`, 2);
    await gm.click(button(await gm.openSheet(actors[wizard]), "Ready a ship action"));
    await closeWindows(gm);
    await passTo("Wasp", 12);
    expect(await (await openRow(gm, "Hammership")).innerText()).toContain("Readied");

    // It comes back to crash, is stopped as it comes in reach, takes the fireball, and comes on.
    await gm.run(
      `await (await fromUuid("${actors.Wasp}")).getActiveTokens(false, true)[0].update({ rotation: 180 })`,
    );
    await gm.update(actors.Wasp, {
      system: { speed: 3, helm: { kind: "nonstandard", rating: 3 }, ram: "none" },
    });
    await gm.openSheet(actors.Wasp);
    expect(await wasp.innerText()).toContain(`${wizard}, aboard Hammership, has an action readied`);
    await gm.click(button(wasp, /^Hammership/));
    await gm.click(button(wasp, /^Crash into/));
    expect(await gm.messages.last().innerText()).toContain("The move pauses here");
    await closeWindows(gm);
    const spellbook = await gm.openSheet(actors[wizard]);
    await gm.click(button(spellbook, /^Wasp/));
    await world.rollNext([...fireball(9), ...saves(1, 2)]);
    await gm.click(button(spellbook, /^Fireball/));
    expect(await (await openRow(gm, "Hammership")).innerText()).toContain("Move only next round");
    await closeWindows(gm);
    await gm.update(actors.Wasp, { system: { hull: { value: 90, max: 90 } } });
    await gm.openSheet(actors.Wasp);
    await gm.click(button(wasp, /^Hammership/));
    await world.rollNext(saves(90, 19));
    await gm.click(button(wasp, /^Crash into/));
    expect(await gm.messages.last().innerText()).toContain("Wasp crashes into Hammership");

    // The boarders roll 16 and 7 into the order that stands.
    await gm.click(button(wasp, "Cross to a ship"));
    const [mate = "", boarders = ""] = (
      await gm.dialog.locator("fieldset").first().locator("label").allInnerTexts()
    ).map((text) => text.trim());
    await gm.dialog.getByLabel(boarders).check();
    await gm.click(button(gm.dialog, "Cross"));
    expect(await gm.messages.last().innerText()).toContain("Out of the crash onto Hammership");
    await closeWindows(gm);
    await world.rollNext([
      [20, 14],
      [20, 7],
    ]);
    const order = [helmsman, mate, wizard, marine, boarders.replace("marines", "boarders"), sorcerer, hands];
    const STATE = `() => {
    const { round, turn, system, combatants } = game.combat.toObject();
    return { round, turn, system, combatants: combatants.map((one) => one.system) };
  }`;
    const state = () => gm.run(`return (${STATE})()`);
    const crashed = [await moment(gm), await state()];
    await steps(...round(1, helmsman));
    const listed = await activeRow(gm).locator(".ws-fight li strong").allInnerTexts();
    expect(listed).toEqual(order);

    // Two rounds of seven and the ship's own actions, and then back again.
    const [states, restored] = await gm.run<object[][]>(`
    const [state, states, restored] = [${STATE}, [], []];
    for (let step = 0; step < 15; step++) {
      states.push(state());
      await game.combat.nextTurn();
    }
    globalThis.reached = game.combat.combatant.name;
    for (const _ of states) {
      await game.system.api.send({ type: "rewind", wholeRound: false });
      restored.unshift(state());
    }
    return [states, restored];`);
    expect(new Set(states.map((one) => JSON.stringify(one))).size).toBe(15);
    expect([await gm.run("return reached"), restored]).toEqual(["Squidship", states]);
    await gm.click(button(gm.tracker, "Previous Turn"));
    await gm.click(button(gm.dialog, "Undo and step back"));
    expect([await moment(gm), await state()]).toEqual(crashed);
  },
);

test("a player's marine arms himself, boards, fights his own rounds and takes the prize", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const bob = await world.join("Bob");
  const marine = await hire(gm, NAMES.marine, bob);
  await seatCrew(gm, hammer.actor, marine, "Deck");
  const sheet = await openTab(bob, marine, "Figures");
  await bob.click(button(sheet, "Add an attack"));
  const sword = sheet.getByRole("group", { name: "Sword" });
  await edit(world, sword.getByLabel("Damage", { exact: true }), "2d");
  expect(lastNotice(bob)).toMatch(/^Damage: .* is not a dice formula/);
  await edit(world, sword.getByLabel("Damage", { exact: true }), "1d8+6");
  await bob.click(button(sheet, "Remove Heavy crossbow"));
  await bob.click(sheet.locator("nav.tabs").getByText("Post"));
  expect(await button(sheet, /crossbow/).count()).toBe(0);

  await gm.dragToken(squid.token, { i: 12, j: 14 });
  await gm.update(squid.actor, { system: { speed: 0, posts: { deck: { hands: 1 } } } });
  await beginBattle(world, gm, hammer, squid);
  await bob.target(squid.token);
  await bob.click(button(sheet, "Cross to a ship"));
  await bob.click(button(bob.dialog, "Cross"));
  await world.rollNext([
    [20, 20],
    [20, 1],
    [20, 2],
  ]);
  await nextTurn(gm);
  expect(await moment(ann)).toBe(`Squidship / Round 1 / ${NAMES.marine}`);

  await world.rollNext([
    [20, 12],
    [8, 1],
  ]);
  await bob.click(button(sheet, /^Sword/));
  expect(await ann.messages.last().innerText()).toMatch(/A deck hand takes 7\s+Down/);
  await bob.click(button(sheet, `End turn of ${NAMES.marine}`));
  expect(await moment(bob)).toContain("marines");

  await ann.target(squid.token);
  const bridge = await ann.openSheet(hammer.token);
  // The weapon crews still stand.
  expect(await button(bridge, "Take the prize").count()).toBe(0);
  await gm.click(button(await gm.openSheet(squid.token), "Surrender"));
  await gm.click(button(gm.dialog, "Surrender"));
  await ann.click(button(bridge, "Take the prize"));
  expect((await systemOf(gm, squid.actor)).side).toBe("friendly");
  expect(await gm.tracker.locator(".ws-fight").count()).toBe(0);
});
