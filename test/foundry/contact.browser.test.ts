import { expect, test } from "vitest";
import type { Placed, Seat } from "../double/seat.ts";
import {
  answer,
  beginBattle,
  begun,
  button,
  duel,
  faces,
  hire,
  hullOf,
  insist,
  lastNotice,
  marksOn,
  nextTurn,
  openRow,
  rowOf,
  seatCrew,
  steer,
  systemOf,
  wordsOf,
} from "./helpers.ts";

async function kindsOn(seat: Seat, { actor }: Placed) {
  const conditions = Object.values<{ kind: string } | null>((await systemOf(seat, actor)).conditions);
  return conditions.flatMap((condition) => condition?.kind ?? []).sort();
}

test("a player rams head-on and the GM undoes it; then she misses, and the GM rams back", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.setSetting("wildspace", "typedDice", "any");
  const bob = await world.join("Bob");
  const helmsman = await hire(gm, "Helmsman Oren Vash", bob);
  await seatCrew(gm, hammer.actor, helmsman, "Helm");
  await beginBattle(world, gm, hammer, squid);
  const before = [await systemOf(gm, hammer.actor), await systemOf(gm, squid.actor)];
  await bob.target(squid.token);
  const ram = button(await bob.openSheet(helmsman), /^Ram /);
  expect(await wordsOf(ram)).toBe("Ram +7 · Head-on · closing at 4");

  // The ram pauses a hex short, so that the GM may fire.
  await bob.click(ram);
  expect([await hullOf(gm, squid), (await gm.tokenPlace(hammer.token)).i]).toEqual([45, 13]);

  // 8 + 7 hits AR 15. As 70 tons it deals 7 × 4 and takes a quarter. Both the ram and the half hull roll 7: holed.
  await ram.click({ modifiers: ["Shift"] });
  await answer(bob, { Attack: "8", "Critical table": "7 7" }, "Ram");
  expect([await hullOf(gm, squid), await hullOf(gm, hammer)]).toEqual([17, 53]);
  expect(await kindsOn(gm, squid)).toEqual(["holed", "holed", "shaken"]);
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 14, j: 14, rotation: 0 });
  expect(await wordsOf(await openRow(ann, "Hammership"))).toContain("Speed 0");
  expect(await wordsOf(ann.messages.last())).toContain("Hammership rams Squidship");

  for (let card = 0; card < 2; card++) await gm.click(button(gm.messages, "Undo").last());
  expect([await systemOf(gm, hammer.actor), await systemOf(gm, squid.actor)]).toEqual(before);
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 12, j: 14, rotation: 0 });

  // A piercing ram of 45 tons deals 5 × 4.
  await bob.click(ram);
  await world.rollNext(faces(20, 7, 19));
  await bob.click(ram);
  await gm.target(hammer.token);
  await gm.click(button(await gm.openSheet(squid.token), "Ram back"));
  expect([await hullOf(gm, hammer), await hullOf(gm, squid)]).toEqual([40, 40]);
  expect(await kindsOn(gm, hammer)).toEqual(["holed", "shaken"]);
});

test("a player shears and grapples; the GM cuts free, mends the rigging and calls a crash", async () => {
  const { world, gm, ann, hammer, squid } = await begun();
  await ann.target(squid.token);
  await gm.target(hammer.token);
  const [ours, theirs] = [await ann.openSheet(hammer.token), await gm.openSheet(squid.token)];
  await insist(world, button(ours, /^Grapple/));
  expect(lastNotice(ann)).toBe("Enter the hex of Squidship to come alongside it.");
  await ann.click(button(ours, /^Shear/));
  expect(await wordsOf(ann.messages.last())).toContain("Give the order again");
  await world.rollNext(faces(20, 15));
  await ann.click(button(ours, /^Shear/));
  expect(await wordsOf(theirs)).toMatch(
    /Hull 45\/45.* MC E was D .*Rigging sheared Hammership · until mended/,
  );

  // At equal speeds a line catches on 8, and 45 tons take 5 lines.
  await button(ours, /^Grapple/).click({ modifiers: ["Shift"] });
  await answer(ann, { Throwers: "7", Checks: "8 8 8 8 8 8 7" }, "Grapple");
  expect(await wordsOf(ann.messages.last())).toContain("6 lines catch Squidship. It takes 5 to hold");
  expect(await wordsOf(ours)).toMatch(/SPEED 0 .*Grappled: Squidship/);
  await insist(world, button(theirs, "Cut lines"));
  expect(lastNotice(gm)).toBe("Wait for the turn of Squidship.");
  await steer(ann, ours, "End turn");
  await insist(world, button(theirs, /^Ahead/));
  expect(lastNotice(gm)).toBe("Squidship is grappled: cut the lines first.");
  await gm.click(button(theirs, "Cut lines"));
  expect(await wordsOf(gm.messages.last())).toContain("Squidship cuts 2 lines to Hammership: 4 left");
  await world.rollNext(faces(20, 12));
  await gm.click(button(theirs, "Mend"));
  expect([await kindsOn(gm, hammer), await kindsOn(gm, squid)]).toEqual([[], []]);

  // Reflex 12 + 1 fails class D's 14: the squidship deals half of 5 × 2, and takes 6 × 2.
  expect(await button(ours, "Call a crash").count()).toBe(0);
  await gm.click(button(theirs, "Call a crash"));
  await answer(gm, { "Closing speed": "2", Saves: "12" }, "Call a crash");
  expect([await hullOf(gm, hammer), await hullOf(gm, squid)]).toEqual([55, 33]);
});

test("a player's fireball and the GM's start fires, which are fought; the dock mends the rest", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const bob = await world.join("Bob");
  const mage = await hire(gm, "Mage Ilvane Sorrel", bob);
  await seatCrew(gm, hammer.actor, mage, "Deck");
  await gm.update(hammer.actor, {
    system: { parts: { door: { name: "Door", hardness: 5, hitPoints: { value: 10, max: 10 } } } },
  });
  const combat = await beginBattle(world, gm, hammer, squid);
  await bob.target(squid.token);
  const post = await bob.openSheet(mage);
  await bob.click(button(post, "Spell or attack"));
  const fireball = { Name: "Fireball", "Damage in hit points": "40", "Starts a fire": true };
  await answer(bob, { ...fireball, "Save DC": "17", "Range in feet": "599" }, "Resolve");
  expect(await wordsOf(bob.dialog.getByRole("alert"))).toContain("600 ft away, beyond a range of 599 ft");
  await world.rollNext(faces(20, 12));
  await answer(bob, { "Range in feet": "760" }, "Resolve");
  expect(await hullOf(gm, squid)).toBe(41);
  expect(await wordsOf(ann.messages.last())).toMatch(/Fireball.*Mage Ilvane Sorrel.*On fire/);

  // A 5th-level spell is DC 17, which thick wood makes on 13.
  await nextTurn(gm);
  await gm.target(hammer.token);
  const theirs = await gm.openSheet(squid.token);
  await gm.click(button(theirs, "Spell or attack"));
  await answer(gm, { ...fireball, "Spell level": "5", Saves: "13" }, "Resolve");
  expect(await hullOf(gm, hammer)).toBe(58);
  await gm.click(button(theirs, "Spell or attack"));
  await answer(gm, { "Damage in hit points": "12", Strikes: "Door" }, "Resolve");
  expect((await systemOf(gm, hammer.actor)).parts.door.hitPoints.value).toBe(3);

  // DC 15, at +3 for an average hand and for the mage alike.
  await world.rollNext(faces(20, 11, 12));
  await gm.click(button(theirs, "Put out"));
  await insist(world, button(theirs, "Put out"));
  expect(lastNotice(gm)).toContain("That has been tried this turn");
  await nextTurn(gm);
  await bob.click(button(post, "Put out"));
  expect([await kindsOn(gm, hammer), await kindsOn(gm, squid)]).toEqual([[], ["fire"]]);

  const ours = await ann.openSheet(hammer.token);
  expect(await button(ours, "Repair in dock").count()).toBe(0);
  await gm.delete(combat);
  await ann.click(button(ours, "Repair in dock"));
  await answer(ann, { "Hull points to mend": "3" }, "Repair");
  expect(await wordsOf(ann.dialog.getByRole("alert"))).toBe("Hammership lacks only 2 of its hull points.");
  await answer(ann, { "Hull points to mend": "2" }, "Repair");
  expect(await wordsOf(ann.messages.last())).toContain("spends 2 days and 4,000 gp in dock");
  expect(await systemOf(gm, hammer.actor)).toMatchObject({
    hull: { value: 60 },
    parts: { door: { hitPoints: { value: 10 } } },
  });
  await gm.click(button(theirs, "Repair in dock"));
  await answer(gm, {}, "Repair");
  expect([await hullOf(gm, squid), await kindsOn(gm, squid)]).toEqual([45, []]);
});

test("the GM adds, edits and clears conditions, which show on token, sheet and tracker", async () => {
  const { world, gm, ann, hammer } = await begun();
  const bob = await world.join("Bob");
  const [sheet, ours] = [await gm.openSheet(hammer.token), await ann.openSheet(hammer.token)];
  const listed = () => wordsOf(ours.getByRole("list", { name: "Conditions" }));
  const tip = (seat: Seat) =>
    rowOf(seat, "Hammership").locator(".glance").getByTitle("Loss of SR").getAttribute("title");

  await gm.click(button(sheet, "Add a condition"));
  await answer(gm, { Condition: "Loss of SR", Cause: "<i>Hex</i>", "Lasts, in turns": "0" }, "Add");
  expect(await wordsOf(gm.dialog.getByRole("alert"))).toContain("Lasts, in turns: 0 is too low");
  await answer(gm, { "Lasts, in turns": "3" }, "Add");
  expect(await listed()).toBe("Loss of SR <i>Hex</i> · 3 turns left");
  expect(await button(ours, /condition/).count()).toBe(0);
  expect([await tip(ann), await tip(bob)]).toEqual([
    "Loss of SR · <i>Hex</i> · 3 turns left",
    "Loss of SR · <i>Hex</i>",
  ]);
  expect([await marksOn(ann, hammer), await marksOn(bob, hammer)]).toEqual([
    ["speed-loss", "3"],
    ["speed-loss"],
  ]);

  await gm.click(button(sheet, "Edit the condition"));
  await answer(gm, { Cause: "Curse", "Lasts, in turns": "", "Lasts, in days": "2" }, "Save");
  expect(await listed()).toBe("Loss of SR Curse · 2 days left");
  for (const seat of [ann, bob]) await seat.hover(hammer.token);
  expect(await marksOn(ann, hammer)).toEqual(["speed-loss", "2", "Loss of SR · Curse · 2 days left"]);
  expect(await marksOn(bob, hammer)).toEqual(["speed-loss", "Loss of SR · Curse"]);
  await ann.hover(hammer.token, false);
  expect(await marksOn(ann, hammer)).toEqual(["speed-loss", "2"]);

  await gm.click(button(sheet, "Clear the condition"));
  expect([await kindsOn(gm, hammer), await marksOn(bob, hammer)]).toEqual([[], []]);
  expect(await wordsOf(ours)).toContain(" SR 3 ");
  await gm.update(hammer.actor, { system: { hull: { value: 0 } } });
  expect(await marksOn(bob, hammer)).toEqual(["wrecked"]);
});
