// A hook can veto a move but not reroute it. So a drag is vetoed, and sent to the referee as a command.
import type { Refusal } from "../../engine/refusal.ts";
import type { Step } from "../../rulesets/3e/helm/movement.ts";
import { distance, turned } from "../../engine/hex.ts";
import { explain } from "../../ui/i18n.ts";
import { unhindered } from "../compat.ts";
import { overrideWhen } from "../documents/override.ts";
import { t, warn } from "../i18n.ts";
import { sendInOrder, sendOrWarn } from "../referee/send.ts";
import { isShip } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { headingAt, hexGrid, hexUnder, rotationFor } from "../store/placement.ts";
import { isRuled, RULED } from "../store/ruled.ts";

type ShipToken = TokenDocument.Implementation;

export function isShipOnHexes(token: ShipToken): boolean {
  return isShip(token.actor) && hexGrid(token.parent) !== null;
}

/** The battle under way in which this very token is the ship. */
function battleOf(token: ShipToken): Combat.Implementation | undefined {
  const combat = combatOf(token.actor?.uuid ?? "");
  return combat?.started && combat.combatants.some((combatant) => combatant.token === token)
    ? combat
    : undefined;
}

async function offerToPlace(
  token: ShipToken,
  { x, y }: { x: number; y: number },
  refused: Refusal,
): Promise<void> {
  const paragraphs = [explain(t, refused), t("Canvas.placeAnyway")].map(
    (text) => `<p>${foundry.utils.escapeHTML(text)}</p>`,
  );
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "WILDSPACE.Canvas.place" },
    content: paragraphs.join(""),
  });
  if (agreed) await token.update({ x, y }, { ...RULED, ...unhindered([token.id]) } as never);
}

/** A GM's drag steers the active ship and places any other. A player's always steers. */
export function onMove(
  token: ShipToken,
  movement: TokenDocument.PreMovementOptions,
  operation: object,
): boolean {
  const grid = hexGrid(token.parent);
  const { actor } = token;
  if (!grid || !isShip(actor)) return true;
  movement.autoRotate = false;
  const combat = battleOf(token);
  if (!combat || isRuled(operation)) return true;
  const byHand = movement.method === "dragging" || movement.method === "keyboard";
  if (game.user.isGM && !(byHand && combat.combatant?.token === token)) return true;

  const goal = movement.pending.waypoints.at(-1) ?? movement.destination;
  const to = hexUnder(grid, token, goal);
  // Ships share hexes, and shifting one to uncover another is no move.
  if (distance(to, hexUnder(grid, token, token._source)) === 0) return true;
  void sendInOrder({ type: "sail", ship: actor.uuid, to }).then(async (refused) => {
    if (refused && game.user.isGM) await offerToPlace(token, goal, refused);
    else warn(refused);
  });
  return false;
}

/** Any twist of the wheel, however small, is a turn of one side. */
function sidesTurned(token: ShipToken, rotation: number): number {
  const degrees = ((rotation - token._source.rotation + 540) % 360) - 180;
  return Math.round(degrees / 60) || Math.sign(degrees);
}

/** Keeps the bow on a hex side. In a battle, a player's turn of the token is an order to the helm. */
export function onTurn(
  token: ShipToken,
  changes: { rotation?: number | null | undefined },
  operation: object,
): boolean {
  const { rotation } = changes;
  if (typeof rotation !== "number" || isRuled(operation) || !isShipOnHexes(token)) return true;
  const sides = sidesTurned(token, rotation);
  if (sides === 0 || game.user.isGM || !battleOf(token)) {
    changes.rotation = rotationFor(token, turned(headingAt(token, token._source.rotation), sides));
    return true;
  }
  const steps = Array<Step>(Math.abs(sides)).fill(sides > 0 ? "starboard" : "port");
  void sendOrWarn({ type: "steer", ship: token.actor?.uuid ?? "", steps });
  return false;
}

/**
 * Keeps a ship's moves out of Foundry's movement history. That would draw and add up a move and its undo as two
 * legs, and its own undo would put the token back without the points that the move cost.
 */
export function withoutShipTrails(Base: typeof TokenDocument): typeof TokenDocument {
  class WildspaceToken extends Base {}
  overrideWhen(WildspaceToken, "_shouldRecordMovementHistory", isShipOnHexes, () => false);
  return WildspaceToken;
}
