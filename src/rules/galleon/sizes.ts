const MODULES = [1, 3, 5, 8, 12];
const CREW = [1, 5, 10, 20, 40];

/** What a Size Rating of 1 to 5 carries. */
export function capacityOf(size: number): { modules: number; crew: number } {
  return { modules: MODULES[size - 1] ?? 0, crew: CREW[size - 1] ?? 0 };
}
