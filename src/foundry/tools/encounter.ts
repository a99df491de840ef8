// The encounter builder, with the world's ships for a party.
import type { BattleFile } from "../../engine/battle-file.ts";
import { wrongVessel } from "../../engine/context.ts";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import { explain } from "../../ui/i18n.ts";
import { allVessels } from "../../engine/state/battle.ts";
import { EncounterBuilder } from "../../forecast/dom/encounter-builder.ts";
import { partyOnly } from "../../forecast/encounter/set-up.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { t, template } from "../i18n.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import {
  actorAt,
  crewOf,
  isVessel,
  kindOf,
  sharedVesselOf,
  type VesselActor,
  vesselOf,
} from "../store/actors.ts";
import { documentsOf, isPlayed, outsideBattle } from "../store/battle-documents.ts";
import { chosenCriticalTable } from "../store/critical-table.ts";
import { readBattle } from "../store/read.ts";
import { inPacks } from "./catalog.ts";
import { enemySources } from "./enemy-sources.ts";
import { sampleVessels } from "./quick-start/sample-ids.ts";
import { setUpSample } from "./quick-start/sample-setup.ts";
import { showSample } from "./quick-start/show-sample.ts";
import { ToolWindow } from "./window.ts";

/** The players' own ships come first. Those that the builder and the samples made are in folders, and come last. */
function worldVessels(): VesselActor[] {
  const rank = (actor: VesselActor): number => (actor.hasPlayerOwner ? 0 : actor.folder ? 2 : 1);
  return (game.actors.contents as unknown[])
    .filter(isVessel)
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
}

/** The party's tokens will be friendly, which puts those with no side of their own together. */
function sideInParty(actor: VesselActor): string {
  return vesselOf(actor).side || "friendly";
}

/** The world's vessels, with the players' own ticked, and the prizes that their side has kept. */
function partyChoices(): { id: string; name: string; img: string; chosen: boolean }[] {
  const actors = worldVessels();
  const sides = actors.filter(isPlayed).map(sideInParty);
  const isTheirPrize = (actor: VesselActor): boolean =>
    !!kindOf(actor).isKept?.(sharedVesselOf(actor)) && sides.includes(vesselOf(actor).side);
  return actors.map((actor) => ({
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    chosen: isPlayed(actor) || isTheirPrize(actor),
  }));
}

/** The party as a battle file. */
async function partyFile(ids: string[]): Promise<BattleFile | Refusal> {
  const documents = documentsOf(outsideBattle(ids));
  const { battle, rules } = readBattle(documents);
  const criticalTable = await chosenCriticalTable(rules);
  if (isRefusal(criticalTable)) return criticalTable;
  const vessels = allVessels(battle).map((vessel) => ({
    ...vessel,
    side: sideInParty(actorAt(vessel.id) as VesselActor),
  }));
  const stray = vessels.find(({ id }) => kindOf(actorAt(id) as VesselActor) !== rules.vessel);
  if (stray) return wrongVessel(rules, stray.name);
  const apart = vessels.find(({ side }) => side !== vessels[0]?.side);
  if (apart) return refusal("Encounter.twoSides", { ship: apart.name, other: vessels[0]?.name ?? "" });
  return partyOnly({ ...battle, criticalTable }, rules, vessels);
}

export class EncounterWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: object = { position: { width: 720, top: 40 } };
  static override PARTS = { body: { template: template("panel/encounter"), scrollable: [".ws-party"] } };

  /** Has it drawn again when an Actor changes, since it lists the world's ships. */
  readonly showsBattle = true;

  readonly #stock = inPacks(RULESETS.kinds.map(({ type }) => type));

  readonly #builder = new EncounterBuilder(t, {
    ships: partyChoices,
    party: partyFile,
    sources: async (party) => enemySources(party, (await this.#stock).documents),
    redraw: () => this.refresh(),
    begin: (file, party) => this.work(() => this.#begin(file, party)),
  });

  async #begin(file: BattleFile, party: string[]): Promise<void> {
    const existing = [
      ...party,
      ...file.people.map(({ id }) => id),
      ...party.flatMap((id) => crewOf(actorAt(id) as VesselActor)),
    ];
    const enemy = sampleVessels(file).at(-1)?.id ?? "";
    const commands = [{ type: "delegate", ship: enemy, on: true, wholeSide: true } as const];
    const world = await setUpSample({ ...file, commands }, { existing });
    if (isRefusal(world)) return this.#builder.finish(t("QuickStart.failed", { reason: explain(t, world) }));
    await this.close();
    await showSample(world);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#builder.listen(this.element);
  }

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve({ ...this.#builder.view, busy: this.busy });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#builder.stop();
  }
}
