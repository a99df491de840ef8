import { reseat } from "../crew/posts.ts";
import { seatDropped } from "../crew/seating.ts";
import { downloadOrWarn } from "../download.ts";
import { host } from "../host.ts";
import { setting } from "../settings.ts";
import { actorAt, type VesselActor } from "../store/actors.ts";
import { queued } from "../store/edit.ts";
import { knowsActor, viewerFor } from "../store/read.ts";
import { dataOf, WildspaceActorSheet } from "./actor-sheet.ts";
import type { Context } from "./base/foundry-classes.ts";

/** What the sheets of every kind of vessel share. */
export abstract class VesselSheet extends WildspaceActorSheet<VesselActor> {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      figures(_event: Event, button: HTMLElement): void {
        const person = actorAt(dataOf(button, "uuid"));
        if (person) host.crew.openPost?.(person, "figures");
      },
      /** Puts someone ashore, or forgets someone who is missing. */
      unseat(this: VesselSheet, _event: Event, button: HTMLElement): Promise<void> {
        const personId = dataOf(button, "uuid");
        return queued(() => reseat(this.document, personId, null));
      },
    },
  };

  protected shipId(): string {
    return this.document.uuid;
  }

  /** A vessel in a compendium has no panel, and opens on its page of the browser instead. */
  protected async bridgeContext(): Promise<Context> {
    const panel = this.panel.view();
    if (panel) return { panel };
    const browser = await downloadOrWarn(() => import("../tools/browser/documents.ts"));
    return { page: await browser?.readPageOf(this.document, setting("ruleset")) };
  }

  protected isStranger(): boolean {
    return (
      !this.document.testUserPermission(game.user, "OBSERVER") &&
      !knowsActor(viewerFor(game.user), this.document)
    );
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<void> {
    const post = dataOf(event.target as HTMLElement, "post") || "deck";
    await seatDropped(this.document, actor, post);
  }
}
