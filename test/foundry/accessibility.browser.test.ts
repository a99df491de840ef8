// @module-tag sweep
import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import manifest from "../../system.json";
import type { Seat } from "../double/seat.ts";
import { seriousFaults, THEMES } from "../support/browser.ts";
import {
  beginBattle,
  button,
  closeWindows,
  d20s,
  duel,
  edit,
  hire,
  insist,
  joinAsGM,
  newWorld,
  nextTurn,
  openMenu,
  sample,
  seatCrew,
} from "./helpers.ts";

/** The frames around these are the double's, and not ours to judge. */
const WINDOW = ".wildspace.application > .window-content";
const DIALOG = "dialog .wildspace";
const TRACKER = "#combat .wildspace";
const CARDS = "#chat .wildspace";
const TALL = 3000;

/** Axe passes any text that is clipped or scrolled out of sight, so everything is given room. */
async function unfold({ page }: Seat) {
  if (page.viewportSize()?.height === TALL) return;
  await page.setViewportSize({ width: 1600, height: TALL });
  await page.addStyleTag({
    content: ".wildspace.application { top: 0 !important; height: auto !important }",
  });
}

const audited = new Set<string>();

/** What is on show, less the ids that differ from one window to the next. */
function shownMarkup({ page }: Seat, within: string) {
  return page.locator(within).evaluateAll((elements) =>
    elements
      .map((element) => {
        const copy = element.cloneNode(true) as Element;
        for (const hidden of copy.querySelectorAll(".tab:not(.active)")) hidden.remove();
        return copy.outerHTML.replace(/\b[A-Za-z0-9]{16}\b/g, "");
      })
      .join(""),
  );
}

async function audit(seat: Seat, what: string, within = WINDOW) {
  const { page } = seat;
  const markup = await shownMarkup(seat, within);
  expect(markup, what).not.toBe("");
  if (audited.has(markup)) return;
  audited.add(markup);
  await unfold(seat);
  for (const { theme, rules } of THEMES) {
    // Foundry keeps its chat light, but modules let it follow the theme.
    await page.locator("body, .themed").evaluateAll((elements, name) => {
      for (const element of elements) element.className = element.className.replace(/theme-\w+/, name);
    }, `theme-${theme}`);
    expect.soft(await seriousFaults(page, within, rules), `${what}, ${theme}`).toEqual([]);
  }
}

async function auditSheet(seat: Seat, what: string, uuid: string) {
  const tabs = await (await seat.openSheet(uuid)).locator("nav.tabs [data-tab]").all();
  for (const tab of tabs) {
    await seat.click(tab);
    await audit(seat, `${what}, ${await tab.innerText()}`);
  }
  if (tabs.length === 0) await audit(seat, what);
  await closeWindows(seat);
}

/** Shift asks for the form of an order that would otherwise be given at once. */
async function auditDialog(seat: Seat, what: string, control: Locator) {
  await control.first().click({ force: true, modifiers: ["Shift"] });
  await seat.dialog.waitFor();
  await audit(seat, `the dialog for ${what}`, DIALOG);
  await seat.click(button(seat.dialog, "Cancel"));
}

async function auditOrders(seat: Seat, uuid: string, orders: string[]) {
  const sheet = await seat.openSheet(uuid);
  for (const order of orders) await auditDialog(seat, order, sheet.locator(`[data-order=${order}]`));
  await closeWindows(seat);
}

/** The tracker and the cards for both, a player's own sheet, and another as the GM sees it. */
async function auditBattle(what: string, gm: Seat, player: Seat, [own, other]: string[]) {
  for (const [seat, who, uuid] of [
    [gm, "GM", other],
    [player, "player", own],
  ] as const) {
    await audit(seat, `${what}, ${who}'s tracker`, TRACKER);
    await audit(seat, `${what}, ${who}'s cards`, CARDS);
    await seat.openSheet(uuid);
    await audit(seat, `${what}, ${who}'s sheet`);
    await closeWindows(seat);
  }
}

async function autopilot(gm: Seat, ...ships: string[]) {
  for (const ship of ships) {
    await gm.click(button(await gm.openSheet(ship), /^Autopilot/));
    await closeWindows(gm);
  }
}

const activeShip = (gm: Seat) => gm.run<string>("return game.combat.combatant.actor.uuid");

test("axe sees faint text at the very foot of a sheet and of a card", async () => {
  const { gm, actors } = await sample("Ambush on the trade lane");
  await gm.openSheet(actors.Hammership);
  await unfold(gm);
  for (const within of [`${WINDOW} .tab.active`, CARDS]) {
    await gm.page
      .locator(within)
      .last()
      .evaluate((element) =>
        element.insertAdjacentHTML("beforeend", '<p style="color: #777; background: #888">Faint</p>'),
      );
    expect(await seriousFaults(gm.page, within)).toEqual([expect.stringMatching(/^color-contrast.*Faint/)]);
  }
});

describe("axe finds nothing serious, in either theme,", { timeout: 600_000 }, () => {
  const EXAMPLES = {
    ship: ["ships", "Hammership"],
    galleon: ["galleons", "Lantern Brig"],
    crew: ["crew", "Mage Ilvane Sorrel"],
    weapon: ["weapons", "Heavy Catapult"],
    module: ["modules", "Cargo Hold II"],
    feat: ["feats", "Heavy Weapon Loader"],
  };
  const { Actor, Item } = manifest.documentTypes;

  test("on every tab of every type of sheet, for the GM, an owner and a stranger", async () => {
    const world = await newWorld();
    const [gm, ann] = [await joinAsGM(world), await world.join("Ann")];
    for (const type of Object.keys({ ...Actor, ...Item })) {
      const uuid =
        type === "cargo"
          ? await gm.create("Item", { name: "Salt", type })
          : await gm.importEntry(await gm.packEntry(...EXAMPLES[type]));
      await auditSheet(gm, `${type} GM`, uuid);
      for (const level of ["OWNER", "LIMITED"] as const) {
        await gm.grant(uuid, ann, level);
        await auditSheet(ann, `${type} ${level}`, uuid);
      }
    }
  });

  test("in the quick start, the browser, the importer and the system check", async () => {
    const world = await newWorld();
    const gm = await world.join("GM");
    await audit(gm, "quick start");
    await closeWindows(gm);
    for (const kind of await (await gm.openMenu("wildspace.Browser")).locator("[data-action=kind]").all()) {
      await gm.click(kind);
      await audit(gm, `browser, ${await kind.innerText()}`);
    }
    await closeWindows(gm);
    const importer = await gm.openMenu("wildspace.Importer");
    await audit(gm, "importer, empty");
    await edit(
      world,
      importer.getByRole("textbox"),
      "Plover\nTonnage: 30-40 tons\nStandard Armament: 1 Moon Cannon, 1 Heavy Catapult",
    );
    await audit(gm, "importer, with warnings");
    await closeWindows(gm);
    await gm.click(button(await gm.openMenu("wildspace.SystemCheck"), "Run the check"));
    await audit(gm, "system check");
  });

  test("in a Classic battle, with its dialogs, a refusal and the forecast", async () => {
    const { world, gm, ann, hammer, squid } = await duel();
    await seatCrew(gm, hammer.actor, await hire(gm, "Helmsman Oren Vash", ann), "Helm");
    await gm.update(hammer.actor, { system: { hull: { value: 10 } } });
    await auditOrders(gm, hammer.token, ["dock"]);
    await beginBattle(world, gm, hammer, squid);
    await auditDialog(gm, "grouping", gm.tracker.locator("[data-order=group]:visible"));
    for (const seat of [gm, ann]) await seat.target(squid.token);
    // A confirmed critical that sets her on fire, then a miss that is undone.
    const sheet = await gm.openSheet(hammer.token);
    await world.rollNext(d20s(20, 20, 11));
    await gm.click(button(sheet, "Fire Bow heavy catapult"));
    await world.rollNext(d20s(2));
    await gm.click(button(sheet, "Fire Midships"));
    await gm.click(button(gm.messages.last(), "Undo"));
    await insist(world, button(sheet, "Fire Aft"));
    await audit(gm, "classic, refused");
    await auditOrders(gm, hammer.token, [
      "fire",
      "volley",
      "ram",
      "grapple",
      "collide",
      "harm",
      "hazard",
      "addCondition",
    ]);
    await auditOrders(gm, squid.token, ["editCondition", "mend"]);
    await auditDialog(gm, "amending", button(gm.messages.nth(1), "Amend"));
    await auditBattle("classic", gm, ann, [hammer.token, squid.token]);

    await button(await openMenu(gm), "Forecast").click();
    await gm.page.locator(".ws-forecast table").waitFor({ timeout: 120_000 });
    await audit(gm, "forecast");
  });

  test("in a Skill-based battle", async () => {
    const { world, gm, actors } = await sample("A shadow off the bow");
    const ann = await world.join("Ann");
    await gm.grant(actors.Tradesman, ann, "OWNER");
    for (let turn = 0; turn < 2; turn++) await autopilot(gm, await activeShip(gm));
    await gm.click(button(await gm.openSheet(actors.Tradesman), /^Wasp/));
    await auditOrders(gm, actors.Tradesman, ["pilot"]);
    await auditBattle("skill-based", gm, ann, [actors.Tradesman, actors.Wasp]);

    await gm.run("await game.combat.delete()");
    await gm.toggleCombat(...(await gm.run<string[]>("return canvas.scene.tokens.map(({ uuid }) => uuid)")));
    await gm.tracker.getByLabel("Ruleset").selectOption("Skill-based 3e");
    await auditDialog(gm, "the encounter", button(gm.tracker, "Roll the encounter"));
    await audit(gm, "the tracker before a battle", TRACKER);
  });

  test("in a deck fight", async () => {
    const { world, gm, actors } = await sample("Repel boarders");
    const ann = await world.join("Ann");
    const mage = actors["Mage Ilvane Sorrel"];
    await gm.grant(mage, ann, "OWNER");
    await nextTurn(gm, 2);
    await auditOrders(gm, mage, ["strike", "cross"]);
    await auditBattle("boarding", gm, ann, [mage, actors.Hammership]);
  });

  test("in a galleon battle", async () => {
    const { world, gm, actors } = await sample("Lamp oil and rockets");
    const ann = await world.join("Ann");
    const { "Gunner Brunna Flint": gunner, "Lantern Brig": brig, "Corsair Frigate": frigate } = actors;
    await gm.grant(gunner, ann, "OWNER");
    await ann.openSheet(gunner);
    await audit(ann, "galleon, declaring");
    await gm.click(button(await gm.openSheet(brig), /^Cargo Hold/).first());
    await auditOrders(gm, brig, ["setModule", "damageModule"]);
    await auditOrders(ann, gunner, ["takePost"]);
    await autopilot(gm, brig, frigate, brig, frigate);
    await autopilot(gm, await activeShip(gm));
    await auditBattle("galleon", gm, ann, [gunner, brig]);
  });
});
