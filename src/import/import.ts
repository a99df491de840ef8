import { type Refusal, refusal } from "../engine/refusal.ts";
import type { Weapon } from "../engine/state/weapon.ts";
import { moveHands, postOf } from "../rulesets/3e/crew/posts.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import { buildShip, type Design } from "./design.ts";
import { entriesOf } from "./layout/entries.ts";
import { type Entry, isExtra, noteOf, type Stated } from "./layout/labels.ts";
import { addArmament, type Armament } from "./reading/armament.ts";
import { addFigures, capped, type Figures, isHelmsmans, noFigures } from "./reading/figures.ts";
import { toDesign } from "./reading/to-design.ts";
import { saysNone } from "./reading/values.ts";
import type { Warn, Warning } from "./reading/warning.ts";
import { identifier, type Identify } from "./reading/weapon-names.ts";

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
  hullLeft?: number;
}

/** Asked before a file is read at all. */
export function importSizeRefusal(bytes: number): Refusal | null {
  return bytes > IMPORT_LIMITS.bytes
    ? refusal("Import.tooLarge", { megabytes: IMPORT_LIMITS.bytes / 1e6 })
    : null;
}

const FRACTION = /\d ?\/ ?\d|\.\d{0,9}[1-9](?![\de])|[¼-¾⅐-⅞]|lb|pound/i;

/** Whether the words say more than the figure can hold: a kind of helm, a remark, a fraction or `unknown`. */
function saysMore({ field, value }: Stated): boolean {
  if (field === "helm" || (field === "rating" && / or /i.test(value))) return true;
  if (field === "weapons" || field === "name") return false;
  const isRounded = (field === "tons" || field === "cargo") && FRACTION.test(value);
  return isRounded || value.includes("(") || (isExtra(field) && !/\d/.test(value));
}

/** The warning for a ship with no weapons. One whose list says `None`, or is only a ram, needs none. */
function unarmedWarning(
  lists: readonly Stated[],
  hasRam: boolean,
  warnings: readonly Warning[],
): string | null {
  if (lists.length === 0) return "unarmed";
  const isUnread = warnings.some(({ key }) => key === "unknownWeapon" || key === "alternative");
  return !isUnread && (hasRam || lists.every(({ value }) => saysNone(value))) ? null : "unarmedUnread";
}

function readShip(entry: Entry, identify: Identify): ImportedShip {
  const { stated, notes, rivalNames, skipped, passedOver = [], hullLeft } = entry;
  const warnings: Warning[] = [];
  const warn: Warn = (key, values = {}) => warnings.push({ key, values });
  const figures = noFigures();
  const armament: Armament = { weapons: [], rams: [] };
  const kept = stated.filter((one) => {
    const before = warnings.length;
    if (one.field === "weapons") addArmament(armament, one.value, identify, warn);
    else addFigures(figures, one, warn);
    for (const value of armament.rams.splice(0)) addFigures(figures, { ...one, field: "ram", value }, warn);
    return warnings.length > before || saysMore(one);
  });
  if (figures.ram === "none") figures.ram = null;
  if (figures.name === null) warn("unnamed");
  if (rivalNames.length > 0) warn("rivalNames", { text: rivalNames.join(", ") });
  for (const text of skipped) warn("skipped", { text });
  for (const text of passedOver) warn("passedOver", { text: text.replace(/\s+/g, " ") });
  const lists = stated.filter(({ field }) => field === "weapons");
  const { weapons } = armament;
  const unarmed = weapons.length === 0 && unarmedWarning(lists, figures.ram !== null, warnings);
  if (unarmed) warn(unarmed);
  const byHelmsman = stated.some(({ field, value }) => field === "rating" && isHelmsmans(value));
  const storable = capped(figures);
  const design = toDesign(storable, weapons, byHelmsman, warn);
  const ship = {
    figures,
    weapons,
    design,
    hull: storable.hull ?? design.tons,
    givesArmament: lists.length > 0,
    givesRam: stated.some(({ field }) => field === "ram"),
    warnings,
    notes: [...kept.map(noteOf), ...notes].join("\n"),
  };
  return hullLeft === undefined ? ship : { ...ship, hullLeft };
}

function hasFigures({ figures, weapons }: ImportedShip): boolean {
  const telling = { ...figures, name: null, helm: null, cost: null, cargo: null, air: null };
  return weapons.length > 0 || Object.values(telling).some((one) => one !== null);
}

function tooMany(count: number): Refusal {
  return refusal("Import.tooMany", { count, most: IMPORT_LIMITS.ships });
}

/** A title may read like a figure, as `Crew: the Red Hand` and `Tonnage 10 to 50` do. */
function isTitle({ headsTable, stated }: Entry, ship: ImportedShip): boolean {
  return !!headsTable && (!hasFigures(ship) || (ship.figures.name === null && stated.length === 1));
}

/** Reading takes time by the line, cell or item of a list, however short each is. */
function hasTooManyPieces(text: string): boolean {
  const piece = /[^\s,;:=|!+&](?: {0,2}[^\s,;:=|!+&]+){0,100}/g;
  let count = 0;
  while (count <= IMPORT_LIMITS.pieces && piece.test(text)) count++;
  return count > IMPORT_LIMITS.pieces;
}

/** Reads stat blocks and tables of ships. `catalogue` holds the weapons that they may name. */
export function readShips(text: string, catalogue: readonly Weapon[]): ImportedShip[] | Refusal {
  const tooLarge = importSizeRefusal(text.length);
  if (tooLarge) return tooLarge;
  if (hasTooManyPieces(text)) return refusal("Import.tooManyPieces", { most: IMPORT_LIMITS.pieces });
  const entries = entriesOf(text);
  const surelyShips = entries.filter(({ headsTable }) => !headsTable);
  if (surelyShips.length > IMPORT_LIMITS.ships) return tooMany(surelyShips.length);
  const identify = identifier(catalogue);
  const ships = entries.flatMap((entry) => {
    const ship = readShip(entry, identify);
    return isTitle(entry, ship) ? [] : ship;
  });
  if (ships.length > IMPORT_LIMITS.ships) return tooMany(ships.length);
  return ships.some(hasFigures) ? ships : refusal("Import.noShips");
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
  const mounted = Object.fromEntries(numbered(weapons).map((weapon) => [newId(), weapon]));
  const ship = buildShip(id, { ...design, name: figures.name ?? nameIfNone }, mounted);
  moveHands(postOf(ship, "deck"), postOf(ship, "relief"), 1);
  return { ...ship, hull: { value: Math.min(imported.hullLeft ?? hull, hull), max: hull } };
}
