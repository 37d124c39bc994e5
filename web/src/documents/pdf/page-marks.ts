// What is drawn on a page. pdf.js's own text content has no weight, colour or rules, and guesses at spaces, so this
// follows the drawing operators instead. Measures are in points from the top left of the page as it is shown.
import { AnnotationMode, normalizeUnicode, OPS, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { around, type Box, type Marks, type Run, WHITE } from './layout.ts';
import { mendGlyph } from './mend.ts';

type Matrix = [number, number, number, number, number, number];
interface Font {
  name?: string;
  bold?: boolean;
  black?: boolean;
  italic?: boolean;
  fontMatrix?: number[];
}
interface Glyph {
  unicode: string;
  width: number;
  isSpace: boolean;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const BOLD = /bold|black|heavy|demi|medium|medi$|[-.,]bd?$|simhei|cmbx|黑体/i;
const STROKES = new Set([OPS.stroke, OPS.closeStroke]);
const FILLS = new Set([OPS.fill, OPS.eoFill]);
/** How many numbers follow each of a path's steps: move, line, cubic, quadratic and close. */
const STEP_LENGTHS = [2, 2, 6, 4, 0];
const THICKEST_RULE = 3;

const times = (a: Matrix, b: ArrayLike<number>): Matrix => Util.transform(a, b) as Matrix;

export async function pageMarks(page: PDFPageProxy): Promise<Marks> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const fonts = new Map<string, Font>();
  for (const [at, operator] of fnArray.entries()) {
    const id = operator === OPS.setFont ? argsArray[at][0] : undefined;
    if (id && !fonts.has(id)) fonts.set(id, await new Promise((loaded) => page.commonObjs.get(id, loaded)));
  }
  const follow = (rotation: number): Pen => {
    const { width, height, transform } = page.getViewport({ scale: 1, rotation });
    const pen = new Pen(transform as Matrix, fonts, { width, height, runs: [], rules: [], fills: [], art: [] });
    for (const [at, operator] of fnArray.entries()) pen.do(operator, argsArray[at]);
    return pen;
  };
  const pen = follow(page.rotate);
  // A wide table is often printed on its side.
  const turns = pen.glyphsByTurn.indexOf(Math.max(...pen.glyphsByTurn));
  return (turns === 0 ? pen : follow(page.rotate + 360 - 90 * turns)).marks;
}

class Pen {
  readonly glyphsByTurn = [0, 0, 0, 0];
  private state = {
    matrix: IDENTITY,
    font: {} as Font,
    size: 0,
    letterSpace: 0,
    wordSpace: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    mode: 0,
    fill: '#000000',
    alpha: 1,
    clip: { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity },
  };
  private readonly saved: Pen['state'][] = [];
  private readonly spellings = new Map<string, Map<string, string>>();
  private line = IDENTITY;
  private advance = 0;
  private isAfterSpace = false;
  private isClipping = false;

  constructor(
    matrix: Matrix,
    private readonly fonts: Map<string, Font>,
    readonly marks: Marks,
  ) {
    this.state.matrix = matrix;
  }

  // biome-ignore lint/suspicious/noExplicitAny: pdf.js does not type its operators' arguments.
  do(operator: number, args: any): void {
    const { state } = this;
    switch (operator) {
      case OPS.save:
      case OPS.paintFormXObjectBegin:
        this.saved.push({ ...state });
        if (args?.[0]) state.matrix = times(state.matrix, args[0]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        this.state = this.saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = times(state.matrix, args);
        // Pictures are left out of the operators, but each is still placed, by stretching a unit square.
        if (
          Math.abs(state.matrix[0] * state.matrix[3] - state.matrix[1] * state.matrix[2]) >
          (this.marks.width * this.marks.height) / 20
        )
          this.marks.hasUnread = true;
        break;
      case OPS.setGState:
        for (const [key, value] of args[0]) if (key === 'ca') state.alpha = value;
        break;
      case OPS.setFillRGBColor:
        state.fill = args[0];
        break;
      case OPS.setFont:
        state.font = this.fonts.get(args[0]) ?? {};
        state.size = args[1];
        break;
      case OPS.setCharSpacing:
        state.letterSpace = args[0];
        break;
      case OPS.setWordSpacing:
        state.wordSpace = args[0];
        break;
      case OPS.setHScale:
        state.stretch = args[0] / 100;
        break;
      case OPS.setLeading:
        state.leading = args[0];
        break;
      case OPS.setTextRise:
        state.rise = args[0];
        break;
      case OPS.setTextRenderingMode:
        state.mode = args[0];
        break;
      case OPS.beginText:
      case OPS.setTextMatrix:
        this.line = args?.[0] ? times(IDENTITY, args[0]) : IDENTITY;
        this.advance = 0;
        break;
      case OPS.setLeadingMoveText:
        state.leading = -args[1];
        this.move(args[0], args[1]);
        break;
      case OPS.moveText:
        this.move(args[0], args[1]);
        break;
      case OPS.nextLine:
        this.move(0, -state.leading);
        break;
      case OPS.showText:
        this.write(args[0]);
        break;
      case OPS.clip:
      case OPS.eoClip:
        this.isClipping = true;
        break;
      case OPS.constructPath:
        if (this.isClipping && args[2]) this.clip(args[2]);
        this.isClipping = false;
        if (args[0] !== OPS.endPath && args[1][0]?.length) this.draw(args[0], args[1][0]);
        break;
    }
  }

  private clip([x0 = 0, y0 = 0, x1 = 0, y1 = 0]: Iterable<number>): void {
    const [a, b, c, d, e, f] = this.state.matrix;
    const corners = [x0, x1].flatMap((x) =>
      [y0, y1].map((y): [number, number] => [a * x + c * y + e, b * x + d * y + f]),
    );
    this.state.clip = this.shown(boxOf(corners));
  }

  private shown(box: Box): Box {
    const { clip } = this.state;
    return {
      left: Math.max(clip.left, box.left),
      right: Math.min(clip.right, box.right),
      top: Math.max(clip.top, box.top),
      bottom: Math.min(clip.bottom, box.bottom),
    };
  }

  private move(x: number, y: number): void {
    this.line = times(this.line, [1, 0, 0, 1, x, y]);
    this.advance = 0;
  }

  private write(glyphs: (Glyph | number)[]): void {
    const { font, size, stretch, rise, letterSpace, wordSpace, mode, fill, alpha, matrix, clip } = this.state;
    const [a, b, c, d, e, f] = times(matrix, this.line);
    const turn = (Math.atan2(b * size, a * size) / (Math.PI / 2) + 4) % 4;
    const isSquare = Math.abs(turn - Math.round(turn)) < 0.04;
    const turns = Math.round(turn) % 4;
    const height = Math.abs(d * size);
    const name = font.name ?? '';
    // Word makes a face that has no bold of its own bold by stroking it.
    const isBold = Boolean(font.bold || font.black) || BOLD.test(name) || mode === 2;
    const isItalic = Boolean(font.italic) || /italic|oblique|-it$/i.test(name);
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        this.advance -= (glyph * size * stretch) / 1000;
        continue;
      }
      const width = glyph.width * size * (font.fontMatrix?.[0] ?? 0.001) * stretch;
      const left = a * this.advance + c * rise + e;
      const base = b * this.advance + d * rise + f;
      this.advance += width + (letterSpace + (glyph.isSpace ? wordSpace : 0)) * stretch;
      if (isSquare) this.glyphsByTurn[turns] = (this.glyphsByTurn[turns] ?? 0) + 1;
      const isOnPage = left > -5 && left < this.marks.width && base > 0 && base < this.marks.height + 5;
      const x = left + (a * width) / 2;
      const y = base - height / 3;
      if (turns === 0 && (x < clip.left || x > clip.right || y < clip.top || y > clip.bottom)) continue;
      // Slanted and faint text is a watermark or a label.
      if (!isSquare || !isOnPage || (alpha < 0.45 && mode !== 3)) continue;
      const mended = this.mended(glyph.unicode, name);
      // A table's key may set hollow dots against solid ones, with one glyph for both.
      const isHollow = mode === 1 || (mode === 2 && fill === WHITE);
      const text = isHollow && mended === '•' ? '○' : mended;
      if (text.trim() === '') this.isAfterSpace ||= text !== '';
      else if (turns === 0 && height >= 1) {
        this.add({
          left,
          right: left + a * width,
          top: base - 0.75 * height,
          bottom: base + 0.2 * height,
          text,
          base,
          size: height,
          isBold,
          isItalic,
          colour: isHollow ? '' : fill,
          isAfterSpace: this.isAfterSpace,
        });
        this.isAfterSpace = false;
      }
    }
  }

  private mended(unicode: string, font: string): string {
    const known = this.spellings.get(font) ?? new Map<string, string>();
    if (known.size === 0) this.spellings.set(font, known);
    if (!known.has(unicode)) known.set(unicode, mendGlyph(normalizeUnicode(unicode), font));
    return known.get(unicode) ?? '';
  }

  private add(glyph: Run): void {
    const last = this.marks.runs.at(-1);
    const gap = last ? (glyph.left - last.right) / glyph.size : 1;
    if (
      last &&
      gap > -0.3 &&
      gap < (glyph.isAfterSpace ? 0.06 : 0.12) &&
      Math.abs(last.base - glyph.base) < 0.3 &&
      Math.abs(last.size - glyph.size) < 0.2 &&
      last.isBold === glyph.isBold
    ) {
      last.text += glyph.text;
      last.right = glyph.right;
    } else this.marks.runs.push(glyph);
  }

  private draw(paint: number, steps: ArrayLike<number>): void {
    const [a, b, c, d, e, f] = this.state.matrix;
    let points: [number, number][] = [];
    let isCurved = false;
    for (let at = 0; at < steps.length; ) {
      const step = steps[at] ?? 0;
      at += 1 + (STEP_LENGTHS[step] ?? 0);
      if (step === 0) {
        this.outline(paint, points, isCurved);
        points = [];
        isCurved = false;
      }
      isCurved ||= step === 2 || step === 3;
      const [x = 0, y = 0] = [steps[at - 2], steps[at - 1]];
      points.push(step === 4 && points[0] ? points[0] : [a * x + c * y + e, b * x + d * y + f]);
    }
    this.outline(paint, points, isCurved);
  }

  private outline(paint: number, points: [number, number][], isCurved: boolean): void {
    if (points.length < 2) return;
    const box = this.shown(boxOf(points));
    if (!(box.left <= box.right && box.top <= box.bottom)) return;
    const sides = points.slice(1).map((point, at) => boxOf([points[at] ?? point, point]));
    const thickness = (side: Box): number => Math.min(side.right - side.left, side.bottom - side.top);
    if (!STROKES.has(paint) && thickness(box) <= THICKEST_RULE && !isCurved) this.rule(box);
    else if (isCurved || sides.some((side) => thickness(side) > 0.8)) this.marks.art.push(box);
    else {
      if (!STROKES.has(paint) && this.state.fill !== WHITE) this.marks.fills.push(box);
      if (!FILLS.has(paint)) for (const side of sides) this.rule(this.shown(side));
    }
  }

  private rule({ left, right, top, bottom }: Box): void {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (left > right || top > bottom || Math.max(right - left, bottom - top) < 2) return;
    this.marks.rules.push(
      right - left > bottom - top ? { left, right, top: y, bottom: y } : { left: x, right: x, top, bottom },
    );
  }
}

function boxOf(points: [number, number][]): Box {
  return around(points.map(([x, y]) => ({ left: x, right: x, top: y, bottom: y })));
}
