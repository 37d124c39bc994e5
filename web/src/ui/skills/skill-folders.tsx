import type { JSX } from 'preact';
import type { SkillFolder } from '../../bridge/skills.ts';
import type { Skills } from '../../skills/skills.ts';
import { AddFolder } from '../parts/add-folder.tsx';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';

export function SkillFolders({ skills, folders }: { skills: Skills; folders: SkillFolder[] }): JSX.Element {
  const { settings, attempt } = useServices();
  const words = t().skills;
  const teams = settings.current.value.skillFolders ?? [];

  function change(edit: (stored: string[]) => string[]): void {
    attempt(settings.change(({ skillFolders = [] }) => ({ skillFolders: edit(skillFolders) })).then(skills.refresh));
  }

  return (
    <section class="stack tight">
      <h2 class="caption">{words.folders}</h2>
      <div class="card section stack skill-folders">
        <p class="muted fine">{words.precedence}</p>
        {folders.map(({ path, origin, fault }) => (
          <div key={`${origin}:${path}`} class="row top">
            <div class="grow">
              <p class="caption">{words.origin[origin]}</p>
              <code>{path}</code>
              {fault && <p class="fault fine">{fromHost(fault)}</p>}
            </div>
            {origin === 'team' && teams.includes(path) && (
              <Button
                look="quiet"
                icon="close"
                hint={t().remove(path)}
                onClick={() => change((stored) => stored.filter((one) => one !== path))}
              />
            )}
          </div>
        ))}
        {settings.fault.value && <ProblemNote problem={settings.fault.value} />}
        <AddFolder count={teams.length} onAdd={(folder) => change((stored) => [...new Set([...stored, folder])])} />
      </div>
    </section>
  );
}
