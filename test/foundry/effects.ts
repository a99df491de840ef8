import type { Seat } from "../double/seat.ts";

/** Gives a tab a clock that only `playOn` moves, and has it note the events of each `wildspace.shown`. */
export async function watchEffects(seat: Seat) {
  await seat.page.keyboard.press("Shift");
  await seat.run(`
    globalThis.clock = performance.now() + 60_000;
    performance.now = () => clock;
    canvas.app.ticker.update();
    globalThis.shown = [];
    Hooks.on("wildspace.shown", (events) => shown.push(events));`);
}

export interface Played {
  words: string[];
  sounds: string[];
  /** The most in any one frame. */
  sprites: number;
  /** Whether anything is still on the canvas. */
  left: boolean;
}

/** Draws frames for so many milliseconds, and tells what was seen and heard. */
export function playOn(seat: Seat, milliseconds = 4000) {
  return seat.run<Played>(`
    const layer = () => canvas.interface.getChildByName("wildspace-effects");
    const words = new Set();
    let sprites = 0;
    for (const end = clock + ${milliseconds}; clock < end; ) {
      clock += 50;
      canvas.app.ticker.update();
      const drawn = (layer()?.children ?? []).flatMap(({ children }) => children).filter(({ visible }) => visible);
      for (const { text } of drawn) if (text) words.add(text);
      sprites = Math.max(sprites, drawn.filter(({ text }) => !text).length);
    }
    await new Promise((resolve) => setTimeout(resolve));
    const sounds = double.played.splice(0).map(({ src, channel }) => channel + " " + src.split("/").at(-1));
    return { words: [...words], sounds, sprites, left: !!layer() };`);
}

export const NOTHING: Played = { words: [], sounds: [], sprites: 0, left: false };

export function shownTo(seat: Seat) {
  // oxlint-disable-next-line typescript/no-explicit-any -- tests read events freely
  return seat.run<any[][]>("return shown.splice(0)");
}
