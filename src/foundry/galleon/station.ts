import { NO_PICKS, pick, type Picks } from "../../rulesets/galleon/views/selection.ts";
import type { Click } from "../../ui/clicks.ts";
import type { Controls } from "../../ui/dom/controls.ts";
import { actorAt, isGalleon } from "../store/actors.ts";
import { editsSaved } from "../store/edit.ts";

/** A galleon's panel, its forms and the editing of its plan are fetched when first wanted. */
export function loadGalleonUi(): Promise<typeof import("./lazy.ts")> {
  return import("./lazy.ts");
}

/** One user's place at a galleon's panel, on the galleon's sheet or on a crew member's. */
export class GalleonStation implements Controls {
  readonly #shipId: () => string;
  readonly #redraw: () => void;
  picks: Picks = NO_PICKS;

  constructor(shipId: () => string, redraw: () => void) {
    this.#shipId = shipId;
    this.#redraw = redraw;
  }

  order(click: Click): void {
    const shipId = this.#shipId();
    if (isGalleon(actorAt(shipId)))
      void Promise.all([loadGalleonUi(), editsSaved()]).then(([{ giveGalleonOrder }]) =>
        giveGalleonOrder(shipId, click),
      );
  }

  select(name: string, value: string): void {
    if (!isGalleon(actorAt(this.#shipId()))) return;
    this.picks = pick(this.picks, name, value);
    this.#redraw();
  }
}
