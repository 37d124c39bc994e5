// What a preview says of skills.
import './skills.css';
import type { JSX } from 'preact';
import type { NamedSkill } from '../../agent/turn.ts';
import type { Breach } from '../../bridge/run.ts';
import type { WholeSkill } from '../../skills/skills.ts';
import { place } from '../library/place.ts';
import { Icon } from '../parts/icon.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { SourceNote } from './source-note.tsx';
import { inLanguage } from './wording.ts';

/** Gives a skill by its name, or nothing for what is not on the shelf. */
function useShelf(): (name: string) => WholeSkill | undefined {
  const services = useServices();
  const skills = useLoaded(() => services.skills, []).value?.shelf.value?.skills;
  return (name) => skills?.find((one) => one.name === name);
}

function titleOf(skill: WholeSkill | undefined): string | undefined {
  return skill && inLanguage(skill, 'title');
}

export function Breaches({ breaches }: { breaches: Breach[] }): JSX.Element {
  const vocabulary = useServices().agent.vocabulary.value;
  const skillOf = useShelf();
  return (
    <>
      {breaches.map(({ skill, title, verdict, message }, at) => (
        <div key={at} class={`note breach ${verdict === 'block' ? 'problem' : 'warning'}`} data-verdict={verdict}>
          <Icon name={verdict === 'failed' ? 'info' : 'warning'} />
          <div class="note-body">
            <strong>{t().skills.breach[verdict](titleOf(skillOf(skill)) ?? title)}</strong>
            {message.split('\n').map((line, index) => (
              <p key={index}>{fromHost(line, vocabulary)}</p>
            ))}
            <SourceNote skill={skillOf(skill)} withCaveat />
          </div>
        </div>
      ))}
    </>
  );
}

/** A skill whose check found something applies, whatever the request's words. */
export function NamedSkills({ named, breaches }: { named: NamedSkill[]; breaches: Breach[] }): JSX.Element | null {
  const { tab } = useServices();
  const skillOf = useShelf();
  const broken = breaches.filter(({ verdict }) => verdict !== 'failed');
  const titles = new Map([
    ...broken.map(({ skill, title }) => [skill, title] as const),
    ...named.map(({ name, title }) => [name, title] as const),
  ]);
  if (titles.size === 0) return null;

  function open(name: string): void {
    place.value = { is: 'skills', name };
    tab.value = 'library';
  }

  return (
    <div class="named-skills fine">
      <span class="muted">{t().skills.apply}</span>
      {[...titles].map(([name, title]) => (
        <button key={name} type="button" onClick={() => open(name)}>
          {titleOf(skillOf(name)) ?? title}
        </button>
      ))}
    </div>
  );
}
