import { expect, test } from "vitest";
import { missing, names } from "../public/fields.ts";
import * as released from "../public/released.ts";
import { FIRE_WITH_DIALOG, LISTENERS, VOLLEY } from "../public/released-macros.ts";
import { answer, begunAlone, d20s, HIT, hullOf, joinAsGM, launch, newWorld } from "./helpers.ts";

test("the running system keeps its released settings, sheet classes, API and hooks", async () => {
  const gm = await joinAsGM(await newWorld());

  const settings = await gm.run<string[]>(`
    return [...game.settings.settings.values()]
      .filter(({ namespace, config, scope }) => namespace === "wildspace" && config && scope === "world")
      .flatMap(({ key, choices }) => [key, ...Object.keys(choices ?? {}).map((choice) => key + "=" + choice)]);`);
  expect.soft(missing(names(released.SETTINGS), settings)).toEqual([]);

  const sheets = await gm.run(`
    const sheets = ${JSON.stringify(released.SHEET_CLASSES)};
    for (const [kind, types] of Object.entries(sheets)) {
      for (const type in types)
        types[type] = (await CONFIG[kind].documentClass.create({ name: type, type })).sheet.constructor.name;
    }
    return sheets;`);
  expect.soft(sheets).toEqual(released.SHEET_CLASSES);

  const api = await gm.run<string[]>(
    `return Object.keys(game.system.api).filter((key) => typeof game.system.api[key] === "function");`,
  );
  expect.soft(missing(names(released.API_FUNCTIONS), api)).toEqual([]);

  await gm.createScene();
  const ships = [await launch(gm, "Wasp", { i: 8, j: 14 }), await launch(gm, "Squidship", { i: 12, j: 14 })];
  await gm.toggleCombat(...ships.map(({ token }) => token));
  const { called, refusals } = await gm.run<{ called: string[]; refusals: unknown[] }>(`
    const called = [];
    for (const hook of ${JSON.stringify(names(released.HOOKS))}) Hooks.on(hook, () => void called.push(hook));
    const { send } = game.system.api;
    const refusals = [
      await send({ type: "start" }),
      await send({ type: "endTurn", allowReactions: true }),
      await send({ type: "autopilot", ship: game.combat.combatant.actor.uuid, declared: { hexes: 4, arc: "fore" } }),
      await send({ type: "start" }),
    ];
    return { called, refusals };`);
  expect.soft(refusals).toEqual([null, null, null, { code: "alreadyStarted", message: expect.any(String) }]);
  expect.soft(missing(names(released.HOOKS), called)).toEqual([]);
});

test("the macros of the released manuals run as they were written", async () => {
  const { world, gm, hammer, squid } = await begunAlone();
  await gm.target(squid.token);
  await gm.run(`globalThis.logged = []; console.log = (line) => logged.push(line); ${LISTENERS}`);
  const ram = { type: "ram", ship: hammer.actor, target: squid.actor };
  expect(await gm.run(`return (await game.system.api.send(${JSON.stringify(ram)})).code`)).toBe("vetoed");

  await gm.run(`void (async () => { ${FIRE_WITH_DIALOG} })()`);
  await world.rollNext(HIT);
  await answer(gm, {}, "Fire");
  expect(await hullOf(gm, squid)).toBe(45 - 2);

  await gm.update(squid.actor, { system: { hull: { value: 1 } } });
  await world.rollNext(d20s(20, 20));
  await gm.run(VOLLEY);
  expect([await gm.run("return logged"), gm.notifications.map(({ text }) => text)]).toEqual([
    ["Squidship is lost"],
    expect.arrayContaining(["A critical on Squidship!"]),
  ]);
});
