// The commands that are carried out alike under every ruleset.
import type { CommandOf } from "./command.ts";
import { orNotInBattle, ownerRefusal, record, requireGm, vesselsOf, visibleVessel } from "./context.ts";
import { orRefuse } from "./refusal.ts";
import type { CommandContext, CommandRules } from "./ruleset.ts";
import { inBattle } from "./state/vessel.ts";

/** Hands a vessel to the autopilot, or takes it back. */
function delegate(context: CommandContext, { ship: id, on }: CommandOf<"delegate">): void {
  const { battle, viewer } = context;
  const vessel = orRefuse(visibleVessel(vesselsOf(context), viewer, id));
  orRefuse(ownerRefusal(context, vessel) ?? orNotInBattle(vessel));
  battle.selfFlying = [...battle.selfFlying.filter((other) => other !== id), ...(on ? [id] : [])];
}

/** Blanks every roll. The turn stays where it is, and vessels that have not rolled again do so when it passes. */
function resetInitiative(context: CommandContext): void {
  requireGm(context);
  const rolled = inBattle(vesselsOf(context)).filter(({ slot }) => slot.initiative !== null);
  for (const { slot } of rolled) Object.assign(slot, { initiative: null, rollOff: [] });
  const named = rolled.find(({ hidden }) => !hidden) ?? rolled[0];
  if (named) record(context, "initiativeReset", named, {});
}

export const SHARED_COMMANDS: CommandRules = { delegate, resetInitiative };
