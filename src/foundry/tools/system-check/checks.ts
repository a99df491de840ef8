import { uniqBy } from "es-toolkit";
import type { BattleFile } from "../../../engine/battle-file.ts";
import { stillStands } from "../../../engine/history/still-stands.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import { reversedDocuments } from "../../../referee/documents.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { inPlaceOfToken } from "../../crew/linking.ts";
import { storedOf } from "../../data/models.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { becomeReferee, enqueue } from "../../referee/election.ts";
import { isVessel } from "../../store/actors.ts";
import { clearDefeatedStatus } from "../../store/defeated.ts";
import { createAndUpdate } from "../../store/documents.ts";
import { fetchSample, SAMPLES } from "../build-info.ts";
import { failWith } from "../failure.ts";
import { checkBar } from "./bar.ts";
import { checkBattle } from "./battle.ts";
import { checkEffect, checkFan, checkGrid, checkShipArt, checkSound, checkTerrainArt } from "./canvas.ts";
import type { Check } from "./check.ts";
import { checkDeck } from "./deck.ts";
import { checksDocuments, DocumentBatch } from "./document-batch.ts";
import { checkPacks, checkSamples, checkSheets, checkTemplates } from "./files.ts";
import { checkSocket } from "./socket.ts";

/** Has entities, a tag that is never closed, and an attribute that is unsafe. */
const UNTIDY = `<P onclick="void 0">The captain&#x27;s caf&eacute; &amp; galley<br>`;

/** The server must sanitise a description, and an undo must still know it afterwards. */
async function checkDescriptions(batch: DocumentBatch): Promise<string> {
  const written = { description: UNTIDY };
  const data = { name: t("SystemCheck.title"), type: host.typeName("cargo"), system: { ...written } };
  const { description } = storedOf<typeof written>(await batch.make(Item, data));
  if (description.includes("onclick")) failWith("unsanitised");
  if (!stillStands({ description }, written)) failWith("reworded", { description });
  return t("SystemCheck.Seen.storedAs", { description });
}

/** The status alone must defeat a ship, and reviving the ship must remove it. The Combat is never saved. */
async function checkDefeat(batch: DocumentBatch): Promise<string> {
  const ship = await batch.make(Actor, { name: t("SystemCheck.title"), type: host.typeName("ship") });
  const parent = new Combat.implementation({});
  const combatant = new Combatant.implementation({ actorId: ship.id }, { parent });
  const status = CONFIG.specialStatusEffects.DEFEATED;
  await ship.toggleStatusEffect(status, { active: true });
  if (!combatant.isDefeated) failWith("notDefeated", { status });
  await clearDefeatedStatus(ship);
  if (combatant.isDefeated) failWith("notRevived", { status });
  return t("SystemCheck.Seen.defeat", { status });
}

/** Keeping a prize links its token, and an undo must give that token back the damage that it had of its own. */
async function checkLinking(batch: DocumentBatch): Promise<string> {
  const name = t("SystemCheck.title");
  const base = await batch.make(Actor, { name, type: host.typeName("ship") });
  const scene = await batch.make(Scene, { name, active: false, navigation: false });
  const [token] = await scene.createEmbeddedDocuments("Token", [{ name, actorId: base.id }]);
  if (!token || !isVessel(token.actor)) return failWith("notCreated", { type: "Token" });
  await token.actor.update({ system: { hull: { value: 1 } } } as never);
  const { documents } = inPlaceOfToken(token.actor, token, { name });
  for (const [changes, linked] of [
    [documents, true],
    [reversedDocuments(documents), false],
  ] as const) {
    await createAndUpdate(changes, new AbortController().signal);
    if (token.actorLink !== linked || valueAt(token.actor, ["system", "hull", "value"]) !== 1)
      failWith("notRelinked");
  }
  return t("SystemCheck.Seen.linking");
}

/** The first sample of each ruleset. One that cannot be read is reported by its own trial. */
async function samplesToPlay(): Promise<BattleFile[]> {
  const read = await Promise.all(SAMPLES.map((slug) => fetchSample(slug).catch(() => [])));
  return uniqBy(read.flat(), ({ ruleset }) => ruleset);
}

async function cleanUp(batch: DocumentBatch): Promise<string> {
  const count = checksDocuments().length;
  await batch.deleteAll();
  const left = checksDocuments().map(({ uuid }) => uuid);
  return left.length > 0
    ? failWith("litter", { uuids: left.join(", ") })
    : t("SystemCheck.Seen.removed", { count });
}

export async function allChecks(): Promise<Check[]> {
  // A new referee clears away what a check has left, so this tab must be past that before it makes anything.
  await becomeReferee();
  await enqueue(() => Promise.resolve());
  const batch = new DocumentBatch();
  const check = (key: string, run: Check["run"], values = {}): Check => ({
    name: t(`SystemCheck.Trial.${key}`, values),
    run,
  });
  const battle = (sample: BattleFile, linked: boolean): Check =>
    check(linked ? "battle" : "unlinked", () => checkBattle(sample, { linked }), {
      ruleset: t(`Ruleset.${sample.ruleset}`),
    });
  const samples = await samplesToPlay();
  return [
    ...(host.checks?.(batch) ?? []),
    check("packs", checkPacks),
    check("templates", checkTemplates),
    check("samples", checkSamples),
    check("sheets", () => checkSheets(batch)),
    check("descriptions", () => checkDescriptions(batch)),
    check("defeat", () => checkDefeat(batch)),
    check("linking", () => checkLinking(batch)),
    check("deck", () => checkDeck(batch)),
    check("grid", checkGrid),
    check("socket", checkSocket),
    check("shipArt", () => checkShipArt(batch)),
    check("terrainArt", checkTerrainArt),
    check("fan", checkFan),
    check("effect", checkEffect),
    check("sound", checkSound),
    check("bar", checkBar),
    ...samples.map((sample) => battle(sample, true)),
    // Rulesets that share a kind of vessel store it alike, so the first stands for them all.
    ...uniqBy(samples, ({ ruleset }) => RULESETS.get(ruleset).vessel).map((sample) => battle(sample, false)),
    check("cleanUp", () => cleanUp(batch)),
  ];
}
