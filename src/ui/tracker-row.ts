// The one line that a closed row of the tracker shows, and which rows are open.
import { uniqBy } from "es-toolkit";
import type { StandingView } from "./autopilot.ts";
import { joined } from "./i18n.ts";
import type { Glance, Sign } from "./ruleset-views.ts";
import type { SideView } from "./sides.ts";

/** More would leave no room for the ship's name. */
const MOST_SIGNS = 3;

/** The model of `sheets/tracker-row.hbs`. */
export interface RowLine extends Omit<Glance, "waitsForViewer"> {
  side: SideView | undefined;
  /** Stands for the signs that do not fit. */
  more: { count: number; text: string } | null;
}

/** Signs that look alike, such as two fires, become one that has the words of both. */
function merged(signs: readonly Sign[]): Sign[] {
  const look = ({ img, icon }: Sign): string | undefined => img ?? icon;
  return uniqBy(signs, look).map((sign) => ({
    ...sign,
    text: joined(signs.map((other) => look(other) === look(sign) && other.text)),
  }));
}

/** A vessel that is out of the battle says only why. */
export function rowLine({ state, reading, percent, signs }: Glance, standing: StandingView | null): RowLine {
  const { side, out = false, tag = "" } = standing ?? {};
  if (out) return { side, state: "wrecked", reading: tag || reading, percent: null, signs: [], more: null };
  const all = merged([...(tag ? [{ icon: "heart-crack", text: tag }] : []), ...signs]);
  const shown = all.slice(0, all.length > MOST_SIGNS ? MOST_SIGNS - 1 : MOST_SIGNS);
  const rest = all.slice(shown.length).map(({ text }) => text);
  const more = rest.length > 0 ? { count: rest.length, text: joined(rest) } : null;
  return { side, state, reading, percent, signs: shown, more };
}

/** Which rows one user has open. A row that is `due` opens by itself, and any row can be opened or closed by hand. */
export class OpenRows {
  readonly #byHand = new Map<string, boolean>();
  readonly #due = new Map<string, boolean>();

  /** Closing a row by hand holds only while it stays due, so that it opens again for its next turn. */
  isOpen(id: string, due: boolean): boolean {
    if (due !== this.#due.get(id) && this.#byHand.get(id) === false) this.#byHand.delete(id);
    this.#due.set(id, due);
    return this.#byHand.get(id) ?? due;
  }

  /** Gives whether the row is now open. */
  toggle(id: string): boolean {
    const due = this.#due.get(id) ?? false;
    const open = !this.isOpen(id, due);
    if (open === due) this.#byHand.delete(id);
    else this.#byHand.set(id, open);
    return open;
  }
}
