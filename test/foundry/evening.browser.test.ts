import { expect, test } from "vitest";
import { answer, button, d20s, faces, HIT, hullOf, openTab, systemOf, underWay, wordsOf } from "./helpers.ts";
import { press, typeOn, typeOver } from "./typist.ts";

test("the GM types a ship in while a player plays, amends a shot, and every seat agrees after a reload", async () => {
  const { world, gm, ann, hammer, squid, sheet, fire } = await underWay();
  const blank = await gm.create("Actor", { name: "Plover", type: "ship" });
  const form = await openTab(gm, blank, "Construction");

  // Ann's hit and her miss land between the GM's keys.
  await world.rollNext([...HIT, ...d20s(10)]);
  world.network.latency = 40;
  await typeOver(form.getByLabel("Hull points", { exact: true }), "35\t4");
  await fire.click();
  await typeOn(gm, "0\t2\tBl");
  await button(sheet, "Fire Midships").click();
  await typeOn(gm, "ue\t45\t");
  await world.settled();
  world.network.latency = 0;

  await press(world, ann, "i", "j");
  await gm.click(button(gm.messages.last(), "Amend"));
  await world.rollNext(faces(4, 2, 1));
  await answer(gm, { Modifier: "1" }, "Amend");

  const bob = await world.join("Bob");
  for (const seat of [gm, ann]) await seat.reload();
  for (const seat of [gm, ann, bob]) {
    expect(await systemOf(seat, blank)).toMatchObject({
      hull: { value: 35, max: 40 },
      speed: 2,
      side: "Blue",
      tons: 45,
    });
    expect([await hullOf(seat, squid), await seat.tokenPlace(hammer.token)]).toEqual([
      40,
      { i: 13, j: 14, rotation: 300 },
    ]);
    expect(await wordsOf(seat.messages.last())).toMatch(/Midships heavy catapult.*2 hexes Hit/);
  }
});
