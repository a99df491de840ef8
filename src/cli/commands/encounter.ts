import { minBy, uniq } from "es-toolkit";
import { vesselsOf } from "../../engine/context.ts";
import { isRefusal } from "../../engine/refusal.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { aboutField, validate } from "../../engine/validate.ts";
import { findEncounters, SEARCH_RUNS } from "../../forecast/encounter/encounters.ts";
import { type EncounterOffer, EncounterOptions } from "../../forecast/encounter/request.ts";
import { asPlayed, partyOnly } from "../../forecast/encounter/set-up.ts";
import { forceName, offerView, shortfall } from "../../forecast/encounter/view.ts";
import { t } from "../../ui/english.ts";
import { number } from "../../ui/forms/form.ts";
import { explain, joined } from "../../ui/i18n.ts";
import { freeName } from "../../ui/names.ts";
import { replayBattle } from "../battle-file.ts";
import { stockOf } from "../built.ts";
import { accepted, fail, printable, type Subcommand, untilInterrupted } from "../terminal.ts";
import { onEveryCore } from "../threads.ts";

/** A vessel with no side goes by its own name. Letter case does not matter. */
function sideNamed(context: BattleContext, file: string, name: string): Vessel[] {
  const vessels = Object.values(vesselsOf(context));
  const nameOf = (vessel: Vessel): string => vessel.side || vessel.name;
  const named = vessels.filter((vessel) => nameOf(vessel).toLowerCase() === name.trim().toLowerCase());
  const [first] = named;
  if (!first) fail("Encounter.noSide", { file, name, sides: uniq(vessels.map(nameOf)).join(", ") });
  const afloat = named.filter((vessel) => !context.rules.vessel.isLost(vessel));
  return (afloat.length > 0 ? afloat : named).map((vessel) =>
    asPlayed(context.rules.vessel, { ...vessel, side: nameOf(first) }),
  );
}

function say(text: string): void {
  if (text) console.error(printable(text));
}

function describe(offer: EncounterOffer): string {
  const { name, grade, chance, range, length, basis, costs, warning } = offerView(t, offer);
  const force = joined([name, grade, warning]);
  return [t("Cli.Encounter.found", { force, chance, range, basis, length }), ...costs].join("\n  ");
}

/** The battle file goes to standard output, and all that is said about it to standard error. */
export const encounterCommand: Subcommand = {
  words: "Encounter",
  operand: "BATTLE",
  options: {
    side: { type: "string" },
    chance: { type: "string" },
    seed: { type: "string" },
    enemy: { type: "string" },
    terrain: { type: "string" },
    offers: { type: "string" },
    "sailed-by": { type: "string" },
  },
  async run(file, options) {
    const { side, chance, seed, enemy, terrain, offers: count } = options as Partial<Record<string, string>>;
    if (side === undefined || chance === undefined)
      fail("Help.tooFew", {
        operand: side === undefined ? "--side NAME" : "--chance N",
        usage: t("Cli.Encounter.usage"),
      });
    const terms = validate(EncounterOptions, {
      chance: number(chance.replace("%", "")),
      seed: number(seed),
      enemy: enemy?.toLowerCase(),
      sailors: options["sailed-by"],
      offers: number(count),
      field: terrain?.toLowerCase(),
    });
    if (isRefusal(terms))
      fail("Forecast.badOption", {
        reason: explain(t, terms.values.field === "field" ? aboutField(terms, "terrain") : terms),
      });
    const { context } = (await replayBattle(file)).local;
    const own = sideNamed(context, file, side);
    const request = {
      ...terms,
      party: partyOnly(context.battle, context.rules, own),
      stock: await stockOf(context.rules.vessel),
      enemySide: freeName(
        t("Forecast.hostile"),
        own.map((vessel) => vessel.side),
      ),
    };
    const onOffer = (offer: EncounterOffer): void => say(describe(offer));
    const found = await untilInterrupted((signal) =>
      onEveryCore(SEARCH_RUNS, (players) => findEncounters(request, players, { onOffer, signal })),
    );
    const offers = accepted(file, found);
    const best = minBy(offers, ({ miss }) => miss);
    if (!best) return say(t("EncounterBuilder.stoppedEarly"));
    say(shortfall(t, offers, terms.chance));
    say(t("Cli.Encounter.chosen", { force: forceName(t, best.force) }));
    const enemyId = best.file[context.rules.vessel.key].at(-1)?.id;
    console.log(
      JSON.stringify(
        {
          ...best.file,
          name: forceName(t, best.force).slice(0, 200),
          commands: [{ type: "delegate", ship: enemyId, on: true, wholeSide: true }, { type: "start" }],
        },
        null,
        2,
      ),
    );
  },
};
