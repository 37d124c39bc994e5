import type { Box, Entity, Lettering, Viewport } from '../../documents/drawings/drawing.ts';
import { middleOf, sizeOf } from '../../documents/drawings/entities.ts';
import { type Camera, overlaps, type Size, toScreen, visibleBox } from '../plan/camera.ts';
import type { Mark } from './reports/report.ts';

/** In pixels. */
const SMALLEST_TEXT = 1.5;
const TINY = 8;
const MOST_RINGED = 4;
/** CAD gives the height of a capital, and CSS that of the whole em. */
const EM = 1.35;
const LINE_PITCH = 1.6;
const LINES_PER_STROKE = 200;
/** AutoCAD shows no more at once. */
const MOST_VIEWPORTS = 64;

export interface Scene {
  entities: Entity[];
  /** What a layout's viewports look at. */
  model: Entity[];
  hidden: ReadonlySet<string>;
  marks: Mark[];
}

function wrapped(context: CanvasRenderingContext2D, line: string, width: number): string[] {
  const lines = [''];
  for (const word of line.match(/\p{sc=Han}|[^\s\p{sc=Han}]+\s*|\s+/gu) ?? []) {
    const last = lines.pop() ?? '';
    const isFull = last !== '' && context.measureText(last + word.trimEnd()).width > width;
    lines.push(...(isFull ? [last, word] : [last + word]));
  }
  return lines;
}

/** Paints entities in one colour, as a plot would. */
class Plotter {
  private pending = 0;
  private viewports = 0;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly camera: Camera,
    private readonly size: Size,
    private readonly scene: Scene,
    private readonly visible: Box = visibleBox(camera, size),
  ) {}

  plot(entities: Entity[]): void {
    this.context.beginPath();
    for (const entity of entities) this.entity(entity);
    this.stroke();
  }

  private entity(entity: Entity): void {
    const { box, paths, parts, text, fill, viewport } = entity;
    // A viewport's layer is often off only to hide its frame, which is never drawn here.
    if (!box || (this.scene.hidden.has(entity.layer) && !viewport) || !overlaps(box, this.visible)) return;
    if (parts) for (const part of parts) this.entity(part);
    if (text) this.letter(text);
    if (!paths) return;
    if (fill || viewport || ++this.pending > LINES_PER_STROKE) this.stroke();
    for (const path of paths) {
      path.forEach((point, index) => {
        this.context[index > 0 ? 'lineTo' : 'moveTo'](...toScreen(point, this.camera, this.size));
      });
    }
    if (viewport && ++this.viewports <= MOST_VIEWPORTS) this.lookThrough(viewport, box);
    if (!fill) return;
    this.context.save();
    this.context.globalAlpha *= fill === 'solid' ? 0.3 : 0.08;
    this.context.fill('evenodd');
    this.context.restore();
    this.context.beginPath();
  }

  private stroke(): void {
    this.context.stroke();
    this.context.beginPath();
    this.pending = 0;
  }

  private letter({ value, at, height, angle, align, anchor, stretch, wrap }: Lettering): void {
    const { context, camera } = this;
    const tall = height * camera.scale;
    if (tall < SMALLEST_TEXT) return;
    context.save();
    context.translate(...toScreen(at, camera, this.size));
    context.rotate(-angle);
    // The font is set once, 10 pixels to a capital.
    context.scale((stretch * tall) / 10, tall / 10);
    context.textAlign = align;
    const lines = value.split('\n').flatMap((line) => (wrap ? wrapped(context, line, (11 * wrap) / height) : line));
    const depth = 1 + (lines.length - 1) * LINE_PITCH;
    const first = 1 - { top: 0, middle: depth / 2, bottom: depth }[anchor];
    for (const [index, line] of lines.entries()) context.fillText(line, 0, 10 * (first + index * LINE_PITCH));
    context.restore();
  }

  private lookThrough({ looksAt: [x, y], scale, twist }: Viewport, frame: Box): void {
    const { context, camera } = this;
    const reach = sizeOf(frame) / scale;
    const seen = { west: x - reach, east: x + reach, south: y - reach, north: y + reach };
    context.save();
    context.clip();
    context.translate(...toScreen(middleOf(frame), camera, this.size));
    context.rotate(-twist);
    // The model has no viewports of its own to look through.
    const scene = { ...this.scene, model: [] };
    new Plotter(context, { x, y, scale: camera.scale * scale }, { width: 0, height: 0 }, scene, seen).plot(
      this.scene.model,
    );
    context.restore();
  }
}

export function paint(context: CanvasRenderingContext2D, camera: Camera, size: Size, scene: Scene): void {
  const style = getComputedStyle(context.canvas);
  function pen(ink: string, width: number, opacity: number): void {
    context.strokeStyle = context.fillStyle = style.getPropertyValue(`--${ink}`);
    context.lineWidth = width;
    context.globalAlpha = opacity;
  }
  context.font = `${10 * EM}px ${style.fontFamily}`;
  context.textBaseline = 'alphabetic';
  const count = scene.marks.reduce((sum, { entities }) => sum + entities.length, 0);
  pen('plan-cut', 0.7, count > 0 ? 0.4 : 1);
  new Plotter(context, camera, size, scene).plot(scene.entities);

  // What is asked for is shown even on a layer that is off.
  const marker = new Plotter(context, camera, size, { ...scene, model: [], hidden: new Set() });
  for (const { entities, tint } of scene.marks) {
    pen(tint, 1.6, 1);
    marker.plot(entities);
    for (const { box, text } of entities) {
      const isSpeck = box && sizeOf(box) * camera.scale < TINY;
      if (!box || !(isSpeck || (text && text.height * camera.scale < 2 * SMALLEST_TEXT))) continue;
      context.beginPath();
      context.arc(...toScreen(middleOf(box), camera, size), count > MOST_RINGED ? 0.8 : TINY, 0, 2 * Math.PI);
      context.stroke();
    }
  }
}
