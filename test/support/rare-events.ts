// Short scripted games that reach the events which random commands seldom do.
import * as v from "valibot";
import { constructionOf } from "../../src/rulesets/3e/campaign/shipyard.ts";
import { CargoSchema } from "../../src/rulesets/3e/state/campaign.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { ATTACKS, atSquid, SLOTS, use } from "../rulesets/3e/heroes/party.ts";
import { armed, at, creature, hull, person, ship } from "./fleet.ts";
import { Table } from "./table.ts";
import { weapon } from "./weapons.ts";
import { grapnel } from "./rare-galleon-events.ts";

const START = { type: "start", dice: { initiative: [20, 10, 1] } };
const END_ROUND = { type: "endRound" };
/** A confirmed threat, and a row of the table that leaves a condition for some turns. */
const CRITICAL = { attack: [20], confirmation: [20], critical: [17] };
const override = true;

function threeShips(ruleset: "classic" | "skill-based", mapped = true) {
  const figures = (position: object) => ({
    ...armed("heavy catapult"),
    ram: "blunt",
    position: mapped ? position : null,
    posts: { deck: { hands: 4 }, relief: { hands: 1 } },
  });
  const ships = [
    ship("wasp", { ...figures(at(0, 0)), posts: { deck: { named: ["wasp pilot"], hands: 4 } } }),
    ship("squid", { ...figures(at(0, 0)), ...hull(90, 100) }),
    ship("eel", { ...figures(at(0, 4, 3)), speed: 3 }),
  ];
  return new Table(ships, { ruleset, people: [person("wasp pilot")] }).battle;
}

const boarding = {
  opening: threeShips("classic"),
  commands: [
    { type: "dock", ship: "squid" },
    START,
    { type: "addCondition", ship: "wasp", kind: "grappled", subject: "squid" },
    { type: "cutLines", ship: "wasp", condition: "c1", override },
    { type: "unload", ship: "squid", weapon: "gun" },
    { type: "cross", ship: "wasp", target: "squid", who: ["post:deck"], hands: 3, override },
    END_ROUND,
    { type: "ready", ship: "wasp", who: "wasp pilot", range: 3000, override },
    { type: "steer", ship: "eel", steps: ["ahead", "ahead"], override },
    {
      type: "strike",
      ship: "wasp",
      who: "post:party1",
      marks: [{ ship: "squid", who: "post:deck" }],
      override,
    },
    { type: "takePrize", ship: "wasp", target: "squid", override },
    { type: "addCondition", ship: "eel", kind: "shock", days: 2 },
    { type: "endFight", ship: "wasp" },
    { type: "addCondition", ship: "squid", kind: "note", cause: "Mutiny", turns: 1 },
    { type: "editCondition", ship: "eel", condition: "c1", days: 3 },
    { type: "group", ships: ["wasp", "squid"], name: "Pirates" },
    {
      type: "harm",
      ship: "eel",
      target: "wasp",
      name: "Fireball",
      damage: "6d6",
      dc: 15,
      fire: true,
      override,
    },
    { type: "fire", ship: "wasp", target: "eel", weapon: "gun", dice: CRITICAL, override },
    END_ROUND,
    { type: "harm", target: "eel", name: "Meteor", damage: "2000" },
  ],
};

/** Classic refuses the piloting and the pursuit. */
const ambush = (ruleset: "classic" | "skill-based") => ({
  opening: threeShips(ruleset, false),
  commands: [
    {
      type: "encounter",
      hexes: 3,
      approaches: [
        { ship: "eel", hiding: true, hide: 99, spot: 30 },
        { ship: "wasp", spot: 30 },
        { ship: "squid", spot: 30 },
      ],
    },
    START,
    END_ROUND,
    { type: "throttle", ship: "wasp", speed: 1, override },
    { type: "search", ship: "wasp", dice: { check: [1] }, override },
    { type: "pilot", ship: "wasp", task: "bear-one", weapons: ["gun"], target: "squid", override },
    { type: "ram", ship: "squid", target: "wasp", approach: "bow", override },
    { type: "endTurn" },
    { type: "endTurn" },
    { type: "pursue", ship: "wasp", target: "squid", hexes: 9, override },
    END_ROUND,
    END_ROUND,
    { type: "breakOff", ship: "squid" },
    { type: "reveal", ships: ["eel"] },
  ],
});

/** Head-on at a players' ship, with the house rules on. */
const nerve = (ruleset: "classic" | "skill-based") => {
  const ships = [
    ship("wasp", { ram: "blunt", speed: 2, posts: { deck: { named: ["wasp pilot"], hands: 9 } } }),
    ship("squid", {
      ...armed("heavy ballista"),
      played: true,
      ram: "blunt",
      position: at(0, 2, 3),
      posts: { deck: { hands: 1 } },
    }),
    ship("eel", { position: at(9, 9), ...hull(51, 100) }),
  ];
  const opening = structuredClone(
    new Table(ships, {
      ruleset,
      people: [person("wasp pilot")],
      options: { crewActions: true, morale: true },
    }).battle,
  );
  opening.ships.wasp.slot.offers = [
    { who: "wasp pilot", name: "Bless", effect: "attack", amount: 1, turns: 2, target: "wasp" },
  ];
  const ram = {
    type: "ram",
    ship: "wasp",
    target: "squid",
    dice: { attack: [1], check: [20], opposed: [1] },
  };
  const cutDown = (who: string) => ({
    type: "strike",
    ship: "wasp",
    who: "post:party1",
    marks: [{ ship: "squid", who }],
    modifier: 50,
    dice: { attack: Array(16).fill(9), damage: Array(16).fill(6) },
    override,
  });
  return {
    opening,
    commands: [
      START,
      { type: "ruleOnHelp", ship: "wasp", who: "wasp pilot", allow: true },
      ram,
      ram,
      { type: "harm", target: "eel", name: "Meteor", damage: "20", dice: { morale: [1] } },
      { type: "stance", ship: "eel", stance: "fight" },
      { type: "cross", ship: "wasp", target: "squid", who: ["post:deck"], override },
      cutDown("post:deck"),
      cutDown("post:gun"),
      { type: "takePrize", ship: "wasp", target: "squid" },
      { type: "addCondition", ship: "wasp", kind: "fire" },
      { type: "mend", ship: "wasp", condition: "c1", override },
      { type: "leave", ship: "eel", override },
    ],
  };
};

/** In the phlogiston, one ship coasts through rubble toward an asteroid and another lies in dead magic. */
const hazards = {
  opening: new Table(
    [
      ship("wasp", { ...armed("bombard"), speed: 4 }),
      ship("squid", { position: at(1, 0) }),
      creature("eel", { position: at(4, 0) }),
    ],
    {
      options: { phlogiston: true },
      terrain: [
        { kind: "rubble", hexes: [{ q: 0, r: 1 }] },
        { kind: "asteroid", hexes: [{ q: 0, r: 2 }] },
        { kind: "dead-magic", hexes: [{ q: 1, r: 0 }] },
      ],
    },
  ).battle,
  commands: [
    START,
    { type: "fire", ship: "wasp", target: "squid", weapon: "gun" },
    { type: "endTurn" },
    { type: "endTurn" },
    { type: "addCondition", ship: "eel", kind: "shock" },
    { type: "harm", target: "eel", name: "Meteor", damage: "2000" },
  ],
};

/** A battle is won, the loser is stripped, kept and sold, and the winner sails to port and refits. */
const betweenBattles = (ruleset: "classic" | "skill-based") => {
  const ships = [
    ship("wasp", {
      ...hull(95, 100),
      hold: 3,
      cargo: { cask: { name: "Cask", tons: 0 } },
      posts: { deck: { hands: 9 } },
      stores: { gold: 40_000, air: 50, food: 20 },
    }),
    ship("squid", {
      ...armed("heavy ballista"),
      ...hull(99, 100),
      stores: { gold: 90 },
      cargo: { silk: { name: "Silk", quantity: 5, price: 100 } },
    }),
    ship("eel"),
  ];
  const ending = {
    rounds: 3,
    ships: [
      { ship: "wasp", side: "", fate: "standing", opening: { strength: 100, casualties: 0 } },
      { ship: "squid", side: "", fate: "surrendered", opening: null },
    ],
  };
  const pair = { ship: "wasp", target: "squid" };
  return {
    opening: new Table(ships, { ruleset }).battle,
    commands: [
      { type: "standDown", ships: [], ending },
      { type: "transfer", ship: "squid", target: "wasp", item: "silk", quantity: 2 },
      { type: "stow", ship: "squid", weapon: "gun", stowed: true },
      { type: "sell", ship: "squid", item: "silk", quantity: 1 },
      { type: "stripPrize", ...pair },
      { type: "keepPrize", ...pair, hands: 2 },
      { type: "voyage", ship: "wasp", with: ["squid"], days: 12 },
      { type: "sellPrize", ...pair },
      { type: "provision", ship: "wasp", air: true, food: 100, hands: 2 },
      { type: "dock", ship: "wasp" },
      { type: "buy", ship: "wasp", weapon: v.parse(RULESETS.weaponSchema, weapon("light ballista")) },
      { type: "adjust", ship: "wasp", figure: "gold", by: 500 },
      { type: "refitHull", ship: "wasp", refit: "plating" },
      { type: "jettison", ship: "wasp", item: "cask" },
      { type: "rebuild", ship: "wasp", construction: constructionOf(ship("wasp", { tons: 40 })) },
    ],
  };
};

/** Between battles, a hero casts, heals a friend and a hand, and rests. */
const heroics = {
  opening: new Table(
    [
      ship("wasp", { crew: { lost: 2 }, posts: { deck: { named: ["hero", "friend"] } } }),
      ship("squid", { position: at(0, 1), posts: { deck: { hands: 4 } } }),
      ship("eel", { position: at(0, 9) }),
    ],
    {
      people: [
        person("hero", { attacks: ATTACKS, slots: SLOTS, scalesRanges: true }),
        person("friend", { hitPoints: { value: 5, max: 30 } }),
      ],
      options: { heroes: true },
    },
  ).battle,
  commands: [
    atSquid("fireball"),
    use("cure"),
    use("cure", { person: "post:deck" }),
    { type: "harm", target: "squid", name: "Gas", damage: "20", damageType: "poison" },
    { type: "voyage", ship: "wasp", days: 1 },
  ],
};

const POTIONS = { name: "Potion", quantity: 4, item: { system: "host", data: "{}", resale: 0.5 } };

/** A game system's character moves Items and coin in and out of a hold. */
const loot = {
  opening: {
    ...new Table([ship("wasp", { cargo: { potions: POTIONS } })]).battle,
    world: {
      daySeconds: 86_400,
      fighting: [],
      belongings: {
        system: "host",
        holders: { ada: { name: "Ada", gold: 20, refusal: null } },
        offered: { holder: "ada", lot: v.parse(CargoSchema, POTIONS) },
      },
    },
  },
  commands: [
    { type: "loadItem", ship: "wasp", item: "potions" },
    { type: "takeItem", ship: "wasp", item: "potions", person: "ada" },
    { type: "payIn", ship: "wasp", person: "ada", gold: 10 },
    { type: "payOut", ship: "wasp", people: ["ada"], gold: 5 },
  ],
};

export const RARE_GAMES = [
  boarding,
  ambush("skill-based"),
  ambush("classic"),
  grapnel,
  hazards,
  heroics,
  loot,
  nerve("classic"),
  nerve("skill-based"),
  betweenBattles("classic"),
  betweenBattles("skill-based"),
];
