import { expect, test } from "vitest";
import { seriousFaults, THEMES } from "../support/browser.ts";
import { barOf, expectShipsInView, openFromBar, reloadOnLaptop } from "./bar.ts";
import { activeRow, button, closeWindows, d20s, HIT, hullOf, sample, wordsOf } from "./helpers.ts";

test("a player who has read nothing fires in one click, with every ship in view on a laptop", async () => {
  const { world, gm, actors } = await sample("Ambush on the trade lane");
  const give = (name: string) => gm.grant(actors[name], { userId: world.userId("Ann") }, "OWNER");
  await give("Gunner Brunna Flint");
  while (!(await wordsOf(activeRow(gm))).includes("Hammership")) await gm.run("await game.combat.nextTurn()");
  await closeWindows(gm);
  const ann = await world.join("Ann");
  await reloadOnLaptop(ann);
  const bar = barOf(ann);
  const focused = () => wordsOf(ann.page.locator(":focus"));
  const press = async (...keys: string[]) => {
    for (const key of keys) await ann.page.keyboard.press(key);
    await world.settled();
  };
  await expectShipsInView(ann);
  expect(await wordsOf(bar)).toMatch(/^Gunner Brunna Flint .* Your turn/);
  for (const { theme, rules } of THEMES) {
    await ann.run(
      `document.body.className = document.body.className.replace(/theme-\\w+/, "theme-${theme}")`,
    );
    expect(await seriousFaults(ann.page, "#wildspace-bar", rules)).toEqual([]);
  }

  await press("i");
  expect(await wordsOf(ann.page.locator("#notifications"))).toContain("None of your crew holds the helm");

  const target = { actor: await bar.getByRole("combobox", { name: "Target" }).inputValue(), token: "" };
  const hull = await hullOf(gm, target);
  await world.rollNext([...d20s(17), ...HIT.slice(1)]);
  await ann.click(button(bar, /^Fire/));
  expect(await hullOf(gm, target)).toBeLessThan(hull);

  // With a second character, the bar moves on from the gunner. The second half of a double click presses nothing.
  await give("Helmsman Oren Vash");
  expect(await wordsOf(bar)).toMatch(/^Helmsman Oren Vash/);
  const writes = world.writes.length;
  for (const name of [/^Ram/, "End turn"]) {
    await button(bar, name).hover();
    await ann.page.mouse.down({ clickCount: 2 });
    await ann.page.mouse.up({ clickCount: 2 });
  }
  await world.settled();
  expect([world.writes.length, await ann.dialog.count()]).toEqual([writes, 0]);

  // The keys are Foundry's until the bar is entered, and again once it is left.
  await ann.run(`globalThis.heard = []; addEventListener("keydown", ({ key }) => heard.push(key));`);
  await press("ArrowLeft", "b", "End", "ArrowLeft");
  expect(await focused()).toBe("End turn");
  await press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  expect(await focused()).toBe("Ahead");
  await press("Enter");
  expect([await focused(), await wordsOf(bar)]).toEqual(["Ahead", expect.stringContaining("1 of")]);
  await press("Escape", "ArrowRight");
  expect(await ann.run("return heard")).toEqual(["ArrowLeft", "b", "Enter", "ArrowRight"]);

  await bar.getByRole("combobox", { name: "Target" }).selectOption(actors.Nautiloid);
  expect(await ann.run("return [...game.user.targets].map(({ name }) => name)")).toEqual(["Nautiloid"]);
  await openFromBar(ann);
  expect(await wordsOf(ann.page.locator("form.ws-sheet"))).toContain("Helm");

  await gm.select(await gm.run(`return canvas.scene.tokens.getName("Wasp").uuid`));
  const station = barOf(gm).getByRole("combobox", { name: "Whose actions" });
  expect(await station.inputValue()).toBe(actors.Wasp);
  await gm.select();
  expect(await station.inputValue()).toBe(actors.Hammership);
  await gm.run("game.togglePause(true, { broadcast: true })");
  expect(await wordsOf(bar.getByRole("status"))).toContain("paused");
  await gm.run("await game.combat.delete()");
  expect([await bar.count(), await barOf(gm).count()]).toEqual([0, 0]);
});

test("a galleon's gunner declares a shot, and fires it on the ship's turn", async () => {
  const { world, gm, actors } = await sample("Lamp oil and rockets");
  await gm.grant(actors["Gunner Sethis Reed"], { userId: world.userId("Ann") }, "OWNER");
  const ann = await world.join("Ann");
  const bar = barOf(ann);
  await ann.click(button(bar, /^Fire Slug thrower/));
  await ann.click(button(bar, "Done declaring"));
  expect(await bar.getByRole("button", { pressed: true }).count()).toBe(2);
  await gm.run("await game.combat.nextTurn()");
  if (!(await wordsOf(activeRow(gm))).includes("Lantern Brig")) await gm.run("await game.combat.nextTurn()");
  await world.rollNext(d20s(1));
  await ann.click(button(bar, /^Fire Slug thrower/));
  expect(await wordsOf(ann.messages.last())).toMatch(/Slug thrower.*Miss/);
  await ann.click(button(bar, "End turn"));
  expect(await button(bar, "End turn").count()).toBe(0);
});
