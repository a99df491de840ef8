import type { BattleFile } from "../../battle/file.ts";
import { joined } from "../../views/words.ts";
import { dataOf } from "../applications/actor-sheet.ts";
import type { Context } from "../applications/mixins.ts";
import { SYSTEM_ID } from "../settings.ts";
import { say } from "../words.ts";
import { vesselsOf } from "./cast.ts";
import { reasonOf } from "./failure.ts";
import { inPacks } from "./holdings.ts";
import { produce, type Production } from "./production.ts";
import { Props } from "./props.ts";
import { fetchSample, SAMPLES } from "./shipped.ts";
import { yardPart, YardWindow } from "./window.ts";

/** Clear of the scene controls, and of the ships in the middle of the screen. */
const SHEET_PLACE = { left: 110, top: 50 };

function billOf(slug: string, file: BattleFile): object {
  const vessels = vesselsOf(file);
  const sides = [...new Set(vessels.map(({ side }) => side))].map((side) =>
    game.i18n.getListFormatter().format(vessels.filter((one) => one.side === side).map(({ name }) => name)),
  );
  return {
    slug,
    name: file.name,
    pictures: vessels.map(({ img }) => img),
    detail: joined([say(`Ruleset.${file.ruleset}`), sides.join(say("QuickStart.against"))]),
  };
}

function guides(): object[] {
  const index = game.packs.get(`${SYSTEM_ID}.guide`)?.index.contents ?? [];
  return (index as { sort?: number }[]).toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
}

/** The id of the scene with which Foundry greets a new world. */
const WELCOME_SCENE = "NUEDEFAULTSCENE0";

/** The welcome scene does not count, unless the GM has put tokens on it. */
function isSceneInPlay(): boolean {
  const { active } = game.scenes;
  return !!active && (active.id !== WELCOME_SCENE || active.tokens.size > 0);
}

/** Players who are playing on another scene are left there. */
async function raiseCurtain({ scene, combat }: Production): Promise<void> {
  if (isSceneInPlay()) await scene.view();
  else await scene.activate();
  await combat.activate();
  ui.combat?.activate();
  // Galleons begin by declaring, with no ship active.
  await (combat.combatant ?? combat.combatants.contents[0])?.actor?.sheet?.render({
    force: true,
    position: SHEET_PLACE,
  } as never);
}

export class QuickStart extends YardWindow {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 600 },
    actions: {
      begin(this: QuickStart, _event: Event, button: HTMLElement): Promise<void> {
        return this.work(() => this.#begin(dataOf(button, "sample")));
      },
      async read(_event: Event, button: HTMLElement): Promise<void> {
        const entry = await foundry.utils.fromUuid(dataOf(button, "uuid") as never);
        await (entry as JournalEntry.Implementation | null)?.sheet?.render(true);
      },
    },
  };

  static override PARTS = { body: yardPart("quick-start") };

  readonly #bills = Promise.all(
    SAMPLES.map((slug) =>
      fetchSample(slug).then(
        (file) => billOf(slug, file),
        (error: unknown) => ({ problem: reasonOf(error) }),
      ),
    ),
  );
  #problem = "";

  async #begin(slug: string): Promise<void> {
    const props = new Props();
    let production: Production;
    try {
      const { documents: stock } = await inPacks();
      production = await produce(await fetchSample(slug), { props, navigation: true, linked: true, stock });
    } catch (error) {
      this.#problem = say("QuickStart.failed", { reason: reasonOf(error) });
      return props.strike();
    }
    await this.close();
    await raiseCurtain(production);
  }

  protected override async _prepareContext(): Promise<Context> {
    return { samples: await this.#bills, guides: guides(), busy: this.busy, problem: this.#problem };
  }
}
