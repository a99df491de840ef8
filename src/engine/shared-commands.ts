// The commands that are carried out alike under every ruleset.
import { castOff } from "./cast-off.ts";
import type { CommandOf } from "./command.ts";
import { orNotInBattle, ownerRefusal, record, requireGm, vesselsOf, visibleVessel } from "./context.ts";
import { strikeColours } from "./morale.ts";
import { orRefuse, type Refusal, refusal, refuse } from "./refusal.ts";
import type { BattleContext, CommandContext, CommandRules } from "./ruleset.ts";
import { isUnderWay } from "./state/battle.ts";
import { areEnemies, inBattle, type InBattle, type Stance, type Vessel } from "./state/vessel.ts";

function ownOfSide(context: BattleContext, vessel: Vessel): InBattle<Vessel>[] {
  return inBattle(vesselsOf(context)).filter(
    (other) => !areEnemies(vessel, other) && context.viewer.owns(other.id),
  );
}

/** The vessels that a side's switch hands to the autopilot. The GM's switch leaves the players' vessels alone. */
export function switchedWithSide(context: BattleContext, vessel: Vessel): InBattle<Vessel>[] {
  const { rules, viewer } = context;
  return ownOfSide(context, vessel).filter((other) => !viewer.gm || !rules.vessel.isPlayed(other));
}

/** Hands a vessel to the autopilot, or takes it back. With `wholeSide`, it does so for the vessel's side. */
function delegate(context: CommandContext, { ship: id, on, wholeSide }: CommandOf<"delegate">): void {
  const { battle } = context;
  const vessel = ownVessel(context, id);
  const side = on ? switchedWithSide(context, vessel) : ownOfSide(context, vessel);
  const ids = (wholeSide ? side : [vessel]).map((one) => one.id);
  if (ids.length === 0) refuse("playersAboard", { ship: vessel.name });
  battle.selfFlying = [...battle.selfFlying.filter((other) => !ids.includes(other)), ...(on ? ids : [])];
  holdAutopilot(context, (other) => !!other.slot?.held && !ids.includes(other.id));
}

/** Makes the self-flying vessels that pass the test wait for the GM, and lets all others go on. */
export function holdAutopilot(context: CommandContext, waits: (vessel: Vessel) => boolean): void {
  for (const vessel of inBattle(vesselsOf(context)))
    vessel.slot.held = context.battle.selfFlying.includes(vessel.id) && waits(vessel);
}

function ownVessel(context: CommandContext, id: string): InBattle<Vessel> {
  const vessel = orRefuse(visibleVessel(vesselsOf(context), context.viewer, id));
  return orRefuse(ownerRefusal(context, vessel) ?? orNotInBattle(vessel));
}

/** The stances that concern another vessel. */
const AIMED_STANCES: readonly Stance[] = ["focus", "take", "escort"];

function stanceTarget(
  context: CommandContext,
  vessel: Vessel,
  { stance, target }: CommandOf<"stance">,
): string | null {
  if (!AIMED_STANCES.includes(stance)) return null;
  if (target === undefined) refuse("noTarget");
  const other = orRefuse(orNotInBattle(orRefuse(visibleVessel(vesselsOf(context), context.viewer, target))));
  if (stance === "escort" && (other.id === vessel.id || areEnemies(vessel, other)))
    refuse("escortsFriend", { ship: vessel.name });
  if (stance !== "escort" && !areEnemies(vessel, other)) refuse("sameSide", { ship: other.name });
  return other.id;
}

/** Any stance but flight also overrules a failed morale check or a surrender, which only the GM may do. */
function setStance(context: CommandContext, command: CommandOf<"stance">): void {
  const vessel = ownVessel(context, command.ship);
  const { slot } = vessel;
  Object.assign(slot, { stance: command.stance, stanceTarget: stanceTarget(context, vessel, command) });
  if (!slot.surrendered && (!slot.broken || command.stance === "flee")) return;
  requireGm(context);
  if (slot.surrendered) slot.defeated = context.rules.vessel.isLost(vessel);
  Object.assign(slot, { broken: false, surrendered: false });
  record(context, "fightsOn", vessel, {});
}

export function surrenderRefusal(context: BattleContext, vessel: Vessel): Refusal | null {
  const values = { ship: vessel.name };
  if (!vessel.slot || !isUnderWay(context.battle)) return refusal("notInBattle", values);
  const out = vessel.slot.defeated ? refusal("defeated", values) : null;
  return (
    ownerRefusal(context, vessel) ??
    context.rules.vessel.surrenderRefusal?.(vessel) ??
    (context.rules.vessel.isLost(vessel) ? refusal("wrecked", values) : out)
  );
}

function surrender(context: CommandContext, command: CommandOf<"surrender">): void {
  const vessel = ownVessel(context, command.ship);
  orRefuse(surrenderRefusal(context, vessel));
  strikeColours(context, vessel);
}

/** Blanks every roll. The turn stays where it is, and vessels that have not rolled again do so when it passes. */
function resetInitiative(context: CommandContext): void {
  requireGm(context);
  const rolled = inBattle(vesselsOf(context)).filter(({ slot }) => slot.initiative !== null);
  for (const { slot } of rolled) Object.assign(slot, { initiative: null, rollOff: [] });
  const named = rolled.find(({ hidden }) => !hidden) ?? rolled[0];
  if (named) record(context, "initiativeReset", named, {});
}

function castVesselOff(context: CommandContext, { ship }: CommandOf<"castOff">): void {
  requireGm(context);
  castOff(context, orRefuse(visibleVessel(vesselsOf(context), context.viewer, ship)));
}

export const SHARED_COMMANDS: CommandRules = {
  castOff: castVesselOff,
  delegate,
  resetInitiative,
  stance: setStance,
  surrender,
};
