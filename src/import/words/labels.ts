/** What people call each figure, in lower case and with single spaces. */
const SPELLINGS = {
  name: "name|ship|ship name|vessel",
  tons: "(?:hull )?tonn?age|tons|tonnes|spatial tons",
  hull: "hull|hull points|hull pts",
  hitPoints: "hp|(?:max |hull )?hit points",
  crew: "crew|crew min/max|min/max crew|crew size",
  minCrew: "min crew|minimum crew|crew min|crew minimum",
  maxCrew: "max crew|maximum crew|crew max|crew maximum",
  maneuverClass: "mc|man(?:eu|oeu|ue)v(?:er|re|erability|rability)(?: class)?",
  armourRating: "ar|armou?r(?: rating)?",
  armourClass: "ac|armou?r class",
  threshold: "damage threshold",
  hardness: "hardness|base save",
  capacity: "creature capacity",
  passengers: "passengers|passenger capacity",
  speed: "(?:max |maximum |fly |flying |sailing )?speed",
  pace: "travel pace",
  material: "saves? as|saves|material|hull material",
  keel: "keel|keel length|length",
  beam: "beam|beam length|beam width|width",
  dimensions: "keel ?[x×/] ?beam|dimensions",
  weapons: "(?:standard |std )?(?:armaments?|weapons?|weaponry)",
  ram: "ram|ram type",
  helm: "helm|helm type|power type|power",
  rating: "sr|ship(?:['’]?s)? rating",
  cost: "(?:base |hull |total |list )?(?:cost|price)",
  cargo: "cargo(?: ?/ ?passengers| capacity| space| tons| tonn?age| hold)?|hold",
  air: "(?:fresh )?air(?: capacity| supply)?|(?:man|person) days(?: of)?(?: fresh)?(?: air)?",
  /** No figure of ours. Known only so that it is not taken for the end of the figure before it. */
  aside:
    "built by|used primarily by|used by|landing(?: [–—]? (?:land|water)|\\s-\\s(?:land|water))?|" +
    "notes?|source|description|(?:total )?weapons? crew",
};

/** A `component` is a weapon that has a block of its own, and a `note` is text that is marked as one. */
export type Field = keyof typeof SPELLINGS | "component" | "note";

/** A figure as it was written. */
export interface Stated {
  field: Field;
  label: string;
  value: string;
}

export const LONGEST_LABEL = 40;

const PATTERNS = Object.entries(SPELLINGS).map(
  ([field, spellings]) => [field as Field, new RegExp(`^(?:${spellings.replaceAll(" ", " ?")})$`)] as const,
);

/** The source of a pattern for any label. */
export const ANY_LABEL = Object.values(SPELLINGS).join("|").replaceAll(" ?", " ").replaceAll(" ", "[ _-]?");

const SOME_LABEL = new RegExp(ANY_LABEL, "i");

/** A quick test that spares most text a closer look. */
export function mentionsLabel(text: string): boolean {
  return SOME_LABEL.test(text);
}

/** A unit in brackets, as in `Keel (ft)`, is no part of the label. */
export function fieldOf(label: string): Field | null {
  if (label.length > LONGEST_LABEL || !mentionsLabel(label)) return null;
  const words = label
    .toLowerCase()
    .replace(/\((min|max)\)/, " $1")
    .replace(/[([].*/, "")
    .replace(/[\s_.:*-]+/g, " ")
    .trim();
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

/** A figure that a ship may lack, and that other things have too. */
export function isExtra(field: string | null): boolean {
  return ["cost", "cargo", "air", "speed", "pace", "passengers"].includes(field ?? "");
}

/** A figure that shows a text to be about a ship. */
export function isFigure(field: Field | null): boolean {
  return field !== null && !["aside", "name", "component", "note"].includes(field) && !isExtra(field);
}

/** A figure that no weapon, fitting or monster has. */
export function isShipsOwn(field: Field | null): boolean {
  const isShared = ["hitPoints", "armourClass", "threshold", "hardness", "crew", "material", "weapons"];
  return field === "cargo" || (isFigure(field) && !isShared.includes(field ?? ""));
}

export function isCountLabel(label: string): boolean {
  return /^(?:count|qty|quantity|number|no|amount|#)\.?$/i.test(label);
}

export function noteOf({ label, value }: Pick<Stated, "label" | "value">): string {
  return label === "" || value === "" ? label + value : `${label.replace(/: ?$/, "")}: ${value}`;
}
