// What a ruleset gives the sheets, the tracker, the cards and the practice table.
import type { Command } from "../engine/command.ts";
import type { EventDetails } from "../engine/events.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Battle } from "../engine/state/battle.ts";
import type { Person } from "../engine/state/person.ts";
import type { HullState, Vessel } from "../engine/state/vessel.ts";
import type { BarModel } from "./action-bar.ts";
import type { AutopilotView } from "./autopilot.ts";
import type { EventFormatters } from "./cards/line.ts";
import type { CatalogKind } from "./catalog.ts";
import type { ClickResult, PanelClick } from "./clicks.ts";
import type { Wear } from "./effects/damage.ts";
import type { Form } from "./forms/form.ts";
import type { Translate, ViewContext } from "./i18n.ts";

/** An icon on a token, with the words that hovering shows. */
export interface Badge {
  /** The name of a picture in `assets/conditions`. */
  kind: string;
  name: string;
  detail: string;
  /** A count, shown on the icon. */
  badge: string;
}

export interface Dial {
  label: string;
  value: string | number;
  /** Set when the figure is worse than it should be. */
  note: string;
}

/** What one user has picked on a panel. It is theirs alone, and is not stored. */
export interface Selection {
  target: string | null;
}

/** What the model of every panel has. A ruleset's own model adds what its templates show. */
export interface PanelModel {
  gm: boolean;
  dials: Dial[];
  autopilot: AutopilotView | null;
  canSurrender: boolean;
}

/** An icon that stands for some words: a picture, or else the name of a Font Awesome icon. */
export interface Sign {
  text: string;
  img?: string;
  icon?: string;
}

/** What fits on the one line of a closed row of the tracker. */
export interface Glance {
  state: HullState;
  /** Its hull in figures or in a word, or why it is out of the battle. */
  reading: string;
  /** How full its bar is. Null for a viewer who does not know. */
  percent: number | null;
  signs: Sign[];
  /** Whether the open row has a button that play is waiting on. */
  waitsForViewer: boolean;
}

/** What the model of every row of the tracker has. */
export interface SummaryModel {
  tags: (string | { text: string })[];
  glance: Glance;
}

/** Offers commands for the active vessel. The first that the rules allow is played. */
export type CheckStep = (ship: string, battle: Battle) => Command[];

/** A vessel's panel. */
export interface PanelViews<
  Rules extends Ruleset = Ruleset,
  Kind extends Vessel = Vessel,
  Picked extends Selection = Selection,
> {
  nothingSelected: Picked;
  /** The selection after a use of a control with `data-select`. */
  select(selection: Picked, name: string, value: string): Picked | Refusal;
  /** Drops what holds only until the turn, or the step within it, changes. */
  afterStep?(selection: Picked): Picked;
  /** The selection on a crew member's own sheet, where only they and those whom they command act. */
  forPerson?(selection: Picked, vessel: Kind, personId: string): Picked;
  /** The target that the practice table picks: `current`, while that is worth keeping. */
  likeliestTarget?(context: ViewContext<Rules>, vessel: Kind, current: string | null): string | null;
  /** The view of the whole panel, or with a person only of what they can do. */
  view(context: ViewContext<Rules>, vessel: Kind, selection: Picked, personId: string | null): PanelModel;
  /** The same for the action bar, in a battle that is under way. */
  bar(context: ViewContext<Rules>, vessel: Kind, selection: Picked, personId: string | null): BarModel;
  /** The action bar's target: the one picked, while that is worth keeping, or else the best for this person. */
  barTarget?(
    context: ViewContext<Rules>,
    vessel: Kind,
    selection: Picked,
    personId: string | null,
  ): string | null;
  /** What a button with `data-order` asks for. A weapon's hotbar macro is a click on `fire`. */
  click(click: PanelClick<Rules, Kind, Picked>): ClickResult | undefined;
  /** What the System check plays: a turn, and edits that change a figure, add a key and remove one. */
  checkSteps: Record<"turn" | "edits", CheckStep[]>;
  /** The GM's buttons above the tracker. They stay in sight, so each is offered only while it can be used. */
  battleButtons?(context: ViewContext<Rules>): { label: string; icon: string; form(): Form }[];
}

export interface RulesetViews<Rules extends Ruleset = Ruleset, Kind extends Vessel = Vessel> {
  /** How its own events read on a card. */
  formatters: Partial<EventFormatters<EventDetails>>;
  /**
   * By their names under `templates/`: a row of the tracker, a crew member's post, and on the practice table the
   * controls and whatever stands in for the map.
   */
  templates: { summary: string; post: string; controls: string; chart?: string };
  /** A vessel at a glance, for a row of the tracker. */
  summary(context: ViewContext<Rules>, vessel: Kind): SummaryModel;
  /** The named crew who still have an action in their vessel's turn. */
  yetToAct?(context: ViewContext<Rules>, vessel: Kind): Person[];
  /** The names of the weapons that could fire, and will not if the vessel's turn ends now. */
  unfired?(context: ViewContext<Rules>, vessel: Kind): string[];
  /** What the practice table advises where there is no map, in words. */
  nextStep?(context: ViewContext<Rules>, vessel: Kind, target: string | null): string;
  /** `inBattle` reads the whole battle, so it is called only where that is needed. */
  badges(
    t: Translate,
    vessel: Kind,
    inBattle: () => { context: ViewContext<Rules>; ship: Kind } | null,
  ): Badge[];
  /** What anyone can see of its damage, from which its smoke and scars are drawn. */
  wear(vessel: Kind): Wear;
  /** How a vessel stands, in plain text. */
  statusLines(t: Translate, vessel: Kind): string[];
  /** The picture of a new document of each of its types, under `assets/`. */
  pictures: Record<string, string>;
  /** What the browser lists for it, by type of document. */
  catalog: Record<string, CatalogKind>;
  /** The figures of a person that not every ruleset uses, by the language key of their heading. */
  personFields?: Record<string, string[]>;
  panel: PanelViews;
}
