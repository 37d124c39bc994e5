import './library.css';
import type { JSX } from 'preact';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Segments } from '../parts/segments.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { ApiView } from './api-view.tsx';
import { place } from './place.ts';

const VIEWS = { documents: LateDocuments, api: ApiView, skills: LateSkills };

export function LibraryTab(): JSX.Element {
  const { is } = place.value;
  const View = VIEWS[is];
  const labels = { documents: t().documents.name, ...t().skills.view };
  return (
    <>
      <div class="library-views">
        <Segments
          label={t().skills.views}
          options={(Object.keys(VIEWS) as (typeof is)[]).map((value) => ({ value, label: labels[value] }))}
          value={is}
          onChange={(view) => {
            place.value = { is: view };
          }}
        />
      </div>
      <View />
    </>
  );
}

function LateDocuments(): JSX.Element {
  const services = useServices();
  const { value, problem } = useLoaded(
    () => Promise.all([import('../documents/documents-view.tsx'), services.documents]),
    [],
  );
  if (!value) return <div class="column">{problem && <ProblemNote problem={problem} />}</div>;
  const [{ DocumentsView }, documents] = value;
  return <DocumentsView documents={documents} />;
}

/** Markdown and YAML load only when they are asked for. */
function LateSkills(): JSX.Element {
  const services = useServices();
  const { value, problem } = useLoaded(() => Promise.all([import('../skills/skills-view.tsx'), services.skills]), []);
  if (!value) return <div class="column">{problem && <ProblemNote problem={problem} />}</div>;
  const [{ SkillsView }, skills] = value;
  return <SkillsView skills={skills} />;
}
