// Plays the effects of each new entry over the map or the plans, and keeps the player's choice of motion and sound.
import { vesselsOf } from "../engine/context.ts";
import type { Played } from "../referee/local-battle.ts";
import { CARDS, viewsOf } from "../rulesets/index.ts";
import { drawOver, drawOverPlans, removeOverlay } from "../ui/dom/effect-overlay.ts";
import { Show } from "../ui/effects/show.ts";
import { SOUND_VOLUME, soundPath } from "../ui/effects/sounds.ts";
import { timelineOf } from "../ui/effects/timeline.ts";
import type { Table } from "./battle/table.ts";
import { onMapMoved } from "./map/map.ts";
import { arrivalsIn, isGliding, mapStage, showShipsAt } from "./map/places.ts";
import { isTurnedOff, turnOff } from "./storage.ts";
import { part } from "./templates.ts";
import { readerOf } from "./views/entry.ts";
import { t } from "./words.ts";

/** Smoke drifts slowly, so between timelines it is drawn less often. */
const SMOKE_MS = 50;

const show = new Show();
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const wanted = { motion: !isTurnedOff("motion"), sound: !isTurnedOff("sound") };

/** The table whose entries have been shown, and how many. */
let seen: { table: Table; count: number } | undefined;
let request = 0;
let timer: number | undefined;

function draw(): void {
  const still = prefersStill.matches;
  const chart = part("map").parentElement as HTMLElement;
  const hasMap = !document.body.classList.contains("no-map");
  part("map").classList.toggle("playing", wanted.motion && show.isPlaying);
  showShipsAt(show.places());
  if (!wanted.motion || !(show.isPlaying || (hasMap && show.hasWear))) return removeOverlay(chart);
  if (!hasMap) return drawOverPlans(chart, (stage) => show.draw(stage, still));
  const { toScreen, ...map } = mapStage();
  drawOver(chart, toScreen, (brush) => {
    show.drawWear({ brush, ...map }, still);
    show.draw({ brush, ...map }, still);
  });
}

function frame(): void {
  cancelAnimationFrame(request);
  clearTimeout(timer);
  for (const name of show.advance(performance.now())) {
    // A browser refuses to play anything before the player's first click.
    if (wanted.sound)
      Object.assign(new Audio(soundPath(name)), { volume: SOUND_VOLUME })
        .play()
        .catch(() => undefined);
  }
  draw();
  if (show.isPlaying || (show.hasWear && isGliding())) request = requestAnimationFrame(frame);
  else if (show.hasWear && wanted.motion && !prefersStill.matches) timer = window.setTimeout(frame, SMOKE_MS);
}

function queue(table: Table, played: Played): void {
  const isFlown = played.command.type === "autopilot";
  if (played.undoes || (!isFlown && show.isSailing)) show.skip();
  const cues = CARDS.cues(readerOf(table, played), played.events).filter(
    ({ kind }) => isFlown || kind !== "sail",
  );
  const sails = wanted.motion && !prefersStill.matches;
  show.add(timelineOf(t, cues), sails ? arrivalsIn(played.battle) : undefined)(performance.now());
}

/** Shows what has happened on the table since the last call. A battle that has just been opened shows only its wear. */
export function showEffects(table: Table): void {
  const { entries, context } = table.local;
  if (seen?.table !== table) show.skip();
  else for (const played of entries.slice(seen.count)) queue(table, played);
  seen = { table, count: entries.length };
  const { wear } = viewsOf(context.rules);
  show.setWear(new Map(Object.values(vesselsOf(context)).map((vessel) => [vessel.id, wear(vessel)])));
  frame();
}

export function switchEffect(name: keyof typeof wanted): void {
  wanted[name] = !wanted[name];
  turnOff(name, !wanted[name]);
  part(name).ariaPressed = String(wanted[name]);
  if (name === "motion") show.skip();
  frame();
}

export function listenForEffects(): void {
  for (const name of ["motion", "sound"] as const) part(name).ariaPressed = String(wanted[name]);
  onMapMoved(() => void (show.hasWear && requestAnimationFrame(frame)));
  part("plans").addEventListener("click", () => show.skip());
}

/** Skips to the end of the courses that are being sailed. Gives whether there were any. */
export function skipAhead(): boolean {
  const wasSailing = show.places().size > 0;
  show.skip();
  frame();
  return wasSailing;
}
