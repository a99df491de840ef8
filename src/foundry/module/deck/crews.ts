// Which of the host's NPCs a ship's nameless hands are, and the copies of them that a deck fight is played with.
import { pick } from "es-toolkit";
import * as v from "valibot";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { AttackSchema } from "../../../engine/state/person.ts";
import { namelessHands } from "../../../rulesets/3e/crew/crewman.ts";
import { emptyPost } from "../../../rulesets/3e/crew/posts.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { asset } from "../../../ui/assets.ts";
import { flagOf, host, withFlags } from "../../host.ts";
import { t } from "../../i18n.ts";
import { actorAt } from "../../store/actors.ts";
import { isGuest } from "../crew/guest-crew.ts";
import type { NpcPack } from "../hosts/adapter.ts";
import { hostAdapter } from "../hosts/index.ts";
import { withDefaults } from "../turn-state.ts";

/** Marines are the hands on deck and in boarding parties. */
export const ROLES = ["marines", "hands"] as const;
export type Role = (typeof ROLES)[number];

/** In place of an NPC's UUID: one of Wildspace's own crew, with the figures of the ship's hands. */
export const OWN_FIGURES = "own";

const choice = v.optional(v.string(), "");
/** A blank is the default. */
const CHOICE_FIELDS = { marines: choice, hands: choice, scene: choice };

export function choicesOf(shipId: string): Record<keyof typeof CHOICE_FIELDS, string> {
  const actor = actorAt(shipId);
  return withDefaults(CHOICE_FIELDS, actor && flagOf(actor, "deck"));
}

export function crewedFrom(captor: Actor.Implementation, prize: Actor.Implementation): object {
  const [theirs, own] = [choicesOf(captor.uuid), choicesOf(prize.uuid)];
  const changed = ROLES.filter((role) => theirs[role] !== own[role]);
  return changed.length > 0 ? withFlags({ deck: pick(theirs, changed) }) : {};
}

function hostPacks(): NpcPack[] {
  return hostAdapter().npcPacks?.() ?? [];
}

export interface Npc {
  id: string;
  name: string;
}

function entriesOf(pack: string): (Npc & { key: string })[] {
  const index = game.packs.get(pack)?.index.contents ?? [];
  return (index as { _id: string; uuid: string; name: string; type?: string }[])
    .filter(({ type }) => type === "npc")
    .map(({ _id, uuid, name }) => ({ key: _id, id: uuid, name }));
}

/** The NPCs of the world, and then those of the host's likeliest compendium. */
export function npcsOnOffer(): Npc[] {
  const byName = (a: Npc, b: Npc): number => a.name.localeCompare(b.name);
  const world = game.actors
    .filter(({ type }) => (type as string) === "npc")
    .map(({ uuid, name }) => ({ id: uuid, name }));
  const packed =
    hostPacks()
      .map(({ pack }) => entriesOf(pack))
      .find((entries) => entries.length > 0) ?? [];
  const marked = packed.map(({ id, name }) => ({ id, name: t("Boarding.fromPack", { name }) }));
  return [...world.sort(byName), ...marked.sort(byName)];
}

export function defaultNpc(role: Role): Npc {
  const found = hostPacks().flatMap((one) => entriesOf(one.pack).filter(({ key }) => key === one[role]));
  return found[0] ?? { id: OWN_FIGURES, name: t("Boarding.ownFigures") };
}

const PORTRAITS = {
  friendly: { marines: "marine", hands: "hand" },
  hostile: { marines: "gunner", hands: "loader" },
};

/** The data of one of Wildspace's own crew, with the figures of a ship's hands. */
export function ownFigures(ship: Ship, role: Role, isHostile: boolean): object {
  const portrait = PORTRAITS[isHostile ? "hostile" : "friendly"][role];
  const [hand] = namelessHands(ship, "deck", { ...emptyPost(), hands: 1 });
  const { hitPoints, armourClass, save, damage } = ship.hands;
  const [img, baseAttack] = [asset(`crew/${portrait}`), hand?.baseAttack ?? 0];
  return {
    type: host.typeName("crew"),
    img,
    prototypeToken: { texture: { src: img }, bar1: { attribute: "hitPoints" } },
    system: {
      hitPoints: { value: hitPoints, max: hitPoints },
      armourClass,
      baseAttack,
      saves: { fortitude: save, reflex: save, will: save },
      attacks: { cutlass: v.parse(AttackSchema, { name: t("Deck.melee"), damage, bonus: baseAttack }) },
    },
  };
}

/** The NPC that a ship's marines or hands are. Null if they use the ship's own figures. */
export async function chosenNpc(ship: Ship, role: Role): Promise<Actor.Implementation | Refusal | null> {
  const uuid = choicesOf(ship.id)[role] || defaultNpc(role).id;
  if (uuid === OWN_FIGURES) return null;
  const npc: unknown = await foundry.utils.fromUuid(uuid as never).catch(() => null);
  return isGuest(npc) ? npc : refusal(`noNpc.${role}`, { ship: ship.name });
}

export function dataOf(npc: Actor.Implementation): object {
  return npc.pack ? game.actors.fromCompendium(npc) : npc.toObject();
}
