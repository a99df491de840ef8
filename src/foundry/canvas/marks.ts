// The bow and the conditions, drawn on a ship's token from its own data.
import { isWrecked } from "../../battle/state/battle.ts";
import { conditionIcon } from "../../views/assets.ts";
import { type ConditionView, conditionViews } from "../../views/conditions.ts";
import { joined } from "../../views/words.ts";
import { isShip, type ShipActor, shipOf } from "../state/actors.ts";
import { sight } from "../state/look.ts";
import { bowOf } from "../state/placement.ts";
import { BRASS, lettering, NIGHT } from "./lettering.ts";

const BOW = "wildspace-bow";
const CONDITIONS = "wildspace-conditions";
const ICONS_IN_ROW = 4;
const LARGEST_ICON = 40;

function childOf<Child extends PIXI.Container>(
  token: Token.Implementation,
  name: string,
  make: () => Child,
): Child {
  return (
    token.getChildByName<Child>(name) ?? token.addChild(Object.assign(make(), { name, eventMode: "none" }))
  );
}

/** Called on every frame of a glide, so the mark turns with the art. */
export function drawBow(token: Token.Implementation): void {
  if (!isShip(token.actor)) return;
  const tip = Math.min(token.w, token.h) / 2;
  const size = Math.min(tip / 3, 24);
  const bow = childOf(token, BOW, () => new PIXI.Graphics());
  bow.clear().lineStyle(2, NIGHT).beginFill(BRASS);
  bow
    .drawPolygon([0, tip + size / 2, -size, tip - size * 0.7, 0, tip - size / 4, size, tip - size * 0.7])
    .endFill();
  bow.position.set(token.w / 2, token.h / 2);
  bow.angle = bowOf(token.document, token.document.rotation);
}

/** The battle is read only for a ship that has something to tell. */
function conditionsOn(actor: ShipActor): ConditionView[] {
  const seen = Object.keys(shipOf(actor).conditions).length > 0 ? sight(actor.uuid) : null;
  return seen ? conditionViews(seen.look, seen.ship) : [];
}

/** An icon for each kind, with the time that the first of them has left. Hovering tells their causes. */
export function drawConditions(token: Token.Implementation): void {
  if (!isShip(token.actor)) return;
  const marks = childOf(token, CONDITIONS, () => new PIXI.Container());
  for (const old of marks.removeChildren()) old.destroy();
  const wrecked = isWrecked(shipOf(token.actor));
  const conditions = wrecked ? [] : conditionsOn(token.actor);
  const kinds = wrecked ? ["wrecked" as const] : [...new Set(conditions.map(({ kind }) => kind))];
  const size = Math.min(token.w / ICONS_IN_ROW, LARGEST_ICON);
  for (const [index, kind] of kinds.entries()) {
    const [x, y] = [size * (index % ICONS_IN_ROW), size * Math.floor(index / ICONS_IN_ROW)];
    const icon = marks.addChild(PIXI.Sprite.from(conditionIcon(kind)));
    Object.assign(icon, { name: kind, x, y, width: size, height: size });
    const badge = conditions.find((condition) => condition.kind === kind)?.badge;
    if (badge) marks.addChild(lettering(badge, size / 2)).position.set(x + size * 0.8, y + size * 0.8);
  }
  if (!token.hover || conditions.length === 0) return;
  const lines = conditions.map(({ name, detail }) => joined([name, detail]));
  const caption = marks.addChild(lettering(lines.join("\n"), size * 0.6));
  caption.position.set(token.w / 2, -caption.height / 2);
}
