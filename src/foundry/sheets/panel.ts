import { isRefusal } from "../../engine/refusal.ts";
import type { Panel } from "../../rulesets/3e/views/panel/panel.ts";
import { keyOf, NOTHING_SELECTED, select, type Selection } from "../../rulesets/3e/views/panel/selection.ts";
import type { Click } from "../../ui/clicks.ts";
import { bindControls, type Controls } from "../../ui/dom/controls.ts";
import { pointAt } from "../canvas/overlay.ts";
import { warn } from "../i18n.ts";
import { undoableMove } from "../referee/history.ts";
import { sendOrWarn } from "../referee/send.ts";
import { editsSaved } from "../store/edit.ts";
import { type VesselInContext, vesselInContext } from "../store/view-context.ts";
import { passOrder } from "./dialogs.ts";

/** One user's place at a ship's panel, on the ship's sheet or on a crew member's. */
export class Station implements Controls {
  readonly #shipId: () => string;
  readonly #personId: () => string | null;
  readonly #redraw: () => void;
  #picked = NOTHING_SELECTED;
  #pickedAt = "";

  /** `personId` is given on a crew member's sheet, where no other character acts. */
  constructor(shipId: () => string, redraw = (): void => undefined, personId = (): string | null => null) {
    this.#personId = personId;
    this.#shipId = shipId;
    this.#redraw = redraw;
  }

  /** A ship on the canvas is targeted through Foundry, so that the sheet and the map always agree. */
  #selection({ documents, ship, context }: VesselInContext): Selection {
    // A choice of character holds only for the moment that it was made in.
    const moment = JSON.stringify(context.battle.order);
    if (moment !== this.#pickedAt) this.#picked = { ...this.#picked, fighter: "", mark: "" };
    this.#pickedAt = moment;
    const who = this.#personId();
    const targeted = [...game.user.targets].map(({ actor }) => actor?.uuid ?? "");
    const onCanvas = targeted.findLast((id) => id !== ship.id && documents.vessels.has(id));
    const offCanvas = documents.vessels.get(this.#picked.target ?? "")?.token?.object
      ? null
      : this.#picked.target;
    return {
      ...this.#picked,
      target: onCanvas ?? offCanvas,
      ...(who && { fighter: keyOf({ ship: ship.id, who }) }),
    };
  }

  async panel(): Promise<Panel | null> {
    const { panelOf } = await import("../../rulesets/3e/views/panel/panel.ts");
    const seen = vesselInContext(this.#shipId());
    if (!seen) return null;
    const panel = panelOf(seen.context, seen.ship, this.#selection(seen));
    return { ...panel, helm: { ...panel.helm, canUndoMove: undoableMove(seen.ship.id) !== null } };
  }

  async order(click: Click): Promise<void> {
    await editsSaved();
    const seen = vesselInContext(this.#shipId());
    if (!seen) return;
    if (click.data.order === "undoMove")
      await sendOrWarn({ type: "undo", entry: undoableMove(seen.ship.id) ?? "none" });
    else
      await passOrder({ ...click, context: seen.context, ship: seen.ship, selection: this.#selection(seen) });
  }

  select(name: string, value: string): void {
    const seen = vesselInContext(this.#shipId());
    const picked = seen && select(this.#selection(seen), name, value);
    if (isRefusal(picked)) warn(picked);
    else if (picked) {
      this.#picked = picked;
      if (name === "target") this.#target(seen, picked.target);
    }
    this.#redraw();
  }

  #target({ documents }: VesselInContext, shipId: string | null): void {
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
    documents.vessels.get(shipId ?? "")?.token?.object?.setTarget(true);
  }

  point(weaponId: string | null): void {
    pointAt(weaponId === null ? null : { ship: this.#shipId(), weapon: weaponId });
  }

  bind(root: HTMLElement): void {
    bindControls(root, this);
  }
}
