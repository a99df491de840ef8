/** Rolls dice and numbers joined by plus signs, from Foundry's random source. */
export function rollDice(formula) {
  let total = 0;
  for (const term of formula.split("+")) {
    const [count, sides] = term.split("d").map(Number);
    if (!sides) total += count;
    else for (let die = 0; die < count; die++) total += Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);
  }
  return total;
}

export const post = (data) => CONFIG.ChatMessage.documentClass.create(data);
