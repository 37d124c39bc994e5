// Whether the clause that a skill was made from is still in force.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sourceOf } from '../../skills/from-clause.ts';
import type { WholeSkill } from '../../skills/skills.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';

/** It has no `status` until Library has been read. */
export function useSource(
  skill?: WholeSkill,
): { citation: string; status?: 'in-force' | 'superseded' | 'gone' } | undefined {
  const services = useServices();
  const source = useMemo(() => skill && sourceOf(skill.file.text), [skill]);
  const { value: documents, problem } = useLoaded(
    () => source && services.documents.then((shelf) => shelf.refresh().then(() => shelf)),
    [source?.document],
  );
  if (!source) return undefined;
  const shelved = documents?.all.value.find(({ id }) => id === source.document);
  return { citation: source.citation, status: shelved?.metadata.status ?? (documents || problem ? 'gone' : undefined) };
}

export function SourceNote({ skill, withCaveat }: { skill?: WholeSkill; withCaveat?: boolean }): JSX.Element | null {
  const source = useSource(skill);
  const words = t().minutes.check;
  if (!source) return null;
  return (
    <>
      {source.status === 'superseded' && <p class="fault">{words.superseded(source.citation)}</p>}
      {source.status === 'gone' && <p class="caution">{words.gone(source.citation)}</p>}
      {withCaveat && <p class="muted fine">{words.noCertificate}</p>}
    </>
  );
}
