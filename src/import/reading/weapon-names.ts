import * as v from "valibot";
import { meanDamage } from "../../engine/dice/chances.ts";
import { isFormula } from "../../engine/dice/formula.ts";
import { BOUNDS, fitted } from "../../engine/state/bounds.ts";
import { ARCS, type Weapon } from "../../engine/state/weapon.ts";
import { hullFormulaOf } from "../../rulesets/3e/state/constants.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { attackLineName } from "../words/weapon-words.ts";

const SYNONYMS = new Map(
  Object.entries({
    lt: "light",
    med: "medium",
    hvy: "heavy",
    small: "light",
    large: "heavy",
    double: "dual",
    twin: "dual",
    ballistae: "ballista",
    balista: "ballista",
    catapault: "catapult",
    jetison: "jettison",
    greekfire: "greek fire",
  }),
);

/** The nearest of ours to each siege engine of the d20 games: its size if none is given, and its kind. */
const NEAREST = new Map([
  ["ballista", ["medium", "ballista"]],
  ["mangonel", ["medium", "catapult"]],
  ["trebuchet", ["heavy", "catapult"]],
  ["cannon", ["bombard"]],
]);

/** Words in lower case and in the singular, with the usual short forms spelt out. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/\p{L}+|\d+(?:,\d{3})*/gu) ?? []
  ).flatMap((word) => {
    const singular = word.length > 3 ? word.replace(/s$/, "") : word;
    return (SYNONYMS.get(singular) ?? singular).split(" ");
  });
}

/** `rest` is the words that are no part of the weapon's name. */
export type Identify = (words: readonly string[]) => { weapon: Weapon; rest: string[]; sure: boolean } | null;

interface Known {
  weapon: Weapon;
  name: string[];
}

function without(words: readonly string[], name: readonly string[]): string[] {
  const rest = [...words];
  for (const word of name) if (rest.includes(word)) rest.splice(rest.lastIndexOf(word), 1);
  return rest;
}

/** A name with its first or last word left off, as in `ballista`, `sweeper` or `greek fire`. No size means medium. */
function shortForms({ weapon, name }: Known): Known[] {
  const [first = "", ...rest] = name;
  if (["light", "heavy"].includes(first)) return [];
  if (first === "medium") return [{ weapon, name: rest }];
  const family = wordsOf(weapon.family);
  return family.every((word) => name.includes(word)) ? [{ weapon, name: family }] : [];
}

/** Also knows the d20 siege engines. The 12 of `12-pounder` is no count. */
export function withSiegeEngines(identify: Identify): Identify {
  return (words) => {
    const isSized = words.some((word) => ["light", "medium", "heavy"].includes(word));
    const isCalibre = (at: number): boolean => /^(?:pound|pdr|lb|inch)/.test(words[at] ?? "");
    const ours = words.flatMap((word, at) =>
      isCalibre(at) || isCalibre(at + 1) ? [] : (NEAREST.get(word)?.slice(isSized ? -1 : 0) ?? word),
    );
    const own = identify(words);
    return own?.sure ? own : identify(ours);
  };
}

/** Finds the weapon whose name is among some words, in any order. The longest name wins. */
export function identifier(catalogue: readonly Weapon[]): Identify {
  const longestFirst = (all: Known[]): Known[] =>
    all.filter(({ name }) => name.length > 0).sort((a, b) => b.name.length - a.name.length);
  const full = longestFirst(catalogue.map((weapon) => ({ weapon, name: wordsOf(weapon.name) })));
  const initials = full
    .filter(({ name }) => name.length > 1 && ["light", "medium", "heavy"].includes(name[0] ?? ""))
    .map(({ weapon, name }) => ({ weapon, name: [name.map((word) => word[0]).join("")] }));
  const short = longestFirst([...full.flatMap(shortForms), ...initials]);
  return (words) => {
    const isNamed = ({ name }: Known): boolean => name.every((word) => words.includes(word));
    const exact = full.find(isNamed);
    const found = exact ?? short.find(isNamed);
    return found ? { weapon: found.weapon, rest: without(words, found.name), sure: found === exact } : null;
  };
}

/** A weapon with the figures of an attack line, for one that the catalogue lacks. Empty if the line gives no dice. */
export function weaponOfLine(line: string): Weapon[] {
  const name = attackLineName(line)?.replace(/^\d+ ?[x×]? | ?\(.*| [x×] ?\d+$/g, "");
  const personnel = /\bhit\b[^(]{0,12}\(([1-9]\d?d\d{1,2}(?: ?[+-] ?\d{1,2})?)\)/i
    .exec(line)?.[1]
    ?.replaceAll(" ", "");
  if (!name || !personnel || !isFormula(personnel)) return [];
  const attack = Number(/: *([+-]\d{1,2})\b/.exec(line)?.[1] ?? 0);
  const feet = Number(/\brange (\d[\d,]*)/i.exec(line)?.[1]?.replaceAll(",", "") ?? 0);
  const hexes = (hexFeet: number): number => fitted(feet / hexFeet, BOUNDS.range);
  const hull = hullFormulaOf(meanDamage(personnel));
  const both = { hull, personnel, loading: 0, crew: 1, threat: 20 };
  const profiles = v.parse(RULESETS.weaponFields.profiles, {
    classic: { ...both, attack, range: hexes(300) },
    "skill-based": { ...both, multiple: 2, range: hexes(30) },
  });
  return [
    {
      name,
      img: "",
      family: "natural",
      arcs: [...ARCS],
      burst: 0,
      bonus: 0,
      price: 0,
      tons: 0,
      stowed: false,
      profiles,
    },
  ];
}
