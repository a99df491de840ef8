// Writes one of dnd5e's vehicles in the layout of a printed stat block, which the importer reads.
import { dataAt, numberAt } from "./adapter.ts";

const METRES_PER_FOOT = 0.3048;

function feetOf(actor: Actor.Implementation, name: "keel" | "beam"): number | null {
  const length = numberAt(actor, `traits.${name}.value`);
  const isMetric = dataAt(actor, `traits.${name}.units`) === "m";
  return length && Math.round(isMetric ? length / METRES_PER_FOOT : length);
}

/** A line for each paragraph. Secrets are left out, since the notes would show them to the crew. */
function biographyOf(actor: Actor.Implementation): string[] {
  const html = dataAt(actor, "details.biography.value");
  const { body } = new DOMParser().parseFromString(typeof html === "string" ? html : "", "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  for (const block of body.querySelectorAll("p, br, li, tr, div, h1, h2, h3, h4, h5, h6")) block.after("\0");
  return (body.textContent ?? "")
    .split("\0")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

function hitPointsOf(actor: Actor.Implementation): string | number | null {
  const [left, most] = [numberAt(actor, "attributes.hp.value"), numberAt(actor, "attributes.hp.max")];
  return left !== null && most !== null && left < most ? `${left}/${most}` : most;
}

function weaponLine(item: Item.Implementation): string {
  const quantity = numberAt(item, "quantity") ?? 1;
  return `Weapon: ${item.name}${quantity === 1 ? "" : ` (${quantity})`}`;
}

/** Null for any other Actor. */
export function statBlockOf(actor: Actor.Implementation): string | null {
  if ((actor.type as string) !== "vehicle") return null;
  const biography = biographyOf(actor);
  // The host's own vehicles give their crew only in the biography.
  const toldCrew = biography.map((line) => /^crew:? (\d+)$/i.exec(line)?.[1]).find(Boolean);
  const capacity = dataAt(actor, "attributes.capacity.creature");
  const figures = {
    // They also store their AC as flat, while the host works out a creature's for them.
    "Armor Class": numberAt(actor, "attributes.ac.flat") ?? numberAt(actor, "attributes.ac.value"),
    "Hit Points": hitPointsOf(actor),
    "Damage Threshold": numberAt(actor, "attributes.hp.dt") ?? 0,
    Crew: numberAt(actor, "crew.max") ?? toldCrew ?? null,
    "Creature Capacity": typeof capacity === "string" && capacity !== "" ? capacity : null,
    Keel: feetOf(actor, "keel"),
    Beam: feetOf(actor, "beam"),
  };
  return [
    `# ${actor.name}`,
    ...Object.entries(figures).flatMap(([label, value]) => (value === null ? [] : `${label}: ${value}`)),
    ...biography.map((line) => `Note: ${line}`),
    ...actor.items.filter(({ type }) => (type as string) === "weapon").map(weaponLine),
  ].join("\n");
}
