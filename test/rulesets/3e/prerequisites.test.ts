import { expect, test } from "vitest";
import type { FeatKind } from "../../../src/engine/state/person.ts";
import { meetsPrerequisites } from "../../../src/rulesets/classic/feats.ts";
import { person, type PersonFigures } from "../../support/fleet.ts";

const scores = (dexterity: number, intelligence: number) => ({ abilities: { dexterity, intelligence } });

test.each<[FeatKind, FeatKind | null, PersonFigures, PersonFigures]>([
  ["focus", "proficiency", { ranks: { siegeEngineer: 4 } }, { ranks: { siegeEngineer: 3, shipwright: 9 } }],
  ["specialization", "focus", { level: 4 }, { level: 3 }],
  [
    "improved-critical",
    "focus",
    { ranks: { shipwright: 11 } },
    { ranks: { shipwright: 10, shipbuilding: 10 } },
  ],
  ["loader", "proficiency", scores(13, 13), scores(13, 12)],
  ["loader", "proficiency", scores(13, 13), scores(12, 13)],
  ["ramming-focus", null, { baseAttack: 1 }, { baseAttack: 0 }],
  ["ramming-specialization", "ramming-focus", { baseAttack: 4 }, { baseAttack: 3 }],
  [
    "ramming-specialization",
    "ramming-focus",
    { ranks: { shipbuilding: 7 } },
    { ranks: { siegeEngineer: 7 } },
  ],
])("%s needs %s and %j; %j falls short", (kind, earlier, enough, short) => {
  const feat = { kind, family: "ballista" } as const;
  const feats = earlier ? [{ ...feat, kind: earlier }] : [];
  expect(meetsPrerequisites(person("ada", { ...enough, feats }), feat)).toBe(true);
  expect(meetsPrerequisites(person("ada", { ...short, feats }), feat)).toBe(false);
  expect(meetsPrerequisites(person("ada", enough), feat)).toBe(earlier === null);
});

test("a prerequisite feat must be for the same family", () => {
  const ada = person("ada", { level: 4, feats: [{ kind: "focus", family: "bombard" }] });
  expect(meetsPrerequisites(ada, { kind: "specialization", family: "great-bombard" })).toBe(false);
});
