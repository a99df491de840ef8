// What the rules of any ruleset do with their context.
import type { Dice } from "./dice/dice.ts";
import { type BattleEvent, type EventDetails, type VesselRef, vesselRef } from "./events.ts";
import { ownEntry } from "./plain-data.ts";
import { orRefuse, type Refusal, refusal, refuse } from "./refusal.ts";
import type { BattleContext, CommandContext, Ruleset } from "./ruleset.ts";
import { collectionsOf, isUnderWay } from "./state/battle.ts";
import { obeysCommander } from "./state/person.ts";
import { inBattle, type InBattle, isInBattle, type Vessel } from "./state/vessel.ts";
import { sees, type Viewer } from "./viewer.ts";

/** Marks a refusal as a matter of the rules, which the GM can override, and not of something that cannot be done. */
export function overridable({ waived }: BattleContext, refused: Refusal | null): Refusal | null {
  if (!refused || !waived) return refused;
  waived.push(refused);
  return null;
}

export function record<Type extends keyof EventDetails>(
  context: CommandContext,
  type: Type,
  vessel: VesselRef,
  details: EventDetails[Type],
): void {
  context.events.push({ type, ship: vesselRef(vessel), ...details } as BattleEvent);
}

/** The dice for a roll that a vessel's own crew make. Its players may type these, and no others. */
export function diceOf({ dice }: CommandContext, { id }: VesselRef): Dice {
  return (sides, purpose) => dice(sides, purpose, id);
}

/** The battle's vessels of the kind that its rules are played with. */
export function vesselsOf({
  battle,
  rules,
}: Pick<BattleContext, "battle" | "rules">): Record<string, Vessel> {
  return battle[rules.vessel.key];
}

/** A hidden vessel is refused as a missing one, so that the refusal gives nothing away. */
export function visibleVessel<Kind extends Vessel>(
  vessels: Record<string, Kind>,
  viewer: Viewer,
  id: string,
): Kind | Refusal {
  const vessel = ownEntry(vessels, id);
  return vessel && sees(viewer, vessel) ? vessel : refusal("noSuchShip");
}

export function orNotInBattle<Kind extends Vessel>(vessel: Kind): InBattle<Kind> | Refusal {
  return isInBattle(vessel) ? vessel : refusal("notInBattle", { ship: vessel.name });
}

export function gmRefusal({ viewer }: BattleContext): Refusal | null {
  return viewer.gm ? null : refusal("gmOnly");
}

export function ownerRefusal({ viewer }: BattleContext, vessel: Vessel): Refusal | null {
  return viewer.owns(vessel.id) ? null : refusal("notYourShip", { ship: vessel.name });
}

/** Whether the viewer owns the vessel or someone who commands it, in a battle or out of one. */
export function commandsVessel({ battle, rules, viewer }: BattleContext, vessel: Vessel): boolean {
  return viewer.owns(vessel.id) || rules.vessel.commanders(battle, vessel).some((id) => viewer.owns(id));
}

/** Whether the viewer gives orders to one of a vessel's crew. A null id is a nameless hand. */
export function commandsCrew(context: BattleContext, vessel: Vessel, id: string | null): boolean {
  const { battle, viewer } = context;
  if (viewer.owns(vessel.id) || (id !== null && viewer.owns(id))) return true;
  return obeysCommander(battle, id) && commandsVessel(context, vessel);
}

export function commanderRefusal(context: BattleContext, vessel: Vessel): Refusal | null {
  return commandsVessel(context, vessel) ? null : refusal("notYourShip", { ship: vessel.name });
}

export function requireGm(context: BattleContext): void {
  orRefuse(gmRefusal(context));
}

export function requireUnderWay({ battle }: BattleContext): void {
  if (!isUnderWay(battle)) refuse("notStarted");
}

/** The seconds from the start of a battle to the start of a round. None has passed as the first begins. */
export function secondsBefore(round: number, { turnSeconds }: BattleContext["rules"]): number {
  return Math.max(0, round - 1) * turnSeconds;
}

export function worldTime({ battle, rules }: BattleContext): number {
  return battle.epoch + secondsBefore(battle.order.round, rules);
}

export function wrongVessel({ vessel }: Ruleset, name: string): Refusal {
  return refusal(`wrongVessel.${vessel.key}`, { name });
}

/** Refuses a vessel in the order of battle that the ruleset has no place for. */
export function strayRefusal({ battle, rules }: Pick<BattleContext, "battle" | "rules">): Refusal | null {
  const [stray] = collectionsOf(battle).flatMap(([key, vessels]) =>
    key === rules.vessel.key ? [] : inBattle(vessels),
  );
  return stray ? wrongVessel(rules, stray.name) : null;
}
