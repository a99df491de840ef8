import { uniq } from "es-toolkit";
import { obeysCommander } from "../../../engine/state/person.ts";
import { sees, serves } from "../../../engine/viewer.ts";
import { blockedBy, type ViewContext } from "../../../ui/i18n.ts";
import { actRefusal } from "../acting.ts";
import { holderOf } from "../crew.ts";
import { voicesOf } from "../declaring.ts";
import { initiativeRefusal } from "../initiative.ts";
import { type GalleonInBattle, phaseOf } from "../lookup.ts";
import { actionsLeft, endTurnRefusal } from "../rounds.ts";
import { declaringTag, rollLabel } from "./summary.ts";

const PHASES = ["declaring", "rolling", "acting"] as const;

interface Button {
  order: string;
  label: string;
  primary: boolean;
  blocked?: string;
}

/** Where the round stands, and what moves it on. */
export interface RoundView {
  title: string;
  steps: { name: string; current: boolean }[];
  note: string;
  buttons: Button[];
}

type Prompting = Pick<RoundView, "note" | "buttons">;

function rollButton(context: ViewContext, ship: GalleonInBattle): Button {
  const blocked = blockedBy(context.t, initiativeRefusal(context, ship));
  return { order: "rollInitiative", label: rollLabel(context, ship), primary: true, blocked };
}

function whileDeclaring(context: ViewContext, ship: GalleonInBattle): Prompting {
  const { t, battle, viewer } = context;
  const own = voicesOf(battle, ship).filter((id) => viewer.owns(id));
  if (own.some((id) => !ship.slot.declaration.ready.includes(id)))
    return {
      note: t("Galleon.Note.declare"),
      buttons: [{ order: "ready", label: t("Galleon.ready"), primary: true }],
    };
  const retract = own.length > 0 ? [{ order: "unready", label: t("Galleon.unready"), primary: false }] : [];
  const roll = rollButton(context, ship);
  const { text, waiting } = declaringTag(context, ship);
  return { note: waiting ? text : roll.blocked || t("Galleon.Note.roll"), buttons: [...retract, roll] };
}

/** For someone with nothing left to do, names those aboard who have. The helmsman answers for the crew that they command. */
function finishedNote(context: ViewContext, ship: GalleonInBattle): string {
  const { t, battle, viewer } = context;
  const names = (serves(viewer, ship) ? actionsLeft(context, ship) : []).map(({ by = null }) => {
    const commander = obeysCommander(battle, by) ? holderOf(battle, ship, "helm") : undefined;
    return (commander ?? battle.people[by ?? ""] ?? ship).name;
  });
  return names.length > 0
    ? t("Galleon.Note.awaited", { names: uniq(names).join(", ") })
    : t("Galleon.Note.acted");
}

function onOwnTurn(context: ViewContext, ship: GalleonInBattle): Prompting {
  const { t } = context;
  const able = ship.slot.declaration.actions.filter((one) => !actRefusal(context, ship, one)).length;
  const blocked = blockedBy(t, endTurnRefusal(context, ship));
  return {
    note: able > 0 ? t("Galleon.Note.act") : finishedNote(context, ship),
    buttons: [
      ...(able > 1 ? [{ order: "carryOut", label: t("Galleon.carryOutAll"), primary: true }] : []),
      { order: "endTurn", label: t("Galleon.endTurn"), primary: able === 0, blocked },
    ],
  };
}

function prompting(context: ViewContext, ship: GalleonInBattle): Prompting {
  const { t, battle, viewer } = context;
  const phase = phaseOf(battle);
  if (battle.order.active === ship.id) return onOwnTurn(context, ship);
  if (ship.slot.defeated) return { note: t("Refusal.defeated", { ship: ship.name }), buttons: [] };
  if (phase === "waiting") return { note: t("Refusal.notStarted"), buttons: [] };
  if (phase === "declaring") return whileDeclaring(context, ship);
  if (ship.slot.initiative === null)
    return { note: t("Galleon.Note.locked"), buttons: [rollButton(context, ship)] };
  const active = battle.galleons[battle.order.active ?? ""];
  const note =
    active && sees(viewer, active) ? t("Galleon.Note.turnOf", { ship: active.name }) : t("Galleon.Note.wait");
  return { note, buttons: [] };
}

export function roundOf(context: ViewContext, ship: GalleonInBattle): RoundView {
  const { t, battle } = context;
  const phase = phaseOf(battle);
  return {
    title: phase === "waiting" ? "" : t("Practice.round", { round: battle.order.round }),
    steps: PHASES.map((step) => ({ name: t(`Galleon.Phase.${step}`), current: step === phase })),
    ...prompting(context, ship),
  };
}
