import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Box, Point } from '../../documents/drawings/drawing.ts';
import { boxOf, middleOf, sizeOf } from '../../documents/drawings/entities.ts';
import { boxRound, cornersOf } from '../../tracing/floor/plane.ts';
import { Button } from '../parts/button.tsx';
import { type Camera, grown, type Size, toModel } from '../plan/camera.ts';
import { usePainting, useSize } from '../plan/use-canvas.ts';
import { t } from '../text/later-text.ts';
import { paint, type Scene } from './paint.ts';
import { marked } from './reports/report.ts';

const STEP = 1.6;
const KEY_PAN = 40;
const ARROWS: Record<string, Point> = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** Times the scale at which the whole drawing fits. A plan's limits are in mm, and a drawing's units are unknown. */
const [FARTHEST, CLOSEST] = [0.2, 1e6];

function fitting(box: Box, { width, height }: Size): Camera {
  const [x, y] = middleOf(box);
  const scale = 0.92 * Math.min(width / (box.east - box.west), height / (box.north - box.south));
  return { x, y, scale: Number.isFinite(scale) ? scale : 1 };
}

interface CanvasProps {
  name: string;
  scene: Scene;
  /** What to look at, if not the marks. */
  focus?: Box;
  /** With it, a drag draws a box and does not pan. A click gives a box of no size. */
  onBox?(box: Box): void;
}

/** The view goes to its focus whenever that changes. */
export function DrawingCanvas({ name, scene, focus: given, onBox }: CanvasProps): JSX.Element {
  const words = t().drawings;
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<Point>([0, 0]);
  const size = useSize(canvas);
  const [moved, setMoved] = useState<Camera>();
  const [dragged, setDragged] = useState<[Point, Point]>();
  const extent = useMemo(() => boxOf(scene.entities), [scene.entities]);
  const focus = useMemo(() => {
    if (given) return given;
    const box = boxOf(scene.marks.flatMap(({ entities }) => entities));
    return box && grown(box, Math.max(sizeOf(box) / 20, Math.min(sizeOf(box), sizeOf(extent ?? box) / 30)));
  }, [given ? JSON.stringify(given) : scene.marks, extent]);
  const [whole, close] = [extent, focus].map((box) => box && size && fitting(box, size));
  const camera = moved ?? close ?? whole;

  useLayoutEffect(() => setMoved(undefined), [focus, extent]);
  usePainting(
    canvas,
    camera,
    size,
    (painter) => {
      const context = canvas.current?.getContext('2d');
      const corners = dragged && cornersOf(boxRound(dragged));
      const frame = corners && {
        type: '',
        layer: '',
        box: boxRound(corners),
        paths: [[...corners, ...corners.slice(0, 1)]],
      };
      const marks = [...scene.marks, ...marked(frame ? [frame] : [], 0)];
      if (context) paint(context, painter.camera, painter.size, { ...scene, marks });
    },
    [scene.entities, scene.hidden, scene.marks, dragged],
  );

  /** From the latest camera, since several events may come between two renders. */
  function move(to: (from: Camera) => Camera): void {
    if (camera) setMoved((latest) => to(latest ?? camera));
  }
  function pointAt({ offsetX, offsetY }: PointerEvent): Point {
    return camera && size ? toModel([offsetX, offsetY], camera, size) : [0, 0];
  }
  function pan(right: number, down: number): void {
    move(({ x, y, scale }) => ({ x: x - right / scale, y: y + down / scale, scale }));
  }
  function zoom(factor: number, pixel?: Point): void {
    move((from) => {
      const [x, y] = pixel && size ? toModel(pixel, from, size) : [from.x, from.y];
      const fit = (whole ?? from).scale;
      const scale = Math.min(Math.max(from.scale * factor, fit * FARTHEST), fit * CLOSEST);
      return { x: x + ((from.x - x) * from.scale) / scale, y: y + ((from.y - y) * from.scale) / scale, scale };
    });
  }

  return (
    <div class="drawing-canvas">
      <canvas
        ref={canvas}
        class={onBox && 'boxing'}
        tabIndex={0}
        aria-label={words.canvas(name)}
        onWheel={(event) => {
          event.preventDefault();
          zoom(Math.exp(-event.deltaY / (event.deltaMode ? 16 : 500)), [event.offsetX, event.offsetY]);
        }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = [event.clientX, event.clientY];
          if (onBox) setDragged([pointAt(event), pointAt(event)]);
        }}
        onPointerUp={(event) => {
          if (dragged) onBox?.(boxRound([dragged[0], pointAt(event)]));
          setDragged(undefined);
        }}
        onPointerMove={(event) => {
          if (!event.isPrimary || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
          if (dragged) return setDragged([dragged[0], pointAt(event)]);
          pan(event.clientX - press.current[0], event.clientY - press.current[1]);
          press.current = [event.clientX, event.clientY];
        }}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (arrow) pan(arrow[0] * KEY_PAN, arrow[1] * KEY_PAN);
          else if (['+', '=', '-'].includes(event.key) && !event.ctrlKey) zoom(event.key === '-' ? 1 / STEP : STEP);
          else return;
          event.preventDefault();
        }}
      />
      {!extent && <p class="muted">{words.nothingDrawn}</p>}
      <div class="drawing-zoom">
        <Button look="quiet" icon="plus" hint={words.zoomIn} onClick={() => zoom(STEP)} />
        <Button look="quiet" icon="minus" hint={words.zoomOut} onClick={() => zoom(1 / STEP)} />
        <Button look="quiet" icon="fit" hint={words.fit} onClick={() => setMoved(whole)} />
      </div>
    </div>
  );
}
