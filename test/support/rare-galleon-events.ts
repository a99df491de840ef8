// A scripted galleon battle, for the events that random play seldom reaches.
import { Fight, galleon, weapon as galleonWeapon } from "../rulesets/galleon/fleet.ts";

const galleonTurn = (...actions: object[]) => [
  { type: "declare", ship: "a", actions },
  { type: "rollInitiative", ships: ["a", "b", "c"], dice: { initiative: [20, 10, 1] } },
  { type: "carryOut", ship: "a", dice: { attack: [20] } },
  { type: "endRound" },
];

export const grapnel = {
  opening: new Fight(
    {},
    {},
    {
      galleons: [
        galleon("a", { weapons: { gunA: galleonWeapon("0", 0, 6, true), gunB: galleonWeapon("1d6") } }),
        galleon("b", { states: { cargo: { cargo: "Powder", flammable: true } } }),
        galleon("c"),
      ],
    },
  ).battle,
  commands: [
    { type: "damageModule", ship: "a", module: "shop", damage: "3" },
    { type: "damageModule", ship: "b", module: "cargo", damage: "9", dice: { cargo: [1] } },
    { type: "damageModule", ship: "c", module: "helm", damage: "10" },
    ...galleonTurn({ kind: "fire", weapon: "gunA", target: "b" }, { kind: "repair", module: "shop" }),
    ...galleonTurn({ kind: "cut", target: "b" }),
    { type: "declare", ship: "c", actions: [{ kind: "fire", weapon: "gunA", target: "a" }] },
    { type: "rollInitiative", ships: ["a", "b", "c"] },
    { type: "endRound" },
    {
      type: "setModule",
      ship: "c",
      module: "cargo",
      cargo: "Gold",
      flammable: true,
      repaired: 1,
      hitPoints: 7,
    },
    { type: "setModule", ship: "c", module: "deckA", exploded: true, skill: "strength", smuggled: true },
    { type: "refit", ship: "c", override: true },
    { type: "rollInitiative", ships: ["a", "b", "c"] },
    { type: "resetInitiative" },
  ],
};
