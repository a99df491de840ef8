import { viewsOf } from "../../rulesets/index.ts";
import type { BarModel } from "../../ui/action-bar.ts";
import type { Click } from "../../ui/clicks.ts";
import type { Controls } from "../../ui/dom/controls.ts";
import { blockedBy } from "../../ui/i18n.ts";
import { PanelController } from "../../ui/panel-controller.ts";
import type { PanelModel } from "../../ui/ruleset-views.ts";
import { pointAt } from "../canvas/overlay.ts";
import { host } from "../host.ts";
import { t } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import type { VesselActor } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { editsSaved } from "../store/edit.ts";
import { currentHistory } from "../store/history.ts";
import { rulesFor } from "../store/read.ts";
import { type ShownVessel, shownVessel } from "../store/view-context.ts";
import { renderHtml } from "../templates.ts";
import { uiPort } from "./dialogs.ts";

/** A vessel on the canvas is targeted through Foundry, so that the sheet and the map always agree. */
function canvasTarget({ documents: { vessels }, ship }: ShownVessel, picked: string | null): string | null {
  const targeted = [...game.user.targets].map(({ actor }) => actor?.uuid ?? "");
  const onCanvas = targeted.findLast((id) => id !== ship.id && vessels.has(id));
  return onCanvas ?? (vessels.get(picked ?? "")?.token?.object ? null : picked);
}

function targetOnCanvas({ documents }: ShownVessel, id: string | null): void {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  documents.vessels.get(id ?? "")?.token?.object?.setTarget(true);
}

/** A vessel's panel, on its own sheet, on a crew member's or in the action bar. Keys and macros click on one too. */
export class SheetPanel implements Controls {
  readonly #shipId: () => string;
  readonly #redraw: () => void;
  readonly #controller: PanelController<ShownVessel>;

  constructor(
    shipId: () => string,
    redraw = (): void => undefined,
    personId = (): string | null => null,
    { choosesTarget = false } = {},
  ) {
    this.#shipId = shipId;
    this.#redraw = redraw;
    this.#controller = new PanelController((rules) => viewsOf(rules).panel, {
      ui: uiPort(),
      shown: () => shownVessel(this.#shipId()),
      personId,
      choosesTarget,
      target: canvasTarget,
      onTarget: targetOnCanvas,
    });
  }

  /** Null for a vessel that is not in the world. */
  view(): (PanelModel & { canUndoMove: boolean }) | null {
    const shown = shownVessel(this.#shipId());
    return shown && { ...this.#controller.view(shown), canUndoMove: this.canUndoMove() };
  }

  bar(shown: ShownVessel): BarModel {
    return this.#controller.bar(shown);
  }

  canUndoMove(): boolean {
    return this.#undoableMove() !== null;
  }

  async order(click: Click): Promise<void> {
    if (click.data.order === "undoMove")
      return sendOrWarn({ type: "undo", entry: this.#undoableMove() ?? "none" });
    await editsSaved();
    await this.#controller.click(click);
  }

  select(name: string, value: string): void {
    this.#controller.select(name, value);
    this.#redraw();
  }

  point(weaponId: string | null): void {
    pointAt(weaponId === null ? null : { ship: this.#shipId(), weapon: weaponId });
  }

  #undoableMove(): string | null {
    return currentHistory().undoableMove(game.user, this.#shipId());
  }
}

/** The model of `sheets/post.hbs`. */
interface PostTab {
  /** Why the ship's battle is on hold. */
  held?: string;
  /** The markup of one person's part of the ship's panel. */
  post?: string | null;
}

export async function postTab(panel: SheetPanel, ship: VesselActor | undefined): Promise<PostTab> {
  if (!ship) return {};
  const [view, battle] = [panel.view(), combatOf(ship.uuid)];
  const canOpen = ship.testUserPermission(game.user, "LIMITED");
  return {
    held: battle && blockedBy(t, host.holdRefusal?.(battle)),
    post: view && (await renderHtml(viewsOf(rulesFor(ship)).templates.post, { ...view, canOpen })),
  };
}
