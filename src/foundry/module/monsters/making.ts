// Makes a creature of one of the host's monsters as one action: its Actor, its own sheet, its token and its place in a battle.
import * as v from "valibot";
import { refusal, type Refusal } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { type Fields, flag, Id, maybe, whole } from "../../../engine/state/fields.ts";
import type { DocumentChange } from "../../../referee/documents.ts";
import type { Plan } from "../../../referee/ports.ts";
import { SHIP } from "../../../rulesets/3e/vessel.ts";
import { freeName } from "../../../ui/names.ts";
import { planeOf } from "../../compat.ts";
import { vesselData, withTypeNames } from "../../data/creation-data.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { operation } from "../../referee/operation.ts";
import { addressOf, creation, deletion, newUuid } from "../../store/documents.ts";
import { centreOf, cornerFor, hexGrid, hexUnder } from "../../store/placement.ts";
import { isPattern, linkedCopyOf } from "../crew/enlisting.ts";
import { creatureOf, scaleOf } from "./creature.ts";
import { creatureTiedTo, tieFlags } from "./own-sheet.ts";

const FIELDS = {
  /** The UUID of the monster's Actor, or of the token that the creature's is to replace. */
  monster: Id,
  combat: maybe(Id),
  /** Left out, it is worked out from the monster's speed. */
  rating: v.optional(whole(BOUNDS.rating)),
  fearless: flag(),
};

type Input = Fields<typeof FIELDS>;

function actorName(key: "creatureName" | "sheetName", name: string): string {
  return freeName(
    t(`Monster.${key}`, { name }),
    game.actors.map((one) => one.name),
  );
}

/** An Actor that other tokens are made from must not be wounded, so the creature gets a copy of it as its own sheet. */
export function needsCopy(actor: Actor.Implementation): boolean {
  return actor.isToken || !!actor.pack || isPattern(actor);
}

/** The creature comes last. */
function newActors(
  actor: Actor.Implementation,
  token: TokenDocument.Implementation | null,
  input: Input,
): DocumentChange[] {
  const [uuid, sheet] = [newUuid("Actor"), needsCopy(actor) ? newUuid("Actor") : actor.uuid];
  const { name, disposition, texture } = token?._source ?? actor._source.prototypeToken;
  const ship = creatureOf(actor);
  const helm = { ...ship.helm, rating: input.rating ?? ship.helm.rating };
  const creature = {
    ...ship,
    helm,
    fearless: input.fearless,
    name: name || actor.name,
    img: actor.img ?? "",
  };
  // A wildcard stands for several pictures, and only Foundry can pick one.
  const src = texture.src && !/[*{]/.test(texture.src) ? texture.src : actor.img;
  const data = foundry.utils.mergeObject(withTypeNames(vesselData(SHIP, creature), host.typeName), {
    name: actorName("creatureName", creature.name),
    folder: actor.pack ? null : (actor.folder?.id ?? null),
    prototypeToken: { actorLink: true, disposition, texture: { src } },
    ...tieFlags(sheet, uuid),
  });
  const copy =
    sheet === actor.uuid ? [] : [creation(sheet, linkedCopyOf(actor, actorName("sheetName", creature.name)))];
  return [...copy, creation(uuid, data)];
}

/** The creature's token takes the place of the monster's, in the hex under its middle. */
async function replacing(
  old: TokenDocument.Implementation,
  creature: Actor.Implementation,
  combat: Combat.Implementation | undefined,
): Promise<DocumentChange[]> {
  const scene = old.parent as Scene.Implementation;
  const { hidden, disposition, x, y } = old._source;
  const token = await creature.getTokenDocument(
    { hidden, disposition, actorLink: true, ...planeOf(old) },
    { parent: scene },
  );
  const grid = hexGrid(scene);
  const centre = grid ? centreOf(grid, hexUnder(grid, old, { x, y })) : old.getCenterPoint({ x, y });
  const uuid = newUuid("Token", scene.uuid);
  const entrant = { actorId: creature.id, tokenId: addressOf(uuid).id, sceneId: scene.id, hidden };
  const fights = game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter((one) => one.token === old),
  );
  return [
    creation(uuid, { ...token.toObject(), ...cornerFor(token, centre), actorId: creature.id }),
    ...(combat ? [creation(newUuid("Combatant", combat.uuid), entrant)] : []),
    ...fights.map(deletion),
    deletion(old),
  ];
}

async function plan(input: Input): Promise<Plan | Refusal> {
  const found: unknown = await fromUuid(input.monster as never);
  const token = found instanceof TokenDocument ? found : null;
  const actor = token?.actor ?? (found instanceof Actor ? found : null);
  if (!actor) return refusal("Monster.gone");
  const values = { name: token?.name ?? actor.name };
  if (scaleOf(actor) !== "ship") return refusal("Monster.tooSmall", values);
  const known = creatureTiedTo(actor);
  if (known && (!token || token.parent?.tokens.some(({ actorId }) => actorId === known.id)))
    return refusal("Monster.madeAlready", { ...values, creature: known.name });

  const actors = known ? [] : newActors(actor, token, input);
  const { uuid = "", after } = actors.at(-1) ?? {};
  const creature =
    known ?? new Actor.implementation({ ...structuredClone(after), _id: addressOf(uuid).id } as never);
  const combat = game.combats.get(input.combat ?? "");
  return {
    scope: { combat: combat?.id ?? null, scene: token?.parent?.id ?? null, actors: [] },
    documents: [...actors, ...(token ? await replacing(token, creature, combat) : [])],
    notice: { key: "madeCreature", values: { ...values, creature: creature.name } },
  };
}

export const MAKE_CREATURE = operation("makeCreature", FIELDS, plan);
