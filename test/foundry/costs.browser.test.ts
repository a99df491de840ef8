import { expect, test } from "vitest";
import { bystanderWrites } from "../benchmarks/bystanders.ts";
import { clickCosts, fleet } from "../benchmarks/click-costs.ts";
import { begunAlone, button, HIT, newWorld, showTab } from "./helpers.ts";
import { describePackages } from "./module/hosts.ts";

// How often a window is drawn depends on the machine's speed, so only the benchmark counts that.
test(
  "a click sends little and waits for few round trips, with a full history and many ships",
  { tags: ["sweep"] },
  async () => {
    const { gm, combat, costs, warnings } = await clickCosts(await newWorld(), 12);
    for (const { bytes, tripsToResult } of [costs.move, costs.shot]) {
      expect(bytes).toBeLessThanOrEqual(10_000);
      expect(tripsToResult).toBeLessThanOrEqual(2);
    }
    for (const { trips } of [costs.nextRound, costs.endCombat]) expect(trips).toBeLessThanOrEqual(4);
    expect(warnings).toEqual([]);

    // End Combat leaves what is blank out of the history, and Undo still brings all of it back.
    expect(costs.endCombat.bytes).toBeLessThanOrEqual(12 * 1800);
    await gm.click(button(gm.messages, "Undo").last());
    expect(await gm.run("return game.combat.toObject()")).toEqual(combat);
  },
);

/** Notes every window that is drawn, every template that we render, and every ship whose figures are copied. */
const WATCH = `
  globalThis.work = { drawn: [], rendered: [], copied: new Set() };
  Hooks.on("renderApplicationV2", ({ id }) => work.drawn.push(id));
  const { handlebars } = foundry.applications;
  const { renderTemplate } = handlebars;
  handlebars.renderTemplate = (path, view) => (work.rendered.push(path.split("/").at(-1) + " " + view.name), renderTemplate(path, view));
  const { toObject } = foundry.abstract.TypeDataModel.prototype;
  foundry.abstract.TypeDataModel.prototype.toObject = function (...given) {
    if (this.parent?.type.endsWith("ship")) work.copied.add(this.parent.uuid);
    return toObject.apply(this, given);
  };`;

describePackages((options) => {
  test("a bystander's documents redraw nothing, and a hit copies and draws only its own ships", async () => {
    const world = await newWorld(options);
    const { gm, ann, hammer, squid } = await fleet(world, 8, 0);
    const writes = await bystanderWrites(gm);
    await gm.openSheet(hammer.token);
    for (const seat of [gm, ann]) await seat.run(WATCH);
    for (const script of Object.values(writes)) await gm.run(script);
    for (const seat of [gm, ann])
      expect(
        await seat.run(
          "return [work.drawn.filter((id) => id !== 'actors'), work.rendered, work.copied.size]",
        ),
      ).toEqual([[], [], 0]);

    await world.rollNext(HIT);
    await ann.target(squid.token);
    await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
    for (const seat of [gm, ann]) {
      const [copied, rendered] = await seat.run<string[][]>("return [[...work.copied], work.rendered]");
      expect(copied.sort()).toEqual([hammer.actor, squid.actor].sort());
      expect(rendered.filter((one) => one.startsWith("tracker-row"))).toEqual([
        "tracker-row.hbs Squidship (1)",
      ]);
      expect(await seat.tracker.locator(".ws-summary").count()).toBe(1);
    }
  });
});

test("windows are not drawn while the ships of an ended battle are being written", async () => {
  const world = await newWorld();
  const { gm } = await fleet(world, 12, 0);
  await gm.run(`
    globalThis.heard = [];
    Hooks.on("renderCombatTracker", () => heard.push("draw"));
    Hooks.on("updateActor", () => heard.push("write"));
    // Each write is sent later than the one before, and after any wait for a lull.
    const { update } = Actor.prototype;
    let sent = 0;
    Actor.prototype.update = async function (...given) {
      await new Promise((resolve) => setTimeout(resolve, 40 * sent++));
      return update.apply(this, given);
    };
    await game.combat.delete();`);
  expect(await gm.run("return heard.join(' ')")).toMatch(/^(write ){12}draw/);
});

test("a window is drawn once for a run of changes that outlasts its own wait", async () => {
  const { gm, hammer } = await begunAlone();
  await gm.openSheet(hammer.token);
  // A timer fires no sooner than one that was set before it for less, however slow the machine is.
  await gm.run(`
    const ship = await fromUuid("${hammer.actor}");
    globalThis.draws = 0;
    Hooks.on("renderApplicationV2", (app) => (draws += app === ship.sheet));
    performance.now = () => 0;
    ship.sheet.render();
    for (let change = 0; change < 5; change++) {
      const next = new Promise((resolve) => setTimeout(resolve, 20));
      Hooks.callAll("updateActor", ship, {}, {}, "");
      await next;
    }
    delete performance.now;`);
  expect(await gm.run("return draws")).toBe(1);
});

test("a sheet redraws only the tab on show, and brings another up to date as it is opened", async () => {
  const { gm, hammer } = await begunAlone();
  const sheet = await gm.openSheet(hammer.token);
  const keel = sheet.locator('[name="system.keel"]');
  const before = await keel.inputValue();
  await gm.update(hammer.actor, { system: { keel: 77 } });
  expect(await keel.inputValue()).toBe(before);
  await showTab(gm, sheet, "Construction");
  expect(await keel.inputValue()).toBe("77");
});
