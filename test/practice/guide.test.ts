import { describe, expect, test } from "vitest";
import { orRefuse } from "../../src/engine/refusal.ts";
import { openSaved } from "../../src/practice/battle/opening.ts";
import { usualSide } from "../../src/practice/battle/sides.ts";
import { at, person, ship } from "../support/fleet.ts";
import { begun, bridgeOf, duel, LIBRARY } from "./tables.ts";

test("each side of the ambush is told of it, and a ship that faces a rock is told to sail", async () => {
  expect(bridgeOf(await begun("ambush", "Navy")).guide()).toMatch(/^Ambushed! Your turn/);
  expect(bridgeOf(await begun("ambush", "Wreckers")).guide()).toMatch(/^You are unseen.*blue hex/);
});

test("an ally is marked, and nobody is told to fire on it", async () => {
  const { bridge, guide } = bridgeOf(await begun("classic", "Pirates", 5));
  const ally = bridge.panel.view(bridge.shown).targets.at(-1);
  expect(ally).toMatchObject({ state: expect.stringContaining("Ally"), foe: false, inArc: false });
  bridge.aimAt(ally.id);
  expect(guide()).toContain("Click an enemy");
});

test("a loaded battle undoes no further than the player's first order", async () => {
  const table = await begun("ambush", "Navy", 3);
  const opening = table.local.battle;
  await table.play({ type: "steer", ship: "hammership", steps: ["ahead"] });
  const loaded = orRefuse(openSaved(table.local.toFile(), "saved.json"));
  await loaded.undo();
  expect([loaded.local.battle, loaded.canUndo]).toEqual([opening, false]);
});

test("Repel boarders opens as those who repel them, and a saved one keeps its opening from Undo", async () => {
  expect(usualSide(LIBRARY.battles.get("boarding"))).toBe("Navy");
  for (const side of ["Navy", "Pirates"]) {
    const table = await begun("boarding", side);
    expect(orRefuse(openSaved(table.toFile(), "saved.json")).canUndo).toBe(false);
  }
});

test.each(["Red", null])("the guide names Ram back to a ship that is rammed, played as %s", async (side) => {
  const table = await begun(duel(1), null);
  const ram = { type: "ram", ship: "blue", target: "red", dice: { attack: [1] } } as const;
  orRefuse(await table.play(ram));
  if (side) await table.setOpponent(true, side);
  const { bridge, guide } = bridgeOf(table);
  expect(bridge.panel.view(bridge.shown).contact[0]).toMatchObject({ label: "Ram back", blocked: "" });
  expect(guide()).toContain("Press Ram back");
});

describe("in a deck fight", () => {
  /** The round of one of Blue's crew, with a Red marine on Blue's deck. */
  async function roundOf(post: string, { ada = {}, raider = {} } = {}) {
    const attacks = { sword: { name: "Sword", damage: "1", bonus: null } };
    const ships = [
      ship("blue", { side: "Blue", posts: { [post]: { named: ["ada"] } } }),
      ship("red", { side: "Red", position: at(0, 9), posts: { deck: { named: ["raider"] } } }),
    ];
    const people = [person("ada", { attacks, initiative: 40, ...ada }), person("raider", raider)];
    const commands = [
      { type: "start", dice: { initiative: [1, 20] } },
      { type: "cross", ship: "red", target: "blue", who: ["raider"], teleport: true },
      { type: "endTurn" },
    ];
    const table = await begun(duel(2, { ships, people, commands }), "Blue");
    expect(table.local.battle.order.step?.who).toBe("ada");
    return bridgeOf(table);
  }

  test("a character is told to attack until they have", async () => {
    const { guide, click } = await roundOf("deck");
    expect(guide()).toContain("pick an attack");
    await click("strike", { attack: "sword" });
    expect(guide()).toMatch(/^ada can make no attack\. .+ End turn/);
  });

  test("one who is knocked down is told so", async () => {
    const { guide } = await roundOf("deck", { ada: { fallen: true } });
    expect(guide()).toMatch(/^ada can make no attack\. .*knocked down/);
  });

  test("one who has won is not told to attack", async () => {
    const { guide, click } = await roundOf("deck", { raider: { hitPoints: { value: 1, max: 1 } } });
    await click("strike", { attack: "sword" });
    expect(guide()).not.toContain("pick an attack");
  });

  test("the helmsman is warned, by the guide and beside the attack, of leaving the helm", async () => {
    const { guide, bridge } = await roundOf("helm");
    expect(guide()).toContain("ada holds the helm, and would leave it to attack");
    expect(bridge.panel.view(bridge.shown).deck.warning).toContain("blue cannot sail");
  });
});

test("a galleon is told to steer and to fire only while it can", async () => {
  const table = await begun("galleon", null);
  const { bridge, guide } = bridgeOf(table);
  const { id, modules } = bridge.shown.ship;
  const knockOut = async (kind: string) => {
    for (const [module] of Object.entries(modules).filter(([, one]) => one.kind === kind))
      orRefuse(await table.play({ type: "setModule", ship: id, module, hitPoints: 0 }));
    return guide();
  };
  expect(guide()).toMatch(/^Pick a course and the weapons/);
  expect(await knockOut("helm")).toMatch(/^Pick the weapons to fire/);
  await table.undo();
  expect(await knockOut("weapons-deck")).toMatch(/^No weapon can fire.*Pick a course/);
});

test("the player begins a battle against the computer", async () => {
  const table = orRefuse(openSaved(duel(2, { commands: [] }), "duel.json"));
  await table.setOpponent(true, "Blue");
  expect([table.againstComputer, await table.play({ type: "start" })]).toEqual([true, null]);
});
