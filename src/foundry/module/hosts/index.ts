import type { HostAdapter } from "./adapter.ts";
import { extendActors } from "./classes.ts";
import { D35E } from "./d35e.ts";
import { DND5E } from "./dnd5e.ts";
import { PF1 } from "./pf1.ts";

const ADAPTERS: Partial<Record<string, HostAdapter>> = { dnd5e: DND5E, pf1: PF1, D35E };

/** Under any other system, every figure is typed. */
const UNKNOWN: HostAdapter = {
  versions: [],
  personTypes: ["character", "npc"],
  figures: {},
  stopsAtZero: false,
  skills: () => [],
  guards: { actors: () => void extendActors() },
};

export function hostAdapter(): HostAdapter {
  return ADAPTERS[game.system.id] ?? UNKNOWN;
}
