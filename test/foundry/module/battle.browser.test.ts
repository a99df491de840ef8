// The built module, in a stand-in for each of its hosts.
import { expect, test } from "vitest";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { barOf, openFromBar } from "../bar.ts";
import {
  activeRow,
  button,
  d20s,
  faces,
  hullOf,
  lastNotice,
  nextTurn,
  rowOf,
  seatCrew,
  steer,
  systemOf,
  wordsOf,
} from "../helpers.ts";
import { crewedDuel, hitPointsOf, describeHosts, HOSTS, postWindow } from "./hosts.ts";

describeHosts((id) => {
  test("the host's characters steer and fire a whole battle from their Posts, and take its wounds", async () => {
    const { world, gm, hammer, squid, ilse, toma } = await crewedDuel(id);
    const [ann, bob] = [await world.join("Ann"), await world.join("Bob")];
    await gm.update(squid.actor, { system: { hull: { value: 4 } } });
    await gm.toggleCombat(hammer.token, squid.token);
    await world.rollNext(d20s(3, 20));
    await gm.click(button(rowOf(gm, "Hammership"), "Roll Initiative"));
    await gm.click(button(gm.tracker, "Begin Combat"));
    expect([await wordsOf(activeRow(ann)), await postWindow(ann).count()]).toEqual([
      expect.stringContaining("Squidship"),
      0,
    ]);

    // The squidship's shot at Toma deals 8, of which his temporary hit points take 3.
    const shot = {
      type: "fire",
      ship: squid.actor,
      target: hammer.actor,
      person: toma,
      dice: { attack: [18], damage: [4, 2, 2] },
    };
    const weapon = `(await fromUuid("${squid.actor}")).items.find(({ name }) => /ballista/.test(name)).id`;
    await gm.run(
      `await game.modules.get("wildspace-ships").api.send({ ...${JSON.stringify(shot)}, override: true, weapon: ${weapon} })`,
    );
    expect(await hitPointsOf(bob, toma)).toEqual([15, 0]);
    await gm.click(button(gm.messages.last(), "Undo"));
    expect(await hitPointsOf(bob, toma)).toEqual([20, 3]);

    // The ship's turn opens no window. A major helm gives SR 3 at caster level 6, and 4 at 8.
    await nextTurn(gm);
    expect([await postWindow(ann).count(), await wordsOf(barOf(bob))]).toEqual([
      0,
      expect.stringMatching(/^Toma .* Fire Bow heavy catapult/),
    ]);
    for (const seat of [ann, bob]) await openFromBar(seat);
    expect(await wordsOf(postWindow(ann))).toMatch(/SR 3|3 SR/);
    await ann.run(HOSTS[id].levelUp(ilse));
    expect(await wordsOf(postWindow(ann))).toMatch(/SR 4|4 SR/);
    await steer(ann, barOf(ann), "Ahead");
    expect((await bob.tokenPlace(hammer.token)).i).toBe(13);

    await bob.target(squid.token);
    await bob.dragToHotbar(postWindow(bob).locator("li[data-weapon]"), 1);
    await world.rollNext([...d20s(15), ...faces(4, 2, 2)]);
    await bob.pressHotbar(1);
    expect([await hullOf(ann, squid), await wordsOf(ann.messages.last())]).toEqual([
      0,
      expect.stringMatching(/Toma.*Wrecked/),
    ]);
    await ann.click(button(postWindow(ann), "End turn"));
    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    expect([
      (await systemOf(gm, hammer.actor)).loading,
      gm.notifications.filter(({ type }) => type !== "info"),
      ann.notifications,
      bob.notifications,
    ]).toEqual([{}, [], [], []]);
  });

  test("a damage card harms a ship and a character alike, and the System check passes", async () => {
    const { gm, squid, ilse } = await crewedDuel(id);
    const { token } = await gm.placeActor(ilse, { i: 4, j: 4 });
    await gm.select(squid.token, token);
    await gm.run(HOSTS[id].damageSelected(21));
    expect([await hullOf(gm, squid), await hitPointsOf(gm, ilse)]).toEqual([45 - 2, [2, 0]]);

    const ship = `(await fromUuid("${squid.token}")).actor`;
    if (id === "pf1") {
      await gm.run(`await ${ship}.applyDamage(30); await ${ship}.applyDamage(30, { asNonlethal: true })`);
      expect([await hullOf(gm, squid), lastNotice(gm)]).toEqual([
        40,
        expect.stringContaining("no nonlethal"),
      ]);
    } else if (id === "dnd5e") {
      await gm.run(`await ${ship}.applyTempHP(5)`);
      expect(lastNotice(gm)).toContain("cannot have temporary hit points");
      const bandit = await gm.create("Actor", { name: "Bandit", type: "npc", ...HOSTS.dnd5e.character });
      await seatCrew(gm, squid.actor, bandit, "Deck");
    }

    const check = await gm.openMenu("wildspace-ships.SystemCheck");
    await gm.click(button(check, "Run the check"));
    const report = await check.locator("textarea").inputValue();
    expect(report).toMatch(new RegExp(`\\[Passed\\] Game system: Stand-in for ${id} \\(${id}\\) \\d`));
    expect(report).toContain(`attacks and spells: They are used through Stand-in for ${id}`);
    expect(report).toContain("Ilse: system.attributes.hp.value = 2");
    // The copy that is aboard is read, and not the NPC in the sidebar.
    if (id === "dnd5e") expect(report).toContain("Bandit (Squidship): system.attributes.hp.value = 20");
    expect(report).toContain("Ilse: system.attributes.hp.temp = 0");
    expect(report).toMatch(/Ilse: system.(tools.space.total|skills.pro.subSkills.pro1.mod) = 5/);
    expect([report.match(/\[Failed\].*/g), report.match(/\[Passed\] Battle/g).length]).toEqual([
      null,
      RULESETS.ids.length,
    ]);
  });
});
