// The quick start's boarding on a map, with Wildspace's own crew.
import { expect, test } from "vitest";
import { button, d20s, faces, nextTurn, sample, systemOf, wordsOf } from "../helpers.ts";
import { begin, fell, FIGHT, panel, rows, status } from "./deck-fight.ts";
import { inHost } from "./hosts.ts";

test("a sorcerer who teleported aboard is on the map without his ship", { tags: ["sweep"] }, async () => {
  const { world, gm, actors } = await sample(/Repel boarders/, inHost("D35E"));
  await begin(gm, { "Hold the ships still": true });
  const [sorcerer] = await gm.run(
    `return ${rows("Sorcerer")}.map(({ token }) => [token.uuid, token.disposition, token._source.texture.tint])`,
  );
  expect([sorcerer?.slice(1), await wordsOf(panel(gm))]).toEqual([
    [-1, "#ffa090"],
    expect.stringContaining("Squidship: 1 standing"),
  ]);

  // The marines share a turn, on which each selected token attacks.
  for (let turn = 0; turn < 6 && !(await status(gm)).includes("marines"); turn++) await nextTurn(gm);
  const health = async () => (await systemOf(gm, actors["Sorcerer Kesh Tallow"])).hitPoints.value;
  const whole = await health();
  await gm.select(
    ...(await gm.run(`return ${rows("Hammership marine")}.slice(1, 3).map(({ token }) => token.uuid)`)),
  );
  await gm.target(sorcerer[0]);
  await world.rollNext([...d20s(19), ...faces(6, 2), ...d20s(19), ...faces(6, 3)]);
  await gm.click(button(panel(gm), /Attack/));
  expect(await health()).toBe(whole - 5);

  await fell(gm, "Sorcerer");
  await gm.click(button(panel(gm), "End the deck fight"));
  expect([await wordsOf(gm.messages.last()), await gm.run(`return !!${FIGHT}`)]).toEqual([
    expect.stringMatching(/Hammership Holds its deck.*Fallen: Sorcerer/),
    false,
  ]);
});
