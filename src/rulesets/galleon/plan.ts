import { type Refusal, refusal } from "../../engine/refusal.ts";
import { freeCell, sameCell, sternToBow } from "./cells.ts";
import type { Galleon, Module } from "./state.ts";
import { capacityOf, type ModuleKind } from "./tables.ts";

/** What is wrong with a deck plan that was read from a file, or null. */
export function planRefusal({ name: ship, modules, states, weapons }: Galleon): Refusal | null {
  const all = Object.values(modules);
  for (const [index, one] of all.entries()) {
    const earlier = all.slice(0, index);
    const values = { ship, module: one.name };
    if (earlier.some((other) => sameCell(one, other))) return refusal("File.sharedSpace", values);
    if (one.weapon === null) continue;
    const taken = earlier.some(({ weapon }) => weapon === one.weapon);
    if (taken || one.kind !== "weapons-deck" || !(one.weapon in weapons))
      return refusal("File.badMount", values);
  }
  const id = Object.keys(states).find((key) => !(key in modules));
  return id === undefined ? null : refusal("File.unknownModule", { ship, id });
}

// What a deck plan may hold: one Helm, and no more modules than the galleon's size allows.

type Plan = Pick<Galleon, "name" | "size"> & { modules: Record<string, Pick<Module, "kind">> };

function tally({ size, modules }: Plan): { count: number; helms: number; most: number } {
  const kinds = Object.values(modules).map(({ kind }) => kind);
  const helms = kinds.filter((kind) => kind === "helm").length;
  return { count: kinds.length, helms, most: capacityOf(size).modules };
}

/** Why a module of this kind cannot be added, or null. */
export function buildRefusal(plan: Plan, kind: ModuleKind): Refusal | null {
  const { name: ship, size } = plan;
  const { count, helms, most } = tally(plan);
  if (kind === "helm" && helms > 0) return refusal("Galleon.oneHelm", { ship });
  if (kind !== "helm" && helms === 0) return refusal("Galleon.helmFirst", { ship });
  return count < most ? null : refusal("Galleon.full", { ship, size, most });
}

/** The rules that a plan already breaks. These are only warnings: such a galleon can still be played. */
export function planWarnings(plan: Plan): Refusal[] {
  const { name: ship, size } = plan;
  const { count, helms, most } = tally(plan);
  return [
    helms === 0 && refusal("Plan.noHelm", { ship }),
    helms > 1 && refusal("Plan.manyHelms", { ship, helms }),
    count > most && refusal("Plan.overfull", { ship, size, count, most }),
  ].filter((warning) => warning !== false);
}

/** However its modules came aboard, gives each a space of its own, and each empty deck a spare weapon. */
export function arrangedModules({ modules, weapons }: Galleon): Galleon["modules"] {
  const placed: [string, Module][] = [];
  const crowded: [string, Module][] = [];
  for (const [id, module] of Object.entries(modules))
    (placed.some(([, other]) => sameCell(module, other)) ? crowded : placed).push([id, { ...module }]);
  for (const [id, module] of crowded) {
    const cell = freeCell(placed.map(([, other]) => other));
    if (cell) placed.push([id, { ...module, ...cell }]);
  }
  const ordered = placed.sort(([, a], [, b]) => sternToBow(a, b)).map(([, module]) => module);
  const spare = new Set(Object.keys(weapons));
  const isDeck = ({ kind }: Module): boolean => kind === "weapons-deck";
  for (const module of ordered)
    if (!isDeck(module) || !spare.delete(module.weapon ?? "")) module.weapon = null;
  const stowed = [...spare];
  for (const deck of ordered.filter(isDeck)) deck.weapon ??= stowed.shift() ?? null;
  return Object.fromEntries(placed);
}
