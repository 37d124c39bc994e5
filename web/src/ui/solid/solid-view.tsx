// The parts of a preview in 3D. This file brings three.js and the geometry worker, so it is loaded only for a part.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Change } from '../../bridge/run.ts';
import { PartSolid } from '../../bridge/solid.ts';
import { examineInWorker } from '../../solids/examine-in-worker.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';
import { SolidCanvas } from './solid-canvas.tsx';
import { SolidFacts } from './solid-facts.tsx';
import './solid.css';

export function SolidView({ parts }: { parts: Change[] }): JSX.Element {
  const [chosen, choose] = useState(0);
  const shown = parts[chosen] ?? parts[0];
  return (
    <div class="solid">
      {shown && <OneSolid key={chosen} change={shown} />}
      {parts.length > 1 && (
        <select aria-label={t().solids.part} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {parts.map(({ name }, at) => (
            <option key={at}>{`${at + 1}. ${name}`}</option>
          ))}
        </select>
      )}
    </div>
  );
}

function OneSolid({ change }: { change: Change }): JSX.Element {
  const words = t().solids;
  const solid = useMemo(() => PartSolid.parse(change.solid), [change]);
  const { value: examined, problem } = useLoaded(() => examineInWorker(solid), [solid]);
  return (
    <>
      <div class="solid-picture" aria-busy={!examined && !problem}>
        {examined ? (
          <SolidCanvas examined={examined} name={change.name} />
        ) : (
          <p class={problem ? 'caution solid-absent' : 'muted solid-absent'}>
            {problem ? words.unchecked : words.working}
          </p>
        )}
      </div>
      <div class="section stack">
        <SolidFacts part={solid.part} examined={examined} />
      </div>
    </>
  );
}
