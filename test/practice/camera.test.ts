import { expect, test } from "vitest";
import { fitted, panned, shows, zoomed } from "../../src/practice/map/camera.ts";
import { centreOf, frameAround } from "../../src/practice/map/geometry.ts";

const WINDOW = { width: 600, height: 500 };

test.each([0, 3, 60, 5000])("ships that are %i hexes apart are both fitted in the window", (apart) => {
  const hexes = [
    { q: 0, r: 0 },
    { q: apart, r: -apart },
  ];
  const camera = fitted(frameAround(hexes, null), WINDOW);
  expect(hexes.map((hex) => shows(camera, WINDOW, centreOf(hex), 1))).toEqual([true, true]);
});

test("the point under the pointer stays there through a zoom, and follows a drag", () => {
  // At half scale, 100 pixels right of the middle is 200 units right of it.
  const camera = { x: 1000, y: 0, scale: 0.5 };
  expect(zoomed(camera, 2, { x: 100, y: 0 })).toEqual({ x: 1100, y: 0, scale: 1 });
  expect(panned(camera, { x: 100, y: -50 })).toEqual({ x: 800, y: 100, scale: 0.5 });
});

test("zooming out never zooms in, however far out the camera was fitted", () => {
  expect(zoomed({ x: 0, y: 0, scale: 0.001 }, 0.5, { x: 0, y: 0 }).scale).toBe(0.001);
});
