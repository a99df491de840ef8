// A battle as a card, with a button for each side.
import type { BattleFile } from "../../engine/battle-file.ts";
import { valueAt } from "../../engine/plain-data.ts";
import { ENGLISH } from "../../ui/english.ts";
import { sideName } from "../../ui/sides.ts";
import { bySide, usualSide, vesselsIn } from "../battle/sides.ts";
import { t } from "../words.ts";

export interface BattleChoice {
  /** Null for the battle on the table, if that is no sample. */
  sample: string | null;
  file: BattleFile;
}

interface ChoiceView {
  name: string;
  about: string;
  ruleset: string;
  features: string[];
  sides: { key: string; name: string; usual: boolean; ships: string; pictures: string[] }[];
}

function featuresOf({ options, terrain, commands }: BattleFile): string[] {
  const has = (type: string): boolean => commands.some((command) => command.type === type);
  const features = {
    terrain: terrain.length > 0,
    hidden: has("encounter"),
    boarding: has("cross"),
    crewActions: options.crewActions,
    morale: options.morale,
  };
  return Object.entries(features).flatMap(([key, on]) => (on ? t(`Practice.Feature.${key}`) : []));
}

export function choiceView({ sample, file }: BattleChoice): ChoiceView {
  const usual = usualSide(file);
  return {
    name: file.name,
    about: valueAt(ENGLISH.WILDSPACE, ["Practice", "Sample", sample ?? ""])
      ? t(`Practice.Sample.${sample}`)
      : "",
    ruleset: t(`Ruleset.${file.ruleset}`),
    features: [...(sample === null ? [t("Practice.Feature.current")] : []), ...featuresOf(file)],
    sides: [...bySide(vesselsIn(file))].map(([key, vessels]) => ({
      key,
      name: sideName(t, vessels[0].side) || vessels[0].name,
      usual: key === usual,
      ships: vessels.map(({ name }) => name).join(", "),
      pictures: vessels
        .map(({ img }) => img)
        .filter(Boolean)
        .slice(0, 3),
    })),
  };
}
