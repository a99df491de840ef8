import { describe, expect, test } from "vitest";
import type { Command } from "../../../src/engine/command.ts";
import { duel, FIRE, RAM, VOLLEY } from "../../support/duel.ts";
import { armed, at, gunner, person, player } from "../../support/fleet.ts";
import { weapon } from "../../support/weapons.ts";

const STEER: Command = { type: "steer", ship: "wasp", steps: ["ahead"] };
const MEND: Command = { type: "mend", ship: "wasp", condition: "a" };
const GRAPPLE: Command = { type: "grapple", ship: "wasp", target: "squid" };
const SPELL = { type: "harm", ship: "wasp", target: "squid", name: "Bolt", damage: "10" } as const;

function crewedWasp(position = at(0, 1)) {
  const wasp = {
    weapons: { gun: weapon("light catapult"), other: weapon("accelerator") },
    posts: {
      captain: { named: ["captain"] },
      helm: { named: ["pilot"] },
      gun: { named: ["gunner"] },
      deck: { named: ["bosun"] },
    },
    conditions: { a: { kind: "fire" as const } },
  };
  const people = [person("captain"), person("pilot"), gunner("gunner", "catapult"), person("bosun")];
  return duel(wasp, { position }, { people });
}

describe("who may act", () => {
  describe.each<[Command, number[], string, string]>([
    [FIRE, [1], "gunner", "notYourPost"],
    [VOLLEY, [1], "gunner", "notYourPost"],
    [STEER, [], "pilot", "notYourHelm"],
    [{ type: "sail", ship: "wasp", to: { q: 0, r: 2 } }, [], "pilot", "notYourHelm"],
    [RAM, [1], "pilot", "notYourHelm"],
    [{ type: "endTurn", ship: "wasp" }, [], "pilot", "notYourShip"],
    [MEND, [1], "bosun", "notOnDeck"],
    [GRAPPLE, [1], "bosun", "notOnDeck"],
    [{ ...SPELL, person: "bosun" }, [], "bosun", "notYourFighter"],
  ])("$type", (command, faces, holder, reason) => {
    const table = () => (command === GRAPPLE ? crewedWasp(at(0, 0)) : crewedWasp());

    test("is for the ship's owner", () => {
      const typed = { ...command, dice: { attack: [1, 1], check: [1] } };
      expect(table().play(typed, [], player("wasp")).changes).not.toEqual([]);
    });

    test(`is for a player who owns only the ${holder}`, () => {
      expect(table().play(command, faces, player(holder)).changes).not.toEqual([]);
    });

    test("is not for the rest of the crew, nor for a stranger", () => {
      const others = ["pilot", "gunner", "bosun"].filter((id) => id !== holder);
      expect(table().refused(command, player(...others))).toBe(reason);
      expect(table().refused(command, player("squid"))).toBe(reason);
    });
  });

  test("a player whose crew member is down is told so", () => {
    const table = crewedWasp();
    table.edit((battle) => Object.assign(battle.people.gunner ?? {}, { fallen: true }));
    expect(table.refused(FIRE, player("gunner"))).toBe("crewDown");
  });

  test("a deleted crew member leaves an empty post", () => {
    const table = crewedWasp();
    table.edit((battle) => delete battle.people.gunner);
    expect(table.refused(FIRE)).toBe("noCrew");
  });

  test.each([STEER, RAM, MEND, GRAPPLE])("$type waits for the ship's own turn", (command) => {
    const table = crewedWasp();
    table.endTurn();
    expect(table.refused(command, player("wasp"))).toBe("notYourTurn");
  });

  test.each<Command>([
    { type: "start" },
    { type: "endTurn" },
    { type: "endRound" },
    { type: "stepBack" },
    { type: "group", ships: ["wasp"], name: "Ours" },
    { type: "standDown", ships: ["wasp"] },
    { type: "passTime", ship: "wasp" },
    { type: "collide", ship: "wasp", target: "squid" },
    { type: "harm", target: "squid", name: "Meteor", damage: "100" },
    { type: "addCondition", ship: "wasp", kind: "note" },
    { type: "editCondition", ship: "wasp", condition: "a" },
    { type: "clearCondition", ship: "wasp", condition: "a" },
  ])("$type is the GM's alone", (command) => {
    expect(crewedWasp().refused(command, player("wasp", "squid"))).toBe("gmOnly");
  });
});

describe("a hidden ship", () => {
  test.each([FIRE, VOLLEY, RAM, GRAPPLE, SPELL])(
    "is refused to $type exactly as a missing one is",
    (command) => {
      const table = duel(armed("accelerator"), { hidden: true });
      const missing = { ...command, target: "nothing" } as Command;
      expect(table.refusal(command, player("wasp"))).toEqual(table.refusal(missing, player("wasp")));
    },
  );

  test("still answers to its own crew", () => {
    const table = duel(
      { hidden: true, posts: { helm: { named: ["ada"] } } },
      {},
      { people: [person("ada")] },
    );
    table.play(STEER, [], player("ada"));
    expect(table.ship("wasp").position).toEqual(at(0, 1));
  });

  test.each([
    ["piercing", false],
    ["grappling", false],
    ["none", true],
  ] as const)("leaves its name on nothing that it strikes (ram %s, shearing %s)", (ram, shear) => {
    const table = duel({ name: "Secret", hidden: true, ram });
    table.play({ ...RAM, shear }, [15]);
    expect(table.conditions("squid")).toHaveLength(1);
    const seen = [table.ship("squid"), table.events.filter(({ ship }) => ship.id === "squid")];
    expect(JSON.stringify(seen)).not.toContain("Secret");
  });
});
