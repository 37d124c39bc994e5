// What a previewed floor leaves out, and what could be read another way.
import type { Point } from '../../documents/drawings/drawing.ts';
import { type Piece, piecesOf, shapeOf } from '../../tracing/floor/floor.ts';
import { distance, encloses } from '../../tracing/floor/plane.ts';
import { openingAt, readOtherwise } from '../../tracing/floor/readings.ts';
import type { Doubt } from '../../tracing/traced.ts';
import { groupsOf } from '../../words/groups.ts';
import type { Names } from '../reading/names.ts';
import { t } from '../text/later-text.ts';
import type { Checked, FloorJob, Previewed } from './floor-job.ts';

export interface Finding {
  label: string;
  /** In mm, in the drawing's coordinates. */
  shape: Point[];
  choice?: { options: [first: string, other: string]; isOther: boolean; choose(isOther: boolean): void };
}

export interface Findings {
  title: string;
  isLeftOut: boolean;
  rows: Finding[];
}

export function pieceLabel(piece: Piece): string {
  const { kind, grid } = t().floors;
  if ('at' in piece) return piece.name;
  if ('ends' in piece) return `${grid} ${piece.name ?? piece.id}`;
  return `${kind['thickness' in piece ? 'wall' : 'kind' in piece ? piece.kind : 'column']} ${piece.id}`;
}

function doubtFindings(job: FloorJob, names: Names): Findings[] {
  const words = t().floors;
  const traced = job.traced.value?.floor;
  // The lines that are in no wall are measured on the preview instead.
  const doubts = traced?.doubts.filter(({ reason }) => reason !== 'unpaired-line') ?? [];
  const choiceOf = (doubt: Doubt): Finding['choice'] => {
    const kind = traced && doubt.reason === 'door-or-window' && openingAt(traced, doubt)?.kind;
    const kinds: [string, string] =
      kind === 'door' ? [words.kind.door, words.kind.window] : [words.kind.window, words.kind.door];
    const options = kind ? kinds : words.readings[doubt.reason];
    if (!options || !traced || !readOtherwise(traced, doubt)) return undefined;
    const choose = (isOther: boolean): void => {
      const others = [...job.otherwise.value].filter((one) => one !== doubt);
      job.otherwise.value = new Set(isOther ? [...others, doubt] : others);
    };
    return { options, isOther: job.otherwise.value.has(doubt), choose };
  };
  return [...groupsOf(doubts, ({ reason }) => reason)].map(([reason, group]) => ({
    title: words.doubt[reason],
    isLeftOut: group.some(({ isLeftOut }) => isLeftOut),
    rows: group.map((doubt) => ({
      label: names.length(Math.round(distance(...doubt.place))),
      shape: doubt.place,
      choice: choiceOf(doubt),
    })),
  }));
}

function roomFindings(job: FloorJob, { floor }: Previewed, { shapes }: Checked): Findings[] {
  const words = t().floors;
  const rooms = shapes.filter(({ category }) => category === 'OST_Rooms');
  const byRoom = groupsOf(floor.rooms, ({ at }) =>
    rooms.find(({ loops }) => loops.filter((loop) => encloses(loop, at)).length % 2 === 1),
  );
  const open = (byRoom.get(undefined) ?? []).map((name) => ({ label: name.name, shape: shapeOf(name, floor) }));
  const shared = [...byRoom].flatMap(([room, [first, ...others]]) =>
    room && first
      ? others.map((other, at): Finding => {
          const earlier = [first, ...others.slice(0, at)].map(({ id }) => id);
          const isOther = earlier.every((id) => job.leftOut.value.has(id));
          const choose = (wanted: boolean): void => job.leaveOut(earlier, wanted);
          return {
            label: other.name,
            shape: shapeOf(other, floor),
            choice: { options: [first.name, other.name], isOther, choose },
          };
        })
      : [],
  );
  return [
    { title: words.notEnclosed, isLeftOut: true, rows: open },
    { title: words.twoNames, isLeftOut: false, rows: shared },
  ];
}

export function findingsOf(job: FloorJob, previewed: Previewed, checked: Checked, names: Names): Findings[] {
  const words = t().floors;
  const { read, floor, scope } = previewed;
  const built = new Set(piecesOf(floor));
  const dropped = piecesOf(read).filter((piece) => !built.has(piece));
  const rowOf = (piece: Piece): Finding => ({ label: pieceLabel(piece), shape: shapeOf(piece, read) });
  const isTaken = (piece: Piece): boolean => 'ends' in piece && previewed.takenGrids.has(piece.name ?? '');
  const choiceOf = ({ id }: Piece): Finding['choice'] =>
    previewed.leftOut.has(id)
      ? {
          options: [words.leaveOut, words.buildIt],
          isOther: !job.leftOut.value.has(id),
          choose: (isBuilt) => job.leaveOut([id], !isBuilt),
        }
      : undefined;
  const missed = checked.missed.map((line) => ({ label: names.length(Math.round(distance(...line))), shape: line }));
  const all = [
    { title: words.doubt['unpaired-line'], isLeftOut: true, rows: missed },
    {
      title: words.leftOutByYou,
      isLeftOut: true,
      rows: dropped.filter((piece) => !isTaken(piece)).map((piece) => ({ ...rowOf(piece), choice: choiceOf(piece) })),
    },
    { title: words.gridsTaken, isLeftOut: true, rows: dropped.filter(isTaken).map(rowOf) },
    ...roomFindings(job, previewed, checked),
    ...(job.traced.value?.scope === scope ? doubtFindings(job, names) : []),
  ];
  return all.filter(({ rows }) => rows.length > 0);
}
