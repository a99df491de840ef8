import type { BattleFile } from "../../engine/battle-file.ts";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import type { VesselKind } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { aboutField, validate } from "../../engine/validate.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { closest } from "../../ui/dom/controls.ts";
import { type Choice, choices, number } from "../../ui/forms/form.ts";
import { explain, type Translate } from "../../ui/i18n.ts";
import { findEncounters } from "../encounter/encounters.ts";
import { ENEMY_KINDS } from "../encounter/forces.ts";
import { type EncounterOffer, EncounterOptions, FIELD_KINDS } from "../encounter/request.ts";
import { forceName, type OfferView, offerView, shortfall } from "../encounter/view.ts";
import { caveatFor } from "../view.ts";
import { Workers } from "./workers.ts";

/** Where the builder finds its ships, and what is done with the battle that is chosen. */
export interface EncounterHost {
  /** The ships that may be in the party. Those `chosen` are ticked at first. */
  ships(): { id: string; name: string; img: string; chosen: boolean }[];
  party(ids: string[]): Promise<BattleFile | Refusal>;
  stock(kind: VesselKind): Promise<Vessel[]>;
  redraw(): void;
  begin(file: BattleFile, party: string[]): unknown;
}

interface BuilderView {
  ships: ReturnType<EncounterHost["ships"]>;
  chance?: string;
  difficulties: { value: number; label: string; pressed: boolean }[];
  enemies: Choice[];
  fields: Choice[];
  running: boolean;
  problem: string;
  offers: OfferView[];
  caveat: string;
}

/** The party's chance to win, in percent. */
const DIFFICULTIES = { easy: 85, fair: 65, even: 50, deadly: 25 };

/** Enough runs that every core is used. */
const RUNS = 1000;

/** Runs searches in workers for the window that `panel/encounter.hbs` draws. */
export class EncounterBuilder {
  readonly #t: Translate;
  readonly #host: EncounterHost;
  readonly #workers = new Workers();
  readonly #ticked = new Map<string, boolean>();
  readonly #typed: Record<string, string> = { chance: String(DIFFICULTIES.fair), enemy: "any", field: "" };
  /** Each search takes the next, so that asking again gives other enemies. */
  #seed = Math.floor(Math.random() * 1e6);
  /** The search under way. One that has been cancelled finds that it is no longer this. */
  #running: object | null = null;
  #found: { offers: EncounterOffer[]; party: string[] } = { offers: [], party: [] };
  #problem = "";

  constructor(t: Translate, host: EncounterHost) {
    this.#t = t;
    this.#host = host;
  }

  get #ships(): ReturnType<EncounterHost["ships"]> {
    return this.#host.ships().map((ship) => ({ ...ship, chosen: this.#ticked.get(ship.id) ?? ship.chosen }));
  }

  get view(): BuilderView {
    const t = this.#t;
    const { chance, enemy, field } = this.#typed;
    return {
      ships: this.#ships,
      chance,
      difficulties: Object.entries(DIFFICULTIES).map(([key, value]) => ({
        value,
        label: t(`Difficulty.${key}`),
        pressed: String(value) === chance,
      })),
      enemies: choices(t, "EnemyKind", ENEMY_KINDS, enemy),
      fields: [
        { value: "", label: t("EncounterBuilder.openSpace"), selected: !field },
        ...choices(t, "Field", FIELD_KINDS, field),
      ],
      running: this.#running !== null,
      problem: this.#problem,
      offers: this.#found.offers.map((offer) => offerView(t, offer)),
      caveat: caveatFor(t, this.#found.offers[0]?.file),
    };
  }

  /** Listens on a root that outlives the window's renders. */
  listen(root: HTMLElement): void {
    root.addEventListener("input", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name === "party") this.#ticked.set(value, checked);
      else this.#typed[name] = value;
      // The offers were measured for the party and the terrain as they were.
      if (name === "party" || name === "field") this.reset();
    });
    root.addEventListener("click", (event) => {
      const { encounter: action, chance = "", index } = closest(event, "[data-encounter]")?.dataset ?? {};
      const offer = this.#found.offers[Number(index)];
      // The second click of a double click would land on the button that has taken the first one's place.
      if (event.detail > 1) return;
      if (action === "find") void this.#find(root);
      if (action === "cancel") this.finish(this.#t("EncounterBuilder.cancelled"));
      if (action === "begin" && offer)
        void this.#host.begin({ ...offer.file, name: forceName(this.#t, offer.force) }, this.#found.party);
      if (action !== "difficulty") return;
      this.#typed.chance = chance;
      this.#host.redraw();
    });
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !closest(event, "input")) return;
      event.preventDefault();
      void this.#find(root);
    });
  }

  stop(): void {
    this.#workers.stop();
    this.#running = null;
  }

  /** Ends any search, and withdraws its offers. */
  reset(): void {
    this.#found = { offers: [], party: [] };
    this.finish("");
  }

  /** Ends any search, and shows what went wrong, if anything. */
  finish(problem: string): void {
    this.stop();
    this.#problem = problem;
    this.#host.redraw();
  }

  async #search(
    root: HTMLElement,
    ids: string[],
    ticket: object,
  ): Promise<{ offers: EncounterOffer[]; chance: number } | Refusal | null> {
    const { chance = "", enemy, field } = this.#typed;
    const terms = validate(EncounterOptions, {
      chance: number(chance.replace("%", "")),
      enemy,
      field: field || null,
      seed: this.#seed++,
    });
    if (isRefusal(terms)) return aboutField(terms, this.#t("EncounterBuilder.chance"));
    const party = await this.#host.party(ids);
    if (isRefusal(party)) return party;
    const stock = await this.#host.stock(RULESETS.get(party.ruleset).vessel);
    if (this.#running !== ticket) return null;
    const offers = await findEncounters(
      { ...terms, party, stock, enemySide: "hostile" },
      this.#workers.players(RUNS),
      (share) => root.querySelector("progress")?.setAttribute("value", String(share)),
    );
    return isRefusal(offers) ? offers : { offers, chance: terms.chance };
  }

  async #find(root: HTMLElement): Promise<void> {
    const t = this.#t;
    const party = this.#ships.filter(({ chosen }) => chosen).map(({ id }) => id);
    this.stop();
    const ticket = (this.#running = {});
    [this.#found, this.#problem] = [{ offers: [], party }, ""];
    this.#host.redraw();
    const found = await this.#search(root, party, ticket).catch((error: Error) =>
      refusal("forecastFailed", { reason: error.message || t("Forecast.notLoaded") }),
    );
    if (!found || this.#running !== ticket) return;
    if (isRefusal(found)) return this.finish(explain(t, found));
    this.#found.offers = found.offers;
    this.finish(shortfall(t, found.offers, found.chance));
  }
}
