// Changing what a player may not know of an event must not change their card.
import { uniqBy } from "es-toolkit";
import { expect, test } from "vitest";
import { CARDS } from "../../../src/rulesets/index.ts";
import { allSeeing, outsider } from "../../../src/ui/cards/line.ts";
import { t } from "../../rulesets/galleon/fleet.ts";
import { playUntilSeen } from "../../support/random-play.ts";
import { sameLooking } from "./readers.ts";

const NOTHING = null;

/**
 * The fields of each event that anyone who sees its ships may read, besides the ships' names. All others are
 * secret, so a new field is secret until it is listed. `NOTHING` is an event that they may not know of at all.
 */
const PUBLIC = {
  initiative: "face modifiers decidedBy rollOff initiative",
  turnBegan: "round",
  shot: "weapon img leader hexes marks family",
  collision: "kind approach closing steps",
  harm: "name by feet hexes delivery",
  attack: "modifiers roll hit confirmation critical",
  critical: "cause roll effect text movedUp",
  damage: "unit rolls modifiers total",
  impact: "tons closing share total",
  hull: "cause creature",
  part: "name",
  checks: "test reason dc rolls modifiers",
  wound: "who lost resisted",
  conditionGained: ({ kind }) => (kind === "note" ? NOTHING : "kind subject"),
  conditionEnded: ({ kind }) => (kind === "note" ? NOTHING : "kind subject"),
  mending: "kind subject",
  wrecked: "",
  slain: "",
  loaded: NOTHING,
  refilled: "weapon hands",
  relieved: "by",
  steered: "steps",
  throttled: "speed",
  coasted: "hexes astern",
  warning: "",
  faceRolled: "face sides",
  lines: "change lines needed",
  left: "",
  docked: "",
  battleEnded: "rounds outcome winner",
  losses: "fate",
  repairsDue: "",
  spoils: "wreck",
  prizeKept: NOTHING,
  prizeSold: NOTHING,
  prizeStripped: NOTHING,
  voyage: NOTHING,
  provisioned: NOTHING,
  adjusted: NOTHING,
  transferred: NOTHING,
  stowed: NOTHING,
  bought: NOTHING,
  sold: NOTHING,
  jettisoned: NOTHING,
  itemLoaded: NOTHING,
  itemTaken: NOTHING,
  paidIn: NOTHING,
  paidOut: NOTHING,
  hullRefitted: NOTHING,
  rebuilt: NOTHING,
  overLimit: NOTHING,
  initiativeReset: "",
  recentred: "hexes",
  leftMap: "",

  rubble: "hexes speed",
  asteroidAhead: "speed",
  helmFailed: "",
  backfire: "name",

  watch: NOTHING,
  sightline: NOTHING,
  ambush: NOTHING,
  sighted: "",
  pursuit: "gap",
  paced: "roll bonus rating",
  gap: "before after",
  chaseBegins: "round",
  flees: "",
  brokeOff: "",
  outpiloted: "own other won",
  piloted: "task dc roll taken passed weapons",

  fightBegan: "",
  fightEnded: "",
  characterInitiative: "who count roll",
  stepBegan: "who count round",
  shipActs: "",
  crossed: "parties by",
  strike: "who count attack marks opportunity delivery decks",
  melee: "blows",
  readied: "who count",
  granted: "who count",
  waylaid: "names stopped",
  provokes: "weapon",
  surrendered: "",
  morale: "roll.face result",
  fightsOn: "",
  deckWon: "",
  handsDown: "hands",
  mapResult: "outcome hands fell yielded prize",
  linesThrown: "",
  underFire: "ramming",
  mayRamBack: "",
  searched: "",
  jockeyed: "own other weapons facing dogfight",
  help: NOTHING,
  crewAction: ({ action }) => (action === "demand" ? "action by post check passed" : NOTHING),
  prize: "",
  used: "by name kind mark at hexes byHost delivery decks",
  spent: NOTHING,
  healed: "who gained",
  revived: "hands",
  unharmed: "",
  rested: NOTHING,

  partyInitiative: "by face",
  rolledOff: "face",
  gunfire: "weapon img called distance roll.by roll.faces hit family",
  mishap: "name",
  moduleDrawn: "among face",
  moduleChanged: "module img moduleId mended",
  ammunition: "module face blast moduleId",
  cargo: ({ fire }) => (fire ? "module cargo face fire" : NOTHING),
  blaze: "module face moduleId",
  adrift: "disabled",
  damageControl: "task module roll.by roll.faces passed",
  refitted: "",
  lineCaught: "",
  lineCut: "by",
  chase: "fleeing drifting rolls.by rolls.faces winner before distance end",
  forfeited: NOTHING,
  moduleSet: "module img changed.burning changed.sheltered changed.masked",
  distanceSet: "before distance",
};

function publicFields(event): string[] | null {
  const entry = PUBLIC[event.type];
  const fields = typeof entry === "function" ? entry(event) : entry;
  return fields === NOTHING ? NOTHING : ["type", "ship", "target", ...(fields.match(/\S+/g) ?? [])];
}

/** A copy with another value at every path but those kept. */
function altered(value, kept: string[], path = "") {
  if (kept.includes(path) || value === null) return value;
  if (Array.isArray(value)) return value.map((member) => altered(member, kept, path));
  if (typeof value === "object") {
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, one]) => [key, altered(one, kept, path ? `${path}.${key}` : key)]),
    );
  }
  return typeof value === "boolean" ? !value : value + (typeof value === "number" ? 7 : "?");
}

const coverIn = ({ defences = [] }) => defences.filter(({ label }) => label === "cover");

/** Alters all that is secret, but keeps what can be seen: cover, how a hull looks, and whether a person is down. */
function withOtherSecrets(event) {
  const copy = altered(event, publicFields(event));
  if (event.type === "attack") copy.defences.push(...coverIn(event));
  if (event.type === "wound") copy.left = event.left + (event.left > 0 ? 7 : -7);
  if (event.type === "healed") copy.left = event.left > event.gained ? event.left + 7 : event.left;
  if (event.after?.max) {
    const { value, max } = event.after;
    const other = (points: number) => sameLooking({ value: points * 3, max: max * 3 });
    Object.assign(copy, { before: other(event.before), after: { value: other(value), max: max * 3 } });
  }
  return copy;
}

/** Only a map with edges, a map of the decks, or a player, gives these. */
const UNPLAYED = [
  { type: "handsDown", ship: { id: "wasp", name: "Wasp" }, hands: 3 },
  {
    type: "mapResult",
    ship: { id: "wasp", name: "Wasp" },
    target: { id: "squid", name: "Squid" },
    outcome: "lost",
    hands: 3,
    fell: ["Ilse"],
    yielded: [],
    prize: true,
  },
  { type: "faceRolled", ship: { id: "wasp", name: "Wasp" }, face: 9, sides: 6 },
  { type: "recentred", ship: { id: "wasp", name: "Wasp" }, hexes: 4 },
  { type: "leftMap", ship: { id: "wasp", name: "Wasp" } },
];
const { plays, missing } = playUntilSeen(
  CARDS.eventTypes.filter((type) => !UNPLAYED.some((event) => event.type === type)),
  2,
);
const events = uniqBy([...plays.flatMap(({ outcome }) => outcome.events), ...UNPLAYED], (event) =>
  JSON.stringify(event),
);
/** Altered words are no language keys, so this shows the key and its values. */
const spell = (key: string, values?: object) =>
  key === "Count.locale" ? t(key) : `${key} ${JSON.stringify(values)}`;

test("every type of event is listed here, and is played", () => {
  expect(Object.keys(PUBLIC).toSorted()).toEqual(CARDS.eventTypes.toSorted());
  expect(missing).toEqual([]);
});

test.each(CARDS.eventTypes)("an outsider reads only what is public of %s", (type) => {
  const read = (event) => CARDS.sections(outsider(t), [event]);
  for (const event of events.filter((one) => one.type === type)) {
    const expected = publicFields(event) === NOTHING ? [] : read(withOtherSecrets(event));
    expect(read(event), JSON.stringify(event)).toEqual(expected);
  }
});

test.each(CARDS.eventTypes)("an outsider's effects and hook tell only what is public of %s", (type) => {
  const shown = (event) => [CARDS.cues(outsider(t), [event]), CARDS.known(outsider(t), [event])];
  for (const event of events.filter((one) => one.type === type)) {
    const expected = publicFields(event) === NOTHING ? [[], []] : shown(withOtherSecrets(event));
    expect(shown(event), JSON.stringify(event)).toEqual(expected);
  }
});

test("an outsider reads nothing of any event that names a hidden ship", () => {
  const told = events.filter((event) =>
    [event.ship, event.target].some(
      (ship) => ship && CARDS.sections(outsider(t, [ship.id]), [event]).length > 0,
    ),
  );
  expect(told).toEqual([]);
});

test("the GM reads the secrets, so altering them does change a card", () => {
  const read = (event) => JSON.stringify(CARDS.sections(allSeeing(spell), [event]));
  const changed = events.filter(
    (event) => publicFields(event) && read(event) !== read(withOtherSecrets(event)),
  );
  expect(new Set(changed.map(({ type }) => type))).toEqual(
    new Set(
      `attack hull part wound healed conditionGained warning docked melee
      gunfire moduleChanged damageControl morale chase moduleSet losses repairsDue spoils`.split(/\s+/),
    ),
  );
});

test("an attacker does not read the defence of its target", () => {
  const attacks = events.filter((event) => "defence" in event && event.target.id !== event.ship.id);
  expect(new Set(attacks.map(({ type }) => type))).toEqual(new Set(["attack", "melee", "gunfire"]));
  for (const event of attacks) {
    const isOwn = (id: string) => id === event.ship.id;
    const read = (one) => CARDS.sections({ ...outsider(t), knowsFigures: isOwn, isInsider: isOwn }, [one]);
    const defences = [{ label: "armour", value: 99 }, ...coverIn(event)];
    expect(read({ ...event, defence: 99, defences })).toEqual(read(event));
  }
});

test("a card with nothing for an outsider is marked secret, so that they get no empty message", () => {
  const cards = plays.map(({ outcome }) => outcome.events).filter((card) => CARDS.areNews(card));
  const blank = cards.filter((card) => CARDS.sections(outsider(t), card).length === 0);
  expect(blank.length).toBeGreaterThan(0);
  expect(blank.filter((card) => !CARDS.holdSecret(card))).toEqual([]);
});
