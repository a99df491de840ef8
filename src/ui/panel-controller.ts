import { isRefusal, refusal } from "../engine/refusal.ts";
import type { Ruleset, VesselKind } from "../engine/ruleset.ts";
import { isUnderWay } from "../engine/state/battle.ts";
import type { Vessel } from "../engine/state/vessel.ts";
import type { BarModel } from "./action-bar.ts";
import type { Click } from "./clicks.ts";
import { COMMON_CLICKS } from "./common-clicks.ts";
import { dispatch, type UiPort } from "./dispatch.ts";
import { joined, type ViewContext } from "./i18n.ts";
import type { PanelModel, PanelViews, Selection } from "./ruleset-views.ts";
import { verdictOf } from "./sides.ts";

/** A vessel in its battle, as one user sees it. */
export interface VesselInContext<Rules extends Ruleset = Ruleset, Kind extends Vessel = Vessel> {
  context: ViewContext<Rules>;
  ship: Kind;
}

/** Where a panel is shown: on a sheet, or on the practice table. */
export interface PanelHost<Shown extends VesselInContext> {
  ui: UiPort;
  /** Null if there is no such vessel. */
  shown(): Shown | null;
  /** On a crew member's sheet, that person. */
  personId?(): string | null;
  /** For a host that targets in its own way: the target, given the one that was picked on the panel. */
  target?(shown: Shown, picked: string | null): string | null;
  onTarget?(shown: Shown, id: string | null): void;
  /** Set for the action bar, which always has a target. */
  choosesTarget?: boolean;
  /** Set for a person's Post, which in a battle has the bar's target until another is picked. */
  followsBar?: boolean;
}

/** Keeps what one user has picked on a vessel's panel, and turns their clicks into orders, under any ruleset. */
export class PanelController<Shown extends VesselInContext = VesselInContext> {
  readonly #panelOf: (rules: Ruleset) => PanelViews;
  readonly #host: PanelHost<Shown>;
  #picked: Selection | null = null;
  #kind: VesselKind | null = null;
  #order = "";

  constructor(panelOf: (rules: Ruleset) => PanelViews, host: PanelHost<Shown>) {
    this.#panelOf = panelOf;
    this.#host = host;
  }

  selectionFor(shown: Shown): Selection {
    const { context, ship } = shown;
    const selection = this.#ownSelection(shown);
    const person = this.#host.personId?.();
    if (selection.target || !person || !this.#host.followsBar || !isUnderWay(context.battle))
      return selection;
    const target = this.#panelOf(context.rules).barTarget?.(context, ship, selection, person) ?? null;
    return { ...selection, target };
  }

  #ownSelection(shown: Shown): Selection {
    const { rules, battle } = shown.context;
    const panel = this.#panelOf(rules);
    const order = JSON.stringify(battle.order);
    const kept = (this.#kind === rules.vessel && this.#picked) || panel.nothingSelected;
    const picked = order === this.#order ? kept : (panel.afterStep?.(kept) ?? kept);
    [this.#picked, this.#kind, this.#order] = [picked, rules.vessel, order];

    const { target = (_, own) => own, personId, choosesTarget } = this.#host;
    const person = personId?.() ?? null;
    const selection = { ...picked, target: target(shown, picked.target) };
    if (choosesTarget && panel.barTarget)
      selection.target = panel.barTarget(shown.context, shown.ship, selection, person);
    return (person && panel.forPerson?.(selection, shown.ship, person)) || selection;
  }

  bar(shown: Shown): BarModel {
    const { context, ship } = shown;
    const person = this.#host.personId?.() ?? null;
    const bar = this.#panelOf(context.rules).bar(context, ship, this.selectionFor(shown), person);
    return { ...bar, status: joined([verdictOf(context), bar.status]) };
  }

  view(shown: Shown): PanelModel {
    const { context, ship } = shown;
    return this.#panelOf(context.rules).view(
      context,
      ship,
      this.selectionFor(shown),
      this.#host.personId?.() ?? null,
    );
  }

  async click(click: Click, shown = this.#host.shown()): Promise<void> {
    if (!shown) return;
    const { context, ship } = shown;
    const asked = { ...click, context, ship, selection: this.selectionFor(shown) };
    const result =
      COMMON_CLICKS[click.data.order ?? ""]?.(asked) ?? this.#panelOf(context.rules).click(asked);
    await dispatch(this.#host.ui, result ?? refusal("notInRuleset"));
  }

  /** Gives false if the value was refused. */
  select(name: string, value: string): boolean {
    const shown = this.#host.shown();
    const picked = shown && this.#panelOf(shown.context.rules).select(this.#ownSelection(shown), name, value);
    if (isRefusal(picked)) this.#host.ui.warn(picked);
    if (!shown || !picked || isRefusal(picked)) return false;
    this.#picked = picked;
    if (name === "target") this.#host.onTarget?.(shown, picked.target);
    return true;
  }

  /** Picks the likeliest target. All else is dropped if `afresh`, or if the target changes. */
  aim(afresh: boolean): void {
    const shown = this.#host.shown();
    if (!shown) return;
    const panel = this.#panelOf(shown.context.rules);
    const { target: current } = this.selectionFor(shown);
    const target =
      afresh || current
        ? (panel.likeliestTarget?.(shown.context, shown.ship, afresh ? null : current) ?? null)
        : null;
    if (afresh || (panel.likeliestTarget && target !== current))
      this.#picked = { ...panel.nothingSelected, target };
  }
}
