/** What one user has picked on a galleon's panel. It is theirs alone, and is not stored. */
export interface Picks {
  target: string | null;
  /** The module of their own ship that is being looked at. */
  module: string | null;
  /** The module of the target that shots are to be called on. */
  called: string | null;
}

export const NO_PICKS: Picks = { target: null, module: null, called: null };

/** The picks after a use of a control with `data-select`. Picking a module again lets it go. */
export function pick(picks: Picks, name: string, value: string): Picks {
  if (name === "target") return { ...picks, target: value, called: null };
  return name === "module" || name === "called"
    ? { ...picks, [name]: picks[name] === value ? null : value }
    : picks;
}

/** Until one is picked, the first will do. */
export function chosenEnemy<Enemy extends { id: string }>(
  enemies: Enemy[],
  picked: string | null,
): Enemy | undefined {
  return enemies.find(({ id }) => id === picked) ?? enemies[0];
}
