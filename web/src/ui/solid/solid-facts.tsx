import type { JSX } from 'preact';
import type { Cut, Workpiece } from '../../bridge/solid.ts';
import type { Examined } from '../../solids/examine.ts';
import { t } from '../text/later-text.ts';

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2, useGrouping: false });

function volumeOf(cubicMillimetres: number): string {
  const [scale, unit] = cubicMillimetres < 1e4 ? [1, 'mm³'] : cubicMillimetres < 1e7 ? [1e3, 'cm³'] : [1e9, 'm³'];
  return `${(cubicMillimetres / scale).toLocaleString('en', { maximumSignificantDigits: 6 })} ${unit}`;
}

function lineOf({ kind, at, length, width, depth, counterbore, countersink, thread }: Cut): string {
  const words = t().solids;
  const size =
    kind === 'hole' ? `Ø${figure(length)}` : `${words.kind[kind] ?? kind} ${figure(length)} × ${figure(width)}`;
  return [
    at.length > 1 ? `${at.length} × ${size}` : size,
    depth === null ? words.through : words.deep(figure(depth)),
    counterbore && words.counterbore(figure(counterbore[0]), figure(counterbore[1])),
    countersink && words.countersink(figure(countersink)),
    thread && words.thread(thread),
  ]
    .filter(Boolean)
    .join(words.comma);
}

/** Size and volume are the solid's own, so they wait for it. */
export function SolidFacts({ part, examined }: { part: Workpiece; examined: Examined | undefined }): JSX.Element {
  const words = t().solids;
  const bore = 2 * Math.min(...part.profile.map(([radius]) => radius));
  const rows: [string, string[]][] = [
    [words.size, examined ? [`${examined.size.map(figure).join(' × ')} mm`] : []],
    [words.volume, examined ? [volumeOf(examined.volume)] : []],
    [words.bore, bore > 0 ? [`Ø${figure(bore)}`] : []],
    [words.holes, part.cuts.filter(({ kind }) => kind === 'hole').map(lineOf)],
    [words.cuts, part.cuts.filter(({ kind }) => kind !== 'hole').map(lineOf)],
  ];
  return (
    <>
      <dl class="solid-facts">
        {rows.flatMap(([label, lines]) => [
          lines.length > 0 && <dt key={label}>{label}</dt>,
          ...lines.map((line, at) => <dd key={`${label}${at}`}>{line}</dd>),
        ])}
      </dl>
      {part.cuts.some(({ thread }) => thread) && <p class="muted fine">{words.threadsRecorded}</p>}
      {examined?.isDrawnFromDescription && <p class="muted fine">{words.fromDescription}</p>}
      {examined?.fault && (
        <p class="caution" role="alert">
          {words.fault[examined.fault](volumeOf(examined.volume), volumeOf(examined.describedVolume))}
        </p>
      )}
    </>
  );
}
