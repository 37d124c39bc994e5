import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Level } from '../../bridge/model.ts';
import type { Rehearsal } from '../../bridge/run.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { boxAround, fitted, grown } from '../plan/camera.ts';
import { loadDrawing } from '../plan/drawing.ts';
import { usePainting, useSize } from '../plan/use-canvas.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { changesOn, drawnChanges, levelsChanged, MOST_DRAWN, mainLevel, outlinesOf } from './drawn-changes.ts';

/** How much of the building shows round the change, in mm. */
const SURROUNDINGS = 3000;
/** With as much round it, a part would be a speck. */
const ROUND_A_PART = 60;

export function PreviewPlan({ rehearsal, levels }: { rehearsal: Rehearsal; levels: Level[] }): JSX.Element {
  const { host, agent } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const [chosen, choose] = useState<string>();
  const all = useLoaded(() => drawnChanges(host, rehearsal), [rehearsal]).value ?? rehearsal.changes;
  const changed = levelsChanged(levels, all);
  const level = changed.find(({ id }) => id === chosen) ?? mainLevel(levels, all) ?? levels[0];

  const drawing = useLoaded(() => {
    const document = agent.status.peek()?.document;
    return document && level ? loadDrawing(host, document, level.id) : undefined;
  }, [level]).value;
  const changes = useMemo(() => changesOn(level, all), [level, all]);
  const box = useMemo(
    () => boxAround(outlinesOf(changes.filter((change) => change.isDirect))) ?? boxAround(outlinesOf(changes)),
    [changes],
  );
  const areParts = changes.some(({ solid }) => solid) && changes.every(({ solid, isDirect }) => solid || !isDirect);

  usePainting(
    canvas,
    box && size && fitted(grown(box, areParts ? ROUND_A_PART : SURROUNDINGS), size, 4),
    size,
    (painter) => {
      painter.plan(drawing ?? []);
      painter.changes(changes, 0.5);
    },
    [drawing, changes],
  );

  return (
    <figure class="preview-plan">
      <canvas ref={canvas} role="img" aria-label={t().preview.plan(level?.name ?? '')} />
      <figcaption>
        {changed.length > 1 ? (
          <select
            aria-label={t().field['@level']}
            value={level?.id}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {changed.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        ) : (
          level && <span>{level.name}</span>
        )}
        {all.length < rehearsal.total && all.length >= MOST_DRAWN && (
          <span>{t().preview.planShowsFirst(all.length)}</span>
        )}
      </figcaption>
    </figure>
  );
}
