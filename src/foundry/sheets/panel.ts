import { downRefusal, isUp } from "../../engine/state/person.ts";
import { viewsOf } from "../../rulesets/index.ts";
import type { BarModel } from "../../ui/action-bar.ts";
import type { Click } from "../../ui/clicks.ts";
import type { Controls } from "../../ui/dom/controls.ts";
import { blockedBy } from "../../ui/i18n.ts";
import { PanelController } from "../../ui/panel-controller.ts";
import type { PanelModel } from "../../ui/ruleset-views.ts";
import { pointAt } from "../canvas/overlay.ts";
import { type DueRoll, host } from "../host.ts";
import { t } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import { actorAt, isCrew, type VesselActor } from "../store/actors.ts";
import { editsSaved } from "../store/edit.ts";
import { currentHistory } from "../store/history.ts";
import { rulesFor } from "../store/read.ts";
import { drawnContext, type ShownVessel, shownVessel } from "../store/view-context.ts";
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

/** The target last picked on the bar or a Post, by vessel. With no token to mark, this is how they agree. */
const sharedTargets = new Map<string, string | null>();

/** A vessel's panel, on its own sheet, on a crew member's or in the action bar. Keys and macros click on one too. */
export class SheetPanel implements Controls {
  readonly #shipId: () => string;
  readonly #personId: () => string | null;
  readonly #redraw: () => void;
  readonly #controller: PanelController<ShownVessel>;

  constructor(
    shipId: () => string,
    redraw = (): void => undefined,
    personId = (): string | null => null,
    { choosesTarget = false, followsBar = false } = {},
  ) {
    this.#shipId = shipId;
    this.#personId = personId;
    this.#redraw = redraw;
    const isShared = (): boolean => choosesTarget || (followsBar && personId() !== null);
    this.#controller = new PanelController((rules) => viewsOf(rules).panel, {
      ui: uiPort(),
      shown: () => shownVessel(this.#shipId()),
      personId,
      choosesTarget,
      followsBar,
      target: (shown, picked) => {
        const shared = isShared() ? sharedTargets.get(shown.ship.id) : undefined;
        return canvasTarget(shown, shared === undefined ? picked : shared);
      },
      onTarget: (shown, id) => {
        if (isShared()) sharedTargets.set(shown.ship.id, id);
        targetOnCanvas(shown, id);
      },
    });
  }

  /** Null for a vessel that is not in the world. */
  view(): (PanelModel & { canUndoMove: boolean }) | null {
    const shown = shownVessel(this.#shipId(), drawnContext);
    return shown && { ...this.#controller.view(shown), canUndoMove: this.canUndoMove() };
  }

  bar(shown: ShownVessel): BarModel {
    const [bar, { down, dueRoll }] = [this.#controller.bar(shown), this.condition()];
    const status = down ?? bar.status;
    if (!dueRoll) return { ...bar, status };
    const { label, detail } = dueRoll;
    const offer = { data: { order: "dueRoll" }, label, detail, icon: "heart-pulse", worth: 100 };
    return { ...bar, status, due: true, offers: [offer] };
  }

  /** Why the person whose panel this is cannot act, and any roll that they owe for it. */
  condition(): Pick<PostTab, "down" | "dueRoll"> {
    const actor = actorAt(this.#personId() ?? "");
    const person = isCrew(actor) && host.crew.read(actor);
    if (!actor || !person || isUp(person)) return {};
    return { down: blockedBy(t, downRefusal(person)), dueRoll: host.crew.dueRoll?.(actor) ?? null };
  }

  canUndoMove(): boolean {
    return this.#undoableMove() !== null;
  }

  async order(click: Click): Promise<void> {
    if (click.data.order === "dueRoll") return this.condition().dueRoll?.roll();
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
  down?: string;
  dueRoll?: DueRoll | null;
  /** The markup of one person's part of the ship's panel. */
  post?: string | null;
}

export async function postTab(panel: SheetPanel, ship: VesselActor | undefined): Promise<PostTab> {
  if (!ship) return {};
  const view = panel.view();
  const canOpen = ship.testUserPermission(game.user, "LIMITED");
  return {
    ...panel.condition(),
    post: view && (await renderHtml(viewsOf(rulesFor(ship)).templates.post, { ...view, canOpen })),
  };
}
