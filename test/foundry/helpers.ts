import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { FORMAT } from "../../src/engine/migrate.ts";
import type { Offset, Placed, Seat } from "../double/seat.ts";
import { openWorld, type World, type WorldOptions } from "../double/world.ts";
import { built } from "../support/build.ts";

/** `npm run test:full` runs every test here as each generation of Foundry. */
export const generation: 13 | 14 = inject("generation");

/** A world with the built system, which must end its test with no error on any tab. */
export async function newWorld(options: Partial<WorldOptions> = {}) {
  const users = { GM: "gm", Ann: "player", Bob: "player" } as const;
  const world = await openWorld({ system: built("system"), generation, users, ...options });
  onTestFinished(async () => {
    await world.close();
    expect(world.errors).toEqual([]);
  });
  return world;
}

/** The GM, past the greeting that a new world gives. */
export function joinAsGM(world: World, theme: "dark" | "light" = "dark") {
  for (const id of ["wildspace", "wildspace-ships"]) {
    world.presetSetting(`${id}.welcomed`, true);
    // As in a world that has been played before, where the house rules are off until a test turns them on.
    world.presetSetting(`${id}.format`, FORMAT);
  }
  return world.join("GM", { theme });
}

export function closeWindows(seat: Seat) {
  return seat.run(
    "for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();",
  );
}

export function button(within: Locator, name: string | RegExp) {
  return within.getByRole("button", { name });
}

/** A blocked button still takes a click, and says why it is blocked. */
export async function insist(world: World, control: Locator) {
  await control.click({ force: true });
  await world.settled();
}

export function lastNotice(seat: Seat) {
  return seat.notifications.at(-1)?.text;
}

export async function launch(gm: Seat, name: string, at: Offset, token: object = {}) {
  return gm.placeActor(await gm.packEntry("ships", name), at, token);
}

export async function hire(gm: Seat, name: string, owner?: Seat) {
  const person = await gm.importEntry(await gm.packEntry("crew", name));
  if (owner) await gm.grant(person, owner, "OWNER");
  return person;
}

export async function openTab(seat: Seat, uuid: string, tab: string) {
  const sheet = await seat.openSheet(uuid);
  await seat.click(sheet.locator("nav.tabs").getByText(tab));
  return sheet;
}

/** Drops someone on a post, and accepts whatever the GM is then offered. */
export async function seatCrew(gm: Seat, ship: string, person: string, post: string) {
  const sheet = await gm.openSheet(ship);
  await gm.drop(person, sheet.getByRole("group", { name: post, exact: true, includeHidden: true }));
  if (await gm.dialog.count()) await gm.click(button(gm.dialog, "Save"));
  await closeWindows(gm);
}

/** Starts a battle in which the ships act in the order given. */
export async function beginBattle(world: World, gm: Seat, ...ships: Placed[]) {
  const combat = await gm.toggleCombat(...ships.map(({ token }) => token));
  await world.rollNext(ships.map((_, index) => [20, 20 - index]));
  await gm.click(button(gm.tracker, "Begin Combat"));
  return combat;
}

export async function nextTurn(gm: Seat, times = 1) {
  for (let turn = 0; turn < times; turn++) await gm.click(button(gm.tracker, "Next Turn"));
}

/** Passes turns as a macro would, which is quicker than by clicks. */
export function passTurns(gm: Seat, times: number) {
  return gm.run(`for (let turn = 0; turn < ${times}; turn++) await game.combat.nextTurn();`);
}

export function activeRow(seat: Seat) {
  return seat.tracker.locator(".combatant.active");
}

export async function systemOf(seat: Seat, uuid: string) {
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read stored data freely
  return (await seat.source<{ system: any }>(uuid)).system;
}

export async function hullOf(seat: Seat, { actor }: Placed): Promise<number> {
  return (await systemOf(seat, actor)).hull.value;
}

/** Types into a field and leaves it, as a user does. */
export async function edit(world: World, field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
  await world.settled();
}

/** Sets a world up once in a run, and gives later tests, in any worker, a copy of what that stored. */
export async function preparedWorld<Ids extends object>(
  key: unknown[],
  options: Partial<WorldOptions>,
  setUp: (world: World, gm: Seat) => Promise<Ids>,
) {
  const name = createHash("sha256").update(JSON.stringify([key, options, generation]));
  const file = join(inject("runFolder"), name.digest("hex"));
  const known = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  const world = await newWorld({ ...options, ...(known && { data: known.data }) });
  const gm = await joinAsGM(world);
  const ids: Ids = known?.ids ?? (await setUp(world, gm));
  if (!known) {
    // Renamed into place, so that no other worker reads half of it.
    writeFileSync(`${file}.${process.pid}`, JSON.stringify({ data: world.exportData(), ids }));
    renameSync(`${file}.${process.pid}`, file);
  }
  return { world, gm, ...ids };
}

async function placeDuellists(world: World, gm: Seat, scene: object) {
  await gm.createScene(scene);
  const hammer = await launch(gm, "Hammership", { i: 12, j: 14 }, { actorLink: true });
  const squid = await launch(gm, "Squidship", { i: 14, j: 14 }, { rotation: 180 });
  await gm.update(hammer.actor, { prototypeToken: { actorLink: true }, system: { speed: 2 } });
  await gm.update(squid.actor, { system: { speed: 2 } });
  await gm.grant(hammer.actor, { userId: world.userId("Ann") }, "OWNER");
  return { hammer, squid };
}

/**
 * Ann's linked hammership heads south at the GM's squidship, two hexes off and heading north.
 * Both are slow enough to stay where they are. Only the GM has joined.
 */
export function duelAlone(options: Partial<WorldOptions> = {}, scene: object = {}) {
  return preparedWorld(["duel", scene], options, (world, gm) => placeDuellists(world, gm, scene));
}

/** The same, with Ann in her seat. Every seat draws every change, so a test joins only those that it uses. */
export async function duel(options: Partial<WorldOptions> = {}, scene: object = {}) {
  return withAnn(await duelAlone(options, scene));
}

async function withAnn<Setting extends { world: World }>(setting: Setting) {
  return { ...setting, ann: await setting.world.join("Ann") };
}

/** The duel on the hammership's first turn. Only the GM has joined. */
export function begunAlone(options: Partial<WorldOptions> = {}) {
  return preparedWorld(["begun"], options, async (world, gm) => {
    const { hammer, squid } = await placeDuellists(world, gm, {});
    return { hammer, squid, combat: await beginBattle(world, gm, hammer, squid) };
  });
}

export async function begun(options: Partial<WorldOptions> = {}) {
  return withAnn(await begunAlone(options));
}

/** The text of a control, on one line. */
export async function wordsOf(control: Locator) {
  return (await control.innerText()).replace(/\s+/g, " ").trim();
}

export function rowOf(seat: Seat, name: string) {
  return seat.tracker.locator(".combatant", { has: seat.page.getByText(name, { exact: true }) });
}

/** A ship's row in the tracker, opened if it was closed. */
export async function openRow(seat: Seat, name: string) {
  const row = rowOf(seat, name);
  const opener = row.getByRole("button", { name: /^Details of/, expanded: false });
  if (await opener.count()) await opener.click();
  await row.locator(".ws-summary").waitFor();
  return row;
}

/** The tracker's menu, opened if it was closed. */
export async function openMenu(seat: Seat) {
  const menu = seat.tracker.getByRole("group", { name: "Battle menu" });
  if (!(await menu.isVisible())) await button(seat.tracker, "Battle menu").click();
  return menu;
}

/** Presses a tool, a switch or a tick in the tracker's menu, or picks from one of its lists, and closes the menu. */
export async function useMenu(seat: Seat, name: string, choice?: string) {
  const menu = await openMenu(seat);
  const control = button(menu, name).or(menu.getByLabel(name));
  if (choice) await control.selectOption(choice);
  else await seat.click(control);
  if (await menu.isVisible()) await seat.page.keyboard.press("Escape");
}

export function postOn(sheet: Locator, name: string) {
  return sheet.getByRole("group", { name, exact: true });
}

export async function showTab(seat: Seat, sheet: Locator, tab: string) {
  await seat.click(sheet.locator("nav.tabs").getByText(tab));
}

/** Fills in the open dialog by its labels, and presses one of its buttons. */
export async function answer(seat: Seat, answers: Record<string, string | boolean>, submit: string) {
  for (const [name, value] of Object.entries(answers)) {
    const list = seat.dialog.getByRole("combobox", { name });
    if (typeof value === "boolean") await seat.dialog.getByRole("checkbox", { name }).setChecked(value);
    else if (await list.count()) await list.selectOption(value);
    else await seat.dialog.getByRole("textbox", { name, exact: true }).fill(value);
  }
  await seat.click(seat.dialog.getByRole("button", { name: submit, exact: true }));
}

/** Presses the helm's buttons, one after another. */
export async function steer(seat: Seat, sheet: Locator, ...steps: string[]) {
  for (const step of steps) await seat.click(button(sheet, new RegExp(`^${step}\\b`)).first());
}

/** Scripts dice that all have the same number of sides. */
export function faces(sides: number, ...rolled: number[]): [number, number][] {
  return rolled.map((face) => [sides, face]);
}

/** What is drawn for a ship's conditions: each icon's kind and its badge, then any caption. */
export function marksOn(seat: Seat, { token }: Placed) {
  return seat.run<string[]>(`
    const part = (name) => canvas.interface.getChildByName(name + " " + fromUuidSync("${token}").id, true);
    const marks = part("marks").getChildByName("conditions").children.map(({ name }) => name);
    return marks.concat(part("words").getChildByName("caption")?.text ?? []);`);
}

/** A new world in which the GM has picked a sample battle in the quick start. `actors` gives UUIDs by name. */
export function sample(title: string | RegExp, options: Partial<WorldOptions> = {}) {
  return preparedWorld(["sample", String(title)], options, async (_, gm) => {
    await gm.click(
      button(await gm.openMenu(`${options.modules ? "wildspace-ships" : "wildspace"}.QuickStart`), title),
    );
    await closeWindows(gm);
    const script = "return Object.fromEntries(game.actors.map(({ name, uuid }) => [name, uuid]))";
    return { actors: await gm.run<Record<string, string>>(script) };
  });
}

export function d20s(...faces: number[]) {
  return faces.map((face) => [20, face] as [number, number]);
}

/** A hit by a heavy catapult for 2 hull. */
export const HIT = [...d20s(12), ...faces(4, 1, 1)];

/** The duel on the hammership's first turn, with Ann at her sheet and the squidship targeted. */
export async function underWay(options: Partial<WorldOptions> = {}) {
  const setting = await begun(options);
  const { ann } = setting;
  await ann.target(setting.squid.token);
  const sheet = await ann.openSheet(setting.hammer.token);
  return { ...setting, sheet, fire: button(sheet, "Fire Bow heavy catapult") };
}

export function shots(seat: Seat) {
  return seat.messages.filter({ hasText: "heavy catapult" }).count();
}
