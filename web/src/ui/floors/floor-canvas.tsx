import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Box, Entity, Point } from '../../documents/drawings/drawing.ts';
import { boxOfPoints } from '../../documents/drawings/entities.ts';
import { MM_PER_UNIT, type Unit } from '../../documents/drawings/units.ts';
import { type Floor, type Piece, shapeOf } from '../../tracing/floor/floor.ts';
import { times } from '../../tracing/floor/plane.ts';
import { DrawingCanvas } from '../drawings/drawing-canvas.tsx';
import type { Mark, Tint } from '../drawings/reports/report.ts';
import type { FloorJob } from './floor-job.ts';

/** Shapes in mm, as a mark in the drawing's units. Those of more than two points are closed, and filled if `isFilled`. */
export function markOf(shapes: Point[][], tint: Tint, unit: Unit, isFilled = false): Mark {
  const entities = shapes.flatMap((shape): Entity[] => {
    const path = [...shape, ...(shape.length > 2 ? shape.slice(0, 1) : [])].map((at) =>
      times(at, 1 / MM_PER_UNIT[unit]),
    );
    const outline = { type: 'LWPOLYLINE', layer: '', paths: [path], box: boxOfPoints(path) };
    return isFilled ? [outline, { ...outline, fill: 'solid' }] : [outline];
  });
  return { entities, tint, space: 0 };
}

export function shapesOf(pieces: Piece[], floor: Floor): Point[][] {
  return pieces.map((piece) => shapeOf(piece, floor));
}

interface FloorCanvasProps {
  job: FloorJob;
  marks: Mark[];
  /** In the drawing's units, as is the box that is dragged. */
  focus?: Box;
  onBox?(box: Box): void;
}

export function FloorCanvas({ job: { drawing, name }, marks, focus, onBox }: FloorCanvasProps): JSX.Element {
  const { entities } = drawing.spaces[0];
  const hidden = useMemo(() => new Set(drawing.layers.flatMap((layer) => (layer.isOff ? layer.name : []))), [drawing]);
  return (
    <div class="drawing-sheet">
      <DrawingCanvas name={name} scene={{ entities, model: entities, hidden, marks }} focus={focus} onBox={onBox} />
    </div>
  );
}
