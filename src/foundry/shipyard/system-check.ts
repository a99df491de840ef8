import { counted } from "../../views/words.ts";
import type { Context } from "../applications/mixins.ts";
import { say } from "../words.ts";
import { type Finding, findingOf } from "./check/trial.ts";
import { everyTrial } from "./check/trials.ts";
import { yardPart, YardWindow } from "./window.ts";

const ICONS = { passed: "fa-circle-check", failed: "fa-circle-xmark", skipped: "fa-circle-minus" };

function verdictOn(findings: readonly Finding[]): string {
  const count = (wanted: Finding["verdict"]): number =>
    findings.filter(({ verdict }) => verdict === wanted).length;
  if (count("failed") > 0) return counted(say, "SystemCheck.failures", count("failed"));
  return say(count("skipped") > 0 ? "SystemCheck.passedSome" : "SystemCheck.passedAll");
}

function reportOf(findings: readonly Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    say("SystemCheck.setting", {
      system: game.system.version,
      foundry: game.version,
      browser: navigator.userAgent,
      modules: modules.join(", ") || say("SystemCheck.noModules"),
    }),
    ...findings.map(({ name, verdict, detail }) =>
      say("SystemCheck.line", { verdict: say(`SystemCheck.Verdict.${verdict}`), name, detail }),
    ),
    verdictOn(findings),
  ].join("\n");
}

export class SystemCheck extends YardWindow {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 620, height: 640 },
    actions: {
      run(this: SystemCheck): Promise<void> {
        return this.work(() => this.#run());
      },
      async copy(this: SystemCheck): Promise<void> {
        await game.clipboard.copyPlainText(reportOf(this.#findings));
        ui.notifications?.info(say("SystemCheck.copied"));
      },
    },
  };

  static override PARTS = { body: yardPart("system-check", ".ws-scroll") };

  #findings: Finding[] = [];

  /** It runs to its end even if the window is closed, since the last trial is the cleaning up. */
  async #run(): Promise<void> {
    this.#findings = [];
    for (const trial of await everyTrial()) {
      this.#findings.push(await findingOf(trial));
      await this.render();
    }
  }

  protected override _prepareContext(): Promise<Context> {
    const findings = this.#findings;
    const done = !this.busy && findings.length > 0;
    return Promise.resolve({
      findings: findings.map((finding) => ({ ...finding, icon: ICONS[finding.verdict] })),
      busy: this.busy,
      verdict: done && verdictOn(findings),
      report: done && reportOf(findings),
    });
  }
}
