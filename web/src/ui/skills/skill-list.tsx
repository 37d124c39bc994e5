import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Shelf, Skills, WholeSkill } from '../../skills/skills.ts';
import { SearchBox } from '../library/search-box.tsx';
import { Button } from '../parts/button.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';
import { useSource } from './source-note.tsx';
import { inLanguage } from './wording.ts';

export const KINDS = ['rule', 'pattern', 'workflow'] as const;

/** Back finds the list as it was left. */
const question = signal('');

interface SkillListProps {
  skills: Skills;
  shelf: Shelf;
  onShow(name: string): void;
  onNew(): void;
}

export function SkillList({ skills, shelf, onShow, onNew }: SkillListProps): JSX.Element {
  const words = t().skills;
  const text = question.value.trim();
  const found = useLoaded(() => (text ? skills.search(text) : undefined), [text, shelf]).value;
  const groups =
    text && found
      ? [{ caption: words.found(found.length), members: found }]
      : KINDS.map((kind) => ({
          caption: words.kinds[kind],
          members: shelf.skills.filter((skill) => skill.kind === kind),
        })).filter(({ members }) => members.length > 0);

  return (
    <>
      <div class="row skill-search">
        <SearchBox
          label={words.search}
          text={question.value}
          onText={(typed) => {
            question.value = typed;
          }}
        />
        <Button icon="plus" onClick={onNew}>
          {words.new}
        </Button>
      </div>
      {!text && <p class="muted">{words.about}</p>}
      {groups.map(({ caption, members }) => (
        <section key={caption} class="stack tight">
          <h2 class="caption">{caption}</h2>
          <ul class="card rows">
            {members.map((skill) => (
              <li key={skill.name}>
                <button
                  type="button"
                  class={skill.file.isOff ? 'tool skill off' : 'tool skill'}
                  onClick={() => onShow(skill.name)}
                >
                  <span class="row">
                    <strong class="grow">{inLanguage(skill, 'title')}</strong>
                    <Badges skill={skill} />
                  </span>
                  <span class="muted fine clamped">{inLanguage(skill, 'description')}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function Badges({ skill }: { skill: WholeSkill }): JSX.Element {
  const { file, faults } = skill;
  const isSuperseded = useSource(skill)?.status === 'superseded';
  const words = t().skills;
  return (
    <>
      {faults.length > 0 && <span class="badge failed">{words.hasFault}</span>}
      {isSuperseded && <span class="badge failed">{t().minutes.check.sourceSuperseded}</span>}
      {file.isOff && <span class="badge">{words.off}</span>}
      {!file.isOff && faults.length === 0 && file.checks.length > 0 && (
        <span class="badge write">{words.isChecked}</span>
      )}
      {file.origin !== 'shipped' && <span class="badge">{words.origin[file.origin]}</span>}
    </>
  );
}
