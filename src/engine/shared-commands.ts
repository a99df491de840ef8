import type { CommandOf } from "../rulesets/3e/commands.ts";
import { gmRefusal } from "../rulesets/3e/permissions.ts";
import { type CommandContext, record } from "./context.ts";
import { orRefuse, refuse } from "./refusal.ts";
import { sees } from "./viewer.ts";

/** Hands a ship or a galleon to the autopilot, or takes it back. */
export function delegate({ battle, viewer }: CommandContext, { ship: id, on }: CommandOf<"delegate">): void {
  const vessel = battle.ships[id] ?? battle.galleons[id];
  if (!vessel || !sees(viewer, vessel)) refuse("noSuchShip");
  if (!viewer.owns(id)) refuse("notYourShip", { ship: vessel.name });
  if (!vessel.slot) refuse("notInBattle", { ship: vessel.name });
  battle.selfFlying = [...battle.selfFlying.filter((other) => other !== id), ...(on ? [id] : [])];
}

/** Blanks every roll. The turn stays where it is, and ships that have not rolled again do so when it passes. */
export function resetInitiative(context: CommandContext): void {
  orRefuse(gmRefusal(context));
  const { ships, galleons } = context.battle;
  const rolled = [...Object.values(ships), ...Object.values(galleons)].filter(
    ({ slot }) => slot && slot.initiative !== null,
  );
  for (const { slot } of rolled) if (slot) Object.assign(slot, { initiative: null, rollOff: [] });
  const named = rolled.find(({ hidden }) => !hidden) ?? rolled[0];
  if (named) record(context, "initiativeReset", named, {});
}
