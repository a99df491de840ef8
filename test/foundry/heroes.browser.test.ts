import { expect, test } from "vitest";
import {
  beginBattle,
  button,
  d20s,
  faces,
  hire,
  launch,
  newWorld,
  seatCrew,
  showTab,
  systemOf,
  wordsOf,
} from "./helpers.ts";

test("a wizard clicks Fireball at a ship two hexes off, and one Undo puts her slot, its hands and its hull back", async () => {
  const world = await newWorld();
  const gm = await world.join("GM");
  await gm.createScene();
  const hammer = await launch(gm, "Hammership", { i: 12, j: 14 }, { actorLink: true });
  const squid = await launch(gm, "Squidship", { i: 14, j: 14 }, { rotation: 180 });
  const wizard = await hire(gm, "Wizard Maelis Thorn", { userId: world.userId("Ann") });
  await seatCrew(gm, hammer.actor, wizard, "Deck");
  await beginBattle(world, gm, hammer, squid);
  const ann = await world.join("Ann");
  const standing = async () => {
    const { hull, crew, conditions } = await systemOf(gm, squid.actor);
    const { slots } = await systemOf(gm, wizard);
    const burning = Object.values(conditions)
      .map((condition) => condition?.kind)
      .includes("fire");
    return { slots: slots.third.value, hull: hull.value, fallen: crew.lost, burning };
  };
  const before = { slots: 3, hull: 45, fallen: 0, burning: false };
  expect(await standing()).toEqual(before);

  await ann.target(squid.token);
  const post = await ann.openSheet(wizard);
  const fireball = button(post, /^Fireball/);
  expect(await wordsOf(fireball)).toContain("DC 17 · 7d6 fire · 2 hexes · level 3+, 5 slots");
  // Her 20 feet cover a fifth of a deck of 250 by 25, and so six of the 32 on it. Nobody saves, nor does the hull.
  const lots = [32, 31, 30, 29, 28, 27].flatMap((left) => faces(left, left));
  const dice = [...faces(6, 4, 4, 4, 4, 4, 4, 4), ...lots, ...d20s(2, 2, 2, 2, 2, 2, 2)];
  await world.rollNext(dice);
  await ann.click(fireball);
  expect(await standing()).toEqual({ slots: 2, hull: 43, fallen: 6, burning: true });
  expect(await wordsOf(ann.messages.last())).toContain("A level 3 slot is spent (2 left)");
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await standing()).toEqual(before);

  await world.rollNext(dice);
  await ann.click(fireball);
  await showTab(ann, post, "Figures");
  await post.getByLabel("Cold", { exact: true }).selectOption("Half");
  await ann.click(button(post, "Rest"));
  expect(await systemOf(gm, wizard)).toMatchObject({
    slots: { third: { value: 3 } },
    resistances: { cold: 0.5, fire: 0.5 },
  });
});
