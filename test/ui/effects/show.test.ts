import { describe, expect, test } from "vitest";
import { MISSILES } from "../../../src/ui/effects/missiles.ts";
import { Show } from "../../../src/ui/effects/show.ts";
import { timelineOf } from "../../../src/ui/effects/timeline.ts";
import { t } from "../../rulesets/galleon/fleet.ts";
import { duel } from "../../support/duel.ts";
import { frameOf, framesOf, HEX, place, playing, shown, SOUTH } from "./stage.ts";

function shot(missile = "bolt", hit = true) {
  const attack = { kind: "attack", missile, from: "wasp", to: "squid" };
  return timelineOf(t, [attack, { kind: "result", hit }]);
}

const fromSquid = ({ x, y }) => Math.hypot(x, y - 3 * HEX);

test.each(Object.keys(MISSILES))(
  "a %s is drawn on its way, even within one hex, and leaves nothing",
  (missile) => {
    for (const hit of [true, false])
      for (const squid of [place(0, 3 * HEX), place(0, 0)]) {
        const timeline = shot(missile, hit);
        const frames = framesOf(timeline, { places: { squid } });
        const figures = frames.flat().flatMap(({ shape, text, ...rest }) => Object.values(rest));
        expect([frames[8].length > 0, figures.every(Number.isFinite)]).toEqual([true, true]);
        expect(frameOf(playing(timeline), timeline.lasts)).toEqual([]);
      }
  },
);

test("a hit ends on its target, and a miss passes clear of it and flies on", () => {
  const pathOf = (hit) =>
    framesOf(shot("bolt", hit)).flatMap((frame) => frame.filter(({ shape }) => shape === "bolt"));
  const [hit, miss] = [pathOf(true), pathOf(false)];
  expect(fromSquid(hit.at(-1))).toBeLessThan(HEX / 2);
  expect(Math.min(...miss.map(fromSquid))).toBeGreaterThan(HEX / 2);
  expect(miss.at(-1).y).toBeGreaterThan(4 * HEX);
});

test("nothing is drawn from, or on, a ship that is out of sight", () => {
  const shapes = (places) => framesOf(shot(), { places }).flatMap((frame) => frame.map(({ shape }) => shape));
  expect(shapes({ wasp: null })).not.toContain("bolt");
  expect(shapes({ squid: null })).toEqual([]);
});

test("kept still, a shot is a line and its words, which only fade", () => {
  const drawn = framesOf(shot("flame", false), { still: true }).flat();
  const kinds = new Set(drawn.map(({ alpha, ...rest }) => JSON.stringify(rest)));
  expect([...kinds].map((kind) => JSON.parse(kind))).toMatchObject([{ shape: "bar" }, { text: "Miss" }]);
  expect(
    framesOf(shot("rocket"), { still: true })
      .flat()
      .filter(({ shape }) => shape !== "bar"),
  ).toEqual([]);
});

describe("courses", () => {
  /** South one hex, a turn to port, and one hex to the south-east. */
  const sailed = () =>
    shown(duel({ speed: 2 }).play({ type: "steer", ship: "wasp", steps: ["ahead", "port", "ahead"] }).events);
  const end = place(HEX * Math.sin(Math.PI / 3), 1.5 * HEX, SOUTH - Math.PI / 3);
  const arrivals = { places: new Map([["wasp", end]]), hex: HEX };
  const placeAt = (show, time) => (show.advance(time), show.places().get("wasp"));

  test("a ship starts where it was, and goes by the corner that it turned", () => {
    const timeline = sailed();
    const show = playing(timeline, arrivals);
    const [start, middle] = [0, timeline.lasts / 2].map((time) => placeAt(show, time));
    expect([start.x, start.y, start.angle].map((figure) => Math.round(100 * figure) + 0)).toEqual([
      0, 0, 157,
    ]);
    expect(Math.hypot(middle.x, middle.y - HEX)).toBeLessThan(HEX / 10);
    expect(placeAt(show, timeline.lasts)).toBeUndefined();
  });

  test("it waits at its start for the turn before, which waits for its dice, and a skip ends both", () => {
    const show = new Show();
    const [first, second] = [show.add(shot()), show.add(sailed(), arrivals)];
    second(0);
    expect([frameOf(show, 5000), placeAt(show, 5000).y]).toEqual([[], expect.closeTo(0)]);
    first(5000);
    expect([show.advance(5000), placeAt(show, 5300).y]).toEqual([["bolt"], expect.closeTo(0)]);
    expect(placeAt(show, 5800).y).toBeGreaterThan(HEX / 4);
    show.skip();
    expect([placeAt(show, 5810), show.isPlaying]).toEqual([undefined, false]);
  });
});

test("a tab that was in the background plays nothing late", () => {
  const show = new Show();
  for (let turn = 0; turn < 5; turn++) show.add(shot())(600 * turn);
  expect([show.advance(60_000), show.isPlaying]).toEqual([[], false]);
});

test("a timeline that is called off holds up no other", () => {
  const show = new Show();
  const [first, second] = [show.add(shot("stone")), show.add(shot())];
  first(null);
  second(0);
  expect(show.advance(0)).toEqual(["bolt"]);
});

test("a ship smokes from when the blow lands, and holds still if asked", () => {
  const attack = { kind: "attack", missile: "blades", from: "wasp", to: "squid" };
  const show = playing(
    timelineOf(t, [attack, { kind: "amount", on: { ship: "squid" }, tone: "hull", amount: 9 }]),
  );
  show.setWear(
    new Map([
      ["squid", { state: "battered", burning: true }],
      ["wasp", { state: "scarred", burning: false }],
    ]),
  );
  const smoke = (time, still) => frameOf(show, time, { still }).filter(({ shape }) => shape === "smoke");
  expect(smoke(100)).toEqual([]);
  expect(smoke(5000).length).toBeGreaterThan(5);
  expect(Math.max(...smoke(5000).map(fromSquid))).toBeLessThan(2 * HEX);
  expect(smoke(5000)).not.toEqual(smoke(5300));
  expect(smoke(6000, true)).toEqual(smoke(6300, true));
});
