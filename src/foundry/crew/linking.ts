// Makes an unlinked token's ship an Actor of the sidebar, so that its damage and crew outlast the scene.
import { toMerged } from "es-toolkit";
import * as v from "valibot";
import { type Change, changesBetween } from "../../engine/history/changes.ts";
import { same } from "../../engine/plain-data.ts";
import { refusal } from "../../engine/refusal.ts";
import { VesselId } from "../../engine/state/fields.ts";
import { type DocumentChange, netDocuments } from "../../referee/documents.ts";
import { freeName } from "../../ui/names.ts";
import { valuesOf } from "../data/documents.ts";
import { storedOf } from "../data/models.ts";
import { operation } from "../referee/operation.ts";
import { actorAt, crewOf, isVessel, kindOf, type VesselActor, vesselOf } from "../store/actors.ts";
import { combatOf, outsideBattle } from "../store/battle-documents.ts";
import { addressOf, alteration, creation, deletion, newUuid } from "../store/documents.ts";
import { vesselChanges } from "../store/edit.ts";
import { isTemplate, tokensOf } from "./service.ts";

/** The Actor that a token is to be linked to, and all that must be written for that. */
interface Linking {
  uuid: string;
  documents: DocumentChange[];
  changes: Change[];
}

type Token = TokenDocument.Implementation;

function itemsOf(actor: VesselActor): Record<string, object> {
  const { items } = actor.toObject();
  return Object.fromEntries(
    items.map(({ _id, name, img, sort, system, flags }) => [_id ?? "", { name, img, sort, system, flags }]),
  );
}

function areAlike(one: VesselActor, other: VesselActor): boolean {
  return same(storedOf(one), storedOf(other)) && same(itemsOf(one), itemsOf(other));
}

/** Links a token and its Combatants. The delta is kept for the way back, in case Foundry drops a linked token's. */
function linkTo(token: Token, uuid: string): DocumentChange[] {
  const { id: actorId } = addressOf(uuid);
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter((combatant) => combatant.token === token),
  );
  return [
    alteration(token, { actorId, actorLink: true }, { delta: token.toObject().delta }),
    ...combatants.map((combatant) => alteration(combatant, { actorId })),
  ];
}

/**
 * Makes a new Actor of a token's ship. Its named crew leave the base Actor, since nobody serves on two ships.
 * The fields of `own` replace the ship's, and those of `update` are merged into them.
 */
export function inPlaceOfToken(
  ship: VesselActor,
  token: Token,
  own: { name: string; [field: string]: unknown },
  update: object = {},
): Linking {
  const uuid = newUuid("Actor");
  const { prototypeToken, ...data } = ship.toObject();
  const source = { ...data, ...own, prototypeToken: { ...prototypeToken, name: own.name, actorLink: true } };
  const base = token.baseActor;
  return {
    uuid,
    documents: [creation(uuid, toMerged(source, update)), ...linkTo(token, uuid)],
    changes: isVessel(base)
      ? vesselChanges(base, (vessel, rules) => rules.vessel.handOver(vessel, crewOf(ship), [], rules))
      : [],
  };
}

/** Gives the base Actor all that its token's ship has become. */
function inPlaceOfBase(ship: VesselActor, token: Token, base: VesselActor, name: string): Linking {
  const { uuid } = base;
  const { img, ownership, flags, items } = ship.toObject();
  const { key, fields } = kindOf(base);
  const { description, artRotation } = storedOf<Record<string, unknown>>(ship);
  const system = { description, ...(artRotation !== undefined && { artRotation }) };
  const wanted = itemsOf(ship);
  const figures = (actor: VesselActor): object => valuesOf(fields, vesselOf(actor));
  return {
    uuid,
    documents: [
      alteration(base, { name, img, system, ownership, flags, prototypeToken: { name, actorLink: true } }),
      ...items.flatMap((item) =>
        base.items.has(item._id ?? "") ? [] : creation(`${uuid}.Item.${item._id}`, item),
      ),
      ...base.items.map((item) => {
        const update = wanted[item.id ?? ""];
        return update ? alteration(item, update) : deletion(item);
      }),
      ...linkTo(token, uuid),
    ],
    changes: changesBetween(figures(base), figures(ship), [key, uuid]),
  };
}

/**
 * The base Actor becomes the ship where no other token would change with it. A token that the GM has
 * renamed gets an Actor of its own, unless the link was asked for from the base's sheet (`opened`).
 */
export const LINK_SHIP = operation("linkShip", { ship: VesselId, opened: v.string() }, (input) => {
  const ship = actorAt(input.ship);
  const token = ship?.token;
  const base = token?.baseActor;
  if (!isVessel(ship) || !token || !isVessel(base)) return refusal("noSuchShip");
  // Linking changes the ship's UUID, which a battle and its history rely on.
  if (combatOf(ship.uuid)) return refusal("Crew.linkInBattle", { ship: token.name });
  const isMeant = input.opened === base.uuid || token.name === base.name;
  const reuses = isMeant && isTemplate(base) && (tokensOf(base).length === 1 || areAlike(ship, base));
  const wanted = reuses ? base.name : token.name || ship.name;
  const name = freeName(
    wanted,
    game.actors.filter((one) => !reuses || one !== base).map((one) => one.name),
  );
  const { documents, changes } = reuses
    ? inPlaceOfBase(ship, token, base, name)
    : inPlaceOfToken(ship, token, { name });
  const renaming = name === wanted ? [] : [alteration(token, { name })];
  return {
    scope: outsideBattle(),
    // One request must not name the token twice.
    documents: netDocuments([...documents, ...renaming]),
    changes,
  };
});
