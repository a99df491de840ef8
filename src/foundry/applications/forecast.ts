import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import type { Battle } from "../../battle/state/battle.ts";
import type { CriticalTable } from "../../rules/criticals.ts";
import { Forecaster } from "../../views/dom/forecaster.ts";
import { SYSTEM_ID } from "../settings.ts";
import { chosenCriticalTable } from "../state/critical-table.ts";
import { readBattle, rulesetAt } from "../state/read.ts";
import { stageAt, venueOfCombat } from "../state/stage.ts";
import { say, template } from "../words.ts";
import { type Context, HandlebarsApplication } from "./mixins.ts";

const ID = `${SYSTEM_ID}-forecast`;

class ForecastWindow extends HandlebarsApplication {
  static override DEFAULT_OPTIONS: object = {
    id: ID,
    classes: ["wildspace", "ws-sheet", "ws-forecasting"],
    position: { width: 520, top: 60 },
    window: { title: "WILDSPACE.Forecast.title", icon: "fa-solid fa-chart-simple" },
  };

  static override PARTS = { chart: { template: template("panel/forecast") } };

  readonly #forecaster: Forecaster;

  constructor(battle: () => Battle | Refusal) {
    super();
    this.#forecaster = new Forecaster(say, battle, () => this.refresh());
  }

  /** What is typed for the next run stays when this one ends. */
  protected override _prepareContext(): Promise<Context> {
    const fields = [...(this.element?.querySelectorAll<HTMLInputElement>("input[type=text]") ?? [])];
    const typed = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    return Promise.resolve({ ...this.#forecaster.view, ...typed });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#forecaster.stop();
  }

  async open(): Promise<void> {
    await this.render({ force: true });
    this.#forecaster.open(this.element);
  }
}

/** Each run reads the battle afresh, so the GM can add a ship and try again. */
function battleOf(
  combat: Combat.Implementation,
  criticalTable: CriticalTable | Refusal | null,
): Battle | Refusal {
  if (!game.combats.has(combat.id ?? "")) return refusal("combatGone");
  return isRefusal(criticalTable)
    ? criticalTable
    : { ...readBattle(stageAt(venueOfCombat(combat)), game.user), criticalTable };
}

export async function openForecast(combat: Combat.Implementation): Promise<void> {
  const criticalTable = await chosenCriticalTable(rulesetAt(stageAt(venueOfCombat(combat))));
  await foundry.applications.instances.get(ID)?.close();
  await new ForecastWindow(() => battleOf(combat, criticalTable)).open();
}
