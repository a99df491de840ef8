import { describe, expect, test } from "vitest";
import { duel, FIRE, VOLLEY } from "../../../support/duel.ts";
import { armed, at, player, type ShipFigures } from "../../../support/fleet.ts";
import type { Setting, Table } from "../../../support/table.ts";
import { weapon } from "../../../support/weapons.ts";
import { SKILL } from "../../skill-based/skirmish.ts";
import { blow, fireball, threeShips } from "../boarding/boarding.ts";
import { ahead, cardText, patch, waspScreen } from "./terrain.ts";

const RAY = { type: "harm", ship: "wasp", target: "squid", name: "Ray", damage: "20" } as const;

/** The squid lies four hexes dead ahead of the wasp's medium ballista. */
function across(terrain: Setting["terrain"], squid: ShipFigures = {}, setting: Setting = {}) {
  return duel(armed("medium ballista"), { position: at(0, 4, 3), ...squid }, { terrain, ...setting });
}

function miss(table: Table, command: object = FIRE) {
  table.play(command, [1]);
  const { roll, defence } = table.the("attack");
  return { total: roll.total, defence };
}

describe.each([{}, SKILL])("a shot, in %o,", (rules) => {
  const open = () => miss(across([], {}, rules));

  test("is blocked by an asteroid, as the button and the target say", () => {
    const table = across([ahead("asteroid", 2)], {}, rules);
    for (const command of [FIRE, VOLLEY, RAY]) expect(table.refused(command)).toBe("lineBlocked.asteroid");
    const { panel } = waspScreen(table);
    expect(panel.weapons[0]).toMatchObject({ blocked: "An asteroid blocks the line to squid.", odds: "" });
    expect(panel.targets[0]).toMatchObject({ detail: expect.stringContaining("behind"), inArc: false });
  });

  test("passes along the edge of one asteroid, but not between two", () => {
    const beside = (...hexes) => across([patch("asteroid", ...hexes)], { position: at(1, 1) }, rules);
    miss(beside([0, 1]));
    miss(beside([1, 0]));
    expect(beside([0, 1], [1, 0]).refused(FIRE)).toBe("lineBlocked.asteroid");
  });

  test.each([
    [[0], 0],
    [[2], 2],
    [[4], 2],
    [[1, 4], 4],
    [[1, 2, 3], 4],
  ])("with rubble at %j meets +%i AC", (hexes, cover) => {
    const shot = miss(across([ahead("rubble", ...hexes)], {}, rules));
    expect(shot).toEqual({ total: open().total, defence: open().defence + cover });
  });

  test.each([
    [[0], 2],
    [[4], 2],
    [[1, 2], 4],
  ])("with nebula at %j takes -%i", (hexes, haze) => {
    const shot = miss(across([ahead("nebula", ...hexes)], {}, rules));
    expect(shot).toEqual({ total: open().total - haze, defence: open().defence });
  });

  test("is blocked by three hexes of nebula", () => {
    expect(across([ahead("nebula", 0, 2, 4)], {}, rules).refused(FIRE)).toBe("lineBlocked.nebula");
  });

  test("is not hindered by dead magic", () => {
    expect(miss(across([ahead("dead-magic", 0, 2)], {}, rules))).toEqual(open());
  });
});

describe("cover", () => {
  test("and nebula are named on the card", () => {
    const table = across([ahead("rubble", 2), ahead("nebula", 3)]);
    miss(table);
    expect(cardText(table)).toMatch(/cover/);
    expect(cardText(table)).toMatch(/nebula/);
  });

  test("protects the crew on deck, and a hull from a ray", () => {
    const covered = () =>
      across([ahead("rubble", 2)], { hands: { armourClass: 12 }, posts: { deck: { hands: 1 } } });
    expect(miss(covered(), { ...FIRE, at: "crew" }).defence).toBe(14);
    expect(miss(covered(), { ...RAY, attack: 0 }).defence).toBe(16);
  });

  test("can be overridden by the GM, and not by a player", () => {
    const table = across([ahead("asteroid", 2)]);
    expect(table.refusal({ ...FIRE, override: true }, player("wasp")).refused).toBeTruthy();
    table.play({ ...FIRE, override: true }, [1]);
    expect(table.the("attack").hit).toBe(false);
  });
});

describe("from within dead magic", () => {
  test("no spell is cast, but an arrow is shot, and a spell may be cast into it", () => {
    const table = across([ahead("dead-magic", 0)]);
    for (const spell of [RAY, { ...RAY, attack: 5, spellLevel: 2 }])
      expect(table.refused(spell)).toBe("noSpells");
    miss(table, { ...RAY, attack: 5 });
    const into = across([ahead("dead-magic", 4)]);
    into.play(RAY);
    expect(into.hull("squid")).toBe(98);
  });

  test("a named caster's spell is refused too", () => {
    const table = threeShips({}, { terrain: [ahead("dead-magic", 0)] });
    table.endTurn();
    expect(table.refused(fireball("wizard", "squid"))).toBe("noSpells");
    expect(table.refused(blow("hammer", "wizard", "squid", "sorcerer", "fireball"))).toBe("noSpells");
  });
});

describe("in the phlogiston", () => {
  const FLOW = { options: { phlogiston: true } };

  test.each([{}, SKILL])("a bombard bursts on its own ship for 3d6, and is spent, in %o", (rules) => {
    const table = duel(armed("bombard"), {}, { ...FLOW, ...rules });
    expect(waspScreen(table).panel.weapons[0]).toMatchObject({ warning: /bursts on its own ship/, odds: "" });
    table.play(FIRE, [1, 2, 4]);
    expect([table.hull("wasp"), table.hull("squid")]).toEqual([93, 100]);
    expect(table.ship("wasp").loading.gun.loaded).toBe(false);
    expect(cardText(table)).toContain("Backfire");
  });

  test("greek fire sets its own ship alight", () => {
    const table = duel(armed("greek fire projector"), {}, FLOW);
    table.play(FIRE, [1, 1, 1]);
    expect([table.hull("wasp"), table.conditions("wasp")]).toEqual([97, ["fire"]]);
  });

  test("a volley holds the fire weapons back", () => {
    const table = duel({ weapons: { gun: weapon("bombard"), bolt: weapon("medium ballista") } }, {}, FLOW);
    table.play(VOLLEY, [1]);
    expect(table.the("shot").weapon).toBe("medium ballista");
  });

  test("a fire spell bursts on the caster's ship for triple damage, and any other is cast", () => {
    const table = duel({ material: "stone" }, {}, FLOW);
    table.play({ ...RAY, fire: true });
    table.play(RAY);
    expect([table.hull("wasp"), table.hull("squid")]).toEqual([94, 98]);
  });
});
