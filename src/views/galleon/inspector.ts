import {
  type Compartment,
  compartments,
  neighbours,
  repairLeft,
  repairSkill,
} from "../../battle/galleon/modules.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import { repairLimit } from "../../rules/galleon/modules.ts";
import { joined, type Look } from "../words.ts";
import { type Charge, crewOffers, type Offer } from "./offers.ts";
import { cargoOf } from "./plan.ts";
import { moduleCondition } from "./summary.ts";

/** Work for anyone aboard, with a button for each who could do it. */
export interface Task {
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

export function inspectorOf(look: Look, ship: Galleon, part: Compartment): Inspector {
  const { say, viewer } = look;
  const { id, module, state, max } = part;
  const beside = neighbours(ship, part).map((other) => other.module.name);
  const rulings = [
    { order: "expose", label: say("Galleon.exposed"), on: !state.sheltered },
    ...(module.weapon === null ? [] : [{ order: "bear", label: say("Galleon.bears"), on: !state.masked }]),
  ];
  const facts = [
    joined([moduleCondition(say, part, true), say("Galleon.quality", { quality: module.quality })]),
    say("Galleon.repairs", {
      left: repairLeft(part),
      limit: repairLimit(max),
      skill: say(`Modifier.${repairSkill(part)}`),
    }),
    beside.length > 0 && say("Galleon.adjoins", { modules: beside.join(", ") }),
    joined([
      ship.weapons[module.weapon ?? ""]?.name,
      state.exploded && say("Galleon.exploded"),
      cargoOf(look, ship, part),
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
export function damageControl(charge: Charge): Task[] {
  const { look, ship } = charge;
  const { say } = look;
  const parts = compartments(ship).sort((a, b) => a.value / a.max - b.value / b.max);
  const task = (kind: "douse" | "repair", icon: string, part: Compartment): Task => ({
    title: say(`Galleon.Action.${kind}`, { module: part.module.name }),
    note: joined([
      moduleCondition(say, part, true),
      kind === "repair" && say("Galleon.repairLeft", { count: repairLeft(part) }),
      say(`Modifier.${repairSkill(part)}`),
    ]),
    icon,
    module: part.id,
    offers: crewOffers(charge, { kind, module: part.id }),
  });
  return [
    ...parts.filter(({ state }) => state.burning).map((part) => task("douse", "fire-extinguisher", part)),
    ...parts
      .filter((part) => part.value < part.max && repairLeft(part) > 0)
      .map((part) => task("repair", "wrench", part)),
  ];
}
