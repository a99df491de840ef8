// @module-tag sweep
// Follows the steps of docs/contributing.md on a copy of the source, builds it, and plays the result.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FORMAT } from "../../src/engine/migrate.ts";
import FROZEN from "../fixtures/format-1/world.json";
import {
  activeRow,
  beginBattle,
  button,
  d20s,
  duel,
  faces,
  hullOf,
  lastNotice,
  newWorld,
  nextTurn,
  systemOf,
  wordsOf,
} from "../foundry/helpers.ts";
import { ROOT } from "../support/build.ts";

const copy = mkdtempSync(join(tmpdir(), "wildspace-test-"));
const options = { system: join(copy, "dist"), generation: 14 } as const;
const SOURCES =
  "src frozen tools packs lang templates styles assets docs README.md CHANGELOG.md LICENSE system.json module.json package.json package-lock.json tsconfig.base.json";

function replace(file: string, old: string | RegExp, fresh: string) {
  const text = readFileSync(join(copy, file), "utf8");
  expect(text, file).toMatch(old);
  writeFileSync(join(copy, file), text.replace(old, fresh));
}

function addRuleset() {
  cpSync(join(ROOT, "test/fixtures/grim"), join(copy, "src/rulesets/grim"), { recursive: true });
  renameSync(join(copy, "src/rulesets/grim/en.json"), join(copy, "lang/grim.en.json"));
  replace(
    "src/rulesets/index.ts",
    /(import[^]*)\]\);/,
    `import { grim } from "./grim/ruleset.ts";
    import { grimViews } from "./grim/views/index.ts";
    $1 { ...grim, views: grimViews }]);`,
  );
}

function addField() {
  replace(
    "src/rulesets/3e/state/ship.ts",
    "export const SHIP_FIELDS = {",
    "$& ballast: figure(BOUNDS.feet),",
  );
  writeFileSync(
    join(copy, "lang/ballast.en.json"),
    '{ "WILDSPACE": { "Ship": { "FIELDS": { "ballast": { "label": "Ballast" } } } } }',
  );
}

/** Each step adds to a figure, so one that ran twice would show. */
function addMigration() {
  const steps = `{
    ship: (ship) => ({ ...ship, ...(isRecord(ship.hull) && { ballast: Number(ship.ballast ?? 0) + Number(ship.hull.value) }) }),
    weapon: (weapon) => ({ ...weapon, bonus: Number(weapon.bonus ?? 0) + 1 }),
    combatState: (state) => ({ ...state, group: String(state.group ?? "") + "+" }),
    historyEntry: (entry) => ({ ...entry, steps: Number(entry.steps ?? 0) + 1 }),
  }`;
  replace("src/engine/migrate.ts", `FORMAT = ${FORMAT};`, `FORMAT = ${FORMAT + 1};`);
  replace("src/formats/migrations.ts", /\];\s*$/, `{ format: ${FORMAT + 1}, steps: ${steps} }];`);
}

beforeAll(() => {
  for (const path of SOURCES.split(" ")) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  addRuleset();
  addField();
  addMigration();
  for (const args of [
    "node_modules/typescript-native/bin/tsc --singleThreaded -p src/tsconfig.engine.json",
    "tools/run.js build system",
  ])
    execFileSync(process.execPath, args.split(" "), { cwd: copy, encoding: "utf8" });
});
afterAll(() => rmSync(copy, { recursive: true }));

test("a ruleset that is one folder and one entry in the registry is picked, played and undone", async () => {
  const { world, gm, ann, hammer, squid } = await duel(options);
  await gm.setSetting("wildspace", "ruleset", "grim");
  await beginBattle(world, gm, hammer, squid);
  await ann.target(squid.token);
  await world.rollNext([...d20s(5), ...faces(6, 6)]);
  await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
  expect(await hullOf(gm, squid)).toBe(45 - 6);

  await gm.run(`await game.system.api.send({ type: "patch", ship: "${squid.actor}" })`);
  expect([await hullOf(gm, squid), await wordsOf(ann.messages.last())]).toEqual([
    45,
    expect.stringContaining("Squidship is patched up."),
  ]);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await hullOf(gm, squid)).toBe(45 - 6);

  await nextTurn(gm);
  await gm.click(button(await gm.openSheet(squid.token), /^Autopilot/));
  expect(await wordsOf(activeRow(ann))).toContain("Hammership");
});

test("a field that is one declaration and a label is stored, bounded and named", async () => {
  const gm = await (await newWorld(options)).join("GM");
  const ship = await gm.create("Actor", { name: "Plover", type: "ship", system: { ballast: 12 } });
  const field = await gm.run(
    `const { label, max } = (await fromUuid("${ship}")).system.schema.fields.ballast; return { label, max };`,
  );
  expect([(await systemOf(gm, ship)).ballast, field]).toEqual([12, { label: "Ballast", max: 100_000 }]);
});

describe("a migration", () => {
  const ships = (data) => data.records.Actor.filter(({ type }) => type === "ship");
  const eel = (data) => data.records.Scene.flatMap(({ tokens }) => tokens).find(({ name }) => name === "Eel");
  const bonuses = (data) => ships(data).flatMap(({ items }) => items.map(({ system }) => system.bonus));

  test("reaches Actors, their Items, tokens, Combatants and history once, though it is cut short", async () => {
    const world = await newWorld({ ...options, data: FROZEN });
    const ann = await world.join("Ann");
    const gm = await world.join("GM", { cutOffAfterWrites: 20 });
    expect(ships(world.exportData()).map(({ system }) => system.format)).toContain(1);
    await gm.reload();
    await gm.reload();

    const data = world.exportData();
    expect(ships(data).map(({ system }) => system.ballast)).toEqual(
      ships(FROZEN).map(({ system }) => system.hull.value),
    );
    expect(bonuses(data)).toEqual(bonuses(FROZEN).map((bonus) => bonus + 1));
    expect(eel(data).delta.system).toEqual({
      ...eel(FROZEN).delta.system,
      ballast: eel(FROZEN).delta.system.hull.value,
    });
    expect(
      new Set(data.records.Combat.flatMap(({ combatants }) => combatants.map(({ system }) => system.group))),
    ).toEqual(new Set(["+"]));
    expect(
      new Set(data.records.Scene.flatMap(({ tokens }) => tokens.map(({ flags }) => flags.wildspace.format))),
    ).toEqual(new Set([FORMAT + 1]));
    expect(JSON.parse(data.settings["wildspace.history-0"]).entry.steps).toBe(1);
    expect([gm.notifications.map(({ text }) => text), ann.notifications]).toEqual([
      [expect.stringContaining(`format ${FORMAT + 1}`)],
      [],
    ]);
  });

  test("names a document that it cannot save, and migrates a ship that is imported later", async () => {
    const world = await newWorld({ ...options, data: FROZEN });
    const [stuck, other] = ships(FROZEN);
    const rejects = ({ type, entries }) => type === "Actor" && entries[0].id === stuck._id;
    const gm = await world.join("GM", { faults: [{ fault: "reject", matches: rejects, times: 1 }] });
    expect(lastNotice(gm)).toContain(stuck.name);
    expect(
      ships(world.exportData())
        .filter(({ system }) => system.format === 1)
        .map(({ _id }) => _id),
    ).toEqual([stuck._id]);

    await gm.update(`Actor.${stuck._id}`, { system: { keel: 100 } });
    expect([lastNotice(gm), ships(world.exportData())[0].system]).toEqual([
      expect.stringContaining("has not been updated"),
      stuck.system,
    ]);

    const { _id, ...old } = other;
    const imported = await gm.source(await gm.create("Actor", old));
    expect([imported.system.ballast, imported.items[0].system.bonus]).toEqual([
      old.system.hull.value,
      old.items[0].system.bonus + 1,
    ]);
  });
});
