import { isUnderWay } from "../../../../engine/state/battle.ts";
import { ARCS } from "../../../../engine/state/weapon.ts";
import { type Choice, choices } from "../../../../ui/forms/form.ts";
import { APPROACHES } from "../../contact/tables.ts";
import { bearsByPiloting } from "../../gunnery/aim.ts";
import { bearingBetween, facingShown } from "../../gunnery/bearing.ts";
import { FACINGS } from "../../hexes/arcs.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "./context.ts";
import { declaredRange, type ShipSelection } from "./selection.ts";

/** One thing that the shooter must say, since no hex map does. */
export interface ManualChoice {
  name: "hexes" | "arc" | "facing" | "approach";
  label: string;
  value?: number;
  choices?: Choice[];
}

export function facingChoices({ t, battle }: ShipViewContext, selected?: string): Choice[] {
  return choices(t, battle.options.offMap === "dogfight" ? "Facing3D" : "Facing", FACINGS, selected);
}

export function manualChoices(
  context: ShipViewContext,
  ship: Ship,
  target: Ship | null,
  selection: ShipSelection,
): ManualChoice[] {
  const { t, rules } = context;
  const measured = target ? bearingBetween(rules, ship, target) : ship.position;
  const mapped = ship.position && (target?.position ?? !target);
  const asked: [wanted: boolean, Omit<ManualChoice, "label">][] = [
    [!measured, { name: "hexes", value: declaredRange(context, ship, selection) }],
    [
      !measured && !bearsByPiloting(context, ship, target),
      { name: "arc", choices: choices(t, "Arc", ARCS, selection.arc) },
    ],
    [
      rules.defenceByFacing &&
        !(isUnderWay(context.battle) && bearsByPiloting(context, ship, target)) &&
        (target ? !facingShown(rules, ship, target) : !measured),
      { name: "facing", choices: facingChoices(context, selection.facing) },
    ],
    [!mapped, { name: "approach", choices: choices(t, "Approach", APPROACHES, selection.approach) }],
  ];
  return asked.filter(([wanted]) => wanted).map(([, one]) => ({ ...one, label: t(`Panel.${one.name}`) }));
}
