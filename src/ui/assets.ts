import type { ConditionKind } from "../rulesets/3e/state/constants.ts";

/** Relative, so that it holds under any route prefix. The practice table serves the same paths. */
export const SYSTEM_PATH = "systems/wildspace";

export function asset(path: string): string {
  return `${SYSTEM_PATH}/assets/${path}.svg`;
}

export function conditionIcon(kind: ConditionKind | "wrecked"): string {
  return asset(`conditions/${kind}`);
}
