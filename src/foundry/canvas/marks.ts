// The bow and the conditions, drawn on a ship's token from its own data.
import { isWrecked } from "../../battle/state/battle.ts";
import { conditionIcon } from "../../views/assets.ts";
import { isShip, shipOf } from "../state/actors.ts";
import { bowOf } from "../state/placement.ts";

const BOW = "wildspace-bow";
const CONDITIONS = "wildspace-conditions";
const ICONS_IN_ROW = 4;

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
  const size = Math.min(tip / 4, 20);
  const bow = childOf(token, BOW, () => new PIXI.Graphics());
  bow.clear().lineStyle(2, 0x0e1526).beginFill(0xffc95e);
  bow
    .drawPolygon([0, tip + size / 2, -size, tip - size * 0.7, 0, tip - size / 4, size, tip - size * 0.7])
    .endFill();
  bow.position.set(token.w / 2, token.h / 2);
  bow.angle = bowOf(token.document, token.document.rotation);
}

export function drawConditions(token: Token.Implementation): void {
  if (!isShip(token.actor)) return;
  const ship = shipOf(token.actor);
  const kinds = isWrecked(ship)
    ? ["wrecked" as const]
    : new Set(Object.values(ship.conditions).map(({ kind }) => kind));
  const icons = childOf(token, CONDITIONS, () => new PIXI.Container());
  for (const old of icons.removeChildren()) old.destroy();
  const size = token.w / ICONS_IN_ROW;
  for (const [index, kind] of [...kinds].entries()) {
    const icon = icons.addChild(PIXI.Sprite.from(conditionIcon(kind)));
    Object.assign(icon, { name: kind, width: size, height: size });
    icon.position.set(size * (index % ICONS_IN_ROW), size * Math.floor(index / ICONS_IN_ROW));
  }
}
