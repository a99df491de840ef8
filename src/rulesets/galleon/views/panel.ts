import type { Command } from "../../../engine/command.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { CheckStep, PanelViews } from "../../../ui/ruleset-views.ts";
import type { Galleon } from "../state.ts";
import { galleonBar } from "./bar.ts";
import { bridgeOf } from "./bridge.ts";
import { GALLEON_CLICKS } from "./clicks.ts";
import { type GalleonSelection, pick } from "./selection.ts";

const declareShot: CheckStep = (_, { galleons }) =>
  Object.values(galleons)
    .filter(({ slot }) => slot?.declaration.actions.length === 0)
    .flatMap(({ id: ship, weapons }) =>
      Object.keys(weapons).flatMap((weapon) =>
        Object.keys(galleons).map((target): Command => ({
          type: "declare",
          ship,
          actions: [{ kind: "fire", weapon, target }],
        })),
      ),
    );

export const galleonPanel: PanelViews<Ruleset, Galleon, GalleonSelection> = {
  nothingSelected: { target: null, module: null, called: null },
  select: pick,
  view: bridgeOf,
  bar: galleonBar,
  click: (click) => GALLEON_CLICKS[click.data.order ?? ""]?.(click),
  checkSteps: {
    // Both declare, since either may go first.
    turn: [
      declareShot,
      declareShot,
      (_, { order, galleons }) =>
        order.active ? [] : [{ type: "rollInitiative", ships: Object.keys(galleons) }],
      (ship) => [{ type: "carryOut", ship }],
      (ship) => [{ type: "endTurn", ship }],
    ],
    edits: [(ship) => [{ type: "damageModule", ship, damage: "1" }]],
  },
};
