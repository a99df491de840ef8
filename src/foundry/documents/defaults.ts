// What new documents start with, and what may not be created at all.
import { refusal } from "../../battle/refusal.ts";
import { RULESETS } from "../../battle/rulesets.ts";
import { setting } from "../settings.ts";
import { combatantOf } from "../state/stage.ts";
import { asset } from "../../views/assets.ts";
import { isShip } from "../state/actors.ts";
import { warn } from "../words.ts";

const PICTURES: Record<string, string> = {
  ship: "ships/tradesman",
  crew: "crew/hand",
  weapon: "weapons/ballista",
  feat: "feats/proficiency",
};

/** A ship made from nothing can sail at once. */
const SKELETON_CREW = { posts: { helm: { hands: 1 }, deck: { hands: 9 } }, crew: { min: 2, max: 10 } };

function newActor(actor: Actor.Implementation, data: Actor.CreateData): void {
  const src = asset(PICTURES[actor.type] ?? "");
  if (!data.img) actor.updateSource({ img: src, prototypeToken: { texture: { src } } });
  if (data.system) return;
  if (isShip(actor)) actor.updateSource({ system: SKELETON_CREW });
  else actor.updateSource({ prototypeToken: { actorLink: true, bar1: { attribute: "hitPoints" } } });
}

function newItem(item: Item.Implementation, data: Item.CreateData): void {
  if (!data.img) item.updateSource({ img: asset(PICTURES[item.type] ?? "") });
  if (item.type === "weapon" && !data.system)
    item.updateSource({ system: { profiles: { [setting("ruleset")]: {} } } });
}

/** There are no walls in wildspace, and a ship's token has no sight of its own. */
function newScene(scene: Scene.Implementation, data: Scene.CreateData): void {
  if (data.tokenVision === undefined) scene.updateSource({ tokenVision: false }, {});
  const { hexFeet } = RULESETS[setting("ruleset")];
  if (hexFeet && data.grid?.distance === undefined) scene.updateSource({ grid: { distance: hexFeet } }, {});
}

function newCombatant({ actor, name, parent }: Combatant.Implementation): boolean {
  const repeated = actor && parent && combatantOf(parent, actor.uuid);
  if (isShip(actor) && !repeated) return true;
  warn(refusal(repeated ? "alreadyInBattle" : "onlyShips", { name: name ?? "" }));
  return false;
}

export function applyDefaults(): void {
  Hooks.on("preCreateActor", newActor);
  Hooks.on("preCreateItem", newItem);
  Hooks.on("preCreateScene", newScene);
  Hooks.on("preCreateCombatant", newCombatant);
}
