// Pixels to fill shapes on, and their PNG.
import { crc32, deflateSync } from 'node:zlib';
import type { Size } from '../../../../../web/src/ui/plan/camera.ts';
import { crossings } from '../../../../../web/src/ui/plan/room-tag.ts';
import type { PlanPoint } from '../../../../../web/src/words/measure.ts';

/** Each pixel is the mean of this many samples across and down, which smooths the edges. */
const SAMPLES = 2;
const PNG_SIGNATURE = '89504e470d0a1a0a';

export class Raster {
  /** Nothing is filled outside it. */
  clip: [left: number, top: number, right: number, bottom: number];
  readonly #samples: Uint8ClampedArray;

  constructor(readonly size: Size) {
    this.clip = [0, 0, size.width, size.height];
    this.#samples = new Uint8ClampedArray(size.width * size.height * SAMPLES ** 2 * 3).fill(255);
  }

  /** By the even-odd rule. `colour` is `#rrggbb`. */
  fill(loops: PlanPoint[][], colour: string, opacity = 1): void {
    const channels = Buffer.from(colour.slice(1), 'hex');
    const { width, height } = this.size;
    const [left, top, right, bottom] = this.clip;
    const within = (pixels: number, least: number, most: number): number =>
      Math.round(Math.min(Math.max(pixels, least, 0), most) * SAMPLES);
    const rows = loops.flat().map(([, y]) => within(y, top, Math.min(bottom, height)));
    const last = rows.reduce((a, b) => Math.max(a, b), 0);
    for (let row = rows.reduce((a, b) => Math.min(a, b), last); row < last; row++) {
      const edges = crossings(loops, (row + 0.5) / SAMPLES).map((x) => within(x, left, Math.min(right, width)));
      for (let edge = 0; edge + 1 < edges.length; edge += 2) {
        const [from = 0, to = 0] = edges.slice(edge, edge + 2).map((x) => (row * width * SAMPLES + x) * 3);
        for (let at = from; at < to; at++)
          this.#samples[at] = (this.#samples[at] as number) * (1 - opacity) + (channels[at % 3] as number) * opacity;
      }
    }
  }

  png(): Buffer {
    const { width, height } = this.size;
    // Each row starts with its filter, which is none.
    const pitch = 1 + width * 3;
    const rows = Buffer.alloc(pitch * height);
    for (let y = 0; y < height; y++) {
      for (let at = 0; at < width * 3; at++) {
        const first = (y * SAMPLES * width + Math.floor(at / 3)) * SAMPLES * 3 + (at % 3);
        let sum = 0;
        for (let down = 0; down < SAMPLES; down++)
          for (let across = 0; across < SAMPLES; across++)
            sum += this.#samples[first + (down * width * SAMPLES + across) * 3] as number;
        rows[y * pitch + 1 + at] = sum / SAMPLES ** 2;
      }
    }
    const eightBitRgb = Buffer.from([8, 2, 0, 0, 0]);
    return Buffer.concat([
      Buffer.from(PNG_SIGNATURE, 'hex'),
      chunk('IHDR', Buffer.concat([word(width), word(height), eightBitRgb])),
      chunk('IDAT', deflateSync(rows)),
      chunk('IEND', Buffer.alloc(0)),
    ]);
  }
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(kind: string, content: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(kind), content]);
  return Buffer.concat([word(content.length), named, word(crc32(named))]);
}
