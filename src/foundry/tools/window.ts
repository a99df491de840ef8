import { template } from "../i18n.ts";
import type { Part } from "../sheets/base/foundry-classes.ts";
import { HandlebarsApplication } from "../sheets/base/mixins.ts";

export function toolPart(name: string, ...scrollable: string[]): Part {
  return { template: template(`tools/${name}`), scrollable };
}

export abstract class ToolWindow extends HandlebarsApplication {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wildspace", "ws-sheet", "ws-yard"],
    window: { resizable: true },
  };

  protected busy = false;

  /** One job at a time, so that a double click makes nothing twice. */
  protected async work(job: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await this.render();
      await job();
    } finally {
      this.busy = false;
      await this.render();
    }
  }
}
