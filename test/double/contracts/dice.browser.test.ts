import { describe } from "vitest";
import { contractsOf, shareWorld } from "../fixture.ts";

const contract = contractsOf(shareWorld());

describe("dice", () => {
  const TERMS = `const { OperatorTerm, PoolTerm } = foundry.dice.terms;
    const sum = Roll.fromTerms([newDie(20, 17), new OperatorTerm({ operator: "+" }), newDie(6, 4)]);`;

  contract(
    "a sum is worked out with the methods of Math in scope",
    "T roll Roll.safeEval",
    `return Roll.safeEval("min(10, 7) / 2 + floor(1.5)")`,
    4.5,
  );
  contract(
    "toMessage rolls a formula that is not yet rolled, and gives the message that holds it",
    "T roll Roll#toMessage",
    `const message = await new Roll("1d1 - 3").toMessage({ flavor: "Luck" });
     await message.delete();
     return [message.flavor, message.rolls[0].total]`,
    ["Luck", -2],
  );
  contract(
    "a Roll joins dice with operators",
    "T roll Roll.fromTerms, #dice, #total",
    `${TERMS} return [sum.formula, sum.total, sum.dice.map(({ faces }) => faces)]`,
    ["1d20 + 1d6", 21, [20, 6]],
  );
  contract(
    "a pool holds whole Rolls, and survives in a message",
    "T pool PoolTerm.fromRolls; T chat-message #prepareDerivedData",
    `${TERMS} const pool = Roll.fromTerms([PoolTerm.fromRolls([sum, Roll.fromTerms([newDie(8, 2)])])]);
     const [roll] = (await ChatMessage.create({ rolls: [pool] })).rolls;
     return [roll instanceof Roll, roll.total, roll.dice.map(({ total }) => total)]`,
    [true, 23, [17, 4, 2]],
  );
  contract(
    "only active results count",
    "T terms/dice DiceTerm#values",
    `return new foundry.dice.terms.Die({ number: 2, results: [{ result: 6, active: true }, { result: 5 }] }).total`,
    6,
  );
});
