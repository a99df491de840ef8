// The parts of the hosts' adapters that need no Foundry.
import { sumBy } from "es-toolkit";
import { expect, test } from "vitest";
import { fitsTrade, TRADES } from "../../../src/foundry/module/crew/trades.ts";
import type { FigureKey } from "../../../src/foundry/module/hosts/adapter.ts";
import { ARGUMENT, cardDamage } from "../../../src/foundry/module/hosts/d35e-cards.ts";

const rolls = (total: number, damageTypeUid?: string) => [{ roll: { total }, damageTypeUid }];
const CRITICAL = { damage: rolls(40), normalDamage: rolls(20) };

test.each([
  ["a plain hit", { damage: [...rolls(30), ...rolls(10, "energy-fire")], normalDamage: {} }, 40],
  ["a confirmed critical", { ...CRITICAL, confirmation: 15 }, 40],
  ["an unconfirmed critical", { ...CRITICAL, confirmation: 14 }, 20],
  ["a critical confirmed by a 20", { ...CRITICAL, confirmation: 14, naturalConfirmation: true }, 40],
  ["a critical spoilt by a 1", { ...CRITICAL, confirmation: 15, fumbledConfirmation: true }, 20],
  ["a critical applied with Shift", { ...CRITICAL, confirmation: 2, event: { shiftKey: true } }, 40],
  ["half damage", { damage: rolls(40), event: { applyHalf: true } }, 20],
  ["a fumble", { damage: rolls(40), fumble: true }, null],
  ["an attack of 15", { damage: rolls(40), attack: 15 }, 40],
  ["an attack of 14", { damage: rolls(40), attack: 14 }, null],
  ["a natural 20 that comes to 14", { damage: rolls(40), attack: 14, naturalAttack: true }, 40],
  ["a miss applied with Shift", { damage: rolls(40), attack: 14, event: { shiftKey: true } }, 40],
  ["a spell that cannot miss", { damage: rolls(40), attack: -1337 }, 40],
  ["simple damage", { damage: 40, attack: 0, simple: true }, 40],
  ["a healing button", { damage: "-8" }, -8],
  ["a healing spell", { damage: rolls(8, "energy-positive") }, -8],
  ["a nonlethal weapon", { damage: rolls(5), nonlethal: true }, 5, true],
  ["nonlethal damage", { damage: rolls(5, "damage-nonlethal") }, 5, true],
])("D35E's card for %s is read against AC 15", (_, given, amount, isNonlethal = false) => {
  const args: unknown[] = [];
  for (const [name, value] of Object.entries(given)) args[ARGUMENT[name]] = value;
  const card = cardDamage(args, 15);
  expect(card && [sumBy(card.parts, ({ total }) => total), card.isNonlethal]).toEqual(
    amount && [amount, isNonlethal],
  );
});

test.each([
  ["pro.pro1", "Profession (Helmet maker)", []],
  ["pro.pro1", "Profession (sail maker)", []],
  ["crf.crf1", "Craft (sails)", []],
  ["crf.crf1", "Craft (helm)", []],
  ["pro.pro1", "Profession (assailant)", []],
  ["pro.pro1", "Profession (Sailor)", ["pilot", "driving"]],
  ["pro.pro1", "Profession (helmsman)", ["pilot", "driving"]],
  ["crf.crf1", "Craft (carpentry)", ["repair"]],
  ["crf.crf1", "Craft (shipbuilding)", ["repair", "shipbuilding"]],
  ["tools.space", "Space Vehicle", ["pilot", "driving"]],
  ["tools.vehicle", "Vehicles", ["pilot", "driving"]],
  ["tools.carpenter", "carpenter", ["repair"]],
])("the skill %s, %s, stands for %j", (id, label, figures) => {
  expect(Object.keys(TRADES).filter((key) => fitsTrade(key as FigureKey, { id, label }))).toEqual(figures);
});
