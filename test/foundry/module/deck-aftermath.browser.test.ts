// What a deck fight takes from the world as it begins, and what it leaves there as it ends or is undone.
import { describe, expect, test } from "vitest";
import {
  answer,
  button,
  closeWindows,
  hire,
  lastNotice,
  launch,
  rowOf,
  seatCrew,
  systemOf,
  wordsOf,
} from "../helpers.ts";
import {
  begin,
  choosePirates,
  clock,
  fell,
  FIGHT,
  finishRound,
  grappled,
  marines,
  panel,
  rows,
  sceneOf,
  status,
} from "./deck-fight.ts";
import { combatsIn, found, hitPointsOf, send, undo } from "./hosts.ts";

describe("a deck fight", { tags: ["sweep"] }, () => {
  test("begins as a combat of the host's does, with the tokens that its NPC would give", async () => {
    const { gm, squid, pirate } = await grappled();
    await choosePirates(gm, squid.actor, pirate);
    await gm.update(pirate, { prototypeToken: { texture: { scaleX: 2, scaleY: 2 } } });
    // Foundry picks a wildcard picture in this method, and only for an Actor that the server has.
    await gm.run(`const npc = ${found(pirate)}, plain = npc.getTokenDocument.bind(npc);
      npc.getTokenDocument = (data, context) => plain({ ...data, "texture.src": "modules/wildspace-ships/assets/crew/marine.svg" }, context);
      window.heard = [];
      Hooks.on("combatStart", () => heard.push("start"));
      Hooks.on("dnd5e.postCombatRecovery", ({ name }, periods) => name === "Ilse" && heard.push(...periods));`);
    await begin(gm);
    const { texture } = await gm.run(`return ${rows("Squidship marine")}[0].token.toObject()`);
    expect([await gm.run("return heard"), texture]).toMatchObject([
      ["initiative", "start"],
      { src: "modules/wildspace-ships/assets/crew/marine.svg", scaleX: -2, scaleY: 2 },
    ]);
  });

  test("gives back the time of a round on deck that is undone while the ships are held", async () => {
    const { gm } = await grappled();
    await begin(gm, { "Hold the ships still": true });
    const time = await clock(gm);
    await fell(gm, "Squidship marine", 1);
    await finishRound(gm);
    expect(await clock(gm)).toBe(time + 6);
    await undo(gm);
    expect(await clock(gm)).toBe(time);
  });

  test("asks after everyone who is marked defeated, and those who have fallen do not serve on", async () => {
    const { gm, hammer, squid, pirate } = await grappled();
    const bosun = await hire(gm, "Sergeant Dorn Maddock");
    await seatCrew(gm, hammer.actor, bosun, "Deck");
    await closeWindows(gm);
    const officers = [];
    for (const [j, name] of ["Mate", "Cook", "Purser"].entries())
      officers.push((await gm.placeActor(pirate, { i: 2, j }, { name })).actor);
    await gm.update(squid.actor, { system: { posts: { deck: { named: officers } } } });
    // A double must not roll new hit points, which would become those of the person whom it stands for.
    await gm.run(`await game.settings.set("dnd5e", "autoRollNPCHP", "silent");
      await ${found(officers[2])}.update({ "system.attributes.hp.value": 7 })`);
    await begin(gm);
    const { name } = await gm.source(bosun);
    for (const one of [name, "Mate", "Cook", "Purser"])
      await gm.click(button(rowOf(gm, one).first(), "Mark Defeated"));
    await gm.click(button(panel(gm), "End the deck fight"));
    await answer(gm, { Cook: "Has yielded", Purser: "Serves on" }, "End the deck fight");
    const [mate, , purser] = officers;
    expect([
      await wordsOf(gm.messages.last()),
      (await systemOf(gm, bosun)).hitPoints.value,
      (await systemOf(gm, squid.actor)).posts.deck.named,
      await hitPointsOf(gm, mate),
      await hitPointsOf(gm, purser),
    ]).toEqual([
      expect.stringMatching(/Fallen: .*Maddock.*Fallen: Mate.*Cook/),
      0,
      [mate, purser],
      [0, 0],
      [7, 3],
    ]);
  });

  test("leaves another fight on show as it ends, and the last one leads back to the ships", async () => {
    const { gm, battle, hammer, squid } = await grappled();
    const wasp = await launch(gm, "Wasp", { i: 6, j: 6 });
    await gm.toggleCombat(wasp.token);
    const operate = (name: string, input: object) => gm.run(send({ type: "operation", name, input }));
    const fightOn = async (...ships: string[]) => {
      await operate("beginDeckFight", { battle: battle.split(".")[1], ships, tokens: 1, keeps: true });
      return gm.run<string>("return game.combat.id");
    };
    const shown = async () => [await sceneOf(gm), await gm.run("return game.combats.active?.id")];
    const first = await fightOn(hammer.actor, squid.actor);
    await operate("endDeckFight", { fight: await fightOn(wasp.actor) });
    expect(await shown()).toEqual(["Deck fight: Hammership and Squidship", first]);

    const second = await fightOn(wasp.actor);
    await operate("endDeckFight", { fight: first });
    expect(await shown()).toEqual(["Deck fight: Wasp", second]);
    await operate("endDeckFight", { fight: second });
    expect(await shown()).toEqual(["Stars", battle.split(".")[1]]);
  });

  test("that is still going on is ended with the battle, when the prize of another is taken", async () => {
    const { gm, squid } = await grappled();
    await begin(gm);
    await gm.click(button(panel(gm), "End the deck fight"));
    await answer(gm, { Squidship: true }, "End the deck fight");
    await gm.run(
      send({
        type: "operation",
        name: "beginDeckFight",
        input: { battle: await gm.run("return game.combat.id"), ships: [squid.actor] },
      }),
    );
    await gm.run(
      `await ${FIGHT}.turns.find(({ name }) => name === "Squidship marine 1").update({ defeated: true })`,
    );
    await gm.click(button(gm.messages, "Take the prize"));
    expect([await combatsIn(gm), await marines(gm, squid.actor)]).toEqual([[], 13]);
  });

  test("keeps the autopilot waiting after its result, and a refused Undo tells of a turn with no card", async () => {
    const { world, gm, squid } = await grappled();
    await begin(gm);
    await gm.run(send({ type: "endTurn" }));
    await gm.run(send({ type: "delegate", ship: squid.actor, on: true }));
    const end = async () => {
      await gm.click(button(panel(gm), "End the deck fight"));
      await answer(gm, {}, "End the deck fight");
      await world.hurry(5000);
      return gm.messages.filter({ hasText: "Nobody fell" }).last();
    };
    const turn = () => gm.run("return game.combat.combatant.name");
    await gm.click(button(await end(), "Undo"));
    expect(await sceneOf(gm)).toContain("Deck fight");

    const result = await end();
    expect([await status(gm), await turn()]).toEqual([
      expect.stringContaining("autopilot waits"),
      "Squidship",
    ]);
    await gm.click(button(panel(gm), "Play on"));
    expect([await turn(), await wordsOf(gm.tracker)]).toEqual([
      "Hammership",
      expect.not.stringContaining("autopilot waits"),
    ]);
    await gm.run(send({ type: "delegate", ship: squid.actor, on: false }));
    await gm.click(button(result, "Undo"));
    expect(lastNotice(gm)).toContain("Previous Turn");
    await gm.click(button(gm.tracker, "Previous Turn"));
    await gm.click(button(gm.dialog, "Undo and step back"));
    await gm.click(button(result, "Undo"));
    expect(await sceneOf(gm)).toContain("Deck fight");
  });

  test("puts hands who came by teleport on the deck that they are aboard, and counts those who fall there", async () => {
    const { gm, hammer } = await grappled();
    const wasp = await launch(gm, "Wasp", { i: 10, j: 14 });
    await gm.toggleCombat(wasp.token);
    await gm.update(wasp.actor, { system: { side: "raiders", posts: { deck: { hands: 2 } } } });
    await gm.run(
      send({
        type: "cross",
        ship: wasp.actor,
        target: hammer.actor,
        who: ["post:deck"],
        teleport: true,
        override: true,
      }),
    );
    await begin(gm, { "Hold the ships still": true });
    const aboard =
      await gm.run(`const deck = ${FIGHT}.flags["wildspace-ships"].boarding.decks.find(({ ship }) => ship === "${hammer.actor}");
      return ${rows("Wasp marine")}.map(({ token: { y } }) => y >= deck.y && y < deck.y + deck.height)`);
    await fell(gm, "Wasp marine", 1);
    await finishRound(gm);
    const { posts, crew } = await systemOf(gm, wasp.actor);
    expect([aboard, posts.party1, crew.lost]).toMatchObject([
      [true, true],
      { aboard: hammer.actor, hands: 1 },
      1,
    ]);
  });
});
