import type { CommandOf } from "./commands.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusal.ts";
import { sees } from "./viewer.ts";

/** Hands a ship or a galleon to the autopilot, or takes it back. */
export function delegate({ battle, viewer }: Play, { ship: id, on }: CommandOf<"delegate">): void {
  const vessel = battle.ships[id] ?? battle.galleons[id];
  if (!vessel || !sees(viewer, vessel)) refuse("noSuchShip");
  if (!viewer.owns(id)) refuse("notYourShip", { ship: vessel.name });
  if (!vessel.slot) refuse("notInBattle", { ship: vessel.name });
  battle.selfFlying = [...battle.selfFlying.filter((other) => other !== id), ...(on ? [id] : [])];
}
