import { BOUNDS } from "../../engine/state/bounds.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import { type Helm, HELM_TONS, type ManeuverClass } from "../../rulesets/3e/state/helms.ts";
import type { Design } from "../design.ts";
import type { Figure, Figures } from "./figures.ts";
import type { Warn } from "./values.ts";

const TONS_PER_SAILOR = 3;

/**
 * The smallest helm that is named and can move the ship. Any other power is non-standard, with an SR of its own,
 * unless its SR is the helmsman's: then it works as a minor or major helm does.
 */
function helmOf({ helm: text, rating }: Figures, byHelmsman: boolean, tons: number, warn: Warn): Helm {
  const kinds = ["minor", "major"] as const;
  const written = kinds.filter((kind) => text?.toLowerCase().includes(kind));
  const named = written.length === 0 && text !== null && byHelmsman ? kinds : written;
  const isOther =
    named.length === 0 && (rating !== null || (text !== null && !/^(?:any|spelljamming|helm)/i.test(text)));
  const offered = named.length > 0 ? named : kinds;
  const strongEnough = [...offered, "major" as const].find((kind) => tons <= HELM_TONS[kind]);
  const kind = isOther ? "nonstandard" : (strongEnough ?? "nonstandard");
  if (!isOther && !named.some((one) => one === kind)) warn("assumed", { figure: "helm", value: kind });
  if (kind === "nonstandard" && rating === null)
    warn("assumed", { figure: "rating", value: BOUNDS.rating.initial });
  return { kind, rating: rating ?? BOUNDS.rating.initial, hours: 0, strain: 0 };
}

/** How a converted ship handles, by the length of its keel. */
export function classByKeel(keel: number): ManeuverClass {
  return (["B", "C", "D"] as const)[[60, 120, 200].findIndex((longest) => keel <= longest)] ?? "E";
}

/** Fills in what the figures lack, with a warning for each. The ship sails with a full crew. */
export function toDesign(
  figures: Figures,
  weapons: readonly Weapon[],
  byHelmsman: boolean,
  warn: Warn,
): Omit<Design, "name"> {
  const given = <Key extends Figure>(
    figure: Key,
    value: NonNullable<Figures[Key]>,
  ): NonNullable<Figures[Key]> => {
    if (figures[figure] === null) warn("assumed", { figure, value });
    return figures[figure] ?? value;
  };
  const tons = given("tons", figures.hull ?? BOUNDS.tons.initial);
  given("hull", tons);
  // A GM's own weapon may have figures under one ruleset only.
  const profiles = weapons.flatMap(({ profiles }) => profiles.classic ?? profiles["skill-based"] ?? []);
  const gunners = profiles.reduce((total, { crew }) => total + crew, 0);
  const min = given(
    "minCrew",
    Math.min(Math.ceil(tons / TONS_PER_SAILOR), figures.maxCrew ?? BOUNDS.people.max),
  );
  const stated = given("maxCrew", Math.min(Math.max(tons, min + gunners), BOUNDS.people.max));
  if (stated < min) warn("crewReversed", { min, max: stated });
  const max = Math.max(min, stated);
  return {
    price: figures.cost,
    airCapacity: figures.air,
    cargo: figures.cargo === null ? null : Math.floor(figures.cargo),
    tons,
    crew: { min: Math.min(min, stated), max, aboard: max },
    maneuverClass: given("maneuverClass", "D"),
    armourRating: given("armourRating", BOUNDS.armourRating.initial),
    material: given("material", "thick-wood"),
    keel: given("keel", BOUNDS.feet.initial),
    beam: given("beam", BOUNDS.feet.initial),
    ram: figures.ram ?? "none",
    helm: helmOf(figures, byHelmsman, tons, warn),
    nonCombatant: profiles.every(({ hull }) => hull === "0"),
  };
}
