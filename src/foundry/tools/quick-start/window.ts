import { uniq } from "es-toolkit";
import type { BattleFile } from "../../../engine/battle-file.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { explain, joined } from "../../../ui/i18n.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { dataOf, openDocument } from "../../sheets/actor-sheet.ts";
import type { Context } from "../../sheets/base/foundry-classes.ts";
import { fetchSample, SAMPLES } from "../build-info.ts";
import { reasonOf } from "../failure.ts";
import { toolPart, ToolWindow } from "../window.ts";
import { houseRulesOf, sampleVessels, withTokenSides } from "./sample-ids.ts";
import { setUpSample } from "./sample-setup.ts";
import { showSample } from "./show-sample.ts";

function sampleRow(
  slug: string,
  file: BattleFile,
): Record<"slug" | "name" | "detail", string> & { pictures: string[] } {
  const vessels = sampleVessels(file);
  const sides = uniq(vessels.map(({ side }) => side)).map((side) =>
    game.i18n.getListFormatter().format(vessels.filter((one) => one.side === side).map(({ name }) => name)),
  );
  return {
    slug,
    name: file.name,
    pictures: vessels.map(({ img }) => img),
    detail: joined([
      t(`Ruleset.${file.ruleset}`),
      sides.join(t("QuickStart.against")),
      houseRulesOf(file).length > 0 && t("QuickStart.needs"),
    ]),
  };
}

type Guide = { uuid: string; name: string; sort?: number };

function guides(): Guide[] {
  const index = game.packs.get(host.packId("guide"))?.index.contents ?? [];
  return (index as Guide[]).toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
}

export class QuickStart extends ToolWindow {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 600 },
    actions: {
      begin(this: QuickStart, _event: Event, button: HTMLElement): Promise<void> {
        return this.work(() => this.#begin(dataOf(button, "sample")));
      },
      read: openDocument,
    },
  };

  static override PARTS = { body: toolPart("quick-start") };

  readonly #samples = Promise.all(
    SAMPLES.map((slug) =>
      fetchSample(slug).then(
        (file) => sampleRow(slug, file),
        (error: unknown) => ({ problem: reasonOf(error) }),
      ),
    ),
  );
  #problem = "";

  async #begin(slug: string): Promise<void> {
    const world = await setUpSample(withTokenSides(await fetchSample(slug)), { followsWorld: true });
    if (isRefusal(world)) {
      this.#problem = t("QuickStart.failed", { reason: explain(t, world) });
      return;
    }
    await this.close();
    await showSample(world);
  }

  protected override async _prepareContext(): Promise<Context> {
    return { samples: await this.#samples, guides: guides(), busy: this.busy, problem: this.#problem };
  }
}
