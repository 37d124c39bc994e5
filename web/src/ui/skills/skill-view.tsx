import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { checkDraftOf } from '../../skills/check-draft.ts';
import { withoutTitle } from '../../skills/draft.ts';
import type { Skills, WholeSkill } from '../../skills/skills.ts';
import { Button } from '../parts/button.tsx';
import { Names, NO_VOCABULARY } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { Markdown } from './markdown.tsx';
import { ModelCheck } from './model-check.tsx';
import { SourceNote } from './source-note.tsx';
import { inLanguage, sentenceOf } from './wording.ts';

interface SkillViewProps {
  skill: WholeSkill;
  skills: Skills;
  onBack(): void;
  /** Absent while another skill is being written. */
  onEdit?(): void;
}

export function SkillView({ skill, skills, onBack, onEdit }: SkillViewProps): JSX.Element {
  const { agent, host, settings, attempt } = useServices();
  const heading = useRef<HTMLHeadingElement>(null);
  const [isDeleting, setDeleting] = useState(false);
  const words = t().skills;
  const { name, file, faults, scope } = skill;
  const names = new Names(agent.vocabulary.value ?? NO_VOCABULARY);
  const isThis = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const isOffByUser = settings.current.value.skillsOff?.some(isThis) ?? false;
  const isShared = file.origin === 'team' || file.origin === 'project';
  const prose = withoutTitle(skill.prose);
  const description = inLanguage(skill, 'description');

  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function turn(isOn: boolean): void {
    const edit = (off: string[]): string[] => [...off.filter((other) => !isThis(other)), ...(isOn ? [] : [name])];
    attempt(settings.change(({ skillsOff = [] }) => ({ skillsOff: edit(skillsOff) })).then(skills.refresh));
  }

  async function remove(): Promise<void> {
    await host.call('skills.save', { name, text: null });
    await skills.refresh();
    onBack();
  }

  return (
    <>
      <div class="row">
        <Button look="quiet" icon="undo" onClick={onBack}>
          {words.back}
        </Button>
        <span class="grow" />
        <label class="row skill-switch">
          <input
            type="checkbox"
            checked={!isOffByUser && !skill.isDisabled}
            disabled={skill.isDisabled}
            onChange={(event) => turn(event.currentTarget.checked)}
          />
          {words.inUse}
        </label>
      </div>
      <article class="card section stack skill-page">
        <div class="row top">
          <h2 ref={heading} tabIndex={-1} class="grow">
            {inLanguage(skill, 'title')}
          </h2>
          <span class="badge">{words.kind[skill.kind]}</span>
        </div>
        {skill.isDisabled && <p class="caution">{words.disabled}</p>}
        <SourceNote skill={skill} />
        {faults.map((fault) => (
          <p key={fault} class="fault">
            {fromHost(fault)}
          </p>
        ))}
        {(skill.isDescribed || description !== skill.description) && <p class="muted">{description}</p>}
        {prose && <Markdown text={prose} />}
        {scope.exceptions.length > 0 && <p class="fine muted">{words.spares(scope.exceptions)}</p>}
      </article>
      {file.checks.length > 0 && (
        <section class="stack tight">
          <h2 class="caption">{words.checks}</h2>
          <div class="card section stack">
            {file.checks.map(({ from, to, fault }, at) => {
              const check = fault ? undefined : checkDraftOf(skill.checks[at]);
              return check ? (
                <p key={from}>{sentenceOf(check, names)}</p>
              ) : (
                <pre key={from} class="api-code">
                  {file.text.split('\n').slice(from, to).join('\n')}
                </pre>
              );
            })}
            <ModelCheck key={file.text} request={() => ({ name })} />
          </div>
        </section>
      )}
      <div class="stack tight fine">
        <p class="muted">
          {words.origin[file.origin]} · <code>{file.path}</code>
        </p>
        {file.hides.map((path) => (
          <p key={path} class="muted">
            {words.hides} <code>{path}</code>
          </p>
        ))}
        {isShared && <p class="muted">{words.shared}</p>}
      </div>
      {!isShared && onEdit && (
        <div class="row wrap">
          {file.fault === null && (
            <Button icon="edit" onClick={onEdit}>
              {file.origin === 'user' ? words.edit : words.editCopy}
            </Button>
          )}
          {file.origin === 'user' && (
            <Button onClick={() => (isDeleting ? attempt(remove()) : setDeleting(true))}>
              {isDeleting ? words.deleteForGood : words.delete}
            </Button>
          )}
          {isDeleting && (
            <Button look="quiet" onClick={() => setDeleting(false)}>
              {t().cancel}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
