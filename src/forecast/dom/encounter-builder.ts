import { uniq } from "es-toolkit";
import type { BattleFile } from "../../engine/battle-file.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { aboutField, validate } from "../../engine/validate.ts";
import { closest, onEnter } from "../../ui/dom/controls.ts";
import { type Choice, choices, number } from "../../ui/forms/form.ts";
import { counted, explain, type Translate } from "../../ui/i18n.ts";
import { findEncounters, SEARCH_RUNS } from "../encounter/encounters.ts";
import { ENEMY_KINDS, sailorsAmong } from "../encounter/forces.ts";
import { type EncounterOffer, EncounterOptions, FIELD_KINDS } from "../encounter/request.ts";
import { withLadenEnemies } from "../encounter/set-up.ts";
import { forceName, type OfferView, offerView, shortfall } from "../encounter/view.ts";
import { caveatFor } from "../view.ts";
import { onWorkers } from "./workers.ts";

/** Somewhere that enemies may be drawn from. */
export interface EnemySource {
  id: string;
  label: string;
  vessels: Vessel[];
}

/** Where the builder finds its ships, and what is done with the battle that is chosen. */
export interface EncounterHost {
  /** The ships that may be in the party. Those `chosen` are ticked at first. */
  ships(): { id: string; name: string; img: string; chosen: boolean }[];
  party(ids: string[]): Promise<BattleFile | Refusal>;
  /** The sources of enemies for a party of these ships. The first is chosen at first. */
  sources(party: string[]): Promise<EnemySource[]>;
  redraw(): void;
  begin(file: BattleFile, party: string[]): unknown;
}

interface BuilderView {
  ships: ReturnType<EncounterHost["ships"]>;
  chance?: string;
  difficulties: { value: number; label: string; pressed: boolean }[];
  enemies: Choice[];
  fields: Choice[];
  /** Empty where there is nothing to choose. */
  sources: Choice[];
  sailors: Choice[];
  running: boolean;
  status: string;
  problem: string;
  offers: OfferView[];
  caveat: string;
}

/** The party's chance to win, in percent. */
const DIFFICULTIES = { easy: 85, fair: 65, even: 50, deadly: 25 };

/** The window looks for this many forces, and shows each as it is found. */
const OFFERS = 3;

/** Runs searches in workers for the window that `panel/encounter.hbs` draws. */
export class EncounterBuilder {
  readonly #t: Translate;
  readonly #host: EncounterHost;
  readonly #ticked = new Map<string, boolean>();
  readonly #typed: Record<string, string> = {
    chance: String(DIFFICULTIES.fair),
    enemy: "any",
    field: "",
    source: "",
    sailors: "",
  };
  #sources: EnemySource[] = [];
  /** Each search takes the next, so that asking again gives other enemies. */
  #seed = Math.floor(Math.random() * 1e6);
  #running: AbortController | null = null;
  /** The latest search's party, and its offers so far. */
  #found: { offers: EncounterOffer[]; party: string[] } | null = null;
  #problem = "";

  constructor(t: Translate, host: EncounterHost) {
    this.#t = t;
    this.#host = host;
  }

  get #ships(): ReturnType<EncounterHost["ships"]> {
    return this.#host.ships().map((ship) => ({ ...ship, chosen: this.#ticked.get(ship.id) ?? ship.chosen }));
  }

  get #party(): string[] {
    return this.#ships.filter(({ chosen }) => chosen).map(({ id }) => id);
  }

  get #source(): EnemySource | undefined {
    return this.#sources.find(({ id }) => id === this.#typed.source) ?? this.#sources[0];
  }

  /** Who may be asked for, with anyone first. The choice stays listed when another source has none of their ships. */
  #sailorChoices(): Choice[] {
    const { sailors: chosen = "" } = this.#typed;
    return uniq(["", ...sailorsAmong(this.#source?.vessels ?? []), chosen]).map((value) => ({
      value,
      label: value || this.#t("EncounterBuilder.anyone"),
      selected: value === chosen,
    }));
  }

  #status(): string {
    const count = this.#found?.offers.length;
    if (this.#running) return this.#t(count ? "EncounterBuilder.lookingForMore" : "EncounterBuilder.looking");
    if (count) return counted(this.#t, "EncounterBuilder.found", count);
    return this.#found ? this.#t("EncounterBuilder.stoppedEarly") : "";
  }

  get view(): BuilderView {
    const t = this.#t;
    const { chance, enemy, field } = this.#typed;
    const offers = this.#found?.offers ?? [];
    const sources = this.#sources.map(({ id, label }) => ({
      value: id,
      label,
      selected: id === this.#source?.id,
    }));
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
      sources: sources.length > 1 ? sources : [],
      sailors: this.#sailorChoices(),
      running: this.#running !== null,
      status: this.#status(),
      problem: this.#problem,
      offers: offers.map((offer) => offerView(t, offer)),
      caveat: caveatFor(t, offers[0]?.file),
    };
  }

  /** Listens on a root that outlives the window's renders, and starts the workers so that they are ready. */
  listen(root: HTMLElement): void {
    root.addEventListener("input", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name === "party") this.#ticked.set(value, checked);
      else this.#typed[name] = value;
      // The offers were measured for the party and the terrain as they were.
      if (name === "party" || name === "field") this.#withdraw("");
      if (name === "party" || name === "source") void this.#listSources();
    });
    root.addEventListener("click", (event) => {
      const { encounter: action, chance = "", index } = closest(event, "[data-encounter]")?.dataset ?? {};
      if (event.detail > 1) return;
      if (action === "find") void this.#find();
      if (action === "stop" && this.#running) this.finish("");
      if (action === "begin") this.#begin(Number(index));
      if (action !== "difficulty") return;
      this.#typed.chance = chance;
      this.#host.redraw();
    });
    onEnter(root, () => void this.#find());
    void this.#listSources();
    void onWorkers(this.#t, SEARCH_RUNS, () => Promise.resolve());
  }

  /** Ends any search, and keeps the offers that it has found. */
  stop(): void {
    this.#running?.abort();
    this.#running = null;
  }

  /** Ends any search, and shows what went wrong, if anything. */
  finish(problem: string): void {
    this.stop();
    this.#problem = problem;
    this.#host.redraw();
  }

  #withdraw(problem: string): void {
    this.#found = null;
    this.finish(problem);
  }

  #begin(index: number): void {
    const offer = this.#found?.offers[index];
    if (!this.#found || !offer) return;
    this.stop();
    const file = withLadenEnemies(offer.file, offer.force, this.#t);
    void this.#host.begin({ ...file, name: forceName(this.#t, offer.force) }, this.#found.party);
  }

  async #listSources(): Promise<void> {
    this.#sources = await this.#host.sources(this.#party);
    this.#host.redraw();
  }

  async #find(): Promise<void> {
    const t = this.#t;
    const { chance = "", enemy, field, sailors } = this.#typed;
    const terms = validate(EncounterOptions, {
      chance: number(chance.replace("%", "")),
      enemy,
      sailors,
      field: field || null,
      offers: OFFERS,
      seed: this.#seed++,
    });
    if (isRefusal(terms)) return this.#withdraw(explain(t, aboutField(terms, t("EncounterBuilder.chance"))));
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const found = (this.#found = { offers: [] as EncounterOffer[], party: this.#party });
    this.#problem = "";
    const onOffer = (offer: EncounterOffer): void => {
      found.offers.push(offer);
      this.#host.redraw();
    };
    this.#host.redraw();
    const result = await onWorkers(t, SEARCH_RUNS, async (players) => {
      const [party] = await Promise.all([this.#host.party(found.party), this.#listSources()]);
      if (isRefusal(party)) return party;
      const request = { ...terms, party, stock: this.#source?.vessels ?? [], enemySide: "hostile" };
      return findEncounters(request, players, { onOffer, signal });
    });
    if (signal.aborted) return;
    if (!isRefusal(result)) this.finish(shortfall(t, result, terms.chance));
    else if (found.offers.length > 0) this.finish(explain(t, result));
    else this.#withdraw(explain(t, result));
  }
}
