import { type HullState, hullState, isInBattle } from "../../../engine/state/vessel.ts";
import { knowsFigures, sees, serves } from "../../../engine/viewer.ts";
import { joined, type Translate, type ViewContext } from "../../../ui/i18n.ts";
import type { Glance } from "../../../ui/ruleset-views.ts";
import { voicesOf, yetToDeclare } from "../declaring.ts";
import { initiativeRefusal, rollerOf } from "../initiative.ts";
import { enemiesOf, type GalleonInBattle, phaseOf, trackBetween } from "../lookup.ts";
import { type Compartment, compartments, isAdrift, isDisabled, works } from "../modules.ts";
import type { Galleon } from "../state.ts";

/** A galleon at a glance, for a row of the tracker. */
export interface GalleonSummary {
  glance: Glance;
  modules: { img: string; state: HullState; label: string; burning: boolean }[];
  tags: { text: string; icon: string; waiting: boolean }[];
  /** The words on the button, if this viewer may roll its initiative now. */
  roll: string;
}

/** Hit points for those who know them, and how it looks for the rest. */
export function moduleCondition(t: Translate, part: Compartment, known: boolean): string {
  return joined([
    known && t("Sheet.hitPoints", { value: part.value, max: part.max }),
    works(part) ? !known && t(`Hull.${hullState(part)}`) : t("Galleon.out"),
    part.state.burning && t("Galleon.burning"),
  ]);
}

export function statusText(t: Translate, ship: Galleon): string {
  return isAdrift(ship) ? t(isDisabled(ship) ? "Galleon.disabled" : "Galleon.adrift") : "";
}

export function visibleEnemies({ battle, viewer }: ViewContext, ship: Galleon): GalleonInBattle[] {
  return ship.slot?.defeated === false ? enemiesOf(battle, ship).filter((other) => sees(viewer, other)) : [];
}

/** Anyone may know whether a ship has declared, and its own may know whom it waits for. */
export function declaringTag(
  { t, battle, viewer }: ViewContext,
  ship: GalleonInBattle,
): GalleonSummary["tags"][number] {
  const late = yetToDeclare(battle, ship);
  if (late.length === 0) return { text: t("Galleon.declared"), icon: "check", waiting: false };
  const names = late.map((id) => battle.people[id]?.name ?? ship.name).join(", ");
  const named = serves(viewer, ship) && voicesOf(battle, ship).length > 1;
  return {
    text: t(named ? "Galleon.waitingFor" : "Galleon.declaring", { names }),
    icon: "hourglass-half",
    waiting: true,
  };
}

export function rollLabel({ t, battle }: ViewContext, ship: GalleonInBattle): string {
  const name = rollerOf(battle, ship)?.name;
  return name === undefined ? t("Galleon.roll") : t("Galleon.rollBy", { name });
}

function battleTags(context: ViewContext, ship: GalleonInBattle): GalleonSummary["tags"] {
  const { t, battle } = context;
  const tracks = battle.options.chaseRolls ? visibleEnemies(context, ship) : [];
  return [
    ...(phaseOf(battle) === "declaring" && !ship.slot.defeated ? [declaringTag(context, ship)] : []),
    ...tracks.map((other) => {
      const { distance, grappled } = trackBetween(ship, other);
      const text = t("Galleon.distanceTo", { ship: other.name, distance });
      return { text, icon: grappled ? "link" : "ruler-horizontal", waiting: false };
    }),
  ];
}

/** Anyone can count the modules that still work. */
function glanceOf(context: ViewContext, ship: Galleon): Omit<Glance, "waitsForViewer"> {
  const { t, battle } = context;
  const parts = compartments(ship);
  const working = { value: parts.filter(works).length, max: parts.length };
  const declares = isInBattle(ship) && !ship.slot.defeated && phaseOf(battle) === "declaring";
  const trouble = statusText(t, ship);
  return {
    state: hullState(working),
    reading: t("Tracker.working", working),
    percent: Math.round((100 * working.value) / (working.max || 1)),
    signs: [
      declares && declaringTag(context, ship),
      trouble !== "" && { icon: "life-ring", text: trouble },
      parts.some(({ state }) => state.burning) && { icon: "fire", text: t("Galleon.burning") },
    ].filter((sign) => !!sign),
  };
}

export function galleonSummary(context: ViewContext, ship: Galleon): GalleonSummary {
  const { t, battle, viewer } = context;
  const known = knowsFigures(viewer, ship);
  const trouble = statusText(t, ship);
  const due =
    isInBattle(ship) &&
    !ship.slot.defeated &&
    ship.slot.initiative === null &&
    serves(viewer, ship) &&
    (phaseOf(battle) !== "declaring" || yetToDeclare(battle, ship).length === 0) &&
    !initiativeRefusal(context, ship);
  return {
    // An owner has Foundry's own die in the closed row.
    glance: { ...glanceOf(context, ship), waitsForViewer: due && !viewer.owns(ship.id) },
    modules: compartments(ship).map((part) => ({
      img: part.module.img,
      state: hullState(part),
      label: joined([part.module.name, moduleCondition(t, part, known)]),
      burning: part.state.burning,
    })),
    tags: [
      ...(trouble ? [{ text: trouble, icon: "life-ring", waiting: true }] : []),
      ...(viewer.owns(ship.id) && battle.selfFlying.includes(ship.id)
        ? [{ text: t("Autopilot.tag"), icon: "robot", waiting: false }]
        : []),
      ...(isInBattle(ship) ? battleTags(context, ship) : []),
    ],
    roll: due ? rollLabel(context, ship) : "",
  };
}
