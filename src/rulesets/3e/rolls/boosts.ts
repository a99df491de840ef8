// The bonuses of crew actions, as the named modifiers of the rolls that they help.
import type { Modifier } from "../../../engine/dice/d20.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { RollKind } from "../state/constants.ts";
import type { Boost } from "../state/crew-actions.ts";
import type { ModifierProvider, Roll } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

const NONE: readonly Modifier[] = [];

export function boostsOn(
  { slot }: Ship,
  kind: Boost["kind"],
  post: string | null = null,
): readonly Modifier[] {
  if (!slot?.boosts.length) return NONE;
  const found = slot.boosts.filter((boost) => boost.kind === kind && boost.post === post);
  // Those of one kind do not stack: the best bonus and the worst penalty count.
  const strongest = (sign: number): Boost[] =>
    found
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

/** Unless told otherwise, it lasts until the ship's next turn. */
export function addBoost(
  { order }: Battle,
  { slot }: Ship,
  boost: Pick<Boost, "kind" | "value"> & Partial<Boost>,
): void {
  slot?.boosts.push({ post: null, name: "", until: order.round + 1, ...boost });
}

/** The turn that the ship is taking, or has still to take in this round, is the first of its `turns`. */
export function addLastingBoost(
  battle: Battle,
  ship: Ship,
  boost: Pick<Boost, "kind" | "value" | "name">,
  turns: number,
): void {
  const { round } = battle.order;
  addBoost(battle, ship, { ...boost, until: round + turns + Number((ship.slot?.endedRound ?? 0) >= round) });
}

export function expireBoosts({ order }: Battle, { slot }: Ship): void {
  const lasts = ({ until }: Boost): boolean => until === null || until > order.round;
  if (slot && !slot.boosts.every(lasts)) slot.boosts = slot.boosts.filter(lasts);
}

/** The boosts that each kind of roll takes. */
const BOOSTS_OF: Partial<Record<RollKind, Boost["kind"][]>> = {
  shot: ["range", "lay", "command", "evade", "attack"],
  ram: ["command", "attack"],
  shear: ["command", "attack"],
  skill: ["command"],
  save: ["saves"],
  hullSave: ["saves"],
  morale: ["rally"],
  defence: ["evade", "defence"],
};
const FOR_ONE_POST: readonly Boost["kind"][] = ["range", "lay", "command"];

/** A called range only makes up for a range penalty, and evading spoils the ship's own shots. */
export const boosts: ModifierProvider = (_, ship, roll, modifiers) => {
  if (!ship.slot?.boosts.length) return;
  for (const kind of BOOSTS_OF[roll.kind] ?? []) {
    for (const boost of boostsOn(ship, kind, FOR_ONE_POST.includes(kind) ? roll.post : null)) {
      if (kind === "range")
        boost.value = Math.min(boost.value, -(roll.base?.find(({ label }) => label === "range")?.value ?? 0));
      if (kind === "evade" && roll.kind === "shot") boost.value *= -1;
      if (boost.value !== 0) modifiers.push(boost);
    }
  }
};

/** The boosts that help the crew with a particular check or save, such as a watch kept for rubble. */
export const precautions: ModifierProvider = (_, ship, { reason, post }, modifiers) => {
  if (reason === "rubble" || reason === "asteroid") modifiers.push(...boostsOn(ship, "watch"));
  if (reason && post) modifiers.push(...boostsOn(ship, "command", post));
  if (reason === "shaken") modifiers.push(...boostsOn(ship, "brace"));
};

/** Removes the boosts that last for only one roll. */
export function spendBoosts({ slot }: Ship, roll: Roll): void {
  const lasts = ({ kind, post }: Boost): boolean =>
    kind === "rally"
      ? roll.kind !== "morale"
      : post !== roll.post || !(kind === "command" || (kind === "lay" && roll.kind === "shot"));
  if (slot && !slot.boosts.every(lasts)) slot.boosts = slot.boosts.filter(lasts);
}

/** The entry in a ship's `tried` list for a loaded weapon that was laid in place of a shot. */
export function heldFire(weaponId: string): string {
  return `lay:${weaponId}`;
}
