import type { Outline } from '../../bridge/model.ts';
import type { Change } from '../../bridge/run.ts';
import type { PlanPoint } from '../../words/measure.ts';
import { type Camera, overlaps, type Size, toScreen, visibleBox } from './camera.ts';
import { AREAS, type Drawing, type Figure, type Ink, type Pen } from './drawing.ts';
import { roomTag } from './room-tag.ts';

const BUBBLE_RADIUS = 10;
const LABEL_SIZE = 11;
const NARROWEST_NAMED = 32;
/** A changed element smaller than this on the screen gets a ring, so that it cannot be missed. */
const TINY = 7;
const MOST_RINGED = 8;
const SPECK = 3;

/** Paints one frame. A canvas, not SVG, because a level may hold tens of thousands of shapes. */
export class Painter {
  private readonly colours = new Map<Ink, string>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly size: Size,
    private readonly style: Pick<CSSStyleDeclaration, 'fontFamily' | 'getPropertyValue'> = getComputedStyle(
      context.canvas,
    ),
  ) {
    context.font = `${LABEL_SIZE}px ${this.style.fontFamily}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
  }

  plan(drawing: Drawing): void {
    const visible = visibleBox(this.camera, this.size);
    const figures = drawing.filter(({ box }) => overlaps(box, visible));
    for (const figure of figures) {
      if (figure.category === 'OST_Doors') this.door(figure);
      else this.figure(figure, figure.pen);
    }
    for (const figure of figures) {
      if (figure.category === 'OST_Rooms' && !figure.isTagged) this.roomName(figure, drawing);
      if (figure.category === 'OST_Grids') this.bubbles(figure);
    }
  }

  /** Fades what is painted so far, and paints the changes over it. */
  changes(changes: Change[], fade: number): void {
    this.context.globalAlpha = fade;
    this.context.fillStyle = this.colour('plan-paper');
    this.context.fillRect(0, 0, this.size.width, this.size.height);
    this.context.globalAlpha = 1;
    const direct = changes.filter((change) => change.isDirect);
    for (const change of changes) if (!change.isDirect) this.change(change, 0.2, 0.6);
    // A clear rim lifts a window off the wall that changes with it.
    for (const { before, after, category } of direct) {
      const shown = after ?? before;
      if (shown && !AREAS.includes(category ?? ''))
        this.outline(shown, { stroke: 'plan-paper', fill: 'plan-paper', width: 3.5 });
    }
    for (const change of direct) this.change(change, 0.6, 1.3);
    if (direct.length <= MOST_RINGED) for (const change of direct) this.ringIfTiny(change);
  }

  /** A speck is filled as a rectangle, which looks the same and takes a fraction of the time. */
  figure(figure: Figure, pen: Pen): void {
    const { west, south, east, north } = figure.box;
    const [width, height] = [(east - west) * this.camera.scale, (north - south) * this.camera.scale];
    if (Math.max(width, height) > SPECK || !pen.stroke) {
      this.outline(figure, pen);
      return;
    }
    this.context.fillStyle = this.colour(pen.stroke);
    this.context.fillRect(...this.at([west, north]), Math.max(width, 0.5), Math.max(height, 0.5));
  }

  outline({ loops, lines }: Outline, pen: Pen): void {
    this.context.beginPath();
    for (const loop of loops) {
      this.trace(loop);
      this.context.closePath();
    }
    this.fill(pen);
    for (const line of lines) this.trace(line);
    this.stroke(pen);
  }

  circle(centre: PlanPoint, radius: number, pen: Pen): void {
    this.context.beginPath();
    this.context.arc(...this.at(centre), radius, 0, 2 * Math.PI);
    this.fill(pen);
    this.stroke(pen);
  }

  /** Rows of letters `size` pixels high, centred on the point or hanging from it. */
  lettering(rows: string[], point: PlanPoint, size: number, look: { isHanging: boolean; frame?: Pen }): void {
    const { context } = this;
    const [x, y] = this.at(point);
    const pitch = size * 1.25;
    context.save();
    context.font = `${size}px ${this.style.fontFamily}`;
    context.textAlign = look.isHanging ? 'left' : 'center';
    const top = look.isHanging ? y : y - (rows.length * pitch) / 2;
    const width = Math.max(...rows.map((row) => context.measureText(row).width)) + size * 0.6;
    context.beginPath();
    context.roundRect(look.isHanging ? x : x - width / 2, top, width, rows.length * pitch, size / 4);
    this.fill(look.frame ?? { fill: 'plan-paper', opacity: 0.85 });
    if (look.frame) this.stroke(look.frame);
    context.fillStyle = this.colour('plan-cut');
    for (const [index, row] of rows.entries()) context.fillText(row, x, top + (index + 0.55) * pitch);
    context.restore();
  }

  /** The opening is cut out of its wall, and only the leaf and swing are drawn. */
  private door({ loops, lines, pen }: Figure): void {
    const opening = { fill: pen.fill, stroke: lines.length > 0 ? pen.fill : pen.stroke, width: 1.2 };
    this.outline({ loops, lines: [] }, pen.isOverridden ? pen : opening);
    this.outline({ loops: [], lines }, pen);
  }

  private change({ kind, before, after, category }: Change, opacity: number, width: number): void {
    const shown = after ?? before;
    const hasMoved = before && after && JSON.stringify(before) !== JSON.stringify(after);
    if (hasMoved) this.outline(before, { stroke: kind, dash: [3, 3], width: 0.7 });
    const wash = AREAS.includes(category ?? '') ? opacity / 4 : opacity;
    if (shown)
      this.outline(shown, { stroke: kind, fill: kind, opacity: wash, width, dash: kind === 'deleted' ? [4, 2] : [] });
  }

  private ringIfTiny({ kind, before, after }: Change): void {
    const { loops = [], lines = [] } = after ?? before ?? {};
    const points = [...loops, ...lines].flat();
    const [first] = points;
    const reach = TINY / this.camera.scale;
    if (!first || points.some(([x, y]) => Math.hypot(x - first[0], y - first[1]) > reach)) return;
    this.circle(first, TINY + 2, { stroke: kind, width: 1.2 });
  }

  private roomName(room: Figure, drawing: Drawing): void {
    const { name, box } = room;
    if ((box.east - box.west) * this.camera.scale < NARROWEST_NAMED) return;
    const {
      centre: [x, y],
      width,
    } = roomTag(room, drawing);
    const fits = (text: string): boolean => this.context.measureText(text).width <= width * this.camera.scale - 8;
    const rows = fits(name) ? [name] : name.split(' ');
    const lineHeight = (LABEL_SIZE + 2) / this.camera.scale;
    if (!rows.every(fits) || (rows.length + 0.5) * lineHeight > box.north - box.south) return;
    for (const [index, row] of rows.entries()) {
      this.label(row, [x, y + ((rows.length - 1) / 2 - index) * lineHeight], 'plan-room');
    }
  }

  private bubbles({ name, lines, bubbles }: Figure): void {
    const [start, end] = [lines[0]?.[0], lines[0]?.at(-1)];
    if (!start || !end) return;
    const ends = [[start, end] as const, [end, start] as const];
    for (const [tip, other] of ends.filter((_, index) => bubbles?.[index] ?? true)) {
      const beyond = BUBBLE_RADIUS / this.camera.scale / (Math.hypot(tip[0] - other[0], tip[1] - other[1]) || 1);
      const centre: PlanPoint = [tip[0] + (tip[0] - other[0]) * beyond, tip[1] + (tip[1] - other[1]) * beyond];
      this.circle(centre, BUBBLE_RADIUS, { stroke: 'plan-line', fill: 'plan-paper' });
      this.label(name, centre, 'plan-paper');
    }
  }

  private label(text: string, point: PlanPoint, halo: Ink): void {
    const [left, top] = this.at(point);
    this.context.setLineDash([]);
    this.context.lineWidth = 3;
    this.context.strokeStyle = this.colour(halo);
    this.context.strokeText(text, left, top + 0.5);
    this.context.fillStyle = this.colour('muted');
    this.context.fillText(text, left, top + 0.5);
  }

  private trace(points: PlanPoint[]): void {
    for (const [index, point] of points.entries()) this.context[index === 0 ? 'moveTo' : 'lineTo'](...this.at(point));
  }

  private fill({ fill, opacity = 1 }: Pen): void {
    if (!fill) return;
    this.context.globalAlpha = opacity;
    this.context.fillStyle = this.colour(fill);
    this.context.fill('evenodd');
    this.context.globalAlpha = 1;
  }

  private stroke({ stroke, width = 0.8, dash = [] }: Pen): void {
    if (!stroke) return;
    this.context.strokeStyle = this.colour(stroke);
    this.context.lineWidth = width;
    this.context.setLineDash(dash);
    this.context.stroke();
  }

  private at(point: PlanPoint): PlanPoint {
    return toScreen(point, this.camera, this.size);
  }

  private colour(ink: Ink): string {
    if (ink.startsWith('#')) return ink;
    const colour = this.colours.get(ink) ?? this.style.getPropertyValue(`--${ink}`);
    this.colours.set(ink, colour);
    return colour;
  }
}
