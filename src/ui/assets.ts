/** Relative, so that it holds under any route prefix. The practice table serves the same paths. */
export const SYSTEM_PATH = "systems/wildspace";

export function asset(path: string): string {
  return `${SYSTEM_PATH}/assets/${path}.svg`;
}

export function conditionIcon(kind: string): string {
  return asset(`conditions/${kind}`);
}
