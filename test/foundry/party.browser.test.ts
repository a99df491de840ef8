// One whole evening, from the seats of a party in which nobody owns a ship.
import { expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import { createCharacter, postWindow, describePackages } from "./module/hosts.ts";
import {
  activeRow,
  answer,
  beginBattle,
  button,
  closeWindows,
  d20s,
  hire,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  nextTurn,
  openTab,
  seatCrew,
  steer,
  systemOf,
  wordsOf,
} from "./helpers.ts";

/** Each ship's gold and Spice, by its token, and the hands aboard both. */
function ledger(seat: Seat, ...tokens: string[]) {
  return seat.run(`
    const ships = ${JSON.stringify(tokens)}.map((uuid) => fromUuidSync(uuid).actor);
    const spice = ({ items }) => items.filter(({ name }) => name === "Spice").map(({ system }) => system.quantity);
    const posts = ships.flatMap(({ _source }) => Object.values(_source.system.posts));
    return {
      gold: ships.map(({ system }) => system.stores.gold),
      spice: ships.map(spice),
      hands: posts.reduce((all, post) => all + (post?.hands ?? 0), 0),
    };`);
}

describePackages((options, name) => {
  test("the party fights, boards, keeps its prize, trades and fights again", async () => {
    const inModule = name === "the module";
    const world = await newWorld(options);
    const gm = await joinAsGM(world);
    await gm.createScene({ grid: { type: 4, distance: 300 } });
    const hammer = await launch(gm, "Hammership", { i: 12, j: 14 }, { actorLink: true });
    const squid = await launch(gm, "Squidship", { i: 13, j: 14 }, { rotation: 180 });
    const captain = await (inModule
      ? createCharacter(gm, "dnd5e", "Ilse")
      : hire(gm, "Captain Ysolde Marrow"));
    await gm.grant(captain, { userId: world.userId("Ann") }, "OWNER");
    await seatCrew(gm, hammer.actor, captain, "Captain");
    await gm.update(hammer.actor, {
      system: { speed: 0, stores: { gold: 1000 }, posts: { deck: { hands: 6 } } },
    });
    await gm.update(squid.actor, { system: { speed: 0, stores: { gold: 700 } } });
    const lot = {
      name: "Spice",
      type: inModule ? "wildspace-ships.cargo" : "cargo",
      system: { quantity: 10, price: 100 },
    };
    await gm.run(
      `await fromUuidSync("${squid.actor}").createEmbeddedDocuments("Item", [${JSON.stringify(lot)}])`,
    );
    await beginBattle(world, gm, hammer, squid);
    const ann = await world.join("Ann");
    await ann.target(squid.token);
    const openPost = async () => {
      const sheet = await ann.openSheet(captain);
      if (!inModule) return sheet;
      await ann.click(button(sheet, "Open your Post"));
      await ann.run(`await fromUuidSync("${captain}").sheet.close()`);
      return postWindow(ann);
    };
    const post = await openPost();

    await ann.click(button(post, "End turn"));
    expect(await wordsOf(ann.dialog)).toMatch(/Bow heavy catapult.* not fired\. End the turn anyway\?/);
    await ann.click(button(ann.dialog, "No"));
    await ann.click(button(post, "Fire at will"));
    await world.rollNext(d20s(1, 1));
    await ann.click(button(post, "End turn"));
    expect(await wordsOf(ann.messages.last())).toContain("Bow heavy catapult");
    expect(await activeRow(ann).locator(".name").innerText()).toBe("Squidship");

    await nextTurn(gm);
    await ann.click(button(post, "Fire at will"));
    await steer(ann, post, "Ahead");
    await world.rollNext(d20s(1));
    await ann.click(button(post, /^Fire Aft heavy ballista/));
    await world.rollNext(d20s(20, 20, 20, 20, 20, 20));
    await ann.click(button(post, /^Grapple/));
    await ann.click(button(post, "Cross to a ship"));
    await answer(ann, { "6 ": true }, "Cross");
    expect((await systemOf(gm, hammer.actor)).posts.party1).toMatchObject({ named: [captain], hands: 6 });

    await gm.click(button(await gm.openSheet(squid.token), "Surrender"));
    await gm.click(button(gm.dialog, "Surrender"));
    await ann.click(button(post, "Take the prize"));
    expect((await systemOf(gm, squid.actor)).side).toBe("friendly");
    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    const books = (seat: Seat) => ledger(seat, hammer.token, squid.token);
    const { hands } = await books(ann);
    await Promise.all([closeWindows(gm), closeWindows(ann)]);

    await ann.click(button(ann.messages.filter({ hasText: "Prize: Squidship" }), "Keep"));
    await answer(ann, { "Prize crew": "4", "Its own crew serve on": true }, "Keep");
    const prize = await ann.run<string>(`return fromUuidSync("${squid.token}").actor.uuid`);
    await gm.click(button(await gm.openDirectory("actors"), "Encounter"));
    await gm.page.locator(".ws-party").waitFor();
    expect(await gm.page.locator(".ws-party input:checked").count()).toBe(2);
    await closeWindows(gm);
    const prizeHold = await openTab(ann, prize, "Hold");
    const cards = [];
    const noteCard = async () => cards.push(await gm.messages.count());
    await noteCard();
    for (const quantity of ["3", "2"]) {
      await ann.click(button(prizeHold, "Move Spice"));
      await answer(ann, { Quantity: quantity }, "Move");
      await noteCard();
    }
    await ann.run(`await fromUuidSync("${prize}").sheet.close()`);
    await ann.click(button(await openTab(ann, hammer.actor, "Hold"), "Sell Spice"));
    await answer(ann, {}, "Sell");
    await noteCard();
    const traded = { gold: [1500, 700], spice: [[], [5]], hands };
    expect(await books(ann)).toEqual(traded);

    // Each of the earlier cards has been built on, so it is refused, and nothing changes.
    const [keep, firstMove, secondMove, sale] = cards.map((count) =>
      button(gm.messages.nth(count - 1), "Undo"),
    );
    for (const undo of [secondMove, keep, firstMove]) {
      gm.notifications.length = 0;
      await gm.click(undo);
      expect([lastNotice(gm), await books(ann)]).toEqual([expect.stringMatching(/first/), traded]);
    }
    for (const undo of [sale, secondMove]) await gm.click(undo);
    const kept = { gold: [1000, 700], spice: [[3], [7]], hands };
    expect(await books(ann)).toEqual(kept);

    await gm.click(button(await openTab(gm, hammer.actor, "Hold"), "Voyage"));
    await answer(gm, { Days: "30" }, "Set sail");
    // A month's wages are 4 gp for each average hand.
    const paid = Object.values<{ hands: number }>((await systemOf(gm, hammer.actor)).posts).map(
      (one) => 4 * one.hands,
    );
    const sailed = { ...kept, gold: [paid.reduce((purse, wages) => purse - wages, 1000), 700] };
    const cardsBefore = await gm.messages.count();
    const wasp = await launch(gm, "Wasp", { i: 19, j: 14 });
    await beginBattle(world, gm, hammer, wasp);
    for (const seat of [gm, ann]) await seat.reload();
    await steer(ann, await openPost(), "Ahead");
    expect((await gm.tokenPlace(hammer.token)).i).toBe(14);
    expect([await books(gm), await books(ann), ann.notifications]).toEqual([sailed, sailed, []]);

    await gm.click(button(gm.messages.nth(cardsBefore - 1), "Undo"));
    expect([lastNotice(gm), await books(gm)]).toEqual([expect.stringMatching(/clock back while/), sailed]);
    await nextTurn(gm);
    await gm.click(button(gm.messages.nth(cardsBefore), "Undo"));
    expect(lastNotice(gm)).toMatch(/has no card\. Take it back with Previous Turn/);
  });
});
