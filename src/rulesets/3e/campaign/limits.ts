// What a ship has room for. Nothing here forbids anything.
import { sumBy } from "es-toolkit";
import { record } from "../../../engine/context.ts";
import { same } from "../../../engine/plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../../../engine/refusal.ts";
import { peopleAboard } from "../crew/stores.ts";
import { HELM_TONS } from "../state/helms.ts";
import { can } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext, ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

const FOOD_PER_TON = 1000;

export function holdOf({ hold, tons }: Pick<Ship, "hold" | "tons">): number {
  return hold ?? Math.floor(tons / 2);
}

/** The tons of hold that are taken. */
export function loadOf({
  weapons,
  cargo,
  stores,
}: Ship): Record<"weapons" | "cargo" | "food" | "total", number> {
  const load = {
    weapons: sumBy(Object.values(weapons), ({ tons }) => tons),
    cargo: sumBy(Object.values(cargo), ({ tons, quantity }) => tons * quantity),
    food: (stores.food ?? 0) / FOOD_PER_TON,
  };
  // Rounded, so that thirty lots of 0.1 tons do not overfill a hold of 3.
  const exact = (tons: number): number => Math.round(tons * 1e6) / 1e6;
  return { ...load, cargo: exact(load.cargo), total: exact(load.weapons + load.cargo + load.food) };
}

/** Weapon crews come on top of the minimum crew. */
export function crewNeeded(rules: ShipRules, ship: Ship): number {
  return ship.crew.min + sumBy(Object.values(ship.weapons), (weapon) => rules.profileOf(weapon)?.crew ?? 0);
}

export function overloadWarning(ship: Ship): Refusal | null {
  const [load, hold] = [loadOf(ship).total, holdOf(ship)];
  return load > hold
    ? refusal("Limit.hold", { ship: ship.name, load: Math.ceil(10 * load) / 10, hold })
    : null;
}

/** All that does not fit. A maximum crew of 0 is one that nobody has given. */
export function limitWarnings({ battle, rules }: ShipContext, ship: Ship): Refusal[] {
  const [needed, aboard, most] = [
    crewNeeded(rules, ship),
    peopleAboard(battle, ship),
    ship.crew.max || Infinity,
  ];
  const moved = HELM_TONS[ship.helm.kind];
  const warnings = [
    overloadWarning(ship),
    needed > most && refusal("Limit.crewNeeded", { ship: ship.name, needed, most }),
    aboard > most && refusal("Limit.crewAboard", { ship: ship.name, aboard, most }),
    ship.tons > moved && refusal("Limit.helm", { ship: ship.name, tons: ship.tons, moved }),
  ];
  return can(ship, "trade") ? warnings.filter(isRefusal) : [];
}

/** Records what a command has made too much, or made worse. */
export function warningOfLimits(context: ShipCommandContext, ship: Ship, change: () => void): void {
  const before = limitWarnings(context, ship);
  change();
  for (const warning of limitWarnings(context, ship))
    if (!before.some((old) => same(old, warning))) record(context, "overLimit", ship, { warning });
}
