import { voicesOf, yetToDeclare } from "../../battle/galleon/declaring.ts";
import { type Engaged, enemiesOf, isEngaged, phaseOf, serves } from "../../battle/galleon/fleet.ts";
import { initiativeRefusal, rollerOf } from "../../battle/galleon/initiative.ts";
import { type Compartment, compartments, isAdrift, isDisabled, works } from "../../battle/galleon/modules.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import { trackBetween } from "../../battle/galleon/tracks.ts";
import { knowsFigures, sees } from "../../battle/viewer.ts";
import { type HullState, hullState } from "../../rules/ships.ts";
import { joined, type Look, type Say } from "../words.ts";

/** A galleon at a glance, for a row of the tracker. */
export interface GalleonSummary {
  modules: { img: string; state: HullState; label: string; burning: boolean }[];
  tags: { text: string; icon: string; waiting: boolean }[];
  /** The words on the button, if this viewer may roll its initiative now. */
  roll: string;
}

/** Hit points for those who know them, and how it looks for the rest. */
export function moduleCondition(say: Say, part: Compartment, known: boolean): string {
  return joined([
    known && say("Sheet.hitPoints", { value: part.value, max: part.max }),
    works(part) ? !known && say(`Hull.${hullState(part)}`) : say("Galleon.out"),
    part.state.burning && say("Galleon.burning"),
  ]);
}

export function plight(say: Say, ship: Galleon): string {
  return isAdrift(ship) ? say(isDisabled(ship) ? "Galleon.disabled" : "Galleon.adrift") : "";
}

export function visibleEnemies({ battle, viewer }: Look, ship: Galleon): Engaged[] {
  return ship.slot?.defeated === false ? enemiesOf(battle, ship).filter((other) => sees(viewer, other)) : [];
}

/** Anyone may know whether a ship has declared, and its own may know whom it waits for. */
export function declaringTag({ say, battle, viewer }: Look, ship: Engaged): GalleonSummary["tags"][number] {
  const late = yetToDeclare(battle, ship);
  if (late.length === 0) return { text: say("Galleon.declared"), icon: "check", waiting: false };
  const names = late.map((id) => battle.people[id]?.name ?? ship.name).join(", ");
  const named = serves(viewer, ship) && voicesOf(battle, ship).length > 1;
  return {
    text: say(named ? "Galleon.waitingFor" : "Galleon.declaring", { names }),
    icon: "hourglass-half",
    waiting: true,
  };
}

export function rollLabel({ say, battle }: Look, ship: Engaged): string {
  const name = rollerOf(battle, ship)?.name;
  return name === undefined ? say("Galleon.roll") : say("Galleon.rollBy", { name });
}

function battleTags(look: Look, ship: Engaged): GalleonSummary["tags"] {
  const { say, battle } = look;
  const tracks = battle.options.chaseRolls ? visibleEnemies(look, ship) : [];
  return [
    ...(phaseOf(battle) === "declaring" && !ship.slot.defeated ? [declaringTag(look, ship)] : []),
    ...tracks.map((other) => {
      const { distance, grappled } = trackBetween(ship, other);
      const text = say("Galleon.distanceTo", { ship: other.name, distance });
      return { text, icon: grappled ? "link" : "ruler-horizontal", waiting: false };
    }),
  ];
}

export function galleonSummary(look: Look, ship: Galleon): GalleonSummary {
  const { say, battle, viewer } = look;
  const known = knowsFigures(viewer, ship);
  const trouble = plight(say, ship);
  const due =
    isEngaged(ship) &&
    !ship.slot.defeated &&
    ship.slot.initiative === null &&
    serves(viewer, ship) &&
    (phaseOf(battle) !== "declaring" || yetToDeclare(battle, ship).length === 0) &&
    !initiativeRefusal(look, ship);
  return {
    modules: compartments(ship).map((part) => ({
      img: part.module.img,
      state: hullState(part),
      label: joined([part.module.name, moduleCondition(say, part, known)]),
      burning: part.state.burning,
    })),
    tags: [
      ...(trouble ? [{ text: trouble, icon: "life-ring", waiting: true }] : []),
      ...(viewer.owns(ship.id) && battle.selfFlying.includes(ship.id)
        ? [{ text: say("Autopilot.tag"), icon: "robot", waiting: false }]
        : []),
      ...(isEngaged(ship) ? battleTags(look, ship) : []),
    ],
    roll: due ? rollLabel(look, ship) : "",
  };
}
