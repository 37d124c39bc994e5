// The parts of a preview in 3D. This file brings three.js and the geometry worker, so it is loaded only for a part.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Change } from '../../bridge/run.ts';
import { PartSolid } from '../../bridge/solid.ts';
import { type Examined, isUnsound } from '../../solids/examine.ts';
import { examineInWorker } from '../../solids/examine-in-worker.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';
import { SolidCanvas } from './solid-canvas.tsx';
import { SolidFacts } from './solid-facts.tsx';
import './solid.css';

const examinations = new WeakMap<Change, Promise<Examined>>();

function examinedOnce(change: Change): Promise<Examined> {
  const examined = examinations.get(change) ?? PartSolid.parseAsync(change.solid).then(examineInWorker);
  examinations.set(change, examined);
  return examined;
}

/** Of all the parts, shown or not. One that the kernel could not work out is not held against the change. */
export async function unsoundAmong(parts: Change[]): Promise<string[]> {
  const names: string[] = [];
  for (const [at, part] of parts.entries()) {
    const examined = await examinedOnce(part).catch(() => undefined);
    if (examined && isUnsound(examined)) names.push(parts.length > 1 ? `${at + 1}. ${part.name}` : part.name);
  }
  return names;
}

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
  const { value: examined, problem } = useLoaded(() => examinedOnce(change), [change]);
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
