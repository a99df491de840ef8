import { sameCell } from "../../rules/galleon/plan.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Galleon } from "./state.ts";

/** What is wrong with a deck plan that was read from a file, or null. */
export function brokenPlan({ name: ship, modules, states, weapons }: Galleon): Refusal | null {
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
