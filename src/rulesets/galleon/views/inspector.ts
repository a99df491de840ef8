import { joined, type ViewContext } from "../../../ui/i18n.ts";
import { type Compartment, compartments, neighbours, repairLeft, repairSkill } from "../modules.ts";
import type { Galleon } from "../state.ts";
import { repairLimit } from "../tables.ts";
import { crewOffers, type Offer, type OfferContext } from "./offers.ts";
import { cargoOf } from "./plan.ts";
import { moduleCondition } from "./summary.ts";

/** Work for anyone aboard, with a button for each who could do it. */
export interface CrewTask {
  title: string;
  note: string;
  icon: string;
  module?: string;
  offers: Offer[];
}

/** One of the ship's own modules, in full. */
export interface Inspector {
  id: string;
  name: string;
  img: string;
  facts: string[];
  /** The GM's switches. */
  rulings: { order: string; label: string; on: boolean }[];
}

export function inspectorOf(context: ViewContext, ship: Galleon, part: Compartment): Inspector {
  const { t, viewer } = context;
  const { id, module, state, max } = part;
  const beside = neighbours(ship, part).map((other) => other.module.name);
  const rulings = [
    { order: "expose", label: t("Galleon.exposed"), on: !state.sheltered },
    ...(module.weapon === null ? [] : [{ order: "bear", label: t("Galleon.bears"), on: !state.masked }]),
  ];
  const facts = [
    joined([moduleCondition(t, part, true), t("Galleon.quality", { quality: module.quality })]),
    t("Galleon.repairs", {
      left: repairLeft(part),
      limit: repairLimit(max),
      skill: t(`Modifier.${repairSkill(part)}`),
    }),
    beside.length > 0 && t("Galleon.adjoins", { modules: beside.join(", ") }),
    joined([
      ship.weapons[module.weapon ?? ""]?.name,
      state.exploded && t("Galleon.exploded"),
      cargoOf(context, ship, part),
    ]),
  ];
  return {
    id,
    name: module.name,
    img: module.img,
    facts: facts.filter((fact): fact is string => !!fact),
    rulings: viewer.gm ? rulings : [],
  };
}

/** Every fire, and then every repair that the limit still allows, the worst first. */
export function damageControlTasks(offering: OfferContext): CrewTask[] {
  const { context, ship } = offering;
  const { t } = context;
  const parts = compartments(ship).sort((a, b) => a.value / a.max - b.value / b.max);
  const task = (kind: "douse" | "repair", icon: string, part: Compartment): CrewTask => ({
    title: t(`Galleon.Action.${kind}`, { module: part.module.name }),
    note: joined([
      moduleCondition(t, part, true),
      kind === "repair" && t("Galleon.repairLeft", { count: repairLeft(part) }),
      t(`Modifier.${repairSkill(part)}`),
    ]),
    icon,
    module: part.id,
    offers: crewOffers(offering, { kind, module: part.id }),
  });
  return [
    ...parts.filter(({ state }) => state.burning).map((part) => task("douse", "fire-extinguisher", part)),
    ...parts
      .filter((part) => part.value < part.max && repairLeft(part) > 0)
      .map((part) => task("repair", "wrench", part)),
  ];
}
