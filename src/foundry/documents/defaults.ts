// What new documents start with, and what may not be created at all.
import { wrongVessel } from "../../engine/context.ts";
import { refusal, type Refusal } from "../../engine/refusal.ts";
import { RULESETS, viewsOf } from "../../rulesets/index.ts";
import { asset } from "../../ui/assets.ts";
import { blankAt } from "../data/models.ts";
import { hasType, ownType } from "../host.ts";
import { warn } from "../i18n.ts";
import { setting } from "../settings.ts";
import { isShip, isVessel, kindOf } from "../store/actors.ts";
import { combatantOf, documentsOfCombat } from "../store/battle-documents.ts";
import { rulesOf } from "../store/read.ts";
import { isRuled } from "../store/ruled.ts";

/** What each type of document starts with, under `assets/`. */
const PICTURES: Record<string, string> = {
  crew: "crew/hand",
  weapon: "weapons/ballista",
  feat: "feats/proficiency",
  ...(Object.assign({}, ...RULESETS.all.map((rules) => viewsOf(rules).pictures)) as Record<string, string>),
};

function pictureFor(document: Actor.Implementation | Item.Implementation): string | undefined {
  const picture = PICTURES[ownType(document) ?? ""];
  return picture && asset(picture);
}

function newActor(actor: Actor.Implementation, data: Actor.CreateData): void {
  const src = pictureFor(actor);
  if (!src) return;
  if (!data.img) actor.updateSource({ img: src, prototypeToken: { texture: { src } } });
  if (data.system) return;
  const kind = isVessel(actor) ? kindOf(actor) : { blank: undefined, bar: "hitPoints" };
  actor.updateSource({ prototypeToken: { bar1: { attribute: kind.bar ?? null } } });
  actor.updateSource(
    kind.blank ? { system: structuredClone(kind.blank) } : { prototypeToken: { actorLink: true } },
  );
}

function newItem(item: Item.Implementation, data: Item.CreateData, options: object): void {
  const img = pictureFor(item);
  if (img && !data.img && !isRuled(options)) item.updateSource({ img });
  if (!hasType(item, "weapon") || data.system) return;
  const ruleset = setting("ruleset");
  item.updateSource({ system: { profiles: { [ruleset]: blankAt(item, `profiles.${ruleset}`) } } });
}

/** A world's Prototype Token Overrides may lock the art of every token, and a ship's art shows its heading. */
function newToken(token: TokenDocument.Implementation): void {
  if (token.lockRotation && isShip(token.actor)) token.updateSource({ lockRotation: false });
}

function entryRefusal({ actor, name, parent }: Combatant.Implementation): Refusal | null {
  const repeated = actor && parent && combatantOf(parent, actor.uuid);
  if (repeated || !isVessel(actor))
    return refusal(repeated ? "alreadyInBattle" : "onlyShips", { name: name ?? "" });
  // The first vessel in a battle settles its kind.
  const rules = parent?.combatants.some((one) => isVessel(one.actor)) && rulesOf(documentsOfCombat(parent));
  return rules && rules.vessel !== kindOf(actor) ? wrongVessel(rules, actor.name) : null;
}

/** For a Combatant that is about to join a battle. */
export function mayJoinBattle(combatant: Combatant.Implementation): boolean {
  const refused = entryRefusal(combatant);
  warn(refused);
  return refused === null;
}

export function applyDefaults(): void {
  Hooks.on("preCreateActor", newActor);
  Hooks.on("preCreateItem", newItem);
  Hooks.on("preCreateToken", newToken);
}
