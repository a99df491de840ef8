/** The number that Foundry, too, adds to tell things of one name apart. */
export const NUMBER = / \(\d+\)$/;

/** The name, or if that is taken the same with the lowest free number, counted from `first`. */
export function freeName(name: string, taken: readonly string[], first = 2): string {
  let free = name;
  for (let number = first; taken.includes(free); number++) free = `${name.replace(NUMBER, "")} (${number})`;
  return free;
}
