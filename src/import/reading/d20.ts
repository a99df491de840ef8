// Converts a ship of the fifth edition, or another d20 game, by the house rules. Each ship is judged alone.
import { upperFirst } from "es-toolkit";
import { HIT_POINTS_PER_POINT } from "../../rulesets/3e/state/constants.ts";
import { ratingOfSpeed } from "../../rulesets/3e/state/helms.ts";
import { type Field, noteOf, type Stated } from "../words/labels.ts";
import { attackLineName, mentionsWeapon } from "../words/weapon-words.ts";
import { readNumber, readSpeed } from "./numbers.ts";
import { isBlank, readMaterial, type Warn } from "./values.ts";
import { wordsOf } from "./weapon-names.ts";

/** An Armour Rating and an AC add up to this. */
const ARMOUR_SUM = 20;
/** The worst AC that counts downwards. */
const WORST_OLD_AC = 10;

/** What is written about one ship, and how to add to it. */
interface Source {
  find: (field: Field) => Stated | undefined;
  state: (field: Field, value: string | number) => void;
  warn: Warn;
}

/** `HP` alone is hull points, and `Hit Points` are not. Where the signs are mixed, the AC settles it, with a warning. */
function isD20(written: readonly Stated[], { find, warn }: Source): boolean {
  const points = find("hitPoints");
  const hasThreshold = written.some(
    ({ field, value }) => /threshold|hardness/.test(field) || /damage threshold/i.test(value),
  );
  if (find("hull") || !points || hasThreshold) return !find("hull") && (hasThreshold || !!find("capacity"));
  const isSpelt = /hit/i.test(points.label);
  const armourClass = readNumber(find("armourClass")?.value ?? "")?.value;
  const seemsNew = armourClass === undefined ? isSpelt && !find("maneuverClass") : armourClass > WORST_OLD_AC;
  const isNew = seemsNew && !find("armourRating");
  if (isNew !== isSpelt || (!isNew && armourClass !== undefined))
    warn(isNew ? "asHitPoints" : "asHullPoints", { text: noteOf(points) });
  return isNew;
}

/** The most aboard is the crew and the passengers together. A capacity that names neither counts both. */
function addComplement({ find, state }: Source): void {
  const capacity = find("capacity")?.value ?? "";
  const crew = /([\d,]{1,9}) crew/i.exec(capacity)?.[1];
  const least = readNumber(crew ?? (find("crew") ?? find("minCrew"))?.value ?? "");
  const carried = /(\d[\d,]{0,8}) passenger/i.exec(`${capacity} ${find("cargo")?.value}`)?.[1];
  const more = readNumber(carried ?? find("passengers")?.value ?? "");
  if (crew) state("minCrew", crew);
  if (least?.sure && more) state("maxCrew", least.value + more.value);
  else if (!crew) state("maxCrew", capacity);
}

/** The numbers of a figure such as `15 (wood)` or `420/60`. */
function pairIn(text: string, figure: string, warn: Warn): (number | undefined)[] {
  const halves = text.replace(/\(.*/s, "").split("/", 2);
  const [first, second] = halves.map(readNumber);
  if (text && !first?.sure) warn(first ? "firstNumber" : "unread", { figure, text });
  return [first?.value, second?.value];
}

/** Beside `AC 16/11`, a pair is the hull and then the rigging. Otherwise `120/300` is a damaged ship, and this returns its 12. */
function addHull({ find, state, warn }: Source): number | undefined {
  const [armour = "", text = ""] = [find("armourClass")?.value, find("hitPoints")?.value];
  const [armourClass, rigging] = pairIn(armour, "armourRating", warn);
  const material = /\(([^()]{1,100})\)/.exec(armour)?.[1]?.replace(/^wood$/i, "thick wood") ?? "";
  if (armourClass !== undefined) state("armourRating", ARMOUR_SUM - armourClass);
  if (readMaterial(material)) state("material", material);
  const [first, second] = pairIn(text, "hull", warn);
  if (first === undefined) return undefined;
  const most = rigging === undefined ? (second ?? first) : first;
  if (most < first) warn("firstNumber", { figure: "hull", text });
  state("hull", Math.max(1, Math.floor(Math.max(first, most) / HIT_POINTS_PER_POINT)));
  return first < most ? Math.ceil(first / HIT_POINTS_PER_POINT) : undefined;
}

/** A ship with both sails and oars goes by the faster. Returns whether it has a speed. */
function addSpeed(written: readonly Stated[], { find, state, warn }: Source): boolean {
  const wanted = find("speed") ? "speed" : "pace";
  let fastest = 0;
  for (const { value: text } of written.filter(({ field, value }) => field === wanted && !isBlank(value))) {
    const feet = readSpeed(text);
    if (feet === null) warn("unread", { figure: "rating", text });
    fastest = Math.max(fastest, feet ?? 0);
  }
  if (fastest > 0) state("rating", ratingOfSpeed(fastest));
  return fastest > 0;
}

/** The ship in the figures of the second edition. Those that have no place there become asides. */
export function convert(
  written: readonly Stated[],
  warn: Warn,
): { stated: Stated[]; isConverted: boolean; hullLeft: number | undefined } {
  const added: Stated[] = [];
  const source: Source = {
    find: (wanted) => written.find(({ field, value }) => field === wanted && !isBlank(value)),
    state: (field, value) => added.push({ field, label: "", value: String(value) }),
    warn,
  };
  const isConverted = isD20(written, source);
  const hullLeft = isConverted ? addHull(source) : undefined;
  const hasSpeed = isConverted && !source.find("rating") && addSpeed(written, source);
  addComplement(source);
  const isRelabelled = !isConverted && !source.find("hull") && !!source.find("hitPoints");
  const listed = new Set(written.flatMap(({ field, value }) => (field === "weapons" ? wordsOf(value) : [])));
  const stated = written.flatMap((one, at): Stated | Stated[] => {
    const { field, label, value } = one;
    const aside: Stated = { field: "aside", label: upperFirst(label), value };
    // A weapon's own block only describes it if the ship's list has it too.
    if (field === "component") {
      if (wordsOf(value).some((word) => listed.has(word) && mentionsWeapon(word))) return aside;
      // Its title also heads its figures in the notes. An attack line names its weapon itself.
      const next = written[at + 1];
      const headsFigures = next?.field === "aside" && !attackLineName(noteOf(next));
      return [{ ...one, field: "weapons" }, ...(headsFigures ? [aside] : [])];
    }
    if (field !== "hitPoints" && field !== "armourClass")
      return /threshold|hardness|speed|pace|passengers/.test(field) || (field === "helm" && hasSpeed)
        ? aside
        : one;
    if (isRelabelled) return { ...one, field: field === "hitPoints" ? "hull" : "armourRating" };
    return isConverted && (/^[\d,]+$/.test(value) || hullLeft !== undefined) ? [] : aside;
  });
  return { stated: [...stated, ...added], isConverted, hullLeft };
}
