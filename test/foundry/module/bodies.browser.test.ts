// A host's rules for a body hold aboard, and a ship answers the host's cards.
import { expect, test } from "vitest";
import type { Seat } from "../../double/seat.ts";
import { beginBattle, button, hullOf, lastNotice, passTurns, systemOf, wordsOf } from "../helpers.ts";
import { combatsIn, crewedDuel, found, hitPointsOf, postWindow, send, shoot, undo } from "./hosts.ts";

const initiativeOf = (seat: Seat, uuid: string) =>
  seat.run(`const fight = await ${found(uuid)}.rollInitiative({ createCombatants: true });
    return fight.combatants.map(({ name, initiative }) => [name, initiative])`);

const addItem = (gm: Seat, uuid: string, system: object) =>
  gm.run<string>(
    `return (await ${found(uuid)}.createEmbeddedDocuments("Item", [${JSON.stringify({ name: "Haste", type: "feat", system })}]))[0].uuid`,
  );

test("in dnd5e", async () => {
  const { world, gm, hammer, squid, ilse, toma } = await crewedDuel("dnd5e");
  await gm.setSetting("wildspace-ships", "heroes", true);
  const bob = await world.join("Bob");
  await beginBattle(world, gm, squid, hammer);

  // The squidship has AR 15, and thick wood saves at +4. Of this card, only the 20 fire counts.
  await world.rollNext([[20, 11]]);
  expect([
    await bob.run(`${found(squid.token)}.object.setTarget(true); return dnd5e.utils.getTargetDescriptors()`),
    await gm.run(`const ship = ${found(squid.actor)};
      const damages = [{ value: 30, type: "poison" }, { value: 20, type: "fire" }];
      const [{ total }] = await ship.rollSavingThrow({ ability: "dex" });
      await ship.applyDamage(damages);
      return [total, ship.calculateDamage(damages).amount, game.i18n.localize("TYPES.Item.wildspace-ships.weapon")]`),
    await hullOf(gm, squid),
  ]).toEqual([[{ name: "Squidship", ac: 15 }], [15, 20, "Wildspace Weapon"], 43]);
  await undo(gm);

  // Toma falls, and is offered two death saves in his ship's turn of twelve seconds.
  await gm.update(toma, { "system.attributes.hp": { value: 0, temp: 0 } });
  await gm.run(`await ${found(toma)}.toggleStatusEffect("unconscious");
    await ${found(ilse)}.createEmbeddedDocuments("ActiveEffect", [{ name: "Hold", statuses: ["paralyzed"],
      ...(game.release.generation < 14 ? { duration: { rounds: 2, startTime: 0 } } : { duration: { value: 2, units: "rounds" } }) }])`);
  await bob.click(button(await bob.openSheet(toma), "Open your Post"));
  const deathSave = button(bob.page.locator("body"), "Roll a death save");
  expect([await wordsOf(postWindow(bob)), await deathSave.count()]).toEqual([
    expect.stringContaining("Toma is dying"),
    0,
  ]);
  await passTurns(gm, 1);
  await world.rollNext([
    [20, 9],
    [20, 10],
  ]);
  await bob.click(button(postWindow(bob), "Roll a death save"));
  await bob.click(button(bob.page.getByRole("toolbar"), "Roll a death save"));
  const tomaNow = () =>
    gm.run(`const { system, statuses } = ${found(toma)}; return [system.attributes.death, [...statuses]]`);
  const fallen = [{ success: 1, failure: 1 }, ["unconscious"]];
  expect([await tomaNow(), await deathSave.count()]).toEqual([fallen, 0]);

  // Ilse is held for two rounds, which end as her ship's next turn begins.
  const heal = () =>
    gm.run(`return ${send({ type: "use", ship: hammer.actor, who: ilse, attack: "attack0", person: toma })}`);
  const cure = { name: "Cure", kind: "healing", damage: "5", bonus: null, range: 60 };
  await gm.update(ilse, { "flags.wildspace-ships.person.attacks": [cure] });
  const isHeld = () => gm.run(`return ${found(ilse)}.statuses.has("paralyzed")`);
  expect(JSON.stringify(await heal())).toContain("Ilse is paralysed");
  await passTurns(gm, 1);
  expect(await isHeld()).toBe(true);
  await passTurns(gm, 1);
  expect(await isHeld()).toBe(false);

  await heal();
  expect([await hitPointsOf(gm, toma), await tomaNow()]).toEqual([
    [5, 0],
    [{ success: 0, failure: 0 }, []],
  ]);
  await undo(gm);
  expect([await hitPointsOf(gm, toma), await tomaNow()]).toEqual([[0, 0], fallen]);

  await world.rollNext([
    [20, 10],
    [20, 10],
  ]);
  await bob.run(`for (const _ of [1, 2]) await ${found(toma)}.rollDeathSave()`);
  expect(await wordsOf(postWindow(bob))).toContain("Toma is unconscious");
  await gm.run("await game.time.advance(-12)");
  expect(await isHeld()).toBe(true);

  expect([await initiativeOf(bob, toma), await combatsIn(gm)]).toEqual([
    [["Toma", 12]],
    ["*Squidship, Hammership", "Toma"],
  ]);
});

test("in pf1", { tags: ["sweep"] }, async () => {
  const { world, gm, hammer, squid, toma } = await crewedDuel("pf1");
  await gm.setSetting("pf1", "healthConfig", { variants: { pc: { useWoundsAndVigor: true } } });
  const pools = { vigor: { max: 10, offset: -5, temp: 1 }, wounds: { max: 24, offset: -2, threshold: 12 } };
  await gm.update(toma, { "system.attributes": pools });
  await beginBattle(world, gm, squid, hammer);
  const health = () =>
    gm.run(
      `const { vigor, wounds, hp } = ${found(toma)}.system.attributes; return [vigor.temp, vigor.value, wounds.value, hp.value]`,
    );
  await shoot(gm, squid.actor, hammer.actor, toma, [4, 3, 2]);
  expect(await health()).toEqual([0, 0, 19, 20]);
  await undo(gm);
  expect(await health()).toEqual([1, 5, 22, 20]);

  await world.rollNext([[20, 11]]);
  expect([
    await gm.run(`const ship = ${found(squid.actor)};
      const { rolls } = await ship.rollSavingThrow("ref");
      await ship.applyDamage(20, { instances: [{ value: 40, types: { values: ["fire"] } }] });
      return [ship.system.attributes.ac.touch.total, rolls[0].total]`),
    await hullOf(gm, squid),
    await wordsOf(gm.messages.last()),
  ]).toEqual([[15, 15], 43, expect.stringMatching(/fire/i)]);
  await undo(gm);

  const buff = await addItem(gm, toma, { active: true, endTime: 12 });
  await passTurns(gm, 2);
  expect((await systemOf(gm, buff)).active).toBe(true);
  await passTurns(gm, 1);
  expect([(await systemOf(gm, buff)).active, await initiativeOf(gm, toma)]).toEqual([false, [["Toma", 12]]]);
});

test("in D35E", { tags: ["sweep"] }, async () => {
  const { world, gm, hammer, squid, toma } = await crewedDuel("D35E");
  await beginBattle(world, gm, hammer, squid);
  await gm.run(`await game.D35E.ActorDamageHelper.applyDamage({}, 14, 0, false, false, false, false,
    [{ roll: { total: 30 } }], {}, {}, {}, 0, false, false, ${found(squid.actor)})`);
  expect([await hullOf(gm, squid), lastNotice(gm)]).toEqual([
    45,
    expect.stringContaining("misses Squidship"),
  ]);
  await world.rollNext([[20, 11]]);
  expect(
    await gm.run(`return (await ${found(squid.actor)}.rollSavingThrow("reflexhalf")).rolls[0].total`),
  ).toBe(15);

  await gm.update(toma, { "system.combinedResistances": [{ uid: "energy-fire", value: 10 }] });
  await gm.run(
    send({ type: "harm", target: hammer.actor, name: "Flame", damage: "15", damageType: "fire", marks: 100 }),
  );
  expect(await hitPointsOf(gm, toma)).toEqual([18, 0]);
  await undo(gm);

  const buff = await addItem(gm, toma, { active: true, uses: {}, timeline: { elapsed: 0, total: 2 } });
  await passTurns(gm, 2);
  expect([await systemOf(gm, buff), await initiativeOf(gm, toma)]).toMatchObject([
    { active: false, timeline: { elapsed: 2 } },
    [["Toma", 12]],
  ]);
});
