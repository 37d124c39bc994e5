// As much of a browser's canvas as the plan's painter uses, so that Studio's own painter draws under Node.
import { rectangle } from '../../../../../web/src/studio/plan-shapes.ts';
import type { PlanPoint } from '../../../../../web/src/words/measure.ts';
import { dotsOf, LETTER } from './letters.ts';
import type { Raster } from './raster.ts';

const SIDES_OF_CIRCLE = 24;
/** A line that runs far off the picture is not worth cutting into dashes. */
const LONGEST_DASHED = 20_000;

export class RasterContext {
  fillStyle = '#000000';
  strokeStyle = '#000000';
  globalAlpha = 1;
  lineWidth = 1;
  textAlign = 'center';
  /** All that was lettered, since the letters are few and coarse. */
  readonly texts = new Set<string>();
  #paths: PlanPoint[][] = [];
  #dash: number[] = [];
  #savedAlign = 'center';

  constructor(private readonly raster: Raster) {}

  save(): void {
    this.#savedAlign = this.textAlign;
  }

  restore(): void {
    this.textAlign = this.#savedAlign;
  }

  setLineDash(dash: number[]): void {
    this.#dash = dash;
  }

  beginPath(): void {
    this.#paths = [];
  }

  moveTo(x: number, y: number): void {
    this.#paths.push([[x, y]]);
  }

  lineTo(x: number, y: number): void {
    this.#paths.at(-1)?.push([x, y]);
  }

  closePath(): void {
    const [first] = this.#paths.at(-1) ?? [];
    if (first) this.lineTo(...first);
  }

  /** Always a whole circle. */
  arc(x: number, y: number, radius: number): void {
    const turns = Array.from({ length: SIDES_OF_CIRCLE + 1 }, (_, side) => (side / SIDES_OF_CIRCLE) * 2 * Math.PI);
    this.#paths.push(turns.map((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]));
  }

  roundRect(x: number, y: number, width: number, height: number): void {
    this.#paths.push(rectangle(x, y, x + width, y + height));
    this.closePath();
  }

  fill(): void {
    this.raster.fill(this.#paths, this.fillStyle, this.globalAlpha);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.raster.fill([rectangle(x, y, x + width, y + height)], this.fillStyle, this.globalAlpha);
  }

  stroke(): void {
    for (const path of this.#paths) for (const [at, end] of path.slice(1).entries()) this.#line(path[at] ?? end, end);
  }

  measureText(text: string): { width: number } {
    return { width: [...text].length * LETTER.width };
  }

  /** The halo, which clears the ground behind the letters. */
  strokeText(text: string, x: number, y: number): void {
    const [across, down] = [this.measureText(text).width / 2, LETTER.height / 2 + 1];
    this.raster.fill([rectangle(x - across, y - down, x + across, y + down)], this.strokeStyle);
  }

  fillText(text: string, x: number, y: number): void {
    this.texts.add(text);
    const left = Math.round(this.textAlign === 'left' ? x : x - (this.measureText(text).width - 1) / 2);
    const top = Math.round(y - LETTER.height / 2);
    for (const [across, down] of dotsOf(text)) this.fillRect(left + across, top + down, 1, 1);
  }

  #line([x, y]: PlanPoint, [endX, endY]: PlanPoint): void {
    const length = Math.hypot(endX - x, endY - y);
    const [east, south, half] = [(endX - x) / length, (endY - y) / length, Math.max(this.lineWidth, 0.5) / 2];
    const corner = (along: number, side: number): PlanPoint => [
      x + east * along - south * side,
      y + south * along + east * side,
    ];
    const dash = this.#dash.length > 0 && length < LONGEST_DASHED ? this.#dash : [length];
    for (let from = 0, part = 0; from < length; part++) {
      const to = Math.min(from + (dash[part % dash.length] ?? length), length);
      const corners = [corner(from, -half), corner(to, -half), corner(to, half), corner(from, half)];
      if (part % 2 === 0) this.raster.fill([corners], this.strokeStyle);
      from = to;
    }
  }
}
