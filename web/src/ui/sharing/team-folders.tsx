import type { JSX } from 'preact';
import { AddFolder } from '../parts/add-folder.tsx';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { type Inbox, teams } from './use-inbox.ts';

export function TeamFolders({ inbox: { folders, refresh } }: { inbox: Inbox }): JSX.Element {
  const { settings, attempt } = useServices();
  const words = t().sharing;

  function change(edit: (stored: string[]) => string[]): void {
    attempt(settings.change(({ toolFolders = [] }) => ({ toolFolders: edit(toolFolders) })));
  }

  return (
    <section class="stack tight" aria-label={words.teamFolders}>
      <h2 class="caption">{words.teamFolders}</h2>
      <div class="card section stack">
        <p class="muted fine">{words.aboutTeam}</p>
        {folders.map((folder) => {
          const team = teams.value.get(folder);
          return (
            <div key={folder} class="row top">
              <div class="grow fine">
                <code class="place">{folder}</code>
                {team?.fault ? (
                  <p class="fault">{`${fromHost(team.fault)} ${words.stillWork}`}</p>
                ) : (
                  <p class="muted">
                    {team ? words.toolCount(team.members.filter(({ read }) => 'stamp' in read).length) : t().loading}
                  </p>
                )}
              </div>
              <Button look="quiet" icon="redo" hint={words.lookAgain} onClick={refresh} />
              <Button
                look="quiet"
                icon="close"
                hint={t().remove(folder)}
                onClick={() => change((stored) => stored.filter((one) => one !== folder))}
              />
            </div>
          );
        })}
        {settings.fault.value && <ProblemNote problem={settings.fault.value} />}
        <AddFolder count={folders.length} onAdd={(folder) => change((stored) => [...new Set([...stored, folder])])} />
      </div>
    </section>
  );
}
