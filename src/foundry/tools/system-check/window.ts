import { counted } from "../../../ui/i18n.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import type { Context } from "../../sheets/base/foundry-classes.ts";
import { toolPart, ToolWindow } from "../window.ts";
import { type CheckResult, runCheck } from "./check.ts";
import { allChecks } from "./checks.ts";

const ICONS = { passed: "fa-circle-check", failed: "fa-circle-xmark", skipped: "fa-circle-minus" };

function verdictOn(results: readonly CheckResult[]): string {
  const count = (wanted: CheckResult["verdict"]): number =>
    results.filter(({ verdict }) => verdict === wanted).length;
  if (count("failed") > 0) return counted(t, "SystemCheck.failures", count("failed"));
  return t(count("skipped") > 0 ? "SystemCheck.passedSome" : "SystemCheck.passedAll");
}

function reportOf(results: readonly CheckResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("SystemCheck.setting", {
      system: host.manifest.version,
      foundry: game.version,
      browser: navigator.userAgent,
      modules: modules.join(", ") || t("SystemCheck.noModules"),
    }),
    ...results.map(({ name, verdict, detail }) =>
      t("SystemCheck.line", { verdict: t(`SystemCheck.Verdict.${verdict}`), name, detail }),
    ),
    verdictOn(results),
  ].join("\n");
}

export class SystemCheck extends ToolWindow {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 620, height: 640 },
    actions: {
      run(this: SystemCheck): Promise<void> {
        return this.work(() => this.#run());
      },
      async copy(this: SystemCheck): Promise<void> {
        await game.clipboard.copyPlainText(reportOf(this.#results));
        ui.notifications?.info(t("SystemCheck.copied"));
      },
    },
  };

  static override PARTS = { body: toolPart("system-check", ".ws-scroll") };

  #results: CheckResult[] = [];

  /** It runs to its end even if the window is closed, since the last trial is the cleaning up. */
  async #run(): Promise<void> {
    this.#results = [];
    for (const check of await allChecks()) {
      this.#results.push(await runCheck(check));
      await this.render();
    }
  }

  protected override _prepareContext(): Promise<Context> {
    const results = this.#results;
    const done = !this.busy && results.length > 0;
    return Promise.resolve({
      findings: results.map((result) => ({ ...result, icon: ICONS[result.verdict] })),
      busy: this.busy,
      verdict: done && verdictOn(results),
      report: done && reportOf(results),
    });
  }
}
