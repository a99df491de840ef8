import { expect, test } from "vitest";
import { NOTHING, playOn, shownTo, watchEffects } from "./effects.ts";
import { button, closeWindows, HIT, hullOf, nextTurn, sample, underWay } from "./helpers.ts";
import { crewedDuel } from "./module/hosts.ts";

const HEARD = ["environment stone.wav", "environment hit.wav"];

test("each seat is shown a shot as its card tells it, after the dice, once, and as that user has chosen", async () => {
  const { world, gm, ann, squid, fire } = await underWay();
  for (const seat of [gm, ann]) await watchEffects(seat);
  const shoot = async (seat = ann, control = fire) => {
    await world.rollNext(HIT);
    await seat.click(control);
  };
  const undo = () => gm.click(button(gm.messages.last(), "Undo"));

  await ann.run(
    `game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((land) => (globalThis.land = land)) };`,
  );
  await shoot();
  expect([await hullOf(gm, squid), (await playOn(ann)).sprites, await shownTo(ann)]).toEqual([43, 0, []]);
  await ann.run("land(); game.dice3d = undefined;");
  expect(await playOn(gm)).toMatchObject({ words: ["−2"], sounds: HEARD, left: false });
  expect(await playOn(ann)).toMatchObject({ words: ["Hit"], sounds: HEARD, left: false });
  const hullIn = async (seat) =>
    (await shownTo(seat)).map((events) => events.find(({ type }) => type === "hull").after);
  expect([await hullIn(gm), await hullIn(ann)]).toEqual([[{ value: 43, max: 45 }], [undefined]]);

  await undo();
  expect([await playOn(ann), await shownTo(ann)]).toEqual([NOTHING, []]);

  await ann.setRollMode("blind");
  await shoot();
  expect([await playOn(ann), await shownTo(ann), (await playOn(gm)).words]).toEqual([NOTHING, [], ["−2"]]);
  await undo();
  await ann.setRollMode("public");
  await gm.setRollMode("gm");
  await gm.run(
    `await game.system.api.send({ type: "harm", target: "${squid.actor}", name: "Reef", damage: "40" })`,
  );
  expect([await playOn(ann), await shownTo(ann), (await playOn(gm)).sounds]).toEqual([
    NOTHING,
    [],
    ["environment hit.wav"],
  ]);
  await undo();

  const settings = await ann.openSettings();
  await settings.getByLabel("Battle effects").selectOption("Off");
  await ann.click(button(settings, "Save Changes"));
  await gm.run(
    `await game.settings.set("wildspace", "sound", false); await game.settings.set("core", "photosensitiveMode", true);`,
  );
  await shoot();
  expect([await playOn(ann), (await shownTo(ann)).length]).toEqual([{ ...NOTHING, sounds: HEARD }, 1]);
  expect(await playOn(gm)).toEqual({ ...NOTHING, words: ["−2"], sprites: 1 });

  await gm.reload();
  await watchEffects(gm);
  expect(await playOn(gm)).toEqual(NOTHING);
});

test("a self-flown ship is shown along its course until a click, and a burning one smokes unless it is hidden", async () => {
  const { world, gm, ann, squid } = await underWay();
  await closeWindows(ann);
  await gm.update(squid.actor, { system: { speed: 3 } });
  await nextTurn(gm);
  await watchEffects(ann);
  const token = `(await fromUuid("${squid.token}")).object`;
  const art = () =>
    ann.run<number[]>(`const { x, y } = ${token}.mesh.position; return [x, y].map(Math.round);`);
  const start = await art();
  await gm.click(button(await gm.openSheet(squid.token), "Autopilot"));
  const end = await art();
  expect(end).not.toEqual(start);

  // It fires a catapult from where it lay, and sails when the stone has landed.
  expect([(await playOn(ann, 500)).sounds, await art()]).toEqual([["environment stone.wav"], start]);
  await playOn(ann, 250);
  expect([start, end]).not.toContainEqual(await art());
  await ann.page.locator("#board").click({ position: { x: 300, y: 300 } });
  expect(await playOn(ann, 50)).toMatchObject({ words: [], left: false });
  await world.settled();
  expect(await art()).toEqual(end);

  await gm.run(`await game.system.api.send({ type: "addCondition", ship: "${squid.actor}", kind: "fire" })`);
  expect((await playOn(ann, 50)).sprites).toBeGreaterThan(10);
  await gm.update(squid.token, { hidden: true });
  expect((await playOn(ann, 50)).sprites).toBe(0);
});

test("a galleon's plan shows a blow on the module that took it", async () => {
  const { gm } = await sample(/^Lamp oil/);
  const uuid = await gm.run<string>("return game.combat.combatants.contents[0].actor.uuid");
  const sheet = await gm.openSheet(uuid);
  await watchEffects(gm);
  const tile = sheet.locator(".ws-tile").first();
  const module = await tile.getAttribute("value");
  await gm.run(
    `await game.system.api.send(${JSON.stringify({ type: "damageModule", ship: uuid, module, damage: "1" })})`,
  );
  await playOn(gm, 100);
  const opacity = await tile.evaluate((element) => {
    const overlay = document.querySelector("canvas.ws-effects");
    const [own, all] = [element, overlay].map((one) => one.getBoundingClientRect());
    const centre = [own.x + own.width / 2 - all.x, own.y + own.height / 2 - all.y];
    return overlay.getContext("2d").getImageData(...centre, 1, 1).data[3];
  });
  expect(opacity).toBeGreaterThan(50);
  await playOn(gm);
  expect(await sheet.locator("canvas").count()).toBe(0);
});

test("the module shows a wreck, and finds its own sounds", async () => {
  const { gm, hammer, squid } = await crewedDuel("dnd5e");
  await gm.update(squid.actor, { system: { hull: { value: 1 } } });
  await watchEffects(gm);
  const volley = { type: "volley", ship: hammer.actor, target: squid.actor, dice: { attack: [15] } };
  await gm.run(`await game.modules.get("wildspace-ships").api.send(${JSON.stringify(volley)})`);
  expect(await playOn(gm)).toMatchObject({
    words: ["−1", "Wrecked"],
    sounds: [...HEARD, "environment wreck.wav"],
  });
});
