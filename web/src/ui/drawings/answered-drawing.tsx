import './drawings.css';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Drawing, DrawingFile } from '../../documents/drawings/drawing.ts';
import type { Question } from '../../documents/drawings/read-question.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';
import { DrawingCanvas } from './drawing-canvas.tsx';
import { RowList, Verdict } from './report-view.tsx';
import { answer } from './reports/answer.ts';
import { changesReport } from './reports/changes.ts';
import { type Row, spaceName } from './reports/report.ts';

interface AnsweredProps {
  file: DrawingFile;
  drawing: Drawing;
  questions: Question[];
  /** The drawings that it can be compared with, and the one that it is at first. */
  others: DrawingFile[];
  earlier?: DrawingFile;
  /** In Ask the answer comes before the drawing, and the lists are short. */
  isBrief?: boolean;
  children?: ComponentChildren;
}

/** State that starts afresh whenever `owner` is another. */
function useStateOf<Value>(owner: unknown): [Value | undefined, (value?: Value) => void] {
  const [held, hold] = useState<{ owner: unknown; value?: Value }>();
  return [held && held.owner === owner ? held.value : undefined, (value) => hold({ owner, value })];
}

/** In Ask, an answer comes after its turn was scrolled to. */
export function useBroughtForward(grownBy?: unknown): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.closest('.turn:last-of-type')?.scrollIntoView({ block: 'start' });
  }, [grownBy]);
  return box;
}

export function WithDrawing({
  file,
  children,
}: {
  file: DrawingFile;
  children(drawing: Drawing): JSX.Element;
}): JSX.Element {
  const { value, problem } = useLoaded(async () => ({ id: file.id, drawing: await file.load() }), [file.id]);
  if (problem) return <Unread detail={problem.message} />;
  return value?.id === file.id ? children(value.drawing) : <p class="muted">{t().loading}</p>;
}

function Unread({ detail }: { detail: string }): JSX.Element {
  return <Verdict report={{ headline: t().drawings.unreadable, isDoubtful: true, notes: [detail], lists: [] }} />;
}

/** A drawing with the answers to some questions, whose rows highlight on it. */
export function AnsweredDrawing({
  file,
  drawing,
  questions,
  others,
  isBrief,
  children,
  ...props
}: AnsweredProps): JSX.Element {
  const words = t().drawings;
  const [hidden, setHidden] = useState(() => new Set(drawing.layers.flatMap(({ name, isOff }) => (isOff ? name : []))));
  const [listed, setListed] = useState(() =>
    Math.max(
      drawing.spaces.findIndex(({ entities }) => entities.length > 0),
      0,
    ),
  );
  const [earlierId, setEarlierId] = useState(props.earlier?.id);
  const isComparing = questions.some(({ topic }) => topic === 'changes');
  const earlier = isComparing ? others.find(({ id }) => id === earlierId) : undefined;
  const before = useLoaded(() => earlier?.load().then((loaded) => ({ ...earlier, drawing: loaded })), [earlier?.id]);
  const version = earlier && before.value?.id === earlier.id ? before.value : undefined;

  const reports = useMemo(
    () =>
      version
        ? [changesReport(version, { name: file.name, drawing })]
        : questions.flatMap((question) => answer({ ...question, drawing, space: listed })),
    [questions, listed, version, words],
  );
  const box = useBroughtForward(version);
  const [chosen, choose] = useStateOf<Row>(reports);
  const [turnedTo, turnTo] = useStateOf<number>(questions);
  const wanted = useMemo(() => chosen?.marks ?? reports.flatMap(({ marks = [] }) => marks), [chosen, reports]);
  const space = chosen?.marks[0]?.space ?? turnedTo ?? wanted[0]?.space ?? listed;
  const marks = useMemo(() => wanted.filter((mark) => mark.space === space), [wanted, space]);
  const scene = { entities: drawing.spaces[space]?.entities ?? [], model: drawing.spaces[0].entities, hidden, marks };
  const choosing = {
    chosen,
    hidden,
    atFirst: isBrief ? 4 : 12,
    onChoose: (row: Row) => choose(row === chosen ? undefined : row),
    onSwitch: (layer: string) =>
      setHidden(new Set(hidden.has(layer) ? [...hidden].filter((one) => one !== layer) : [...hidden, layer])),
  };

  const verdicts = (
    <>
      {isComparing && others.length === 0 && <p>{words.needsTwo}</p>}
      {isComparing && others.length > 0 && (
        <label class="drawing-choice">
          <small>{words.compareWith}</small>
          <select value={earlierId ?? ''} onChange={(event) => setEarlierId(event.currentTarget.value)}>
            <option value="" disabled>
              {words.choose}
            </option>
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {earlier &&
        !version &&
        (before.problem ? <Unread detail={before.problem.message} /> : <p class="muted">{t().loading}</p>)}
      {reports.map((report) => (
        <Verdict key={report.headline} report={report} />
      ))}
    </>
  );
  return (
    <div ref={box} class={isBrief ? 'drawing brief' : 'drawing'}>
      {isBrief && verdicts}
      <div class="drawing-sheet">
        <DrawingCanvas name={file.name} scene={scene} />
        {drawing.spaces.length > 1 && (
          <select
            aria-label={words.space}
            value={space}
            onChange={({ currentTarget: { selectedIndex } }) => {
              choose();
              turnTo(selectedIndex);
              setListed(selectedIndex);
            }}
          >
            {drawing.spaces.map(({ name }, index) => (
              <option key={name} value={index}>
                {spaceName(drawing, index)}
              </option>
            ))}
          </select>
        )}
      </div>
      <div class="drawing-side">
        {children}
        {!isBrief && verdicts}
        {reports.flatMap(({ headline, lists }) =>
          lists.map(
            (list, index) =>
              list.rows.length > 0 && <RowList key={`${headline} ${index}`} {...list} choosing={choosing} />,
          ),
        )}
      </div>
    </div>
  );
}
