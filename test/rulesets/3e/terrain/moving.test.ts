import { describe, expect, test } from "vitest";
import { duel, RAM } from "../../../support/duel.ts";
import { at, person, type ShipFigures } from "../../../support/fleet.ts";
import type { Setting } from "../../../support/table.ts";
import { flownBy, SKILL } from "../../skill-based/skirmish.ts";
import { ahead, cardText, patch, waspScreen } from "./terrain.ts";

const people = [
  person("pilot", { skills: { pilot: 5 }, saves: { reflex: 2 } }),
  person("hare", { skills: { pilot: 5 } }),
  person("wren", { skills: { spot: 5 } }),
];
const CREW = { posts: { helm: { named: ["pilot"] }, lookout: { named: ["wren"] } } };
const steer = (...steps: string[]) => ({ type: "steer", ship: "wasp", steps }) as const;
const sail = (q: number, r: number) => ({ type: "sail", ship: "wasp", to: { q, r } }) as const;

/** The wasp has 30 tons, SR 4 and MC C, and a helmsman with Pilot +5 and Reflex +2. The squid is far off. */
function among(terrain: Setting["terrain"], wasp: ShipFigures = {}, setting: Setting = {}) {
  return duel({ ...CREW, speed: 2, ...wasp }, { position: at(9, 0) }, { terrain, people, ...setting });
}

describe.each([{}, SKILL])("an asteroid, in %o,", (rules) => {
  test.each(["enforce", "warn", "off"] as const)("is solid with movement on %s", (movement) => {
    const table = among([ahead("asteroid", 1)], {}, { ...rules, options: { movement } });
    expect(table.refused(steer("ahead"))).toBe("asteroidAhead");
    expect(table.refused(sail(0, 1))).toBe("asteroidAhead");
    const { panel, reach } = waspScreen(table);
    expect(panel.helm.steps.find(({ step }) => step === "ahead").blocked).toMatch(/asteroid is in the way/);
    expect(reach).not.toContainEqual(expect.objectContaining({ q: 0, r: 1 }));
  });

  test("is sailed round by a drag, if the points allow", () => {
    const table = among([ahead("asteroid", 1)], { maneuverClass: "A" }, rules);
    table.play(sail(0, 2));
    expect(table.ship("wasp").slot.turn.move.spent).toBe(3);
    // With MC C the same three hexes need three turns too.
    expect(among([ahead("asteroid", 1)], {}, rules).refused(sail(0, 2))).toBe("noCourse");
  });
});

describe("coasting into an asteroid", () => {
  // At speed 6 an MC C ship must spend 3. It goes one hex, and the second is solid.
  const rushing = (wasp: ShipFigures = {}) =>
    among([ahead("asteroid", 2)], { speed: 6, helm: { kind: "nonstandard", rating: 6 }, ...wasp });

  test("stops short on a Reflex save against DC 12, of which the helm has warned", () => {
    const table = rushing();
    expect(waspScreen(table).panel.helm.warnings).toEqual([expect.stringContaining("45% chance of a crash")]);
    table.endTurn([10]);
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 1), speed: 0, hull: { value: 100 } });
    expect(cardText(table)).toContain("Stops short");
  });

  test("on a failure costs 3 hull for each point of speed, and shakes the crew", () => {
    const table = rushing();
    // The lookout then saves against being shaken.
    table.endTurn([9, 20]);
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 1), speed: 0, hull: { value: 91 } });
  });
});

describe("rubble", () => {
  const through = (setting: Setting = {}) => {
    const table = among([ahead("rubble", 1, 2)], {}, setting);
    table.play(steer("ahead", "ahead", "ahead"));
    return table;
  };

  test("is checked for a ship that leaves the battle before its turn ends", () => {
    const table = through();
    table.play({ type: "leave", ship: "wasp", override: true }, [1, 3, 4]);
    expect(table.hull("wasp")).toBe(93);
  });

  test.each([{}, SKILL])(
    "takes one Pilot check at the turn's end, against 10 + 2 × speed, in %o",
    (rules) => {
      const table = through(rules);
      expect(waspScreen(table).panel.helm.warnings).toEqual([
        expect.stringContaining("50% chance of damage"),
      ]);
      table.endTurn([11]);
      expect(table.the("checks")).toMatchObject({ test: "pilot", dc: 16, rolls: [{ passed: true }] });
      expect(table.hull("wasp")).toBe(100);
    },
  );

  test("costs 1d4 hull for each hex entered on a failure", () => {
    const table = through();
    table.endTurn([10, 4, 3]);
    expect(table.hull("wasp")).toBe(93);
    expect(cardText(table)).toContain("wasp runs through rubble");
  });

  test("is not checked by a ship that lies in it, or leaves it", () => {
    const table = among([ahead("rubble", 0)]);
    table.play(steer("ahead"));
    table.endTurn();
    expect(table.all("rubble")).toEqual([]);
  });

  test("is checked when a ship coasts through it", () => {
    const table = among([ahead("rubble", 1)], { speed: 4 });
    table.endTurn([6, 2]);
    expect(table.the("checks").dc).toBe(12);
    expect(table.hull("wasp")).toBe(98);
  });

  test("is 4 easier once the lookout watches for hazards", () => {
    const table = through({ options: { crewActions: true } });
    table.play({ type: "crewAction", ship: "wasp", who: "wren", action: "watch" }, [10]);
    expect(waspScreen(table).panel.helm.warnings).toEqual([expect.stringContaining("30%")]);
    table.endTurn([7]);
    expect(table.hull("wasp")).toBe(100);
  });

  test("is avoided by a drag where a longer course is clear", () => {
    const table = among([ahead("rubble", 1)], { maneuverClass: "A" });
    table.play(sail(0, 2));
    table.endTurn();
    expect(table.ship("wasp")).toMatchObject({ position: { q: 0, r: 2 }, speed: 3 });
  });

  test("puts each hex's risk on the overlay", () => {
    const { reach } = waspScreen(among([ahead("rubble", 1)]));
    const shade = (q: number, r: number) => reach.find((hex) => hex.q === q && hex.r === r);
    // DC 12 at one point and DC 18 at four, against +5.
    expect(shade(0, 1)).toMatchObject({ kind: "risk", label: "1 · 30%" });
    expect(shade(0, 4)).toMatchObject({ kind: "risk", label: "4 · 60%" });
    expect(shade(1, 0)).toMatchObject({ kind: "reach", label: "2" });
  });
});

describe("a nebula", () => {
  test("costs a move nothing", () => {
    expect(waspScreen(among([ahead("nebula", 1, 2, 3)])).reach).toEqual(waspScreen(among([])).reach);
  });
});

describe("dead magic", () => {
  test("fails the helm of a ship that starts its turn there, which coasts one hex", () => {
    const table = among([ahead("dead-magic", 0)], { speed: 4, ram: "blunt" });
    expect(cardText(table)).toContain("fails in dead magic");
    for (const command of [steer("port"), sail(0, 1), RAM]) expect(table.refused(command)).toBe("helmDead");
    table.endTurn();
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 1), speed: 1 });
    table.endTurn();
    table.play(steer("ahead"));
  });

  test("does nothing to a ship that passes through", () => {
    const table = among([ahead("dead-magic", 1)]);
    table.play(steer("ahead", "ahead", "port"));
    table.endRounds();
    expect(table.all("helmFailed")).toEqual([]);
  });

  test("does not hold a ship against an asteroid for ever", () => {
    const table = among([ahead("dead-magic", 0), ahead("asteroid", 1)]);
    table.play({ type: "endRound" }, [20]);
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 0), speed: 0 });
    table.endRounds();
    expect(table.ship("wasp").position).toEqual(at(0, -1));
  });
});

describe("a ram", () => {
  const ramming = (terrain: Setting["terrain"]) =>
    duel({ ...CREW, ram: "piercing", speed: 2 }, { position: at(0, 2) }, { terrain, people });

  test("cannot go through an asteroid", () => {
    expect(ramming([ahead("asteroid", 1)]).refused(RAM)).toBe("cannotReach");
  });

  test("through rubble is checked at its speed, though it has been stopped dead", () => {
    const table = ramming([ahead("rubble", 1, 2)]);
    table.play(RAM, [20]);
    table.endTurn([9]);
    expect(table.the("checks")).toMatchObject({ dc: 14, rolls: [{ passed: true }] });
  });
});

describe("a pursuit", () => {
  const SR3 = { helm: { kind: "nonstandard", rating: 3 }, speed: 3 } as const;
  const PURSUE = { type: "pursue", ship: "wasp", target: "squid" } as const;
  const chase = (...terrain: NonNullable<Setting["terrain"]>) =>
    duel(
      { ...SR3, ...CREW },
      { ...SR3, ...flownBy("hare"), position: at(0, 10) },
      { ...SKILL, people, terrain },
    );
  const EVEN = [10, 10];

  test("goes round asteroids", () => {
    const table = chase(ahead("asteroid", 1, 11));
    table.play(PURSUE, EVEN);
    // The quarry gains a hex with each step off the line. The chaser's first step sideways gains nothing.
    expect(table.ship("squid").position).toMatchObject({ q: -3, r: 13 });
    expect(table.ship("wasp").position).toMatchObject({ q: -3, r: 3 });
  });

  test("checks each ship that runs through rubble", () => {
    const table = chase(ahead("rubble", 2, 3));
    table.play(PURSUE, [...EVEN, 10, 1, 2]);
    expect(table.the("checks").dc).toBe(16);
    expect([table.hull("wasp"), table.hull("squid")]).toEqual([97, 100]);
  });

  test("leaves a quarry in dead magic to coast one hex, with no rolls", () => {
    const table = chase(ahead("dead-magic", 10));
    table.play(PURSUE);
    expect([table.ship("wasp").position, table.ship("squid").position]).toEqual([at(0, 3), at(0, 11)]);
  });

  test("lets a chaser coast out of dead magic", () => {
    const table = chase(patch("dead-magic", [0, 3]));
    table.play(PURSUE, EVEN);
    table.play({ type: "endRound" }, [20, 1]);
    table.endTurn();
    expect([table.ship("wasp").position, table.ship("squid").position]).toEqual([at(0, 4), at(0, 16)]);
  });
});
