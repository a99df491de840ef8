/** A space on a deck plan. Columns run from stern to bow, and rows from port to starboard. */
export interface Cell {
  row: number;
  column: number;
}

export const PLAN = { rows: 3, columns: 6 } as const;

/** The keel first, since that is where a ship is begun. */
export const CELLS: readonly Cell[] = [1, 0, 2].flatMap((row) =>
  Array.from({ length: PLAN.columns }, (_, column) => ({ row, column })),
);

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

/** Edges, and not corners. */
export function adjoin(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
}

export function sternToBow(a: Cell, b: Cell): number {
  return a.column - b.column || a.row - b.row;
}

/** A space for one more module, beside the others. Undefined on a full plan. */
export function freeCell(taken: readonly Cell[]): Cell | undefined {
  const free = CELLS.filter((cell) => !taken.some((other) => sameCell(cell, other)));
  return free.find((cell) => taken.some((other) => adjoin(cell, other))) ?? free[0];
}
