// A plan or a sheet of Studio's, as a PNG.
import type { DrawingPicture, SheetPicture } from '../../../../../web/src/bridge/paper.ts';
import { rectangle } from '../../../../../web/src/studio/plan-shapes.ts';
import { asSeen, figuresOf, paintMarks } from '../../../../../web/src/studio/view/as-seen.ts';
import { type Box, boxAround, fitted, toScreen } from '../../../../../web/src/ui/plan/camera.ts';
import type { Drawing, Ink } from '../../../../../web/src/ui/plan/drawing.ts';
import { Painter } from '../../../../../web/src/ui/plan/painter.ts';
import { Raster } from './raster.ts';
import { RasterContext } from './raster-context.ts';

/** In pixels. It has room for the grids' bubbles and the caption. */
const MARGIN = 36;
const LETTERS = 9;
const UNDER_BUBBLES = 20;
const A3 = { west: 0, south: 0, east: 420, north: 297 };
/** On paper, in mm. */
const ROW_HEIGHT = 6;
const CAPTION = 'Lintel Studio sketch, not Revit';

/** Those of the light theme. */
const INKS: Partial<Record<Ink, string>> = {
  'plan-paper': '#ffffff',
  'plan-floor': '#f3f2ee',
  'plan-room': '#f7f5ef',
  'plan-line': '#6b7078',
  'plan-faint': '#bfc1c2',
  'plan-glass': '#e4f0f7',
  'plan-pipe': '#3d97a8',
  'plan-duct': '#a493c2',
  deleted: '#c0392b',
};
const STYLE = { fontFamily: '', getPropertyValue: (name: string) => INKS[name.slice(2) as Ink] ?? '#2b2f36' };

export interface Sketch {
  png: Buffer;
  texts: string[];
  /** What the picture spans within its margin, in mm of the model or of paper. */
  extent: Box;
}

const outlineOf = ({ west, south, east, north }: Box) => ({ loops: [rectangle(west, south, east, north)], lines: [] });

class Paper {
  readonly #raster: Raster;
  readonly #context: RasterContext;
  readonly painter: Painter;

  constructor(
    private readonly extent: Box,
    pixels: number,
  ) {
    const [across, down] = [extent.east - extent.west || 1, extent.north - extent.south || 1];
    const side = (mm: number): number => Math.round((mm / Math.max(across, down)) * (pixels - 2 * MARGIN)) + 2 * MARGIN;
    this.#raster = new Raster({ width: side(across), height: side(down) });
    this.#context = new RasterContext(this.#raster);
    this.painter = this.painterWith(fitted(extent, this.#raster.size, MARGIN));
  }

  painterWith(camera: Painter['camera']): Painter {
    return new Painter(this.#context as unknown as CanvasRenderingContext2D, camera, this.#raster.size, STYLE);
  }

  within(box: Box | null | undefined, paint: () => void): void {
    const { clip, size } = this.#raster;
    const { camera } = this.painter;
    if (box)
      this.#raster.clip = [
        ...toScreen([box.west, box.north], camera, size),
        ...toScreen([box.east, box.south], camera, size),
      ];
    paint();
    this.#raster.clip = clip;
  }

  finish(): Sketch {
    const texts = [...this.#context.texts];
    Object.assign(this.#context, { textAlign: 'left', fillStyle: INKS['plan-line'] });
    this.#context.fillText(CAPTION, 4, this.#raster.size.height - 7);
    return { png: this.#raster.png(), texts, extent: this.extent };
  }
}

export function sketchPlan(picture: DrawingPicture, level: Drawing, pixels: number): Sketch {
  const drawing = asSeen(level, picture);
  const paper = new Paper(picture.crop ?? boxAround([...drawing, ...figuresOf(picture.marks)]) ?? A3, pixels);
  paper.within(picture.crop, () => {
    paper.painter.plan(drawing);
    paintMarks(paper.painter, picture.marks);
  });
  return paper.finish();
}

/** A schedule, and a view that is no plan, is a frame with its name. */
export function sketchSheet(sheet: SheetPicture, levels: Map<string, Drawing>, pixels: number): Sketch {
  const schedules = sheet.schedules.map(({ at: [west, north], table: { name, columns, rows } }) => {
    const east = columns.reduce((sum, { width }) => sum + width, west);
    return { name, box: { west, north, east, south: north - (rows.length + 1) * ROW_HEIGHT } };
  });
  const frames = sheet.titleBlocks.length > 0 ? sheet.titleBlocks : [A3];
  const boxes = [...frames, ...[...sheet.viewports, ...schedules].map(({ box }) => box)];
  const paper = new Paper(boxAround(boxes.map(outlineOf)) ?? A3, pixels);
  const { painter } = paper;
  const framed = (box: Box, name: string): void => {
    painter.outline(outlineOf(box), { stroke: 'plan-faint' });
    painter.lettering([name], [box.west, box.south - UNDER_BUBBLES / painter.camera.scale], LETTERS, {
      isHanging: true,
    });
  };

  for (const box of sheet.titleBlocks) painter.outline(outlineOf(box), { stroke: 'plan-cut', width: 1.5 });
  for (const { box, centre, drawing, number, title } of sheet.viewports) {
    const { x, y, scale } = painter.camera;
    const inModel = paper.painterWith({
      x: centre[0] + (x - (box.west + box.east) / 2) * drawing.scale,
      y: centre[1] + (y - (box.south + box.north) / 2) * drawing.scale,
      scale: scale / drawing.scale,
    });
    paper.within(drawing.crop && box, () => {
      inModel.plan(asSeen(levels.get(drawing.level ?? '') ?? [], drawing));
      paintMarks(inModel, drawing.marks);
    });
    framed(box, `${number} ${title} 1:${drawing.scale}${drawing.level ? '' : ' (not drawn)'}`);
  }
  for (const { box, name } of schedules) framed(box, `${name} (not drawn)`);
  paintMarks(painter, sheet.marks);
  return paper.finish();
}
