import fc from "fast-check";
import { CELLS } from "../../../src/rulesets/galleon/cells.ts";
import { COURSES, MODULE_KINDS } from "../../../src/rulesets/galleon/tables.ts";
import { person } from "../../support/fleet.ts";
import { Fight, galleon, weapon } from "./fleet.ts";

const anyModule = fc.record({
  kind: fc.oneof(fc.constant("weapons-deck"), fc.constantFrom(...MODULE_KINDS)),
  hitPoints: fc.integer({ min: 1, max: 12 }),
  flammable: fc.boolean(),
});

/** Modules of any kind on any spaces, half of them weapons decks. */
export const anyPlan = fc
  .tuple(fc.shuffledSubarray([...CELLS], { minLength: 1 }), fc.array(anyModule, { minLength: CELLS.length }))
  .map(([cells, built]) => {
    const entries = cells.map((cell, index) => ({ name: `m${index}`, ...cell, ...built[index] }));
    return {
      modules: Object.fromEntries(entries.map(({ flammable, ...module }) => [module.name, module])),
      states: Object.fromEntries(entries.map(({ name, flammable }) => [name, { flammable }])),
    };
  });

/** The battle that random commands are played on. */
export const OPENING = new Fight(
  {},
  {},
  {
    people: [person("ada"), person("bo")],
    galleons: [
      galleon("a", { posts: { helm: { named: ["ada"] }, gunA: { named: ["bo"] } }, crew: 4 }),
      galleon("b", {
        weapons: { gunA: weapon("1d6"), gunB: weapon("0", 0, 6, true) },
        states: { cargo: { flammable: true, damage: 8 }, deckA: { damage: 6 } },
      }),
      galleon("c", { weapons: { gunA: weapon("0", 0, 3, true), gunB: weapon("1d10", 2, 5) } }),
    ],
  },
).battle;

/** Stands for whichever ship has the turn. */
const ACTIVE = "active";

const ship = fc.constantFrom("a", "b", "c");
const module = fc.constantFrom("helm", "deckA", "cargo", "deckB", "shop");
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const by = sometimes(fc.constantFrom("ada", "bo"));
const number = fc.integer({ min: 1, max: 3 });
const shaped = (key, name, fields) =>
  fc.record({ [key]: fc.constant(name), ...fields }, { noNullPrototype: true });

const anyAction = fc.oneof(
  {
    weight: 3,
    arbitrary: shaped("kind", "fire", {
      by,
      weapon: fc.constantFrom("gunA", "gunB"),
      target: ship,
      module: sometimes(module),
    }),
  },
  {
    weight: 2,
    arbitrary: shaped("kind", "steer", { by, course: fc.constantFrom(...COURSES), target: sometimes(ship) }),
  },
  shaped("kind", "repair", { by, module }),
  shaped("kind", "douse", { by, module }),
  shaped("kind", "cut", { by, target: ship }),
);

const COMMANDS = {
  declare: [45, { ship, actions: fc.tuple(anyAction) }],
  carryOut: [12, { ship: fc.constant(ACTIVE), action: sometimes(number) }],
  endTurn: [10, {}],
  rollInitiative: [2, { ships: fc.array(ship, { maxLength: 3 }) }],
  endRound: [2, {}],
  withdraw: [2, { ship, action: number }],
  finishDeclaring: [2, { ship, done: fc.boolean() }],
  unlock: [3, { ship }],
  takePost: [
    1,
    { ship, person: fc.constantFrom("ada", "bo"), post: fc.constantFrom("helm", "gunA", "deck") },
  ],
  setDistance: [2, { ship, target: ship, distance: fc.nat(6) }],
  setModule: [
    1,
    { ship, module, sheltered: fc.boolean(), masked: fc.boolean(), hitPoints: sometimes(fc.nat(10)) },
  ],
  damageModule: [4, { ship, module: sometimes(module), damage: fc.constant("2d6") }],
  stepBack: [1, { wholeRound: fc.boolean() }],
  start: [3, {}],
  refit: [2, { ship }],
  resume: [1, {}],
  standDown: [1, { ships: fc.tuple(ship) }],
  leave: [1, { ship: fc.constant("c") }],
};

export const anyCommand = fc.oneof(
  ...Object.entries(COMMANDS).map(([type, [weight, fields]]) => ({
    weight,
    arbitrary: shaped("type", type, fields),
  })),
);
