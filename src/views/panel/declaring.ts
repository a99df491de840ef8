import { bearsByPiloting } from "../../battle/gunnery/aim.ts";
import { bearingBetween, facingShown } from "../../battle/gunnery/bearing.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { ARCS } from "../../rules/arcs.ts";
import { APPROACHES } from "../../rules/contact.ts";
import { FACINGS } from "../../rules/facing.ts";
import { type Choice, choices } from "../forms/form.ts";
import type { Look } from "../words.ts";
import { declaredRange, type Selection } from "./selection.ts";

/** One thing that the shooter must say, since no hex map does. */
export interface Declaration {
  name: "hexes" | "arc" | "facing" | "approach";
  label: string;
  value?: number;
  choices?: Choice[];
}

export function facingChoices({ say, battle }: Look, selected?: string): Choice[] {
  return choices(say, battle.options.offMap === "dogfight" ? "Facing3D" : "Facing", FACINGS, selected);
}

export function declarations(
  look: Look,
  ship: Ship,
  target: Ship | null,
  selection: Selection,
): Declaration[] {
  const { say, rules } = look;
  const measured = target ? bearingBetween(ship, target) : ship.position;
  const mapped = ship.position && (target?.position ?? !target);
  const asked: [wanted: boolean, Omit<Declaration, "label">][] = [
    [!measured, { name: "hexes", value: declaredRange(look, ship, selection) }],
    [
      !measured && !bearsByPiloting(look, ship, target),
      { name: "arc", choices: choices(say, "Arc", ARCS, selection.arc) },
    ],
    [
      rules.seamanship && (target ? !facingShown(ship, target) : !measured),
      { name: "facing", choices: facingChoices(look, selection.facing) },
    ],
    [!mapped, { name: "approach", choices: choices(say, "Approach", APPROACHES, selection.approach) }],
  ];
  return asked.filter(([wanted]) => wanted).map(([, one]) => ({ ...one, label: say(`Panel.${one.name}`) }));
}
