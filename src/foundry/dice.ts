/** Rolls one die as Foundry does, from the random source that it or another module has configured. */
export function rollDie(sides: number): number {
  return Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);
}
