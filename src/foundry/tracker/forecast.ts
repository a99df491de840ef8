import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import type { Battle } from "../../engine/state/battle.ts";
import type { CriticalTable } from "../../engine/state/critical-table.ts";
import { Forecaster } from "../../forecast/dom/forecaster.ts";
import { t, template } from "../i18n.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { HandlebarsApplication } from "../sheets/base/mixins.ts";
import { documentsOfCombat } from "../store/battle-documents.ts";
import { chosenCriticalTable } from "../store/critical-table.ts";
import { readBattle, rulesOf } from "../store/read.ts";
import { terrainRefusal } from "../terrain/regions.ts";

const ID = "wildspace-forecast";

class ForecastWindow extends HandlebarsApplication {
  static override DEFAULT_OPTIONS: object = {
    id: ID,
    classes: ["wildspace", "ws-sheet", "ws-forecasting"],
    position: { width: 560, top: 60 },
    window: { title: "WILDSPACE.Forecast.title", icon: "fa-solid fa-chart-simple" },
  };

  static override PARTS = { chart: { template: template("panel/forecast") } };

  readonly #forecaster: Forecaster;

  constructor(battle: () => Battle | Refusal) {
    super();
    this.#forecaster = new Forecaster(t, battle, () => this.refresh());
  }

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve({ ...this.#forecaster.view });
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

export async function showForecast(battle: () => Battle | Refusal): Promise<void> {
  await foundry.applications.instances.get(ID)?.close();
  await new ForecastWindow(battle).open();
}

/** Each run reads the battle afresh, so the GM can add a ship and try again. */
function battleOf(
  combat: Combat.Implementation,
  criticalTable: CriticalTable | Refusal | null,
): Battle | Refusal {
  if (!game.combats.has(combat.id ?? "")) return refusal("combatGone");
  if (isRefusal(criticalTable)) return criticalTable;
  const documents = documentsOfCombat(combat);
  const { battle, rules } = readBattle(documents);
  return terrainRefusal(documents.scene, rules) ?? { ...battle, criticalTable };
}

export async function openForecast(combat: Combat.Implementation): Promise<void> {
  const criticalTable = await chosenCriticalTable(rulesOf(documentsOfCombat(combat)));
  await showForecast(() => battleOf(combat, criticalTable));
}
