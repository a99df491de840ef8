import { sumBy } from "es-toolkit";
import { type Refusal, refusal } from "../engine/refusal.ts";
import type { Weapon } from "../engine/state/weapon.ts";
import { moveHands, postOf } from "../rulesets/3e/crew/posts.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import { buildShip, type Design } from "./design.ts";
import type { Entry } from "./finding/blocks.ts";
import { entriesOf } from "./finding/entries.ts";
import { type Hull, mounted, namesakeOf } from "./hulls.ts";
import { isRam, itemsOf, itemWords, LONGEST_ITEM } from "./reading/armament-items.ts";
import { convert } from "./reading/d20.ts";
import { addFigures, capped, type Figures, isHelmsmans, noFigures } from "./reading/figures.ts";
import { batteriesOf } from "./reading/mounts.ts";
import { classByKeel, toDesign } from "./reading/to-design.ts";
import { saysNone, type Warn, type Warning } from "./reading/values.ts";
import { identifier, type Identify, weaponOfLine, withSiegeEngines } from "./reading/weapon-names.ts";
import { treeOf } from "./tree/tree.ts";
import { isExtra, noteOf, type Stated } from "./words/labels.ts";

const MOST_IMPORTED_WEAPONS = 100;
/** `Ballistas (2) (3)` is three pairs. */
const TWO_COUNTS = /\((\d{1,3})\) \((\d{1,3})\)/;

/** Adds a list to a ship's weapons, and returns those of its items that are rams. */
function addArmament(weapons: Weapon[], list: string, identify: Identify, warn: Warn): string[] {
  const rams: string[] = [];
  for (const text of itemsOf(list, warn)) {
    const [head = ""] = text.split(/\((?:or|may|can|often|sometimes) /i);
    const words =
      text.length > LONGEST_ITEM ? [] : itemWords(head.replace(TWO_COUNTS, (_, a, b) => `(${a * b})`));
    const found = identify(words);
    if (!found) {
      if (isRam(words)) rams.push(text);
      else warn("unknownWeapon", { text });
      continue;
    }
    const { batteries, sure } = batteriesOf(found.rest);
    const wanted = batteries.reduce((total, { count }) => total + count, 0);
    const room = MOST_IMPORTED_WEAPONS - weapons.length;
    if (wanted > room) warn("tooManyWeapons", { text, most: MOST_IMPORTED_WEAPONS });
    else if (!sure || !found.sure || head !== text)
      warn("doubtfulWeapon", { text, count: wanted, weapon: found.weapon.name });
    for (const { count, arcs } of batteries) {
      for (let n = 0; n < count && weapons.length < MOST_IMPORTED_WEAPONS; n++)
        weapons.push({ ...found.weapon, arcs });
    }
  }
  return rams;
}

export const IMPORT_LIMITS = { bytes: 1_000_000, ships: 1000, pieces: 100_000 } as const;

export interface ImportedShip {
  figures: Figures;
  /** One for each weapon, under its name in the catalogue and with the arcs of its mount. */
  weapons: Weapon[];
  /** The figures with every gap filled. */
  design: Omit<Design, "name">;
  /** Its hull points when it is whole. */
  hull: number;
  /** Whether the text says what weapons it has, even if that is none. */
  givesArmament: boolean;
  /** The same for a ram that is given on its own. */
  givesRam: boolean;
  warnings: Warning[];
  /** Plain text: all that was not understood, and the original of all that was doubtful. */
  notes: string;
  /** The hull points that it has left, if it is damaged. */
  hullLeft: number | undefined;
}

/** Asked before a file is read at all. */
export function importSizeRefusal(bytes: number): Refusal | null {
  const most = IMPORT_LIMITS.bytes;
  return bytes > most ? refusal("Import.tooLarge", { megabytes: most / 1e6 }) : null;
}

const FRACTION = /\d ?\/ ?\d|\.\d{0,9}[1-9](?![\de])|[¼-¾⅐-⅞]|lb|pound/i;

/** Whether the words say more than the figure can hold: a kind of helm, a remark, a fraction or `unknown`. */
function saysMore({ field, value }: Stated): boolean {
  if (field === "aside" || field === "helm" || (field === "rating" && / or /i.test(value))) return true;
  if (field === "weapons" || field === "name") return false;
  const isRounded = (field === "tons" || field === "cargo") && FRACTION.test(value);
  return isRounded || value.includes("(") || (isExtra(field) && !/\d/.test(value));
}

/** The warning for a ship with no weapons. One whose list says `None`, or is only a ram, needs none. */
function warnUnarmed(lists: readonly Stated[], { ram }: Figures, warnings: Warning[]): void {
  const isUnread = warnings.some(({ key }) => key === "unknownWeapon" || key === "alternative");
  if (lists.length === 0) warnings.push({ key: "unarmed", values: {} });
  else if (isUnread || !(ram || lists.every(({ value }) => saysNone(value))))
    warnings.push({ key: "unarmedUnread", values: {} });
}

function readShip(entry: Entry, known: Identify, hulls: readonly Hull[]): ImportedShip {
  const warnings = [...entry.warnings];
  const warn: Warn = (key, values = {}) => warnings.push({ key, values });
  const { stated, isConverted, hullLeft } = convert(entry.stated, warn);
  const fromCatalogue = isConverted ? withSiegeEngines(known) : known;
  const fromLines = identifier(stated.flatMap((one) => weaponOfLine(noteOf(one))));
  const identify: Identify = (words) => fromCatalogue(words) ?? fromLines(words);
  const figures = noFigures();
  const listed: Weapon[] = [];
  const kept = stated.filter((one, at) => {
    const before = warnings.length;
    if (one.field !== "weapons") addFigures(figures, one, warn);
    else
      for (const value of addArmament(listed, one.value, identify, warn))
        addFigures(figures, { ...one, field: "ram", value }, warn);
    const isKeptNext = one.field === "weapons" && stated[at + 1]?.value === one.value;
    return !isKeptNext && (warnings.length > before || saysMore(one));
  });
  if (figures.ram === "none") figures.ram = null;
  if (figures.name === null) warn("unnamed");
  const lists = stated.filter(({ field }) => field === "weapons");
  const namesake = isConverted ? namesakeOf(hulls, figures.name) : undefined;
  const weapons = mounted(listed, isConverted, namesake);
  if (weapons.length === 0) warnUnarmed(lists, figures, warnings);
  const byHelmsman = stated.some(({ field, value }) => field === "rating" && isHelmsmans(value));
  const storable = capped(figures);
  if (isConverted) {
    storable.maneuverClass ??= namesake?.maneuverClass ?? (figures.keel ? classByKeel(figures.keel) : null);
    storable.tons ??= storable.hull;
    // Its cost includes its weapons, which are priced apart from a hull.
    storable.cost &&= Math.max(0, storable.cost - sumBy(weapons, ({ price }) => price));
  }
  const design = toDesign(storable, weapons, byHelmsman, warn);
  return {
    figures,
    weapons,
    design,
    hull: storable.hull ?? design.tons,
    givesArmament: lists.length > 0,
    givesRam: stated.some(({ field }) => field === "ram"),
    warnings,
    notes: kept.map(noteOf).join("\n"),
    hullLeft,
  };
}

function hasFigures({ figures, weapons }: ImportedShip): boolean {
  const telling = { ...figures, name: null, helm: null, cost: null, cargo: null, air: null };
  return weapons.length > 0 || Object.values(telling).some((one) => one !== null);
}

/** Reading takes time by the line, cell or item of a list, however short each is. */
function hasTooManyPieces(text: string): boolean {
  const piece = /[^\s,;:=|!+&<](?: {0,2}[^\s,;:=|!+&<]+){0,100}/g;
  let count = 0;
  while (count <= IMPORT_LIMITS.pieces && piece.test(text)) count++;
  return count > IMPORT_LIMITS.pieces;
}

/** Reads stat blocks and tables of ships. `catalogue` holds the weapons that they may name, and `hulls` the stock ships. */
export function readShips(
  text: string,
  catalogue: readonly Weapon[],
  hulls: readonly Hull[] = [],
): ImportedShip[] | Refusal {
  const tooLarge = importSizeRefusal(text.length);
  if (tooLarge) return tooLarge;
  if (hasTooManyPieces(text)) return refusal("Import.tooManyPieces", { most: IMPORT_LIMITS.pieces });
  const entries = entriesOf(treeOf(text));
  if (entries.length > IMPORT_LIMITS.ships)
    return refusal("Import.tooMany", { count: entries.length, most: IMPORT_LIMITS.ships });
  const identify = identifier(catalogue);
  const read = entries.map((entry) => readShip(entry, identify, hulls));
  const ships = read.filter(hasFigures);
  for (const { figures, notes } of read.filter((one) => !hasFigures(one)))
    ships[0]?.warnings.push({ key: "noFigures", values: { text: figures.name ?? notes } });
  return ships.length > 0 ? ships : refusal("Import.noShips");
}

/** Weapons of one kind are numbered, so that each can be told from the rest. */
function numbered(weapons: readonly Weapon[]): Weapon[] {
  return weapons.map((weapon) => {
    const alike = weapons.filter(({ name }) => name === weapon.name);
    return alike.length > 1 ? { ...weapon, name: `${weapon.name} ${alike.indexOf(weapon) + 1}` } : weapon;
  });
}

/** The ship ready to fight, with a relief helmsman if it has a hand to spare. `newId` is asked for the ship's id and then each weapon's. */
export function buildImported(imported: ImportedShip, newId: () => string, nameIfNone: string): Ship {
  const { figures, design, hull, weapons } = imported;
  const id = newId();
  const aboard = Object.fromEntries(numbered(weapons).map((weapon) => [newId(), weapon]));
  const ship = buildShip(id, { ...design, name: figures.name ?? nameIfNone }, aboard);
  moveHands(postOf(ship, "deck"), postOf(ship, "relief"), 1);
  return { ...ship, hull: { value: Math.min(imported.hullLeft ?? hull, hull), max: hull } };
}
