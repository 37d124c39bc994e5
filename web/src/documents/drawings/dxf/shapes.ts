// What each type of entity looks like from above, before any block places it.
import type { Entity, Path } from '../drawing.ts';
import { DEGREE, ellipse, polyline, spline, sweepBetween, TURN } from './curves.ts';
import { hatchLoops } from './hatch.ts';
import { leaderNote, lineOfText, paragraphs } from './lettering.ts';
import type { DxfRecord } from './records.ts';

export type Shape = Pick<Entity, 'paths' | 'arcs' | 'fill' | 'text' | 'viewport'>;

const [CLOSED, IN_SPACE, MESH] = [1, 8, 16 | 64];
const SPLINE_FRAME = 16;
const [HIDDEN, CONSTANT] = [1, 2];
const VIEWPORT_OFF = 0x20000;

function arc(record: DxfRecord, start: number, sweep: number): Shape {
  const [centre, radius] = [record.point(10), record.number(40)];
  return { paths: [ellipse(centre, [radius, 0], 1, start, sweep)], arcs: [{ centre, radius, sweep }] };
}

function corners(record: DxfRecord, codes: number[]): Path[] {
  return [codes.filter((code) => record.has(code)).map((code) => record.point(code))];
}

function viewport(record: DxfRecord): Shape {
  const [[x, y], [viewX, viewY], [targetX, targetY]] = [record.point(10), record.point(12), record.point(17)];
  const [right, up] = [record.number(40) / 2, record.number(41) / 2];
  const [scale, twist] = [(2 * up) / record.number(45), record.number(51) * DEGREE];
  // One viewport is the layout's view of its own paper.
  if (Math.abs(scale - 1) + Math.hypot(x - viewX, y - viewY) < 1e-6) return {};
  const isPlan = record.number(16) === 0 && record.number(26) === 0 && Number.isFinite(scale);
  const [cos, sin] = [Math.cos(twist), Math.sin(twist)];
  return {
    paths: [[0, 1, 2, 3, 0].map((corner) => [corner % 3 ? x + right : x - right, corner > 1 ? y + up : y - up])],
    viewport:
      isPlan && !(record.number(90) & VIEWPORT_OFF)
        ? { looksAt: [targetX + viewX * cos + viewY * sin, targetY - viewX * sin + viewY * cos], scale, twist }
        : undefined,
  };
}

function multileader(record: DxfRecord): Shape {
  const paths = record.split(302).flatMap((leader) =>
    leader.split(304).map((line) => {
      const end = line.groups.findIndex(([code]) => code === 305);
      const count = line.groups.slice(0, end).filter(([code]) => code === 10).length;
      return [...line.points(10).slice(0, count), leader.point(10)];
    }),
  );
  return { paths, text: leaderNote(record) };
}

const filled = (record: DxfRecord): Shape => ({ paths: corners(record, [10, 11, 13, 12, 10]), fill: 'solid' });

const SHAPES = new Map<string, (record: DxfRecord) => Shape | undefined>(
  Object.entries({
    LINE: (record) => ({ paths: [[record.point(10), record.point(11)]] }),
    ARC: (record) =>
      arc(record, record.number(50) * DEGREE, sweepBetween(record.number(50) * DEGREE, record.number(51) * DEGREE)),
    CIRCLE: (record) => arc(record, 0, TURN),
    ELLIPSE(record) {
      const ratio = record.number(40, 1) * (record.number(230, 1) < 0 ? -1 : 1);
      const sweep = sweepBetween(record.number(41), record.number(42, TURN));
      // A whole turn is often rounded up, to a little more than one.
      return {
        paths: [ellipse(record.point(10), record.point(11), ratio, record.number(41), sweep < 1e-4 ? TURN : sweep)],
      };
    },
    LWPOLYLINE: (record) => polyline(record.split(10), (record.number(70) & CLOSED) > 0),
    POLYLINE(record) {
      if (record.number(70) & MESH) return undefined;
      const vertices = record.followers.filter((vertex) => !(vertex.number(70) & SPLINE_FRAME));
      return polyline(vertices, (record.number(70) & CLOSED) > 0);
    },
    SPLINE: (record) => ({ paths: [spline(record, record.number(71), 41)] }),
    HATCH: (record) => ({ paths: hatchLoops(record), fill: record.number(70) ? 'solid' : 'pattern' }),
    SOLID: filled,
    TRACE: filled,
    '3DFACE': (record) => ({ paths: corners(record, [10, 11, 12, 13, 10]) }),
    LEADER: (record) => ({ paths: [record.points(10)] }),
    MULTILEADER: multileader,
    MLEADER: multileader,
    TEXT: (record) => ({ text: lineOfText(record) }),
    MTEXT: (record) => ({ text: paragraphs(record) }),
    ATTRIB: (record) => (record.number(70) & HIDDEN ? {} : { text: lineOfText(record) }),
    ATTDEF: (record) => ((record.number(70) & (HIDDEN | CONSTANT)) === CONSTANT ? { text: lineOfText(record) } : {}),
    VIEWPORT: viewport,
    POINT: () => ({}),
    WIPEOUT: () => ({}),
  } satisfies Record<string, (record: DxfRecord) => Shape | undefined>),
);

const FLAT = ['ARC', 'CIRCLE', 'LWPOLYLINE', 'HATCH', 'SOLID', 'TRACE', 'TEXT', 'ATTRIB', 'ATTDEF', 'INSERT'];

export function hasOwnPlane(record: DxfRecord): boolean {
  return record.type === 'POLYLINE' ? !(record.number(70) & IN_SPACE) : FLAT.includes(record.type);
}

/** Undefined where Lintel cannot draw the entity. */
export function shapeOf(record: DxfRecord): Shape | undefined {
  return SHAPES.get(record.type)?.(record);
}
