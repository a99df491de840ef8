import { expect, test } from "vitest";
import type { BattleFile } from "../../../src/engine/battle-file.ts";
import { BATTLE_FILES } from "../../../src/formats/battle-files.ts";
import { buildRefusal } from "../../../src/rulesets/galleon/plan.ts";
import { explain } from "../../../src/ui/i18n.ts";
import { galleon, inLine, t } from "./fleet.ts";

function planned(size: number, ...kinds: string[]) {
  const modules = inLine(Object.fromEntries(kinds.map((kind, index) => [`m${index}`, [kind, 6]])));
  return galleon("Moth", { size, modules, weapons: {} });
}

test.each([
  [undefined, "helm", planned(1)],
  ["Galleon.helmFirst", "cargo-hold", planned(2)],
  ["Galleon.oneHelm", "helm", planned(2, "helm")],
  ["Galleon.full", "cargo-hold", planned(1, "helm")],
  [undefined, "cargo-hold", planned(2, "helm", "craft-shop")],
  ["Galleon.full", "cargo-hold", planned(2, "helm", "craft-shop", "craft-shop")],
] as const)("the refusal is %s for adding a %s", (refused, kind, plan) => {
  expect(buildRefusal(plan, kind)?.refused).toBe(refused);
});

test.each([
  [planned(2, "helm", "cargo-hold", "craft-shop"), []],
  [planned(2, "cargo-hold"), [/Moth has no Helm/]],
  [planned(1, "helm", "helm"), [/Moth has 2 Helms/, /Moth has 2 modules, and the limit for size 1 is 1/]],
])("a file opens whatever its plan, with a warning for each rule broken (%#)", (plan, warnings) => {
  const file = BATTLE_FILES.check({ format: 1, ruleset: "galleon", galleons: [plan] }) as BattleFile;
  expect(BATTLE_FILES.warnings(file).map((warning) => explain(t, warning))).toEqual(
    warnings.map((warning) => expect.stringMatching(warning)),
  );
});
