import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import {
  answer,
  button,
  closeWindows,
  lastNotice,
  openTab,
  seatCrew,
  showTab,
  postOn,
  systemOf,
  wordsOf,
} from "../helpers.ts";
import { slowly, typeOver } from "../typist.ts";
import { createCharacter, crewedDuel, HOSTS, postWindow } from "./hosts.ts";

const rowFor = (window: Locator, name: string) =>
  wordsOf(
    window.locator("tr", { has: window.page().getByRole("rowheader", { name: new RegExp(`^${name} `) }) }),
  );

test("a player opens their Post from their sheet and their token, and picks or types what the host lacks", async () => {
  const { world, gm, toma, squid } = await crewedDuel("D35E");
  const bob = await world.join("Bob");
  await bob.click(
    button(await bob.openHud((await gm.placeActor(toma, { i: 3, j: 3 })).token), "Open your Post"),
  );
  expect(await wordsOf(postWindow(bob))).toContain("Bow heavy catapult");
  await closeWindows(bob);
  await button(await bob.openSheet(toma), "Open your Post").dblclick({ force: true });
  await world.settled();
  const window = postWindow(bob);
  await bob.target(squid.token);
  // The catapult's +4, less 1 for one of its crew who lacks the proficiency.
  expect(await wordsOf(button(window, /^Fire Bow/))).toContain("+3");

  await showTab(bob, window, "Figures");
  expect([
    await rowFor(window, "Piloting"),
    await rowFor(window, "Repair bonus"),
    await rowFor(window, "AC"),
  ]).toEqual([
    expect.stringContaining("Profession (Spelljammer pilot) 5"),
    expect.stringContaining("Intelligence modifier 1"),
    "AC system.attributes.ac.normal.total 12",
  ]);
  await window.getByLabel("Skill for Repair bonus").selectOption("Spot +3");
  await slowly(world, () => typeOver(window.getByLabel("Typed value for Level"), "9\t11\tfour\t"));
  expect([
    await rowFor(window, "Repair bonus"),
    await rowFor(window, "Level"),
    await rowFor(window, "Caster level"),
    lastNotice(bob),
  ]).toEqual([
    expect.stringContaining("Spot 3"),
    "Level Typed here 9",
    "Caster level Typed here 11",
    expect.stringMatching(/Base attack.*four/),
  ]);

  await bob.click(button(window, "Add a feat"));
  await answer(bob, { Weapons: "Catapult" }, "Add");
  await bob.click(button(window, /^Add an attack/));
  await answer(bob, { "Attack or spell": "Sabre", Damage: "a lot" }, "Add");
  await answer(bob, { Damage: "1d8+1" }, "Add");
  await showTab(bob, window, "Post");
  expect([await wordsOf(button(window, /^Fire Bow/)), await button(window, /Sabre/).count()]).toEqual([
    expect.stringContaining("+4"),
    1,
  ]);
  expect((await gm.source(toma)).system).toEqual(HOSTS.D35E.character.system);
});

test("a figure that the host no longer has is named once for each character, and is typed in its place", async () => {
  const { world, gm, hammer, ilse, toma } = await crewedDuel("pf1");
  const attributes = { bab: { total: null } };
  await gm.update(ilse, { system: { attributes } });
  const skills = { pro: { subSkills: { pro1: { mod: null } } } };
  await gm.update(toma, { system: { attributes: { ...attributes, hp: { temp: "none" } }, skills } });
  const sheet = await openTab(gm, hammer.token, "Crew");
  await gm.click(button(sheet, "Figures of Ilse"));
  expect(
    await postWindow(gm)
      .getByRole("rowheader", { name: /^Driving/ })
      .count(),
  ).toBe(0);
  expect(gm.notifications.filter(({ type }) => type === "warning").map(({ text }) => text)).toEqual([
    expect.stringMatching(/Ilse: system.attributes.bab.total\./),
    expect.stringMatching(/Toma: system.attributes.bab.total, system.skills.pro.subSkills.pro1.mod\./),
    expect.stringContaining("temporary hit points of Toma, at system.attributes.hp.temp"),
  ]);
  expect(await rowFor(postWindow(gm), "Base attack")).toContain("Nothing at system.attributes.bab.total");
  await typeOver(postWindow(gm).getByLabel("Typed value for Base attack"), "4\n");
  await world.settled();
  expect(await rowFor(postWindow(gm), "Base attack")).toBe("Base attack Typed here 4");

  // Seating someone opens the tab only if there is a figure to type.
  await closeWindows(gm);
  const [sound, faulty] = [await createCharacter(gm, "pf1", "Una"), await createCharacter(gm, "pf1", "Vik")];
  await gm.update(faulty, { system: { attributes } });
  const deck = postOn(await openTab(gm, hammer.token, "Crew"), "Deck");
  const opened = [];
  for (const person of [sound, faulty]) {
    await gm.drop(person, deck);
    if (await gm.dialog.count()) await gm.click(button(gm.dialog, "Save"));
    opened.push(await postWindow(gm).getByText("Nothing at").isVisible(), await postWindow(gm).count());
  }
  expect(opened).toEqual([false, 0, true, 1]);
});

test("an unlinked NPC serves as a linked copy, and a token that serves is missed when it is gone", async () => {
  const { gm, hammer } = await crewedDuel("dnd5e");
  const bandit = await gm.create("Actor", { name: "Bandit", type: "npc", ...HOSTS.dnd5e.character });
  await seatCrew(gm, hammer.actor, bandit, "Deck");
  const copy = await gm.source((await systemOf(gm, hammer.actor)).posts.deck.named[0]);
  expect([copy.name, copy.prototypeToken.actorLink, lastNotice(gm)]).toEqual([
    "Bandit (Hammership)",
    true,
    expect.stringContaining("A linked copy, Bandit (Hammership), serves instead"),
  ]);

  const losses = [
    (token: string) => gm.delete(token),
    (token: string) => gm.update(token, { actorLink: true }),
    (token: string) => gm.delete(token.split(".Token")[0]),
  ];
  for (const [index, lose] of losses.entries()) {
    const { token, actor } = await gm.placeActor(bandit, { i: 2, j: 2 + index }, { name: `Thug ${index}` });
    await seatCrew(gm, hammer.actor, actor, "Helm");
    await lose(token);
    expect([lastNotice(gm), (await systemOf(gm, hammer.actor)).posts.helm.hands]).toEqual([
      expect.stringContaining(`Thug ${index}`),
      1,
    ]);
  }
});
