export const SYSTEM_PATH = "systems/wildspace";

/** Relative, so that it holds under any route prefix. The module's build sets its own. */
export const PACKAGE_PATH = import.meta.env.PACKAGE_PATH ?? SYSTEM_PATH;

export function asset(path: string): string {
  return `${PACKAGE_PATH}/assets/${path}.svg`;
}

export function conditionIcon(kind: string): string {
  return asset(`conditions/${kind}`);
}
