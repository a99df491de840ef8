// The New battle dialog: the samples, and a battle of the player's own.
import type { BattleFile } from "../../engine/battle-file.ts";
import { valueAt } from "../../engine/plain-data.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { closest } from "../../ui/dom/controls.ts";
import { ENGLISH } from "../../ui/english.ts";
import { explain } from "../../ui/i18n.ts";
import { sideName } from "../../ui/sides.ts";
import { readKept } from "../battle/kept.ts";
import { beforeStart } from "../battle/opening.ts";
import { bySide, usualSide, vesselsIn } from "../battle/sides.ts";
import type { Table } from "../battle/table.ts";
import { notify, openDialog } from "../dialog.ts";
import { readSample, readStock, SAMPLES, save } from "../files.ts";
import { begin, FIRST_SAMPLE, replacingNote, resume } from "../open.ts";
import { discard, keyOf, type Stored, unfinishedBattles } from "../storage.ts";
import { part } from "../templates.ts";
import { t } from "../words.ts";
import { Composer } from "./composer.ts";

interface BattleChoice {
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
    heroes: options.heroes,
  };
  return Object.entries(features).flatMap(([key, on]) => (on ? t(`Practice.Feature.${key}`) : []));
}

function choiceView({ sample, file }: BattleChoice): ChoiceView {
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

function showPage(root: HTMLElement, id: string): void {
  for (const tab of root.querySelectorAll<HTMLButtonElement>("[name=page]")) {
    tab.ariaPressed = String(tab.value === id);
    part(tab.value).hidden = tab.value !== id;
  }
}

interface Unfinished extends Stored {
  name: string;
  round: number | undefined;
  /** Absent if what is stored is damaged. */
  file: object | undefined;
}

/** The unfinished battles that the browser keeps, other than the one on the table. */
function otherBattles(table: Table | undefined): Unfinished[] {
  const own = table && keyOf(table);
  return unfinishedBattles()
    .filter(({ key }) => key !== own)
    .map((stored) => {
      const { setting, round, file } = readKept(stored.text) ?? {};
      return { ...stored, name: setting?.name || t("Practice.Kept.unnamed"), round, file };
    });
}

/** Discarding cannot be undone, so the first click only asks for a second. */
function onDiscard(button: HTMLButtonElement, { key }: Stored): void {
  if (button.value === "sure") {
    discard(key);
    const list = button.closest<HTMLElement>("section");
    button.closest("li")?.remove();
    list?.focus();
  } else Object.assign(button, { value: "sure", textContent: t("Practice.Kept.discardSure") });
}

/** The battle on the table is offered too if it is no sample, so that it can be played from another side. */
export async function chooseBattle(table: Table | undefined): Promise<void> {
  const names = [FIRST_SAMPLE, ...SAMPLES.filter((name) => name !== FIRST_SAMPLE)];
  const [stock, files] = await Promise.all([readStock(), Promise.all(names.map(readSample))]);
  const refused = [stock, ...files].find(isRefusal);
  if (refused || isRefusal(stock)) return notify(refused ? explain(t, refused) : "");
  if (part<HTMLDialogElement>("dialog").open) return;
  const battles: BattleChoice[] = [
    ...names.map((sample, index) => ({ sample, file: files[index] as BattleFile })),
    ...(table?.setting.sample === null ? [{ sample: null, file: beforeStart(table) }] : []),
  ];
  const kept = otherBattles(table);
  const { dialog, closed } = openDialog("new-battle", {
    battles: battles.map(choiceView),
    closedBook: table?.setting.openBook === false,
    replacing: replacingNote(table),
    kept,
  });
  const start = ({ sample, file }: BattleChoice, side: string | null): void => {
    dialog.close();
    void begin(file, { sample, side, openBook: !part<HTMLInputElement>("closed-book").checked });
  };
  const composer = new Composer(part("own"), stock, (file) => start({ sample: null, file }, usualSide(file)));
  const root = part("choosing");
  root.addEventListener("click", (event) => {
    const button = closest(event, "button") as HTMLButtonElement | null;
    const battle = battles[Number(closest(event, "[data-choice]")?.dataset.choice)];
    const unfinished = kept[Number(closest(event, "[data-kept]")?.dataset.kept)];
    if (event.detail > 1 || !button) return;
    if (button.name === "page") showPage(root, button.value);
    else if (battle) start(battle, button.name === "side" ? button.value : null);
    else if (unfinished && button.name === "discard") onDiscard(button, unfinished);
    else if (unfinished?.file && button.name === "save") save(unfinished.name, unfinished.file);
    else if (unfinished) {
      dialog.close();
      void resume(unfinished, unfinished.name);
    }
  });
  await closed;
  composer.stop();
}
