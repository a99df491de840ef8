// Whole battles, played as the page plays them.
import { expect, test } from "vitest";
import { LocalBattle } from "../../src/referee/local-battle.ts";
import { orRefuse } from "../../src/engine/refusal.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { bySide, usualSide, vesselsIn } from "../../src/practice/battle/sides.ts";
import type { Table } from "../../src/practice/battle/table.ts";
import { battleOf, partyOf, type Plan } from "../../src/practice/new-battle/own-battle.ts";
import { outcomeOf } from "../../src/practice/views/outcome.ts";
import { begun, bridgeOf, LIBRARY, stock } from "./tables.ts";

const MOST_ROUNDS = 5;

/** Presses Autopilot whenever the player is wanted. Someone must always be, and the line must always say something. */
async function playOn(table: Table) {
  const { bridge, click, guide, refusals } = bridgeOf(table);
  expect(table.due).toContain(bridge.shown?.ship.id);
  while (!table.verdict && table.local.battle.order.round <= MOST_ROUNDS) {
    expect(guide()).toMatch(/^[^{}]+[.…]$/);
    const steps = table.local.history.length;
    if (table.due.length > 0) await click("autopilot");
    else orRefuse(await table.playComputer());
    bridge.follow();
    expect([refusals, table.local.history.length]).toEqual([[], steps + 1]);
  }
  const file = orRefuse(BATTLE_FILES.read(JSON.stringify(table.toSaved())));
  expect((LocalBattle.open(file) as LocalBattle).battle).toEqual(table.local.battle);
  expect(outcomeOf(table) !== null).toBe(table.verdict !== "");
}

const SIDES = [...LIBRARY.battles].flatMap(([sample, file]) =>
  [...bySide(vesselsIn(file)).keys()].map((side) => ({ sample, side })),
);

test.each(SIDES)("$sample opens ready for $side to play, and plays on", async ({ sample, side }) =>
  playOn(await begun(sample, side)),
);

test("the seed decides the dice", async () => {
  const dice = async (seed: number) =>
    (await begun("mirror", "Blue", seed)).local.history.map(({ command }) => command);
  expect(await dice(5)).toEqual(await dice(5));
  expect(await dice(5)).not.toEqual(await dice(6));
});

const PLAN: Plan = {
  ruleset: "classic",
  own: [stock("hammership"), stock("hammership")],
  enemy: [stock("comet-dragon"), stock("wasp")],
  field: "mixed",
  crewActions: true,
  morale: true,
  heroes: true,
  officers: true,
};

test("the builder measures the party as the player's, which never fails morale", () => {
  const party = partyOf(PLAN, LIBRARY.people);
  expect(party.ships.map(({ played }) => played)).toEqual([true, true]);
});

test("a battle of one's own has its ships, terrain, options and officers", () => {
  const file = battleOf(PLAN, LIBRARY.people, 1);
  expect(file.name).toBe("2 × Hammership against Comet Dragon, Wasp");
  expect(file.ships.map(({ name, side }) => `${name}: ${side}`)).toEqual([
    "Hammership: Your fleet",
    "Hammership (2): Your fleet",
    "Comet Dragon: The enemy",
    "Wasp: The enemy",
  ]);
  expect(file.options).toMatchObject({ crewActions: true, morale: true, heroes: true });
  expect(file.terrain).not.toEqual([]);
  expect(file.ships[0].posts).toMatchObject({
    captain: { named: ["captain"] },
    helm: { named: ["helmsman"] },
  });
});

test.each<[string, Partial<Plan>]>([
  ["ships against a creature", {}],
  ["a creature against a ship", { own: [stock("comet-dragon")], enemy: [stock("squidship")] }],
  [
    "Skill-based ships",
    { ruleset: "skill-based", own: [stock("wasp")], enemy: [stock("wasp")], field: null },
  ],
  [
    "galleons",
    { ruleset: "galleon", own: [stock("moth-skiff")], enemy: [stock("lantern-brig")], field: null },
  ],
])("a battle of one's own can be played: %s", async (_, changes) => {
  const file = battleOf({ ...PLAN, ...changes }, LIBRARY.people, 1);
  return playOn(await begun(file, usualSide(file)));
});

test("every stock vessel makes a valid battle file with the officers aboard", () => {
  for (const [ruleset, vessels] of [
    ["classic", LIBRARY.vessels.ships],
    ["galleon", LIBRARY.vessels.galleons],
  ] as const)
    for (const vessel of vessels.values()) {
      const file = battleOf(
        { ...PLAN, ruleset, own: [vessel], enemy: [vessel], field: null },
        LIBRARY.people,
        1,
      );
      expect(BATTLE_FILES.check(file), vessel.name).not.toHaveProperty("refused");
    }
});
