// What the events of a ship's battle show on the map. Each gives a reader no more than its card does.
import type { EventOf } from "../../../../engine/events.ts";
import type { Reader } from "../../../../ui/cards/line.ts";
import { captionOn, gaugeCue } from "../../../../ui/effects/captions.ts";
import { type Cue, energyOf, type Leg, missileOf } from "../../../../ui/effects/cue.ts";
import type { Delivery } from "../../damage/blasts.ts";
import type { Step } from "../../helm/movement.ts";
import { criticalName } from "./rolls.ts";

const LEGS: Record<Step, Leg> = {
  ahead: { ahead: 1, turn: 0 },
  astern: { ahead: -1, turn: 0 },
  port: { ahead: 0, turn: -1 },
  starboard: { ahead: 0, turn: 1 },
  "free-port": { ahead: 0, turn: -1 },
  "free-starboard": { ahead: 0, turn: 1 },
};

export function sailCues(ship: string, steps: readonly Step[] = []): Cue[] {
  return steps.length > 0 ? [{ kind: "sail", ship, legs: steps.map((step) => LEGS[step]) }] : [];
}

export function shotEffect(_: Reader, { ship, target, family, img, delivery }: EventOf<"shot">): Cue {
  if (delivery) return deliveryCue(ship.id, target.id, delivery);
  return { kind: "attack", missile: missileOf(family, img), from: ship.id, to: target.id };
}

/** A ram may be given up before its attack is rolled, so it misses until a later event says otherwise. */
export function collisionEffect(_: Reader, { ship, target, steps }: EventOf<"collision">): Cue[] {
  return [
    ...sailCues(ship.id, steps),
    { kind: "attack", missile: "ram", from: ship.id, to: target.id },
    { kind: "result", hit: false },
  ];
}

/** A person's weapon or spell, or a hazard, from one deck to another or on the same one. */
function deliveryCue(from: string, to: string, { by, damageType }: Delivery = { by: "spell" }): Cue {
  const attack = { kind: "attack", from, to, repeats: true } as const;
  if (by === "blade") return { ...attack, missile: "blades" };
  if (by === "missile") return { ...attack, missile: "arrow" };
  const look = { energy: energyOf(damageType), area: by === "blast" };
  if (from === to) return { kind: "blast", on: { ship: to }, ...look };
  return { ...attack, missile: look.energy === "lightning" ? "lightning" : "orb", ...look };
}

export function harmEffect(_: Reader, { ship, target, delivery }: EventOf<"harm">): Cue {
  const isHazard = ship.id === target.id && delivery?.damageType === undefined;
  return isHazard ? { kind: "blast", on: { ship: ship.id } } : deliveryCue(ship.id, target.id, delivery);
}

/** It is drawn between the decks that the two stand on, which need not be their own ships'. */
export function strikeEffect(
  { sees }: Reader,
  { ship, target, decks, delivery }: EventOf<"strike" | "used">,
): Cue {
  const [from, to] = decks?.every(sees) ? decks : [ship.id, target.id];
  return deliveryCue(from, to, delivery);
}

export function criticalEffect({ t }: Reader, event: EventOf<"critical">): Cue[] {
  return event.effect || event.text ? [captionOn(event.ship, "grave", criticalName(t, event))] : [];
}

export function hullEffect(reader: Reader, event: EventOf<"hull">): Cue[] {
  const on = { ship: event.ship.id };
  const change = gaugeCue(reader, on, event, event.cause === "mended" || event.cause === "dock");
  return event.cause === "fire" ? [{ kind: "blast", on, energy: "fire" }, change] : [change];
}

/** Those who fall are counted, since how far past their hit points the blow went matters to nobody. */
export function woundEffect({ t }: Reader, { ship, lost, left }: EventOf<"wound">): Cue {
  if (left <= 0) return captionOn(ship, "crew", t("Effects.down"));
  return { kind: "amount", on: { ship: ship.id }, tone: "crew", amount: lost };
}

export function linesEffect({ t }: Reader, { ship, target, change, lines, needed }: EventOf<"lines">): Cue[] {
  if (change === 0) return [{ kind: "result", hit: false }];
  const isHeld = lines >= needed;
  if (change < 0) return [captionOn(ship, "plain", t(isHeld ? "Card.held" : "Card.free"))];
  const text = isHeld ? t("Condition.grappled.name") : t("Effects.lines", { lines, needed });
  return [captionOn(target, isHeld ? "grave" : "plain", text)];
}

export function wreckEffect({ t }: Reader, { type, ship }: EventOf<"wrecked" | "slain">): Cue[] {
  const flesh = type === "slain";
  return [
    { kind: "wreck", on: { ship: ship.id }, flesh },
    captionOn(ship, "grave", t(flesh ? "Creature.slain" : "Card.wrecked")),
  ];
}

export function partEffect({ t, knowsFigures }: Reader, { ship, name, lost }: EventOf<"part">): Cue {
  const text = knowsFigures(ship.id) ? `${name} ${t("Effects.amount.hull", { amount: lost })}` : name;
  return captionOn(ship, "hull", text);
}
