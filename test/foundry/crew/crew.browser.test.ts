import { expect, test } from "vitest";
import {
  answer,
  button,
  closeWindows,
  duel,
  edit,
  hire,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  openTab,
  postOn,
  showTab,
  systemOf,
  wordsOf,
} from "../helpers.ts";

/** Looks at the bow catapult's button on one tab, and goes back to another. */
async function bonusOn(seat, sheet, tab: string, back: string) {
  await showTab(seat, sheet, tab);
  const bonus = await sheet.getByLabel("Fire Bow heavy catapult").textContent();
  await showTab(seat, sheet, back);
  return bonus;
}

test("a ship's owner seats, promotes and unseats crew, and nameless hands make room", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const captain = await hire(gm, "Captain Ysolde Marrow", ann);
  const gunner = await hire(gm, "Gunner Brunna Flint", ann);
  const helmsman = await hire(gm, "Helmsman Oren Vash", ann);
  await ann.target(squid.token);
  const sheet = await openTab(ann, hammer.token, "Crew");
  const [bow, helm] = [postOn(sheet, "Bow heavy catapult"), postOn(sheet, "Helm")];
  const deck = () => postOn(sheet, "Deck").getByLabel("Hands").inputValue();
  const bowBonus = () => bonusOn(ann, sheet, "Bridge", "Crew");

  // Of 48 aboard, 14 work the weapons, 1 the helm, 1 is the relief and 1 keeps lookout.
  expect(await deck()).toBe("31");
  await ann.drop(captain, bow);
  await ann.drop(gunner, bow);
  expect(await wordsOf(bow)).toMatch(/5\/5 Captain Ysolde Marrow 58\/58 hp · leads Gunner.* Hands 3/);
  expect([await deck(), await bowBonus()]).toEqual(["33", expect.stringContaining("+4")]);
  await ann.click(button(bow, "Put Gunner Brunna Flint first"));
  expect(await bowBonus()).toContain("+5");

  // Two untrained hands cost 2 to hit.
  await edit(world, bow.getByLabel("Untrained"), "2");
  expect(await bowBonus()).toContain("+3");
  await ann.click(button(bow, "Send a hand to the deck"));
  expect([await wordsOf(bow), await deck()]).toEqual([expect.stringContaining("4/5"), "34"]);
  await ann.click(button(bow, "Bring a hand from the deck"));
  await ann.click(button(bow, "Put Gunner Brunna Flint ashore"));
  expect(await wordsOf(bow)).toMatch(/5\/5 Captain Ysolde Marrow 58\/58 hp · leads Hands 4/);

  // The helm has one seat, and caster level 8 at a major helm is SR 4.
  await ann.drop(captain, helm);
  await ann.drop(helmsman, helm);
  expect(await wordsOf(postOn(sheet, "Relief helm"))).toContain("Captain Ysolde Marrow");
  expect(await wordsOf(bow)).toMatch(/5\/5 Hands 5/);
  await showTab(ann, sheet, "Bridge");
  expect(await wordsOf(sheet)).toMatch(/ SR 4 .*Helmsman Oren Vash/);

  // Nobody serves on two ships.
  await gm.drop(helmsman, await openTab(gm, squid.token, "Crew"));
  expect((await systemOf(gm, hammer.actor)).posts.helm).toMatchObject({ named: [], hands: 1 });
  expect((await systemOf(gm, squid.actor)).posts.deck.named).toEqual([helmsman]);
  world.writes.length = 0;
  await ann.drop(helmsman, sheet);
  expect([lastNotice(ann), world.writes]).toEqual([
    expect.stringContaining("serves on a ship that you do not own"),
    [],
  ]);
});

test("hurt hands are healed from the Crew tab", async () => {
  const { gm, ann, hammer } = await duel();
  await gm.update(hammer.actor, { system: { posts: { deck: { wounds: [3, 1] } } } });
  const deck = postOn(await openTab(ann, hammer.token, "Crew"), "Deck");
  expect(await wordsOf(deck)).toContain("2 hurt");
  await ann.click(button(deck, "Heal"));
  expect((await systemOf(gm, hammer.actor)).posts.deck.wounds).toEqual([]);
});

test("seating a player's crew offers to link the ship and to let the player observe it", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  await gm.createScene();
  const bob = await world.join("Bob");
  const wasp = await launch(gm, "Wasp", { i: 12, j: 14 }, { name: "Stinger" });
  await gm.update(wasp.actor, { system: { hull: { value: 12 } } });
  const gunner = await hire(gm, "Gunner Sethis Reed", bob);
  const post = await bob.openSheet(gunner);
  expect(await wordsOf(post)).toContain("Not aboard a ship");

  await gm.drop(gunner, postOn(await openTab(gm, wasp.token, "Crew"), "Dorsal heavy ballista"));
  expect(await wordsOf(gm.dialog)).toMatch(/Let Bob observe the ship Link the token/);
  await answer(gm, {}, "Save");
  const { actorLink, actorId } = await gm.source<{ actorLink: boolean; actorId: string }>(wasp.token);
  expect(actorLink).toBe(true);
  expect(await gm.source(`Actor.${actorId}`)).toMatchObject({
    name: "Stinger",
    ownership: { [bob.userId]: 2 },
    system: { hull: { value: 12 } },
  });
  expect(await wordsOf(post)).toMatch(/DORSAL HEAVY BALLISTA Stinger Hull 12\/18/);
  await closeWindows(gm);

  // Declined, the offer changes nothing. Crew from a compendium are imported.
  const eel = await launch(gm, "Eel", { i: 12, j: 16 });
  await gm.drop(await gm.packEntry("crew", "Lookout Wren Halloway"), await gm.openSheet(eel.token));
  await answer(gm, {}, "Cancel");
  expect(await gm.source(eel.token)).toMatchObject({ actorLink: false });
  expect((await systemOf(gm, eel.actor)).posts.deck.named).toEqual([expect.stringMatching(/^Actor\./)]);
  await closeWindows(gm);

  // From the directory, the ship's one token is linked too, and keeps its damage.
  for (const [name, hull] of [
    ["Viper", 30],
    ["Galleon", 25],
  ] as const) {
    const base = await gm.importEntry(await gm.packEntry("ships", name));
    const { token, actor } = await gm.placeActor(base, { i: 14, j: 14 });
    await gm.update(actor, { system: { hull: { value: hull } } });
    await gm.drop(await gm.packEntry("crew", "Loader Pim Tallow"), await gm.openSheet(base));
    await answer(gm, {}, "Save");
    expect(await gm.source(base)).toMatchObject({ prototypeToken: { actorLink: true } });
    expect(await gm.source(token), name).toMatchObject({ actorLink: true });
    expect((await systemOf(gm, base)).hull.value).toBe(hull);
    await closeWindows(gm);
  }
});

test("a crew member made from nothing learns feats, which warn of their prerequisites and count at the post", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const tam = await gm.create("Actor", { type: "crew", name: "Tam" });
  await gm.grant(tam, ann, "OWNER");
  await ann.target(squid.token);
  await ann.drop(tam, postOn(await openTab(ann, hammer.token, "Crew"), "Bow heavy catapult"));
  await closeWindows(ann);
  const sheet = await openTab(ann, tam, "Figures");
  const bonus = () => bonusOn(ann, sheet, "Post", "Figures");
  const learn = async (name: string) => {
    await ann.drop(await ann.packEntry("feats", name), sheet);
    expect(await wordsOf(sheet)).toContain("Open it and choose its weapons.");
    const feat = ann.page.locator(".application.sheet").last();
    await feat.getByLabel("Weapons").selectOption("Catapult");
    await world.settled();
    await ann.click(button(feat, "Close"));
  };

  expect(await bonus()).toContain("+3");
  await learn("Heavy Weapon Proficiency");
  expect(await bonus()).toContain("+4");
  await learn("Heavy Weapon Focus");
  expect(await bonus()).toContain("+5");
  expect(await wordsOf(sheet)).toContain("4 ranks in Profession (siege engineer)");
  await edit(world, sheet.getByLabel("Siege engineer ranks"), "4");
  expect(await wordsOf(sheet)).not.toContain("4 ranks in Profession");
  await ann.click(button(sheet, "Remove Heavy Weapon Focus"));
  await ann.click(button(ann.dialog, "Yes"));
  expect(await bonus()).toContain("+4");

  await edit(world, sheet.getByLabel("Level", { exact: true }), "61");
  expect(lastNotice(ann)).toBe("Level: 61 is too high. The most is 60.");
  await edit(world, sheet.getByLabel("Hit points", { exact: true }), "=-3");
  expect(await wordsOf(sheet)).toContain("Level 1 · -3/6 hp");
  await showTab(ann, sheet, "Post");
  expect(await wordsOf(sheet)).toContain("crew 4/5");
});
