// The bow, the conditions and any distance beyond the edge, drawn on a vessel's token from its own data.
import { uniq } from "es-toolkit";
import { viewsOf } from "../../rulesets/index.ts";
import { conditionIcon } from "../../ui/assets.ts";
import { counted, joined, type ViewContext } from "../../ui/i18n.ts";
import type { Badge } from "../../ui/ruleset-views.ts";
import { t } from "../i18n.ts";
import { isShip, isVessel, type VesselActor, vesselOf } from "../store/actors.ts";
import { combatOf, documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { bowOf, hexesOffMap } from "../store/placement.ts";
import { rulesFor } from "../store/read.ts";
import { viewContext, withinBattle } from "../store/view-context.ts";
import { shownRotation } from "./ship-place.ts";
import { BRASS, NIGHT, outlinedText } from "./text.ts";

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

/** The point that the art turns about, from the token's corner. On hexes it is the centroid of the token's shape. */
function pivotOf({ document }: Token.Implementation): { x: number; y: number } {
  return document.getCenterPoint({ x: 0, y: 0 });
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
  bow.position.copyFrom(pivotOf(token));
  bow.angle = bowOf(token.document, shownRotation(token));
}

/** The battles read for the tokens that are being drawn together, by Combat. */
const battles = new Map<string | null, ViewContext>();

function badgesOf(actor: VesselActor): Badge[] {
  return viewsOf(rulesFor(actor)).badges(t, vesselOf(actor), () => {
    const combat = combatOf(actor.uuid);
    if (!combat)
      return withinBattle(
        viewContext(documentsOf({ combat: null, scene: null, actors: [actor.uuid] })),
        actor,
      );
    if (battles.size === 0) queueMicrotask(() => battles.clear());
    const context = battles.get(combat.id) ?? viewContext(documentsOf(scopeOfCombat(combat)));
    battles.set(combat.id, context);
    return withinBattle(context, actor);
  });
}

/** An icon for each kind, with the badge of the first of them. Hovering tells their causes. */
export function drawConditions(token: Token.Implementation): void {
  const { actor } = token;
  if (!isVessel(actor)) return;
  const layer = childOf(token, CONDITIONS, () => new PIXI.Container());
  for (const old of layer.removeChildren()) old.destroy();
  const marks = badgesOf(actor);
  const size = Math.min(token.w / ICONS_IN_ROW, LARGEST_ICON);
  for (const [index, kind] of uniq(marks.map((mark) => mark.kind)).entries()) {
    const [x, y] = [size * (index % ICONS_IN_ROW), size * Math.floor(index / ICONS_IN_ROW)];
    const icon = layer.addChild(PIXI.Sprite.from(conditionIcon(kind)));
    Object.assign(icon, { name: kind, x, y, width: size, height: size });
    const badge = marks.find((mark) => mark.kind === kind)?.badge;
    if (badge) layer.addChild(outlinedText(badge, size / 2)).position.set(x + size * 0.8, y + size * 0.8);
  }

  const hexes = hexesOffMap(token.document);
  if (hexes > 0) {
    const label = outlinedText(counted(t, "Canvas.offMap", hexes), size * 0.65, BRASS);
    layer.addChild(label).position.copyFrom(pivotOf(token));
  }

  const lines = marks.map(({ name, detail }) => joined([name, detail])).filter(Boolean);
  if (!token.hover || lines.length === 0) return;
  const caption = layer.addChild(outlinedText(lines.join("\n"), size * 0.6));
  caption.position.set(token.w / 2, -caption.height / 2);
}
