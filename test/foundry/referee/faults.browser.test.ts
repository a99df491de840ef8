import { expect, test } from "vitest";
import type { Seat } from "../../double/seat.ts";
import {
  activeRow,
  beginBattle,
  button,
  closeWindows,
  duel,
  duelAlone,
  hire,
  HIT,
  hullOf,
  joinAsGM,
  lastNotice,
  launch,
  nextTurn,
  openTab,
  seatCrew,
  shots,
  systemOf,
  underWay,
} from "../helpers.ts";
import { typeOver } from "../typist.ts";

test("a double click fires once, ends one turn and skips one round, but steers twice", async () => {
  const { world, gm, ann, hammer, squid, sheet, fire } = await underWay();
  await world.rollNext(HIT);
  for (const control of [fire, button(sheet, /^Ahead/), button(sheet, "End turn")]) {
    await control.dblclick();
    await world.settled();
  }
  expect([await shots(gm), await hullOf(gm, squid), (await gm.tokenPlace(hammer.token)).i]).toEqual([
    1, 43, 14,
  ]);
  expect(await activeRow(gm).innerText()).toContain("Squidship");
  expect(ann.notifications).toEqual([]);

  await gm.run("await Promise.all([game.combat.nextRound(), game.combat.nextRound()])");
  expect(await gm.run("return game.combat.round")).toBe(2);
});

test("players who act at once are ruled on in turn, with two GMs and a second tab connected", async () => {
  const { world, gm, ann, hammer, squid } = await duel({
    users: { GM: "gm", Second: "gm", Ann: "player", Bob: "player" },
  });
  const [second, bob] = [await world.join("Second"), await world.join("Bob")];
  const gunner = await hire(gm, "Gunner Brunna Flint", bob);
  await seatCrew(gm, hammer.actor, gunner, "Bow heavy catapult");
  const otherTab = await joinAsGM(world);
  await beginBattle(world, gm, hammer, squid);
  for (const seat of [ann, bob, second]) await seat.target(squid.token);
  const [own, post, guest] = [
    await ann.openSheet(hammer.token),
    await bob.openSheet(gunner),
    await second.openSheet(hammer.token),
  ];

  // Three clicks for two weapons, each of which hits for 2, and the gunner's for 2 more.
  await world.rollNext([...HIT, ...HIT]);
  const clicks = [button(own, "Fire Midships"), button(post, "Fire Bow"), button(guest, "Fire Bow")];
  await Promise.all(clicks.map((control) => control.dispatchEvent("click")));
  await world.settled();
  for (const seat of [gm, otherTab, ann])
    expect([await shots(seat), await hullOf(seat, squid)]).toEqual([2, 39]);
  expect([...bob.notifications, ...second.notifications].map(({ text }) => text)).toEqual([
    expect.stringContaining("is ready in round"),
  ]);

  // The referee's tab is closed, and the GM's other tab takes over.
  await otherTab.leave();
  await button(own, "End turn").click();
  await expect.poll(() => activeRow(ann).innerText()).toContain("Squidship");
  await world.settled();
});

test("a command that is cut short is finished once, at the next start", async () => {
  const { world, gm, ann, hammer, squid, fire } = await underWay();
  await world.rollNext(HIT);
  world.cutOff(gm, { afterWrites: 1 });
  await ann.click(fire);
  expect(await hullOf(ann, squid)).toBe(45);
  await gm.reload();
  expect([await hullOf(ann, squid), await shots(ann)]).toEqual([43, 1]);
  expect(Object.values((await systemOf(ann, hammer.actor)).loading)).toMatchObject([{ loaded: false }]);
});

test("a second GM finishes the command of one who leaves in the middle of it", async () => {
  const { world, gm, ann, hammer, squid } = await duel({ users: { GM: "gm", Second: "gm", Ann: "player" } });
  const second = await world.join("Second");
  await closeWindows(second);
  const [leaver, stayer] = (await gm.run("return game.user.isActiveGM")) ? [gm, second] : [second, gm];
  await ann.target(squid.token);
  await world.rollNext(HIT);
  world.cutOff(leaver, { afterWrites: 2 });
  await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
  expect([await shots(stayer), await hullOf(stayer, squid)]).toEqual([1, 43]);
});

test("a double click on the tracker passes one turn, and a deleted token's sidebar Actor does not stand down", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  const wasp = await launch(gm, "Wasp", { i: 5, j: 5 });
  await beginBattle(world, gm, hammer, squid, wasp);
  await button(gm.tracker, "Next Turn").dblclick({ delay: 90 });
  await world.settled();
  expect(await activeRow(gm).innerText()).toContain("Squidship");

  const base = await gm.run<string>(`return (await fromUuid("${wasp.token}")).baseActor.uuid`);
  await gm.update(base, { system: { speed: 1 } });
  await gm.delete(wasp.token);
  expect((await systemOf(gm, base)).speed).toBe(1);
});

test("a change to the hull that is typed while a shot's dice are falling is made after the shot", async () => {
  const { world, gm, ann, squid, fire } = await underWay();
  const hull = (await openTab(gm, squid.token, "Construction")).getByLabel("Hull points", { exact: true });
  await gm.run(
    `Object.defineProperty(game, "dice3d", { value: { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (globalThis.land = resolve)) } });`,
  );
  await world.rollNext(HIT);
  await ann.click(fire);
  await typeOver(hull, "-5\n");
  await gm.run("land()");
  expect(await hullOf(gm, squid)).toBe(45 - 2 - 5);
});

test("the battle goes on after the chat log is cleared and an item and the active token are deleted", async () => {
  const { world, gm, ann, hammer, squid, sheet, fire } = await underWay();
  await world.rollNext(HIT);
  await ann.click(fire);
  await nextTurn(gm);
  await gm.run("await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
  await gm.click(button(gm.tracker, "Previous Turn"));
  await gm.click(button(gm.dialog, "Undo and step back"));
  expect([await activeRow(ann).innerText(), await hullOf(gm, squid)]).toEqual([
    expect.stringContaining("Hammership"),
    43,
  ]);

  await world.rollNext(HIT);
  await ann.click(button(sheet, "Fire Midships"));
  await gm.run(`await (await fromUuid("${hammer.actor}")).items.getName("Midships heavy catapult").delete()`);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await hullOf(gm, squid)).toBe(43);

  await nextTurn(gm);
  await gm.delete(squid.token);
  expect(await sheet.innerText()).toContain("No other ship is in sight");
  await nextTurn(gm);
  expect(await activeRow(ann).innerText()).toContain("Hammership");
  expect(gm.notifications).toEqual([]);
});

test("forged and malformed messages change nothing", async () => {
  const { world, gm, ann, hammer, squid, fire } = await underWay();
  const bob = await world.join("Bob");
  const volley = { type: "volley", ship: hammer.actor, target: squid.actor };
  const request = (id: string, action: unknown, more = {}) => ({
    kind: "request",
    id,
    mode: "public",
    combat: null,
    scene: null,
    action,
    ...more,
  });
  const emit = (seat: Seat, messages: unknown[]) =>
    seat.run(
      `for (const message of ${JSON.stringify(messages)}) game.socket.emit("system.wildspace", message?.kind ? { sent: game.time.serverTime, ...message } : message)`,
    );
  world.writes.length = 0;
  await emit(bob, [
    null,
    "fire",
    [],
    { kind: "request" },
    { kind: "reply", id: "a", refusal: { refused: "gmOnly", values: {} } },
    request("a", volley, { user: gm.userId, sender: gm.userId }),
    request("b", { ...volley, override: true }),
    request("c", { type: "harm", target: hammer.actor, name: "Meteor", damage: "9999" }),
    request("d", { type: "rewind", wholeRound: true }),
    request("e", { type: "autopilot", ship: squid.actor }),
    request("f", { type: "volley", ship: "__proto__", target: 7 }),
    request("g", { type: "constructor" }),
  ]);
  await emit(ann, [
    request("h", { type: "reload", ship: hammer.actor, weapon: "x", override: true }),
    request("i", volley, { sent: 0 }),
  ]);
  expect(world.writes).toEqual([]);

  const step = request("j", { type: "steer", ship: hammer.actor, steps: ["ahead"] });
  await emit(ann, [step, step]);
  expect((await gm.tokenPlace(hammer.token)).i).toBe(13);
  await world.rollNext(HIT);
  await ann.click(fire);
  expect([await hullOf(gm, squid), lastNotice(ann)]).toEqual([43, undefined]);
});

test("markup in every name stays text", async () => {
  const markup = (kind: string) => `<img class="injected" src="x" onerror="throw Error('ran')">${kind}`;
  const { world, gm, ann, hammer, squid } = await duel();
  const mage = await hire(gm, "Mage Ilvane Sorrel", ann);
  await seatCrew(gm, hammer.actor, mage, "Deck");
  await gm.update(mage, {
    name: markup("mage"),
    system: { attacks: { fireball: { name: markup("spell") } } },
  });
  for (const { token, actor } of [hammer, squid]) {
    await gm.update(token, { name: markup("token") });
    await gm.update(actor, {
      name: markup("ship"),
      system: { side: markup(token), conditions: { c1: { kind: "note", cause: markup("cause") } } },
    });
    await gm.run(
      `for (const item of (await fromUuid("${actor}")).items) await item.update({ name: ${JSON.stringify(markup("weapon"))} })`,
    );
  }
  await beginBattle(world, gm, hammer, squid);
  await gm.target(squid.token);
  const sheet = await gm.openSheet(hammer.token);
  for (const name of ["Fire all that bear", /spell/, "Begin a deck fight"])
    await gm.click(button(sheet, name).first());
  await button(sheet, /^Fire <img/)
    .first()
    .click({ force: true });
  await gm.click(button(sheet, "Cross to a ship"));
  await ann.openSheet(mage);
  for (const seat of [gm, ann]) {
    expect(await seat.page.locator(".injected").count()).toBe(0);
    expect(await seat.chat.innerText()).toContain(markup("weapon"));
    expect(await seat.chat.innerText()).toContain(markup("spell"));
  }
  expect(await gm.run("return game.messages.some(({ content }) => content.includes('<img'))")).toBe(false);
  expect(lastNotice(gm)).toContain(markup("weapon"));
});
