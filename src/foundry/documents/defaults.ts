// What new documents start with, and what may not be created at all.
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { emptyPost } from "../../rulesets/3e/crew/posts.ts";
import { RULESETS, wrongVessel } from "../../rulesets/index.ts";
import { asset } from "../../ui/assets.ts";
import { blankAt } from "../data/fields.ts";
import { warn } from "../i18n.ts";
import { setting } from "../settings.ts";
import { isCrew, isShip, isVessel, kindOf } from "../store/actors.ts";
import { combatantOf, documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { rulesetAt } from "../store/read.ts";

const PICTURES: Record<string, string> = {
  ship: "ships/tradesman",
  galleon: "galleons/lantern-brig",
  module: "modules/cargo-hold",
  crew: "crew/hand",
  weapon: "weapons/ballista",
  feat: "feats/proficiency",
};

/** A ship made from nothing can sail at once. */
function skeletonCrew(): object {
  const posts = { helm: { ...emptyPost(), hands: 1 }, deck: { ...emptyPost(), hands: 9 } };
  return { posts, crew: { min: 2, max: 10 } };
}

function newActor(actor: Actor.Implementation, data: Actor.CreateData): void {
  const src = asset(PICTURES[actor.type] ?? "");
  if (!data.img) actor.updateSource({ img: src, prototypeToken: { texture: { src } } });
  if (data.system) return;
  if (isShip(actor)) actor.updateSource({ system: skeletonCrew() });
  else
    actor.updateSource({
      prototypeToken: { actorLink: true, bar1: { attribute: isCrew(actor) ? "hitPoints" : null } },
    });
}

function newItem(item: Item.Implementation, data: Item.CreateData): void {
  if (!data.img) item.updateSource({ img: asset(PICTURES[item.type] ?? "") });
  if (item.type !== "weapon" || data.system) return;
  const ruleset = setting("ruleset");
  item.updateSource({
    system: { profiles: { [ruleset]: blankAt(item.system as never, `profiles.${ruleset}`) } },
  });
}

/** There are no walls in wildspace, and a ship's token has no sight of its own. */
function newScene(scene: Scene.Implementation, data: Scene.CreateData): void {
  if (data.tokenVision === undefined) scene.updateSource({ tokenVision: false }, {});
  const { hexFeet } = RULESETS[setting("ruleset")];
  if (hexFeet && data.grid?.distance === undefined) scene.updateSource({ grid: { distance: hexFeet } }, {});
}

function entryRefusal({ actor, name, parent }: Combatant.Implementation): Refusal | null {
  const repeated = actor && parent && combatantOf(parent, actor.uuid);
  if (repeated || !isVessel(actor))
    return refusal(repeated ? "alreadyInBattle" : "onlyShips", { name: name ?? "" });
  // The first vessel in a battle settles its kind.
  const ruleset =
    parent?.combatants.some((one) => isVessel(one.actor)) && rulesetAt(documentsOf(scopeOfCombat(parent)));
  return ruleset && RULESETS[ruleset].vessels !== kindOf(actor) ? wrongVessel(ruleset, actor.name) : null;
}

function newCombatant(combatant: Combatant.Implementation): boolean {
  const refused = entryRefusal(combatant);
  warn(refused);
  return refused === null;
}

export function applyDefaults(): void {
  Hooks.on("preCreateActor", newActor);
  Hooks.on("preCreateItem", newItem);
  Hooks.on("preCreateScene", newScene);
  Hooks.on("preCreateCombatant", newCombatant);
}
