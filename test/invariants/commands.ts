// Makes a command from its schema and the state of the world. A new command joins the play by being registered,
// and needs an entry in `FIELDS` only for a field that must name something.
import * as v from "valibot";
import { SHARED_COMMANDS } from "../../src/engine/shared-commands.ts";
import { namedCrewOf } from "../../src/engine/state/vessel.ts";
import { constructionOf } from "../../src/rulesets/3e/campaign/shipyard.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { ATTACKS, SLOTS } from "../rulesets/3e/heroes/party.ts";
import { type Chance, TYPED_FACE } from "./chance.ts";
import { anyHex, anyWeapon, PARTY, tokensOf } from "./opening.ts";
import type { World } from "./world.ts";

const SCHEMAS = new Map(RULESETS.commandSchema.options.map((one) => [one.entries.type.literal, one]));

/** Every command that a ruleset carries out. */
export function commandsOf(ruleset: string) {
  return Object.keys({ ...RULESETS.get(ruleset).commands, ...SHARED_COMMANDS });
}

interface Situation {
  chance: Chance;
  world: World;
  type: string;
  ship;
  target;
}

const keysOf = (record = {}) => Object.keys(record);

/** Named people, and the hands at each post, who are named after it. */
const crewOf = (ship) => [
  ...namedCrewOf(ship),
  ...keysOf(ship.posts).flatMap((post) => (ship.posts[post].hands > 0 ? `post:${post}` : [])),
];

function actor({ chance, world, ship }: Situation) {
  const { step } = world.battle.order;
  const offered = ship.slot?.offers?.map(({ who }) => who) ?? [];
  if (offered.length > 0 && chance.percent(60)) return chance.oneOf(offered);
  return step?.ship === ship.id && chance.percent(85) ? step.who : chance.oneOf(crewOf(ship));
}

const ownWeapon = ({ chance, ship }: Situation) => chance.oneOf(keysOf(ship.weapons));
const ownPerson = ({ chance, ship }: Situation) => chance.oneOf(namedCrewOf(ship));
const newWeapon = ({ chance }: Situation) =>
  v.parse(RULESETS.weaponSchema, { ...anyWeapon(chance), price: 400 });
const sometimes = (percent: number, make) => (at: Situation) =>
  at.chance.percent(percent) ? make(at) : undefined;

/** By `command.field`, or by the field's name alone. Each gives a value, or undefined to leave the field out. */
const FIELDS: Record<string, (at: Situation) => unknown> = {
  dice: () => undefined,
  override: () => undefined,
  ending: () => undefined,
  ship: ({ ship }) => ship.id,
  target: ({ target }) => target.id,
  ships: ({ chance, world, ship }) => [...new Set([ship.id, ...chance.someOf(keysOf(world.vessels))])],
  with: ({ chance, target }) => chance.someOf([target.id]),
  who: actor,
  by: sometimes(50, ({ chance, ship }) => chance.oneOf(namedCrewOf(ship))),
  person: sometimes(30, ({ chance, target }) => chance.oneOf(namedCrewOf(target))),
  post: ({ chance, ship }) => chance.oneOf(keysOf(ship.posts)),
  weapon: ownWeapon,
  weapons: (at) => [ownWeapon(at)],
  item: ({ chance, ship }) => chance.oneOf(keysOf(chance.percent(70) ? ship.cargo : ship.weapons)),
  quantity: sometimes(60, ({ chance }) => chance.between(1, 5)),
  condition: ({ chance, ship }) => chance.oneOf(keysOf(ship.conditions)),
  subject: (at) => (at.chance.percent(70) ? at.target.id : ownWeapon(at)),
  module: ({ chance, ship }) => chance.oneOf(keysOf(ship.modules)),
  part: sometimes(30, ({ chance }) => chance.oneOf(["sail", "keel"])),
  damage: ({ chance }) => chance.oneOf(["2d6", "10d6"]),
  declared: ({ ship }) => (ship.position ? undefined : { hexes: 1, arc: "fore", facing: "half" }),
  to: ({ chance }) => anyHex(chance, 2),
  "addCondition.kind": (at) =>
    at.chance.oneOf([
      "grappled",
      "fire",
      anyValue(SCHEMAS.get("addCondition").entries.kind, "condition kind", at),
    ]),
  "endTurn.ship": ({ world }) => world.battle.order.active ?? undefined,
  "endTurn.who": ({ world }) => world.battle.order.step?.who,
  "cross.who": (at) => [actor(at)],
  "strike.attack": () => "spell",
  "strike.marks": ({ chance, target }) => [{ ship: target.id, who: chance.oneOf(crewOf(target)) }],
  "strike.distance": () => 30,
  "beginMapFight.map": ({ chance }) => chance.oneOf(["map", "map", "other map"]),
  "beginMapFight.decks": ({ chance, ship, target }) =>
    [ship, target].map(({ id }) => ({ ship: id, squads: tokensOf(id).slice(chance.between(0, 2)) })),
  "endMapRound.round": ({ ship }) => (ship.slot?.deckMap?.rounds ?? 0) + 1,
  places: ({ chance, world, ship }) =>
    chance
      .someOf([...namedCrewOf(ship), ...tokensOf(ship.id)])
      .map((who) => ({ who, deck: chance.oneOf(keysOf(world.vessels)) })),
  out: ({ chance, ship, target }) => chance.someOf([...tokensOf(ship.id), ...tokensOf(target.id)]),
  yielding: ({ chance, target }) => chance.someOf([target.id]),
  prisoners: ({ chance, ship }) => chance.someOf(namedCrewOf(ship).slice(-1)),
  "endMapFight.fallen": ({ chance, ship }) => chance.someOf(namedCrewOf(ship).slice(0, 1)),
  "strikeOnMap.who": ({ chance, ship }) => chance.oneOf(namedCrewOf(ship)),
  "strikeOnMap.attack": () => "spell",
  "strikeOnMap.mark": ({ chance, target }) => chance.oneOf([...namedCrewOf(target), ...tokensOf(target.id)]),
  "use.who": ({ chance, ship }) => chance.oneOf(namedCrewOf(ship)),
  "use.attack": ({ chance }) => chance.oneOf(keysOf(ATTACKS)),
  "use.target": sometimes(70, ({ target }) => target.id),
  "use.weapon": sometimes(15, () => "gun"),
  "use.slot": sometimes(20, ({ chance }) => chance.oneOf(keysOf(SLOTS))),
  "use.distance": () => 30,
  "use.rolled": sometimes(15, ({ chance }) => [
    { attack: { face: 12, total: 17 }, damage: [{ type: "fire", total: chance.between(1, 30) }] },
  ]),
  "use.paid": sometimes(10, () => true),
  "leadGun.who": ({ ship }) => ship.posts.gun?.named[0] ?? "post:gun",
  "leadGun.weapon": () => "other",
  "harm.distance": () => 30,
  "harm.range": () => undefined,
  "harm.person": sometimes(30, actor),
  "takePost.person": ({ chance, ship }) => chance.oneOf(namedCrewOf(ship)),
  "adjust.of": ({ chance, ship }) =>
    chance.oneOf([undefined, chance.oneOf(keysOf({ ...ship.cargo, ...ship.posts }))]),
  "adjust.by": sometimes(50, ({ chance }) => chance.between(-3, 5)),
  "adjust.to": sometimes(50, ({ chance }) => chance.between(0, 9)),
  "rebuild.copies": () => undefined,
  // The GM may type a figure above the repair limit, which the checks would take for a fault.
  "setModule.repaired": () => undefined,
  "setModule.hitPoints": sometimes(50, ({ chance }) => chance.between(0, 10)),
  "ready.range": () => 3000,
  "loadItem.item": ({ ship }) => `${ship.id} captain`,
  "takeItem.item": ({ chance, ship }) =>
    keysOf(ship.cargo).find((id) => ship.cargo[id].item) ?? chance.oneOf(keysOf(ship.cargo)),
  "takeItem.person": ownPerson,
  "payIn.person": ownPerson,
  "payOut.people": (at) => [ownPerson(at), ...at.chance.someOf(namedCrewOf(at.target))],
  "payOut.gold": ({ chance }) => chance.oneOf([0.01, 10, 100.01, 60_000]),
  "buy.weapon": newWeapon,
  "rebuild.add": (at) => at.chance.someOf([newWeapon(at)]),
  "rebuild.remove": (at) => at.chance.someOf([ownWeapon(at)]),
  "rebuild.update": () => undefined,
  "rebuild.construction": sometimes(30, ({ target }) => constructionOf(target)),
};

/** A small value of a schema's shape. */
function anyValue(schema, field: string, at: Situation) {
  const { chance } = at;
  const hint = FIELDS[`${at.type}.${field}`] ?? FIELDS[field];
  if (hint) return hint(at);
  const bound = (type: string, pipe = schema.pipe ?? []) =>
    pipe
      .map((step) => (step.type === type ? step.requirement : bound(type, step.pipe ?? [])))
      .find(Number.isFinite);
  switch (schema.type) {
    case "optional":
    case "nullable":
      return chance.percent(50)
        ? anyValue(schema.wrapped, field, at)
        : schema.type === "nullable"
          ? null
          : undefined;
    case "literal":
      return schema.literal;
    case "boolean":
      return chance.percent(50);
    case "picklist":
      return chance.oneOf(schema.options);
    case "variant":
    case "union":
      return anyValue(chance.oneOf(schema.options), field, at);
    case "number":
      return chance.between(Math.max(-2, bound("min_value") ?? 0), Math.min(4, bound("max_value") ?? 4));
    case "string":
      return "Bless";
    case "array":
      return Array.from({ length: chance.between(1, 2) }, () => anyValue(schema.item, "member", at));
    case "strict_object": {
      const entries = Object.entries(schema.entries).map(([key, one]) => [key, anyValue(one, key, at)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    default:
      throw new Error(`Give ${at.type}.${field} an entry in FIELDS: no value can be made of its schema.`);
  }
}

const TYPED = Array(6).fill(TYPED_FACE);
/** Faces for every die that a player might pass off as their own, and ones that no die has. */
const PLAYERS_DICE = [
  { initiative: TYPED, check: TYPED },
  { initiative: TYPED, check: TYPED, attack: TYPED },
  { attack: [1], damage: [1000] },
  { attack: [20], damage: [1000] },
];

/** A command of this type, and the user who sends it. Most are for the ship whose turn it is. */
export function anyCommand(chance: Chance, world: World, type: string) {
  const { order } = world.battle;
  const all = Object.values(world.vessels);
  const due = world.vessels[order.step?.ship ?? order.active];
  const ship = due && chance.percent(70) ? due : chance.oneOf(all);
  const target = chance.oneOf(all.filter((other) => other !== ship)) ?? ship;
  const action =
    type === "autopilot"
      ? { type, ship: ship.id }
      : anyValue(SCHEMAS.get(type), "command", { chance, world, type, ship, target });
  const aboard = namedCrewOf(ship).some((id) => PARTY.includes(id));
  const user = chance.percent(50) ? "gm" : aboard && chance.percent(70) ? "party" : ship.id;
  if (type === "autopilot") return { action, user };
  if (user === "gm" && chance.percent(15)) action.override = true;
  if (chance.percent(30))
    action.dice = user === "gm" ? { attack: [20], confirmation: [20] } : chance.oneOf(PLAYERS_DICE);
  return { action, user };
}
