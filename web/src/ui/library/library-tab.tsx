import './library.css';
import type { JSX } from 'preact';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Segments } from '../parts/segments.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { ApiView } from './api-view.tsx';
import { place } from './place.ts';

const VIEWS = ['api', 'skills'] as const;

export function LibraryTab(): JSX.Element {
  const { is } = place.value;
  return (
    <>
      <div class="library-views">
        <Segments
          label={t().skills.views}
          options={VIEWS.map((value) => ({ value, label: t().skills.view[value] }))}
          value={is === 'skills' ? is : 'api'}
          onChange={(view) => {
            place.value = { is: view };
          }}
        />
      </div>
      {is === 'api' ? <ApiView /> : <LateSkills />}
    </>
  );
}

/** Markdown and YAML load only when they are asked for. */
function LateSkills(): JSX.Element {
  const services = useServices();
  const { value, problem } = useLoaded(() => Promise.all([import('../skills/skills-view.tsx'), services.skills]), []);
  if (!value) return <div class="column">{problem && <ProblemNote problem={problem} />}</div>;
  const [{ SkillsView }, skills] = value;
  return <SkillsView skills={skills} />;
}
