// The bonuses of crew actions, as the named modifiers of the rolls that they help.
import type { Modifier } from "../../../engine/dice/d20.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { Boost } from "../state/crew-actions.ts";
import type { Ship } from "../state/ship.ts";

const NONE: readonly Modifier[] = [];

export function boostsOn(
  { slot }: Ship,
  kind: Boost["kind"],
  post: string | null = null,
): readonly Modifier[] {
  if (!slot?.boosts.length) return NONE;
  const boosts = slot.boosts.filter((boost) => boost.kind === kind && boost.post === post);
  // Those of one kind do not stack: the best bonus and the worst penalty count.
  const strongest = (sign: number): Boost[] =>
    boosts
      .filter(({ value }) => value * sign > 0)
      .sort((a, b) => sign * (b.value - a.value))
      .slice(0, 1);
  return [...strongest(1), ...strongest(-1)].map(({ value, name }) => ({
    label: `boost.${kind}`,
    value,
    ...(name && { name }),
  }));
}

export function hasBoost({ slot }: Ship, kind: Boost["kind"], post: string | null = null): boolean {
  return slot?.boosts.some((boost) => boost.kind === kind && boost.post === post) ?? false;
}

/** As `boostsOn`, for a bonus that one roll uses up. */
export function useBoost(ship: Ship, kind: Boost["kind"], post: string | null = null): readonly Modifier[] {
  const modifiers = boostsOn(ship, kind, post);
  if (ship.slot && modifiers.length > 0)
    ship.slot.boosts = ship.slot.boosts.filter((boost) => boost.kind !== kind || boost.post !== post);
  return modifiers;
}

/** Unless told otherwise, it lasts until the ship's next turn. */
export function addBoost(
  { order }: Battle,
  { slot }: Ship,
  boost: Pick<Boost, "kind" | "value"> & Partial<Boost>,
): void {
  slot?.boosts.push({ post: null, name: "", until: order.round + 1, ...boost });
}

export function expireBoosts({ order }: Battle, { slot }: Ship): void {
  const lasts = ({ until }: Boost): boolean => until === null || until > order.round;
  if (slot && !slot.boosts.every(lasts)) slot.boosts = slot.boosts.filter(lasts);
}

/** All that the crew add to a shot. A called range only makes up for a penalty. */
export function shotBoosts(ship: Ship, weaponId: string, rangePenalty: number): Modifier[] {
  if (!ship.slot?.boosts.length) return [];
  return [
    ...boostsOn(ship, "range", weaponId).map((one) => ({
      ...one,
      value: Math.min(one.value, -rangePenalty),
    })),
    ...boostsOn(ship, "lay", weaponId),
    ...boostsOn(ship, "command", weaponId),
    ...boostsOn(ship, "evade").map((one) => ({ ...one, value: -one.value })),
    ...boostsOn(ship, "attack"),
  ].filter(({ value }) => value !== 0);
}

/** The entry in a ship's `tried` list for a loaded weapon that was laid in place of a shot. */
export function heldFire(weaponId: string): string {
  return `lay:${weaponId}`;
}
