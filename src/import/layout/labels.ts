/** What people call each figure, in lower case and with single spaces. */
const SPELLINGS = {
  name: "name|ship|ship name|vessel",
  tons: "tonnage|tons|tonnes|spatial tons",
  hull: "hull|hull points|hull pts|hp",
  crew: "crew|crew min/max|min/max crew|crew size",
  minCrew: "min crew|minimum crew|crew min|crew minimum",
  maxCrew: "max crew|maximum crew|crew max|crew maximum",
  maneuverClass: "mc|man(?:eu|oeu|ue)v(?:er|re|erability|rability)(?: class)?",
  armourRating: "ar|armou?r(?: rating)?",
  material: "saves? as|saves|material|hull material",
  keel: "keel|keel length|length",
  beam: "beam|beam length|beam width|width",
  dimensions: "keel ?[x×/] ?beam|dimensions",
  weapons: "(?:standard |std )?(?:armaments?|weapons?|weaponry)",
  ram: "ram|ram type",
  helm: "helm|helm type|power type|power",
  rating: "sr|ship(?:['’]?s)? rating",
  cost: "(?:base |hull |total |list )?(?:cost|price)",
  cargo: "cargo(?: capacity| space| tons| hold)?|hold",
  air: "(?:fresh )?air(?: capacity| supply)?|(?:man|person) days(?: of)?(?: fresh)?(?: air)?",
  /** No figure of ours. Known only so that it is not taken for the end of the figure before it. */
  aside:
    "built by|used primarily by|used by|landing(?: [–—]? (?:land|water)|\\s-\\s(?:land|water))?|" +
    "notes?|source|description|armou?r class|ac|(?:total )?weapon crew|speed",
};

export type FigureField = keyof typeof SPELLINGS;

/** A figure as it was written. */
export interface Stated {
  field: FigureField;
  label: string;
  value: string;
}

/** All that was written about one ship, sorted but not yet understood. */
export interface Entry {
  stated: Stated[];
  notes: string[];
  /** Other lines that might have been its name. */
  rivalNames: string[];
  /** Rows after it that are no ship. */
  skipped: string[];
  /** Figures and weapons that stand outside its block or its list, and are not read. */
  passedOver?: string[];
  /** All that stands above a table, and so perhaps only its title. */
  headsTable?: boolean;
  /** The hull points that it has left, if it is damaged. */
  hullLeft?: number;
}

export const LONGEST_LABEL = 40;

const PATTERNS = Object.entries(SPELLINGS).map(
  ([field, spellings]) =>
    [field as FigureField, new RegExp(`^(?:${spellings.replaceAll(" ", " ?")})$`)] as const,
);

/** The source of a pattern for any label. */
export const ANY_LABEL = Object.values(SPELLINGS).join("|").replaceAll(" ?", " ").replaceAll(" ", "[ _-]?");

const SOME_LABEL = new RegExp(ANY_LABEL, "i");

/** A quick test that spares most text a closer look. */
export function mentionsLabel(text: string): boolean {
  return SOME_LABEL.test(text);
}

/** A unit in brackets, as in `Keel (ft)`, is no part of the label. */
export function fieldOf(label: string): FigureField | null {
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
  return field === "cost" || field === "cargo" || field === "air";
}

/** A figure that shows a text to be about a ship. */
export function isFigure(field: FigureField | null): boolean {
  return field !== null && field !== "aside" && field !== "name" && !isExtra(field);
}

export function noteOf({ label, value }: Pick<Stated, "label" | "value">): string {
  return label === "" || value === "" ? label + value : `${label}: ${value}`;
}
