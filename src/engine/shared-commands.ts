// The commands that every ruleset has.
import * as v from "valibot";
import { castOff } from "./cast-off.ts";
import { type CommandOf, EndingSchema, list } from "./command.ts";
import {
  orNotInBattle,
  ownerRefusal,
  record,
  requireGm,
  requireUnderWay,
  strayRefusal,
  vesselsOf,
  visibleVessel,
} from "./context.ts";
import { noteOpening } from "./ending.ts";
import { strikeColours } from "./morale.ts";
import { orRefuse, type Refusal, refusal, refuse } from "./refusal.ts";
import { type BattleContext, type CommandContext, defineCommand, type TurnRules } from "./ruleset.ts";
import { isUnderWay } from "./state/battle.ts";
import { PersonId, VesselId } from "./state/fields.ts";
import { areEnemies, inBattle, type InBattle, type Stance, STANCES, type Vessel } from "./state/vessel.ts";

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
const delegate = defineCommand(
  "delegate",
  { ship: VesselId, on: v.boolean(), wholeSide: v.optional(v.boolean()) },
  (context, { ship: id, on, wholeSide }) => {
    const { battle } = context;
    const vessel = ownVessel(context, id);
    const side = on ? switchedWithSide(context, vessel) : ownOfSide(context, vessel);
    const ids = (wholeSide ? side : [vessel]).map((one) => one.id);
    if (ids.length === 0) refuse("playersAboard", { ship: vessel.name });
    battle.selfFlying = [...battle.selfFlying.filter((other) => !ids.includes(other)), ...(on ? ids : [])];
    holdAutopilot(context, (other) => !!other.slot?.held && !ids.includes(other.id));
  },
);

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
const stance = defineCommand(
  "stance",
  { ship: VesselId, stance: v.picklist(STANCES), target: v.optional(VesselId) },
  (context, command) => {
    const vessel = ownVessel(context, command.ship);
    const { slot } = vessel;
    Object.assign(slot, { stance: command.stance, stanceTarget: stanceTarget(context, vessel, command) });
    if (!slot.surrendered && (!slot.broken || command.stance === "flee")) return;
    requireGm(context);
    if (slot.surrendered) slot.defeated = context.rules.vessel.isLost(vessel);
    Object.assign(slot, { broken: false, surrendered: false });
    record(context, "fightsOn", vessel, {});
  },
);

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

const surrender = defineCommand("surrender", { ship: VesselId }, (context, command) => {
  const vessel = ownVessel(context, command.ship);
  orRefuse(surrenderRefusal(context, vessel));
  strikeColours(context, vessel);
});

/** Blanks every roll. The turn stays where it is, and vessels that have not rolled again do so when it passes. */
function resetInitiative(context: CommandContext): void {
  requireGm(context);
  const rolled = inBattle(vesselsOf(context)).filter(({ slot }) => slot.initiative !== null);
  for (const { slot } of rolled) Object.assign(slot, { initiative: null, rollOff: [] });
  const named = rolled.find(({ hidden }) => !hidden) ?? rolled[0];
  if (named) record(context, "initiativeReset", named, {});
}

function start(context: CommandContext): void {
  requireGm(context);
  orRefuse(strayRefusal(context));
  if (isUnderWay(context.battle)) refuse("alreadyStarted");
  // A vessel may have come from another scene, or from a world that was saved with it still grappled.
  for (const vessel of inBattle(vesselsOf(context))) castOff(context, vessel);
  context.rules.turns.start(context);
  noteOpening(context);
}

function castVesselOff(context: CommandContext, { ship }: { ship: string }): void {
  requireGm(context);
  castOff(context, orRefuse(visibleVessel(vesselsOf(context), context.viewer, ship)));
}

/** Leaves a command to the ruleset's own rule for it, once it has passed the checks that every ruleset makes. */
function byRuleset(
  type: keyof TurnRules,
  ...checks: ((context: BattleContext) => void)[]
): (context: CommandContext, command: object) => void {
  return (context, command) => {
    for (const check of checks) check(context);
    context.rules.turns[type](context, command as never);
  };
}

const ship = VesselId;
const ships = list(VesselId);

export const SHARED_COMMANDS = {
  rollInitiative: defineCommand("rollInitiative", { ships }, byRuleset("rollInitiative")),
  resetInitiative: defineCommand("resetInitiative", {}, resetInitiative),
  start: defineCommand("start", {}, start),
  endTurn: defineCommand(
    "endTurn",
    { ship: v.optional(ship), who: v.optional(PersonId) },
    byRuleset("endTurn"),
    { followsTracker: true },
  ),
  endRound: defineCommand("endRound", {}, byRuleset("endRound", requireGm, requireUnderWay)),
  stepBack: defineCommand(
    "stepBack",
    { wholeRound: v.optional(v.boolean()) },
    byRuleset("stepBack", requireGm, requireUnderWay),
    {
      movesMarkerBack: true,
    },
  ),
  resume: defineCommand("resume", {}, byRuleset("resume", requireGm)),
  leave: defineCommand("leave", { ship }, byRuleset("leave")),
  standDown: defineCommand(
    "standDown",
    { ships, ending: v.optional(EndingSchema) },
    byRuleset("standDown", requireGm),
    {
      endsBattle: true,
    },
  ),
  castOff: defineCommand("castOff", { ship }, castVesselOff),
  delegate,
  stance,
  surrender,
};

declare module "./command.ts" {
  interface CommandLists {
    shared: typeof SHARED_COMMANDS;
  }
}
