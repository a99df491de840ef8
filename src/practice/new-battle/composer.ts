import type { BattleFile } from "../../engine/battle-file.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { EncounterBuilder } from "../../forecast/dom/encounter-builder.ts";
import { candidates, MOST_VESSELS } from "../../forecast/encounter/forces.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import { FIELD_KINDS } from "../../rulesets/3e/terrain/scatter.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { closest } from "../../ui/dom/controls.ts";
import { choices } from "../../ui/forms/form.ts";
import { counted, joined } from "../../ui/i18n.ts";
import { nextSeed } from "../address.ts";
import type { Stock } from "../files.ts";
import { redraw, render } from "../templates.ts";
import { t } from "../words.ts";
import { battleOf, named, partyOf, type Plan } from "./own-battle.ts";

type Fleet = "own" | "enemy";

/** It lasts while the page does, so that the next battle can be a variation of the last. */
const plan: Plan = {
  ruleset: RULESETS.ids[0] ?? "",
  own: [],
  enemy: [],
  field: null,
  crewActions: true,
  morale: true,
  heroes: true,
  officers: true,
};

/** The form for a battle of the player's own. Their ships come from the stock, and the enemy's too or from the encounter builder. */
export class Composer {
  readonly #root: HTMLElement;
  readonly #stock: Stock;
  readonly #begin: (file: BattleFile) => void;
  #builder: EncounterBuilder | null = null;
  #search = "";
  #problem = "";

  constructor(root: HTMLElement, stock: Stock, begin: (file: BattleFile) => void) {
    this.#root = root;
    this.#stock = stock;
    this.#begin = begin;
    root.addEventListener("click", (event) => this.#onClick(event));
    root.addEventListener("input", (event) => this.#onInput(event));
    this.#draw();
  }

  stop(): void {
    this.#builder?.stop();
  }

  get #rules(): Ruleset {
    return RULESETS.get(plan.ruleset);
  }

  get #vessels(): Vessel[] {
    return this.#stock[this.#rules.vessel.key];
  }

  #stockViews(): { index: number; name: string; img: string; figures: string }[] {
    const { battle, rules } = BATTLE_FILES.opening(partyOf({ ...plan, own: [] }, []));
    const creatures = candidates(rules, this.#vessels, "creatures");
    const views = this.#vessels.map((vessel, index) => ({
      index,
      name: vessel.name,
      img: vessel.img,
      figures: joined([
        creatures.includes(vessel) && t("Practice.Own.creature"),
        t("Practice.Own.strength", { points: rules.vessel.status(battle, vessel).strength }),
        counted(t, "Practice.Own.weapons", Object.keys(vessel.weapons).length),
      ]),
    }));
    const wanted = this.#search.trim().toLowerCase();
    return views
      .filter(({ name, figures }) => `${name} ${figures}`.toLowerCase().includes(wanted))
      .sort((a, b) => a.name.localeCompare(b.name, "en"));
  }

  #draw(): void {
    const view = {
      ...plan,
      rulesets: choices(t, "Ruleset", RULESETS.ids, plan.ruleset),
      fields: choices(t, "Field", FIELD_KINDS, plan.field ?? ""),
      onMap: this.#rules.hexFeet !== null,
      stock: this.#stockViews(),
      search: this.#search,
      building: this.#builder !== null,
      problem: this.#problem,
    };
    redraw(this.#root.querySelector("#plan") as Element, render("practice/composer", view), true);
  }

  /** Offers are for one party, so a change of plan starts the builder afresh. */
  #useBuilder(wanted: boolean): void {
    const place = this.#root.querySelector("#builder");
    this.stop();
    this.#builder = null;
    place?.replaceChildren();
    if (!wanted) return;
    const root = document.createElement("div");
    const draw = (): void => redraw(root, render("panel/encounter", builder.view), true);
    const builder: EncounterBuilder = new EncounterBuilder(t, {
      ships: () => plan.own.map(({ name, img }, index) => ({ id: String(index), name, img, chosen: true })),
      party: () => Promise.resolve(partyOf(plan, this.#stock.crew)),
      sources: () => Promise.resolve([{ id: "stock", label: "", vessels: this.#vessels }]),
      begin: (file) => this.#begin(named(file, plan, file.name)),
      redraw: draw,
    });
    this.#builder = builder;
    place?.append(root);
    builder.listen(root);
    draw();
  }

  #add(fleet: Fleet, vessel: Vessel | undefined): void {
    if (plan[fleet].length >= MOST_VESSELS) this.#problem = t("Practice.Own.tooMany", { most: MOST_VESSELS });
    else if (vessel) plan[fleet].push(vessel);
  }

  #onClick(event: MouseEvent): void {
    const button = closest(event, "#plan button[name]") as HTMLButtonElement | null;
    if (!button || (event.detail > 1 && button.name !== "add")) return;
    const [fleet, index] = [button.dataset.fleet as Fleet, Number(button.value)];
    let building = this.#builder !== null;
    this.#problem = "";
    if (button.name === "add") this.#add(fleet, this.#vessels[index]);
    if (button.name === "remove") plan[fleet].splice(index, 1);
    if (button.name === "source") building = button.value === "builder";
    if (building && plan.own.length === 0) [building, this.#problem] = [false, t("Practice.Own.noOwn")];
    if (button.name === "begin" && plan.own.length > 0 && plan.enemy.length > 0)
      return this.#begin(battleOf(plan, this.#stock.crew, nextSeed()));
    if (button.name === "begin")
      this.#problem = t(plan.own.length > 0 ? "Practice.Own.noEnemy" : "Practice.Own.noOwn");
    this.#useBuilder(building);
    this.#draw();
  }

  #onInput(event: Event): void {
    if (!closest(event, "#plan")) return;
    const { name, value, checked } = event.target as HTMLInputElement;
    const kind = this.#rules.vessel;
    if (name === "search") this.#search = value;
    if (name === "ruleset") plan.ruleset = value;
    if (name === "field") plan.field = FIELD_KINDS.find((one) => one === value) ?? null;
    if (name === "crewActions" || name === "morale" || name === "heroes" || name === "officers")
      plan[name] = checked;
    if (kind !== this.#rules.vessel) Object.assign(plan, { own: [], enemy: [], field: null });
    if (name !== "search") this.#useBuilder(this.#builder !== null && plan.own.length > 0);
    this.#draw();
  }
}
