// The New battle dialog: the samples, and a battle of the player's own.
import type { BattleFile } from "../../engine/battle-file.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { closest } from "../../ui/dom/controls.ts";
import { explain } from "../../ui/i18n.ts";
import { beforeStart } from "../battle/opening.ts";
import { usualSide } from "../battle/sides.ts";
import type { Table } from "../battle/table.ts";
import { openDialog } from "../dialog.ts";
import { readSample, readStock, SAMPLES } from "../files.ts";
import { notify } from "../notice.ts";
import { begin, FIRST_SAMPLE } from "../open.ts";
import { part } from "../templates.ts";
import { t } from "../words.ts";
import { Composer } from "./composer.ts";
import { type BattleChoice, choiceView } from "./samples.ts";

function showPage(root: HTMLElement, id: string): void {
  for (const tab of root.querySelectorAll<HTMLButtonElement>("[name=page]")) {
    tab.ariaPressed = String(tab.value === id);
    part(tab.value).hidden = tab.value !== id;
  }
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
  const { dialog, closed } = openDialog("new-battle", {
    battles: battles.map(choiceView),
    closedBook: table?.setting.openBook === false,
    unfinished: table?.canUndo && !table.verdict,
  });
  const start = ({ sample, file }: BattleChoice, side: string | null): void => {
    dialog.close();
    void begin(file, { sample, side, openBook: !part<HTMLInputElement>("closed-book").checked });
  };
  const composer = new Composer(part("own"), stock, (file) => start({ sample: null, file }, usualSide(file)));
  const root = part("choosing");
  root.addEventListener("click", (event) => {
    const button = closest(event, "button") as HTMLButtonElement | null;
    const battle = battles[Number(closest(event, "[data-battle]")?.dataset.battle)];
    if (event.detail > 1 || !button) return;
    if (button.name === "page") showPage(root, button.value);
    else if (battle) start(battle, button.name === "side" ? button.value : null);
  });
  await closed;
  composer.stop();
}
