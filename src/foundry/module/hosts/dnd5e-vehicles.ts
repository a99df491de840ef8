// Writes one of dnd5e's vehicles in the layout of a printed stat block, which the importer reads.
import { dataAt, numberAt } from "./adapter.ts";

type Figures = Record<string, string | number | null | undefined>;

/** What one of each of the host's units comes to in feet, tons or gp. Its metric weights are rounded as it rounds them. */
const FEET: Partial<Record<string, number>> = { m: 1 / 0.3048 };
const TONS: Partial<Record<string, number>> = { lb: 1 / 2000, kg: 2.5 / 2000, Mg: 1.25 };
const GOLD: Partial<Record<string, number>> = { pp: 10, ep: 0.5, sp: 0.1, cp: 0.01 };
/** Feet a round, for each unit of speed. A mile an hour is ten. */
const PACE: Partial<Record<string, number>> = { m: 10 / 3, mi: 10, mph: 10, km: 6.25, kph: 6.25 };
/** The Wildjammer module gives a speed in feet, with 500 to a square, and the degrees that a ship may turn. */
const WILDJAMMER_SQUARE = 500;
const CLASS_BY_TURN: Partial<Record<number, string>> = { 360: "A", 180: "B", 135: "C", 90: "D", 45: "E" };

/** The figures that the host's own vehicles give only in their biography. */
const TOLD = /^(speed|crew|passengers|cost):? (\d.{0,30})$/i;
/** A link or a roll in the host's text, with the words that it shows, if it has any. */
const ENRICHED = /(?:[@&]\w{1,20}\[([^\]]{0,300})\]|\[\[\/?([^\]]{0,300})\]\])(?:\{([^}]{0,300})\})?/g;

/** Null for a figure that is missing or 0, which is how the host stores one that was never filled in. */
function positive(document: { system: unknown }, path: string): number | null {
  const value = Number(dataAt(document, path));
  return value > 0 ? value : null;
}

function measured(
  actor: Actor.Implementation,
  path: string,
  worth: typeof FEET,
  unit = "units",
): number | null {
  const value = positive(actor, `${path}.value`);
  return value && value * (worth[String(dataAt(actor, `${path}.${unit}`))] ?? 1);
}

/** In feet a round: flying, or else sailing, or else on land. A speed in battle comes before a speed of travel. */
function speedOf(actor: Actor.Implementation): number | null {
  const feet = (field: string, kind: string): number | null => {
    const speed = positive(actor, `attributes.${field}.${kind}`);
    return speed && speed * (PACE[String(dataAt(actor, `attributes.${field}.units`))] ?? 1);
  };
  const kinds = Object.entries({ fly: "air", swim: "water", walk: "land" });
  return (
    kinds.map(([move, way]) => feet("movement", move) ?? feet("travel", `speeds.${way}`)).find(Boolean) ??
    null
  );
}

function shownFor(_whole: string, target?: string, roll?: string, label?: string): string {
  // A UUID with no label shows the name of its document.
  const linked = target?.includes(".") && foundry.utils.fromUuidSync(target as never, { strict: false });
  return label ?? roll ?? (linked === false ? target : (linked as { name?: string } | null)?.name) ?? "";
}

/** A line for each paragraph. Secrets are left out, since the notes would show them to the crew. */
function biographyOf(actor: Actor.Implementation): string[] {
  const html = dataAt(actor, "details.biography.value");
  const { body } = new DOMParser().parseFromString(typeof html === "string" ? html : "", "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  for (const block of body.querySelectorAll("p, br, li, tr, div, h1, h2, h3, h4, h5, h6")) block.after("\0");
  return (body.textContent ?? "")
    .replace(ENRICHED, shownFor)
    .split("\0")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

function hitPointsOf(actor: Actor.Implementation): string | number | null {
  const [left, most] = [numberAt(actor, "attributes.hp.value"), numberAt(actor, "attributes.hp.max")];
  return left !== null && most !== null && left < most ? `${left}/${most}` : most;
}

function wildjammerFlags({ flags }: { flags: object }): { system: unknown } {
  return { system: (flags as { wjmais?: unknown }).wjmais ?? {} };
}

function weaponLine(item: Item.Implementation): string {
  const quantity = numberAt(item, "quantity") ?? 1;
  const place = dataAt(wildjammerFlags(item), "location");
  const remarks = [quantity === 1 ? "" : quantity, typeof place === "string" ? place : ""].filter(
    (one) => one !== "",
  );
  return [`Weapon: ${item.name}`, ...remarks.map((remark) => `(${remark})`)].join(" ");
}

function figuresOf(actor: Actor.Implementation, biography: readonly string[]): Figures {
  const told = (wanted: string): string | undefined =>
    biography.map((line) => TOLD.exec(line)).find((match) => match?.[1]?.toLowerCase() === wanted)?.[2];
  const rounded = (value: number | null): number | null => value && Math.round(value);
  const text = (path: string): string => String((dataAt(actor, path) as string | undefined) ?? "");
  const jammer = wildjammerFlags(actor);
  const tactical = positive(jammer, "speed.tactical");
  const [keel, speed] = [rounded(measured(actor, "traits.keel", FEET)), rounded(speedOf(actor))];
  const passengers = positive(actor, "passengers.max") ?? told("passengers");
  const most = positive(jammer, "crew.max");
  return {
    // The host's own vehicles store a flat AC, while it works out a creature's for them.
    "Armor Class": positive(actor, "attributes.ac.flat") ?? positive(actor, "attributes.ac.value"),
    "Hit Points": hitPointsOf(actor),
    "Damage Threshold": numberAt(actor, "attributes.hp.dt") ?? 0,
    Crew: positive(jammer, "crew.min") ?? positive(actor, "crew.max") ?? told("crew"),
    ...(most
      ? { "Max Crew": most }
      : passengers
        ? { Passengers: passengers }
        : { "Creature Capacity": text("attributes.capacity.creature") }),
    ...(tactical
      ? {
          SR: Math.max(1, Math.round(tactical / WILDJAMMER_SQUARE)),
          MC: CLASS_BY_TURN[positive(jammer, "speed.mnv") ?? 0],
        }
      : { Speed: speed ? `${speed} ft.` : told("speed") }),
    ...(keel
      ? { Keel: keel, Beam: rounded(measured(actor, "traits.beam", FEET)) }
      : { Dimensions: text("traits.dimensions").replace(/[()]/g, "") }),
    // Two decimals, since 1.125 would be a thousand and more in some countries.
    Cargo:
      positive(jammer, "cargo") ??
      measured(actor, "attributes.capacity.cargo", TONS)?.toFixed(2).replace(".00", ""),
    Cost: rounded(measured(actor, "attributes.price", GOLD, "denomination")) ?? told("cost"),
    Air: positive(jammer, "air"),
  };
}

/** Null for any other Actor. */
export function statBlockOf(actor: Actor.Implementation): string | null {
  if ((actor.type as string) !== "vehicle") return null;
  const biography = biographyOf(actor);
  const figures = Object.entries(figuresOf(actor, biography)).filter(([, value]) => (value ?? "") !== "");
  return [
    `# ${actor.name}`,
    ...figures.map(([label, value]) => `${label}: ${value}`),
    ...actor.items.filter(({ type }) => (type as string) === "weapon").map(weaponLine),
    ...biography.map((line) => `Note: ${line}`),
  ].join("\n");
}
