import type { BattleFile } from "../../../battle/file.ts";
import { RULESETS } from "../../../battle/rulesets.ts";
import { say } from "../../words.ts";
import { abort } from "../failure.ts";
import { Props } from "../props.ts";
import { fetchSample, SAMPLES } from "../shipped.ts";
import { checkBattle } from "./battle.ts";
import { checkPacks, checkSamples, checkTemplates } from "./files.ts";
import { checkGrid } from "./grid.ts";
import { checkSheets } from "./sheets.ts";
import { checkSocket } from "./socket.ts";
import type { Trial } from "./trial.ts";

/** The first sample of each ruleset. One that cannot be read is reported by its own trial. */
async function samplesToPlay(): Promise<BattleFile[]> {
  const read = await Promise.all(SAMPLES.map((slug) => fetchSample(slug).catch(() => [])));
  return read.flat().filter((one, at, all) => all.findIndex(({ ruleset }) => ruleset === one.ruleset) === at);
}

/** Rulesets that share a kind of vessel store it alike, so the first stands for them all. */
function firstOfEachKind(samples: readonly BattleFile[]): BattleFile[] {
  const kinds = samples.map(({ ruleset }) => RULESETS[ruleset].vessels);
  return samples.filter(({ ruleset }, at) => kinds.indexOf(RULESETS[ruleset].vessels) === at);
}

async function cleanUp(props: Props): Promise<string> {
  const count = props.standing().length;
  await props.strike();
  const left = props.standing();
  return left.length > 0
    ? abort("litter", { uuids: left.join(", ") })
    : say("SystemCheck.Seen.removed", { count });
}

export async function everyTrial(): Promise<Trial[]> {
  const props = new Props();
  const trial = (key: string, run: Trial["run"], values = {}): Trial => ({
    name: say(`SystemCheck.Trial.${key}`, values),
    run,
  });
  const battle = (sample: BattleFile, linked: boolean): Trial =>
    trial(linked ? "battle" : "unlinked", () => checkBattle(sample, props, { linked }), {
      ruleset: say(`Ruleset.${sample.ruleset}`),
    });
  const samples = await samplesToPlay();
  return [
    trial("packs", checkPacks),
    trial("templates", checkTemplates),
    trial("samples", checkSamples),
    trial("sheets", () => checkSheets(props)),
    trial("grid", checkGrid),
    trial("socket", checkSocket),
    ...samples.map((sample) => battle(sample, true)),
    ...firstOfEachKind(samples).map((sample) => battle(sample, false)),
    trial("cleanUp", () => cleanUp(props)),
  ];
}
