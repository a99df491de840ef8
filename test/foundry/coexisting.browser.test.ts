// What Foundry and other packages do to our documents and windows behind our back.
import { expect, onTestFinished, test } from "vitest";
import { inHost } from "./module/hosts.ts";
import {
  activeRow,
  beginBattle,
  begunAlone,
  button,
  duel,
  duelAlone,
  launch,
  nextTurn,
  rowOf,
  showTab,
  systemOf,
  wordsOf,
} from "./helpers.ts";

test("other modules' wrappers of Combat run in a battle, and their trackers leave out a hidden token", async () => {
  const { world, gm, ann, hammer, squid } = await duel(inHost("dnd5e"), { grid: { type: 4, distance: 300 } });
  await gm.run(`
    globalThis.wrapped = [];
    for (const name of ["startCombat", "nextTurn"]) {
      const inner = Combat.prototype[name];
      Combat.prototype[name] = async function (...args) {
        const combat = await inner.apply(this, args);
        wrapped.push(name + " " + combat.combatant.name);
        return combat;
      };
    }`);
  await beginBattle(world, gm, hammer, squid);
  await nextTurn(gm);
  expect(await gm.run("return wrapped")).toEqual(["startCombat Hammership", "nextTurn Squidship"]);
  // The rules rolled the initiative, so both went through the referee.
  expect(await gm.run("return game.combat.turns.map(({ initiative }) => initiative > 0)")).toEqual([
    true,
    true,
  ]);

  for (const { token } of [hammer, squid]) await gm.update(token, { hidden: true });
  const listed = "return game.combat.turns.filter(({ visible }) => visible).map(({ name }) => name)";
  expect([await ann.run(listed), await gm.run(listed)]).toEqual([
    ["Hammership"],
    ["Hammership", "Squidship"],
  ]);
});

test("a skull on a token takes its ship out of the battle, and goes when the ship is revived", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  const wasp = await launch(gm, "Wasp", { i: 10, j: 10 });
  await beginBattle(world, gm, hammer, squid, wasp);
  const actor = (ship) => `(await fromUuid("${ship.actor}"))`;
  const toggleSkull = (ship) => gm.run(`await ${actor(ship)}.toggleStatusEffect("dead")`);
  const hasSkull = (ship) => gm.run(`return ${actor(ship)}.statuses.has("dead")`);
  const send = (command) => gm.run(`await game.system.api.send(${JSON.stringify(command)})`);

  await toggleSkull(squid);
  await nextTurn(gm);
  expect(await wordsOf(activeRow(gm))).toContain("Wasp");
  await nextTurn(gm);
  await toggleSkull(squid);
  await nextTurn(gm);
  expect(await wordsOf(activeRow(gm))).toContain("Squidship");

  const wreck = async (ship) => {
    await send({ type: "harm", target: ship.actor, name: "Meteor", damage: "900" });
    await toggleSkull(ship);
    expect([(await systemOf(gm, ship.actor)).hull.value, await hasSkull(ship)]).toEqual([0, true]);
  };
  await wreck(wasp);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect([await hasSkull(wasp), await rowOf(gm, "Wasp").getAttribute("class")]).toEqual([
    false,
    expect.not.stringContaining("defeated"),
  ]);

  await wreck(wasp);
  await gm.update(wasp.actor, { system: { hull: { value: 5 } } });
  expect(await hasSkull(wasp)).toBe(false);

  await wreck(hammer);
  await gm.click(button(gm.tracker, "End Combat"));
  await gm.click(button(gm.dialog, "Yes"));
  await send({ type: "dock", ship: hammer.actor });
  expect([(await systemOf(gm, hammer.actor)).hull.value, await hasSkull(hammer)]).toEqual([60, false]);
});

test("a purchase is undone though the server rewrote its description, but not once notes are added", async () => {
  const { gm, hammer } = await duelAlone();
  const description = "<P onclick='x'>Ann&#x27;s caf&eacute;<br><script>gone()</script>";
  const bought = `(await fromUuid("${hammer.actor}")).items.getName("Keepsake")`;
  const buy = () =>
    gm.run(`
      const { format, ...figures } = (await fromUuid("${hammer.actor}")).itemTypes.weapon[0].toObject().system;
      const weapon = { ...figures, name: "Keepsake", stowed: true, description: ${JSON.stringify(description)} };
      await game.system.api.send({ type: "buy", ship: "${hammer.actor}", weapon, gold: 0 });
      return ${bought}.system.description`);
  const undo = async () => {
    await gm.click(button(gm.messages.filter({ hasText: "Keepsake" }).last(), "Undo"));
    return gm.run(`return !${bought}`);
  };
  expect(await buy()).toBe("<p>Ann's café<br /></p>");
  expect(await undo()).toBe(true);

  await buy();
  await gm.run(
    `await ${bought}.update({ "system.description": "<p>Ann's café. It is haunted by Zyx.</p>" })`,
  );
  expect(await undo()).toBe(false);
});

test("a detached sheet keeps its dialogs, its typing and its single clicks", async () => {
  const { world, gm, hammer } = await begunAlone({ generation: 14 });
  await gm.openSheet(hammer.token);
  const app = `(await fromUuid("${hammer.actor}")).sheet`;
  const [popup] = await Promise.all([gm.page.waitForEvent("popup"), gm.run(`await ${app}.detachWindow()`)]);
  onTestFinished(() => popup.close());
  popup.setDefaultTimeout(8000);
  const [sheet, dialogs] = [popup.locator(".ws-sheet"), popup.locator("dialog")];

  await button(sheet, "Surrender").dblclick();
  await world.settled();
  expect([await dialogs.count(), await gm.dialog.count()]).toEqual([1, 0]);
  await gm.click(button(dialogs, "Cancel"));

  // The same change typed twice is two edits, in a field whose node belongs to the other window.
  await showTab(gm, sheet, "Construction");
  const hull = sheet.locator("input[name='system.hull.value']").first();
  await hull.evaluate((field) => field.replaceWith(field.ownerDocument.importNode(field)));
  for (const change of ["-5", "-5"]) {
    await hull.fill(change);
    await hull.press("Enter");
    await world.settled();
  }
  expect((await systemOf(gm, hammer.actor)).hull.value).toBe(50);
  expect(await hull.evaluate((field) => (field as HTMLInputElement).selectionStart)).toBe(0);

  await gm.run(`await ${app}.minimize()`);
  expect(await sheet.evaluate((frame) => getComputedStyle(frame).minWidth)).not.toBe("440px");
  await gm.run(`await ${app}.close()`);
  await gm.click(button(gm.tracker, "Next Turn"));
  await gm.click(button(gm.tracker, "Previous Turn"));
  expect(await gm.dialog.count()).toBe(1);
});

test("a host that draws its messages in getHTML goes on doing so, beside our cards", async () => {
  const { gm, hammer } = await duelAlone(inHost("pf1"), { grid: { type: 4, distance: 300 } });
  await gm.run(`
    await ChatMessage.implementation.create({ content: "Hail" });
    await game.modules.get("wildspace-ships").api.send({ type: "harm", target: "${hammer.actor}", name: "Meteor", damage: "5d10" })`);
  expect([await gm.chat.locator("li.pf1").count(), await gm.chat.locator(".ws-card").count()]).toEqual([
    2, 1,
  ]);
});
