// A host character's own attacks and spells, in the built module.
import { describe, expect, test } from "vitest";
import { ANSWER_TIMEOUT_MS } from "../../../src/referee/messages.ts";
import type { Seat } from "../../double/seat.ts";
import { answer, button, d20s, faces, lastNotice, systemOf, wordsOf } from "../helpers.ts";
import { armed } from "./armed-hero.ts";
import { ITEMS_5E } from "./host-items.ts";
import { hitPointsOf, postWindow } from "./hosts.ts";

const FIREBALL = /^Fireball 8d6|^Fireball Reflex/;
/** 32 damage, which fells a hand even after a save, and costs a ship 3 hull or 1. */
const BLAST = faces(6, 4, 4, 4, 4, 4, 4, 4, 4);

function cards(seat: Seat, words: string) {
  return seat.messages.filter({ hasText: words }).count();
}

describe("in dnd5e", () => {
  test("a wizard's Fireball spends her slot, fells six hands and sets the ship on fire, and one Undo puts it all back", async () => {
    const { world, bob, squid, own, press, undo, everything, slots } = await armed("dnd5e");
    const before = await everything();
    expect(await wordsOf(button(postWindow(bob), FIREBALL))).toMatch(/DC 15.*8d6 fire.*2 hexes.*3 slots/);
    await press(FIREBALL);
    await world.rollNext(BLAST);
    await answer(bob, {}, "Use");
    const { crew, conditions } = await systemOf(bob, squid.actor);
    expect([await slots(), crew.lost, JSON.stringify(conditions)]).toEqual([
      [4, 3, 1, 1],
      6,
      expect.stringContaining("fire"),
    ]);
    expect((await cards(bob, "dnd5e places")) + (await cards(bob, "dnd5e offers"))).toBe(0);
    await undo();
    expect(await everything()).toEqual(before);

    // From a 4th-level slot the host rolls a ninth die.
    await press(FIREBALL);
    await world.rollNext([...BLAST, [6, 5]]);
    await answer(bob, { "Spell slot": "spell4" }, "Use");
    expect([await slots(), await wordsOf(bob.messages.last())]).toEqual([
      [4, 3, 2, 0],
      expect.stringContaining("37"),
    ]);

    // A refusal spends nothing.
    const writes = world.writes.length;
    await own(`await toma.items.getName("Burning Hands").system.activities.contents[0].use()`);
    expect([lastNotice(bob), world.writes.length]).toEqual([
      expect.stringMatching(/Squidship.*away/),
      writes,
    ]);
  });

  test("Undo gives back arrows, charges, the last of a stack, and the spell that he was concentrating on", async () => {
    const { world, gm, bob, toma, own, press, undo, everything, count } = await armed("dnd5e");
    await own(
      `await toma.createEmbeddedDocuments("ActiveEffect", [{ name: "Bless", statuses: ["concentrating"] }])`,
    );
    const effects = () => own("return toma.effects.map(({ name }) => name)");
    const held = () => own("return toma.items.map(({ id, _source }) => [id, _source.system]).sort()");
    const before = await held();

    await world.rollNext([...d20s(15), [8, 5], ...d20s(2), [8, 1]]);
    await press(/^Longbow/);
    expect([await count("Arrows"), await wordsOf(bob.messages.last())]).toEqual([
      18,
      expect.stringMatching(/22.*9/),
    ]);
    await undo();
    await press(/^Javelin, thrown/);
    expect(await count("Javelin")).toBe(2);
    await undo();
    await press(/^Fireball \(Wand/);
    expect(await own(`return toma.items.getName("Wand of Flame").system.uses.spent`)).toBe(4);
    await undo();
    await press(/^Bead of Fire/);
    expect([await count("Bead of Fire"), await cards(bob, "Bead of Fire")]).toEqual([null, 1]);
    await undo();
    expect(await held()).toEqual(before);

    await press(/^Fog Cloud/);
    await answer(bob, {}, "Use");
    expect([await effects(), (await systemOf(gm, toma)).spells.spell1.value]).toEqual([["Fog Cloud"], 3]);
    expect(await wordsOf(gm.messages.last())).toMatch(/Fog Cloud.*Waits for the GM/);
    await undo();
    expect([await effects(), (await systemOf(gm, toma)).spells.spell1.value]).toEqual([["Bless"], 4]);

    const aboard = await everything();
    await press(/^Dimension Door/);
    expect(await wordsOf(bob.messages.last())).toMatch(/Toma.*Squidship/);
    await undo();
    expect(await everything()).toEqual(aboard);
  });

  test("a use from his own sheet counts once, with Midi-QOL too, and what the referee does not take is given back", async () => {
    const { world, gm, bob, squid, toma, own, press, undo, everything, slots, count } = await armed("dnd5e");
    const before = await everything();
    const fromSheet = async () => {
      await own(`await toma.items.getName("Fireball").system.activities.contents[0].use()`);
      await world.rollNext(BLAST);
      await answer(bob, {}, "Use");
      const { crew } = await systemOf(bob, squid.actor);
      expect([await slots(), crew.lost, await cards(bob, "dnd5e offers")]).toEqual([[4, 3, 1, 1], 6, 0]);
      await undo();
      expect(await everything()).toEqual(before);
    };
    await fromSheet();
    await bob.run("dnd5e.installMidi()");
    await fromSheet();

    // He is struck down while the dice are in the air.
    await own(
      `Hooks.once("dnd5e.activityConsumption", () => void toma.update({ "system.attributes.hp.value": 0 }))`,
    );
    await press(/^Longbow/);
    expect([lastNotice(bob), await count("Arrows"), await hitPointsOf(bob, toma)]).toEqual([
      expect.stringContaining("Toma"),
      20,
      [0, 3],
    ]);
    await gm.update(toma, { system: { attributes: { hp: { value: 20 } } } });

    const mend = world.spoil(bob, "lose", (request) => JSON.stringify(request).includes('"paid"'), Infinity);
    await press(/^Fog Cloud/);
    await answer(bob, {}, "Use");
    expect(await slots()).toEqual([3, 3, 2, 1]);
    await world.hurry(ANSWER_TIMEOUT_MS);
    expect([await wordsOf(bob.dialog), await everything()]).toEqual([
      expect.stringMatching(/answer/),
      before,
    ]);
    await bob.click(button(bob.dialog, "Cancel"));
    mend();

    // With typed dice, as with the autopilot's, the host has no part, and our rules spend the slot.
    await gm.run(`await game.modules.get("wildspace-ships").api.send({
      type: "use", ship: game.combat.combatant.actor.uuid, who: "${toma}", target: "${squid.actor}",
      attack: "${ITEMS_5E.fireball._id}-activity0", dice: { damage: [1, 1, 1, 1, 1, 1, 1, 1] } })`);
    expect(await slots()).toEqual([4, 3, 1, 1]);
    await undo();
    expect(await everything()).toEqual(before);
  });

  test("Undo gives back only what was spent of the sender's own character", async () => {
    const { gm, bob, hammer, squid, ilse, toma, undo } = await armed("dnd5e");
    const gold = (uuid: string, now: number) => ({
      uuid,
      before: { name: "Renamed", system: { currency: { gp: 50 } } },
      after: { system: { currency: { gp: now } } },
    });
    const before = [await gm.source(ilse), await gm.source(toma)];
    const request = {
      kind: "request",
      id: "fromAMacro",
      mode: "public",
      combat: null,
      scene: null,
      action: {
        type: "use",
        ship: hammer.actor,
        who: toma,
        target: squid.actor,
        attack: `${ITEMS_5E.fireBolt._id}-activity0`,
      },
      spent: { changes: [gold(ilse, 0), gold(toma, 7), { uuid: ilse, before: {}, after: null }] },
    };
    await bob.run(
      `game.socket.emit("module.wildspace-ships", { ...${JSON.stringify(request)}, sent: game.time.serverTime })`,
    );
    expect(await cards(gm, "Fire Bolt")).toBe(1);
    await undo();
    expect([await gm.source(ilse), await gm.source(toma)]).toEqual(before);
  });

  test("two seats that cast at the same moment get one spell for one slot", async () => {
    const { world, gm, bob, hammer, squid, toma, slots } = await armed("dnd5e");
    const api = 'game.modules.get("wildspace-ships").api';
    const hero = `ship: "${hammer.actor}", who: "${toma}"`;
    await gm.run(`await ${api}.send({ type: "grant", ${hero} })`);
    world.network.latency = 100;
    const cast = `return (await ${api}.send({
      type: "use", ${hero}, target: "${squid.actor}", attack: "${ITEMS_5E.fireball._id}-activity0", slot: "spell4" })) ?? null`;
    const answers = await Promise.all([gm.run(cast), bob.run(cast)]);
    world.network.latency = 0;
    expect(JSON.stringify(answers)).toContain("Another seat has just spent");
    expect([await cards(gm, "Fireball"), await slots()]).toEqual([1, [4, 3, 2, 0]]);
  });

  test(
    "with a call missing, or without the house rule, attacks are typed and the host's sheet is left alone",
    { tags: ["sweep"] },
    async () => {
      const { gm, bob, squid, toma, own, slots } = await armed("dnd5e");
      await gm.setSetting("wildspace-ships", "heroes", false);
      await own(`await toma.items.getName("Fireball").system.activities.contents[0].use()`);
      expect([
        await button(postWindow(bob), /Fireball/).count(),
        await slots(),
        await cards(bob, "dnd5e uses Fireball"),
      ]).toEqual([0, [4, 3, 1, 1], 1]);

      // Midi-QOL's own way of halving for a save, and a ship that dnd5e 6 would have fall.
      const ship = `(await fromUuid("${squid.token}"))`;
      expect(
        await gm.run(`return [${ship}.actor.calculateDamage([{ value: 40 }], { midi: { saveMultiplier: 0.5 } }).amount,
        ${ship}._isFalling({ position: { elevation: 100 } })]`),
      ).toEqual([20, false]);

      for (const seat of [gm, bob])
        await seat.run("delete dnd5e.documents.activity.AttackActivity.prototype.rollAttack");
      await gm.setSetting("wildspace-ships", "heroes", true);
      for (const value of [2, 1]) await gm.update(toma, { system: { spells: { spell1: { value } } } });
      expect(await button(postWindow(bob), /Fireball/).count()).toBe(0);
      expect(bob.notifications.filter(({ text }) => text.includes("Type their attacks"))).toHaveLength(1);
      const check = await gm.openMenu("wildspace-ships.SystemCheck");
      await gm.click(button(check, "Run the check"));
      expect(await check.locator("textarea").inputValue()).toMatch(
        /\[Failed\] Characters' attacks and spells: They are typed.*AttackActivity#rollAttack/,
      );
    },
  );
});

test.each(["pf1", "D35E"] as const)(
  "in %s, a prepared Fireball and an arrow are spent from the Post or the sheet, and Undo gives them back",
  async (id) => {
    const { world, bob, squid, own, press, undo, everything, count } = await armed(id);
    const before = await everything();
    expect(await wordsOf(button(postWindow(bob), /^Fireball/))).toMatch(/DC 17.*6d6 fire.*2 hexes.*1 left/);
    await world.rollNext(faces(6, 5, 5, 5, 5, 5, 5));
    await press(/^Fireball/);
    expect([
      await own(`return toma.items.getName("Fireball").charges`),
      (await systemOf(bob, squid.actor)).crew.lost,
    ]).toEqual([0, 6]);
    await undo();
    expect(await everything()).toEqual(before);

    await world.rollNext([...d20s(20, ...(id === "pf1" ? [1] : [])), [8, 7]]);
    await own(`await toma.items.getName("Longbow").use({})`);
    expect([
      await count("Arrows"),
      await cards(bob, `${id} uses Longbow`),
      (await systemOf(bob, squid.actor)).crew.lost,
    ]).toEqual([19, 1, 1]);
    await undo();
    expect([await everything(), await cards(bob, "places a template")]).toEqual([before, 0]);
  },
);

test.for(["dnd5e", "pf1", "D35E"] as const)(
  "in %s the System check has a copy of a character cast a spell, and leaves no trace",
  { tags: "sweep" },
  async (id) => {
    const { world, gm } = await armed(id);
    const before = world.exportData().records;
    const check = await gm.openMenu("wildspace-ships.SystemCheck");
    await gm.click(button(check, "Run the check"));
    expect(await check.locator("textarea").inputValue()).toMatch(
      /\[Passed\] A character's spell: A copy of Toma cast .* for \d+ damage/,
    );
    expect(world.exportData().records).toMatchObject({
      Actor: before.Actor,
      ChatMessage: before.ChatMessage,
    });
  },
);
