// A boarding on a map of the decks, in the host's own Combat, while the ships fight on.
import { countBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { barOf } from "../bar.ts";
import {
  activeRow,
  answer,
  button,
  closeWindows,
  d20s,
  faces,
  hire,
  lastNotice,
  launch,
  nextTurn,
  openTab,
  rowOf,
  seatCrew,
  systemOf,
  useMenu,
  wordsOf,
} from "../helpers.ts";
import { describeHosts, found, hitPointsOf, HOSTS, send, undo } from "./hosts.ts";
import {
  begin,
  choosePirates,
  clock,
  counts,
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

describeHosts((id) => {
  test("two clicks lead from a grapple to initiative, the rounds alternate, and three more keep the prize", async () => {
    const { world, gm, squid, pirate } = await grappled(id);
    const ann = await world.join("Ann");
    await choosePirates(gm, squid.actor, pirate);
    const [before, time] = [counts(world), await clock(gm)];

    await gm.click(button(gm.tracker, "Fight on deck"));
    await gm.click(button(gm.dialog, "Begin the fight"));
    const turns = await ann.run(
      `return game.combat.turns.map(({ initiative, token, isOwner }) => [typeof initiative, token.disposition, isOwner].join())`,
    );
    // Ann's Ilse commands the hammership from its helm, so she has its twelve tokens too.
    expect(countBy(turns, String)).toEqual({
      "number,1,true": 13,
      "number,1,false": 1,
      "number,-1,false": 12,
    });
    expect([
      await sceneOf(ann),
      await ann.run("return canvas.scene.tiles.size > 20"),
      await status(ann),
    ]).toEqual(["Deck fight: Hammership and Squidship", true, "The ships' move · Hammership"]);

    // She ends her ship's turn from the bar, with the deck in view.
    await ann.click(button(barOf(ann), "End turn"));
    await ann.click(button(ann.dialog, "Yes"));
    expect(await status(ann)).toContain("The deck's move");
    await fell(gm, "Squidship marine", 1);
    const movers = [];
    while ((await status(gm)).includes("The deck's move") && movers.length < 9) {
      movers.push((await status(gm)).split(" · ")[1].replace(/ \(.*/, ""));
      await nextTurn(gm);
    }
    expect(movers.sort().join()).toBe(
      "Hammership hands,Hammership marines,Ilse,Squidship hands,Squidship marines,Toma",
    );
    expect([await status(ann), await marines(gm, squid.actor)]).toEqual(["The ships' move · Squidship", 13]);
    await gm.click(button(gm.tracker, "Previous Turn"));
    expect([await status(gm), await marines(gm, squid.actor)]).toEqual([
      expect.stringContaining("The deck's move"),
      16,
    ]);
    await nextTurn(gm, 2);
    await finishRound(gm);
    expect([await status(gm), await clock(gm)]).toEqual(["The ships' move · Hammership", time + 12]);

    await fell(gm, "Squidship marine");
    expect(await wordsOf(panel(gm))).toMatch(/ready to give up.*The fight is decided/);
    await gm.click(button(gm.tracker, "End the deck fight"));
    const result = gm.messages.filter({ hasText: "Deck lost" });
    expect([await wordsOf(result), await sceneOf(ann), counts(world)]).toEqual([
      expect.stringMatching(/Hammership.*Holds its deck.*Squidship.*held by Hammership.*Fallen: \d+ hands/),
      "Stars",
      before,
    ]);
    await gm.click(button(result, "Take the prize"));
    await gm.click(button(gm.dialog, "Keep"));
    // Its pirates are put ashore, so its hands are the captor's kind, and its token is a friend's.
    const looks = `const { actor, disposition } = ${found(squid.token)};
      return [actor.flags["wildspace-ships"].deck.marines, disposition, actor.prototypeToken.disposition]`;
    expect(await gm.run(looks)).toEqual(["", 1, 1]);
    const prize = await gm.run(`return ${found(squid.token)}.actor._source.system`);
    expect([prize.disposal, prize.side]).toEqual(["kept", "friendly"]);
    await undo(gm);
    expect(await gm.run(looks)).toEqual([pirate, -1, -1]);
  });
});

describe("a deck fight", { tags: ["sweep"] }, () => {
  test("on the largest stock ship takes a handful of writes, and its copies come from the host's compendium", async () => {
    const { world, gm, battle, hammer } = await grappled();
    await gm.run(`const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ name: "npcs", label: "NPCs", type: "Actor" });
      const npc = (_id, name) => ({ _id, name, type: "npc", img: "icons/svg/mystery-man.svg", ...${JSON.stringify(HOSTS.dnd5e.character)} });
      await Actor.implementation.createDocuments([npc("mmGuard000000000", "Guard"), npc("mmBandit00000000", "Bandit")], { pack: pack.collection, keepId: true });
      game.packs.set("dnd5e.actors24", pack);`);
    const largest =
      await gm.run<string>(`const ships = await game.packs.get("wildspace-ships.ships-dnd5e").getDocuments();
      const area = ({ system }) => (system.keel ?? 0) * (system.beam ?? 0);
      return ships.sort((a, b) => area(b) - area(a))[0].name`);
    const giant = await launch(gm, largest, { i: 12, j: 14 });
    await gm.toggleCombat(giant.token);
    const input = { battle: battle.split(".")[1], ships: [hammer.actor, giant.actor] };
    world.network.startCounting();
    await gm.run(send({ type: "operation", name: "beginDeckFight", input }));
    // The copies, the scene, its tokens, the Combat, showing the scene, the card and the ships.
    expect([largest, world.network.sent.filter(({ kind }) => kind === "write").length]).toEqual([
      "Citadel",
      7,
    ]);
    const sources = await gm.run(
      `return game.actors.filter(({ name }) => / (marines|hands)$/.test(name)).map(({ _stats }) => _stats.compendiumSource.split(".").at(-1))`,
    );
    expect(new Set(sources)).toEqual(new Set(["mmGuard000000000", "mmBandit00000000"]));
  });

  test("lets Wildspace's own crew act, takes a hit on the ship, and goes on with the ships held still", async () => {
    const { world, gm, hammer, squid, pirate } = await grappled();
    const bosun = await hire(gm, "Sergeant Dorn Maddock");
    await seatCrew(gm, hammer.actor, bosun, "Deck");
    await closeWindows(gm);
    await choosePirates(gm, squid.actor, pirate);
    const mate = await gm.placeActor(pirate, { i: 2, j: 2 }, { name: "Mate" });
    await gm.update(squid.actor, { system: { posts: { relief: { named: [mate.actor] } } } });
    await begin(gm, { "Hold the ships still": true });
    const [name, time] = [(await gm.source(bosun)).name, await clock(gm)];

    await gm.click(button(gm.tracker, "Reset Initiative"));
    await gm.click(button(rowOf(gm, name).first(), "Roll Initiative"));
    await gm.click(button(gm.tracker, "Roll All"));
    await gm.run(
      `await ${FIGHT}.update({ turn: ${FIGHT}.turns.findIndex(({ actor }) => actor.uuid === "${bosun}") })`,
    );
    await gm.click(button(panel(gm), /Attack/).first());
    expect(lastNotice(gm)).toContain("Target the token");
    const target = await gm.run<string>(`return ${rows("Squidship marine 1")}[0].token.uuid`);
    const health = () =>
      gm.run(
        `return ${rows("Squidship")}.reduce((sum, { actor }) => sum + actor.system.attributes.hp.value + actor.system.attributes.hp.temp, 0)`,
      );
    const whole = await health();
    await gm.target(target);
    await world.rollNext([...d20s(18), ...faces(6, 6)]);
    await gm.click(button(panel(gm), /Attack/).first());
    expect(await health()).toBeLessThan(whole);
    await undo(gm);

    await gm.run(send({ type: "harm", target: squid.actor, name: "Blast", damage: "9", marks: 3 }));
    expect([(await systemOf(gm, squid.actor)).crew.lost, (await health()) < whole]).toEqual([3, true]);
    await undo(gm);
    expect([(await systemOf(gm, squid.actor)).crew.lost, await health()]).toEqual([0, whole]);

    // The mate is a token on another scene, so a copy fights for him.
    await fell(gm, "Mate");
    await finishRound(gm);
    expect(await hitPointsOf(gm, mate.actor)).toEqual([0, 3]);
    expect([await status(gm), await clock(gm)]).toEqual([expect.stringContaining("held still"), time + 6]);
    await gm.click(button(panel(gm), "Hold the ships"));
    await gm.click(button(panel(gm), "View the ships"));
    expect([await sceneOf(gm), await status(gm)]).toEqual(["Stars", "The ships' move · Hammership"]);
  });

  test("catches up after a round that ends with no GM, is joined by a third ship, and comes back with Undo", async () => {
    const { world, gm, hammer, squid, toma } = await grappled();
    const bob = await world.join("Bob");
    await begin(gm);
    await bob.run(`await ${FIGHT}.nextTurn()`);
    expect(lastNotice(bob)).toContain("The ships have the move");
    await gm.run(send({ type: "endTurn" }));
    await gm.run(`await ${FIGHT}.combatants.find(({ actor }) => actor.uuid === "${toma}").update({ initiative: -9 });
      await ${FIGHT}.update({ turn: ${FIGHT}.turns.length - 1 })`);
    await gm.leave();
    await bob.click(button(bob.tracker, "End Turn"));
    expect(await status(bob)).toBe("The ships' move");
    const back = await world.join("GM");
    await expect.poll(() => status(bob)).toBe("The ships' move · Squidship");

    await back.click(button(panel(back), "View the ships"));
    const wasp = await launch(back, "Wasp", { i: 12, j: 14 });
    await back.toggleCombat(wasp.token);
    await back.run(send({ type: "addCondition", ship: wasp.actor, kind: "grappled", subject: hammer.actor }));
    const plan = () =>
      back.run(`const { scene, flags, turns } = ${FIGHT};
        const { decks } = flags["wildspace-ships"].boarding;
        const under = ({ token }) => decks.findIndex(({ y, height }) => token.y >= y && token.y < y + height);
        const planks = scene.tiles.filter(({ texture }) => texture.src.endsWith("/plank.svg"));
        const isBarred = ({ x, y }) => scene.walls.some(({ c }) =>
          c[1] === c[3] && Math.abs(c[1] - y) <= 100 && Math.min(c[0], c[2]) < x && Math.max(c[0], c[2]) > x);
        return { crews: [...new Set(turns.filter(({ name }) => / (hand|marine) /.test(name)).map((row) => under(row) + row.name.split(" ")[0]))].sort(),
          gaps: new Set(planks.map(({ y }) => y)).size, barred: planks.some(({ x, y, width, height }) =>
            isBarred(game.release.generation > 13 ? { x, y } : { x: x + width / 2, y: y + height / 2 })) }`);
    await begin(back);
    expect(await plan()).toEqual({ crews: ["0Wasp", "1Hammership", "2Squidship"], gaps: 2, barred: false });
    await undo(back);
    expect(await plan()).toEqual({ crews: ["0Hammership", "1Squidship"], gaps: 1, barred: false });
    await begin(back);
    const places = await back.run(`return ${FIGHT}.scene.tokens.map(({ x, y }) => [x, y].join())`);
    expect([await wordsOf(panel(bob)), new Set(places).size]).toEqual([
      expect.stringMatching(/Wasp: \d+ standing/),
      places.length,
    ]);

    const during = counts(world);
    await back.click(button(panel(back), "End the deck fight"));
    await answer(back, { Squidship: true, Wasp: true }, "End the deck fight");
    expect(await wordsOf(bob.messages.last())).toMatch(/Squidship.*Yields.*Take the prize/);
    await undo(back);
    expect([counts(world), await sceneOf(bob), await status(bob)]).toEqual([
      during,
      expect.stringContaining("Deck fight"),
      "The ships' move · Squidship",
    ]);

    // A deleted ship leaves the others to fight on, and a deleted scene takes the copies with it.
    await back.delete(squid.token);
    await back.delete(await back.run(`return ${FIGHT}.scene.uuid`));
    await expect.poll(() => wordsOf(back.messages.last())).toContain("no winner");
    expect([
      await back.run(`return game.actors.some(({ name }) => / (marines|hands)$/.test(name))`),
      (await systemOf(back, hammer.actor)).crew.lost,
    ]).toEqual([false, 0]);
  });

  test("is played on the GM's own scene, begun once by two GMs, and ended before its battle", async () => {
    const { world, gm, squid, pirate, ilse, battle } = await grappled();
    const deck = await gm.createScene({ name: "Quarterdeck", active: false });
    const sheet = await openTab(gm, squid.token, "Deck");
    await gm.click(button(sheet, "Set up deck fights"));
    await answer(gm, { Marines: pirate, Scene: "Quarterdeck" }, "Save");
    await closeWindows(gm);
    const other = await world.join("GM");
    for (const seat of [gm, other]) await seat.click(button(seat.tracker, "Fight on deck"));
    for (const seat of [gm, other]) await seat.click(button(seat.dialog, "Begin the fight"));
    expect([await sceneOf(gm), counts(world)[2], lastNotice(other)]).toEqual([
      "Quarterdeck",
      2,
      expect.stringContaining("already in a deck fight"),
    ]);
    expect(await gm.run(`return ${rows("Squidship marine")}[0].actor.type`)).toBe("npc");

    await gm.click(button(rowOf(gm, "Ilse"), "Mark Defeated"));
    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    await answer(gm, {}, "End the deck fight");
    expect([(await gm.source(deck)).tokens, (await gm.source(ilse)).effects]).toEqual([[], []]);

    await begin(gm, { Scene: "Draw the decks", "Keep the map afterwards": true });
    await fell(gm, "Squidship marine", 1);
    await gm.delete(battle);
    expect([await marines(gm, squid.actor), counts(world).slice(1)]).toEqual([13, [3, 0]]);
  });

  test("waits for the GM's choice after a crossing, and leaves a hidden ship out", async () => {
    const { gm, hammer, squid } = await grappled();
    await gm.run(send({ type: "cross", ship: hammer.actor, target: squid.actor, who: ["post:deck"] }));
    await gm.run(send({ type: "endTurn" }));
    expect([await status(gm), await wordsOf(activeRow(gm))]).toEqual([
      expect.stringContaining("How are boardings"),
      expect.not.stringContaining("boarders"),
    ]);
    await gm.click(button(gm.tracker, "Use Wildspace's own deck fight"));
    expect([await panel(gm).count(), await wordsOf(activeRow(gm))]).toEqual([
      0,
      expect.stringContaining("boarders"),
    ]);

    await gm.update(squid.token, { hidden: true });
    await useMenu(gm, "Fight on deck");
    await answer(gm, {}, "Begin the fight");
    expect(
      await gm.run(
        `return JSON.stringify([${FIGHT}.scene.toObject(), ${FIGHT}.turns.map(({ name }) => name)])`,
      ),
    ).not.toContain("Squidship");
  });
});
