import { actRefusal } from "../../battle/galleon/acting.ts";
import { voicesOf } from "../../battle/galleon/declaring.ts";
import { type Engaged, phaseOf } from "../../battle/galleon/fleet.ts";
import { initiativeRefusal } from "../../battle/galleon/initiative.ts";
import { endTurnRefusal } from "../../battle/galleon/rounds.ts";
import { sees } from "../../battle/viewer.ts";
import { blockedBy } from "../panel/selection.ts";
import type { Look } from "../words.ts";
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

function rollButton(look: Look, ship: Engaged): Button {
  const blocked = blockedBy(look.say, initiativeRefusal(look, ship));
  return { order: "rollInitiative", label: rollLabel(look, ship), primary: true, blocked };
}

function whileDeclaring(look: Look, ship: Engaged): Prompting {
  const { say, battle, viewer } = look;
  const own = voicesOf(battle, ship).filter((id) => viewer.owns(id));
  if (own.some((id) => !ship.slot.declaration.ready.includes(id)))
    return {
      note: say("Galleon.Note.declare"),
      buttons: [{ order: "ready", label: say("Galleon.ready"), primary: true }],
    };
  const retract = own.length > 0 ? [{ order: "unready", label: say("Galleon.unready"), primary: false }] : [];
  const roll = rollButton(look, ship);
  const { text, waiting } = declaringTag(look, ship);
  return { note: waiting ? text : roll.blocked || say("Galleon.Note.roll"), buttons: [...retract, roll] };
}

function onOwnTurn(look: Look, ship: Engaged): Prompting {
  const { say } = look;
  const able = ship.slot.declaration.actions.filter((one) => !actRefusal(look, ship, one)).length;
  const blocked = blockedBy(say, endTurnRefusal(look, ship));
  return {
    note: say(able > 0 ? "Galleon.Note.act" : "Galleon.Note.acted"),
    buttons: [
      ...(able > 1 ? [{ order: "carryOut", label: say("Galleon.carryOutAll"), primary: true }] : []),
      { order: "endTurn", label: say("Galleon.endTurn"), primary: able === 0, blocked },
    ],
  };
}

function prompting(look: Look, ship: Engaged): Prompting {
  const { say, battle, viewer } = look;
  const phase = phaseOf(battle);
  if (battle.order.active === ship.id) return onOwnTurn(look, ship);
  if (ship.slot.defeated) return { note: say("Refusal.defeated", { ship: ship.name }), buttons: [] };
  if (phase === "waiting") return { note: say("Refusal.notStarted"), buttons: [] };
  if (phase === "declaring") return whileDeclaring(look, ship);
  if (ship.slot.initiative === null)
    return { note: say("Galleon.Note.locked"), buttons: [rollButton(look, ship)] };
  const active = battle.galleons[battle.order.active ?? ""];
  const note =
    active && sees(viewer, active)
      ? say("Galleon.Note.turnOf", { ship: active.name })
      : say("Galleon.Note.wait");
  return { note, buttons: [] };
}

export function roundOf(look: Look, ship: Engaged): RoundView {
  const { say, battle } = look;
  const phase = phaseOf(battle);
  return {
    title: phase === "waiting" ? "" : say("Practice.round", { round: battle.order.round }),
    steps: PHASES.map((step) => ({ name: say(`Galleon.Phase.${step}`), current: step === phase })),
    ...prompting(look, ship),
  };
}
