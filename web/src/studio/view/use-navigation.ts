import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { boxAround, type Camera, fitted, grown, type Size, toModel, visibleBox, zoomed } from '../../ui/plan/camera.ts';
import type { PlanPoint } from '../../words/measure.ts';
import type { Sheet } from './workspace.ts';

const EMPTY_SITE = { west: -5000, south: -5000, east: 25_000, north: 20_000 };
/** Room for the grids' bubbles and the controls that float over the plan, in pixels. */
const MARGIN = 56;
const SMALL_MARGIN = 24;
/** A press that moves less than this many pixels is a click. */
const SLACK = 4;
const PIXELS_PER_LINE = 32;

export interface Navigation {
  camera: Camera | undefined;
  fit(): void;
  zoom(factor: number, about?: PlanPoint): void;
  pan(right: number, down: number): void;
  pointOf(event: MouseEvent): PlanPoint | undefined;
  /** Whether the press that has just ended moved the plan. */
  wasDragged(): boolean;
  onWheel(event: WheelEvent): void;
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
}

/** The view fits the building, whatever the window's size, until the user or a tool moves it. */
export function useNavigation(sheet: Sheet | undefined, size: Size | undefined): Navigation {
  const [moved, setMoved] = useState<Camera>();
  const press = useRef({ left: 0, top: 0, isDrag: false });
  const extent = useMemo(() => boxAround(sheet?.drawing ?? []) ?? EMPTY_SITE, [sheet?.drawing]);
  const margin = size && Math.min(size.width, size.height) > 400 ? MARGIN : SMALL_MARGIN;
  const whole = size && fitted(extent, size, margin);
  const camera = moved ?? whole;

  useLayoutEffect(() => setMoved(undefined), [sheet?.document.token]);
  useLayoutEffect(() => {
    if (!sheet?.focus || !camera || !size || !whole) return;
    const { box, isClose } = sheet.focus;
    const seen = visibleBox(camera, size);
    const isSeen = seen.west <= box.west && box.east <= seen.east && seen.south <= box.south && box.north <= seen.north;
    if (isSeen && !isClose) return;
    const close = fitted(grown(box, 4000), size, margin);
    setMoved(isClose && close.scale < whole.scale * 1.3 ? undefined : close);
  }, [sheet?.focus]);

  /** From the latest camera, since several events may come between two renders. */
  function move(to: (from: Camera) => Camera): void {
    if (camera) setMoved((latest) => to(latest ?? camera));
  }

  const navigation: Navigation = {
    camera,
    fit: () => setMoved(undefined),
    zoom: (factor, about) => move((from) => zoomed(from, factor, about ?? [from.x, from.y])),
    pan: (right, down) => move(({ x, y, scale }) => ({ x: x - right / scale, y: y + down / scale, scale })),
    pointOf: (event) => camera && size && toModel([event.offsetX, event.offsetY], camera, size),
    wasDragged: () => press.current.isDrag,
    onWheel(event) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      navigation.zoom(Math.exp(-pixels / 500), navigation.pointOf(event));
    },
    onPointerDown(event) {
      if (!event.isPrimary || event.button > 1) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { left: event.clientX, top: event.clientY, isDrag: false };
    },
    onPointerMove(event) {
      if (!event.isPrimary || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
      const [right, down] = [event.clientX - press.current.left, event.clientY - press.current.top];
      if (!press.current.isDrag && Math.hypot(right, down) < SLACK) return;
      press.current = { left: event.clientX, top: event.clientY, isDrag: true };
      navigation.pan(right, down);
    },
  };
  return navigation;
}
