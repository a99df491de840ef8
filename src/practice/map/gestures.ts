// Turns dragging, pinching, the wheel and the arrow keys into moves of the camera.
import { lengthOf } from "../../ui/map-layout.ts";
import type { Point } from "./geometry.ts";

/** A press that moves fewer pixels than this is a click. */
const DRAG_PIXELS = 6;
const KEY_PIXELS = 80;
/** The zoom doubles with this many pixels of the wheel. A wheel that counts in lines gives about a sixteenth as many. */
const WHEEL_PIXELS = { doubling: 400, line: 16 };

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: KEY_PIXELS, y: 0 },
  ArrowRight: { x: -KEY_PIXELS, y: 0 },
  ArrowUp: { x: 0, y: KEY_PIXELS },
  ArrowDown: { x: 0, y: -KEY_PIXELS },
};

/** Points are in pixels, from the middle of the element. */
export interface Gestures {
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
  click(event: MouseEvent): void;
}

export function bindGestures(element: HTMLElement, gestures: Gestures): void {
  const pressed = new Map<number, Point>();
  let dragged = false;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pressed.clear();
    if (event.button === 2) return;
    dragged = pressed.size > 0;
    pressed.set(event.pointerId, pointOf(event));
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from || event.buttons === 0 || (!dragged && lengthOf(from, to) < DRAG_PIXELS)) return;
    dragged = true;
    element.setPointerCapture(event.pointerId);
    const [, other] = [...pressed].find(([id]) => id !== event.pointerId) ?? [];
    pressed.set(event.pointerId, to);
    if (other) gestures.zoom(lengthOf(to, other) / Math.max(1, lengthOf(from, other)), other);
    else gestures.pan({ x: to.x - from.x, y: to.y - from.y });
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    window.addEventListener(type, ({ pointerId }) => pressed.delete(pointerId));
  element.addEventListener("click", (event) => dragged || gestures.click(event));
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS.line);
      gestures.zoom(2 ** (-pixels / WHEEL_PIXELS.doubling), pointOf(event));
    },
    { passive: false },
  );
  element.addEventListener("keydown", (event) => {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    gestures.pan(by);
  });
}
