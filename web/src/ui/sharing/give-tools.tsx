// Exporting the user's tools, and publishing them to a team folder.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { Tool } from '../../bridge/tool.ts';
import { pack } from '../../tools/sharing/archive.ts';
import { withCalled } from '../../tools/sharing/calls.ts';
import type { Shelf } from '../../tools/sharing/offers.ts';
import { type Published, publish } from '../../tools/sharing/publish.ts';
import { filesToGive } from '../../tools/sharing/versions.ts';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/download.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import type { Inbox } from './use-inbox.ts';

type Stage = 'choosing' | 'working' | { file: string } | { outcomes: Published[]; place: string } | Problem;

export function GiveTools({ inbox: { folders, refresh }, shelf }: { inbox: Inbox; shelf: Shelf }): JSX.Element {
  const { host } = useServices();
  const words = t().sharing;
  const [ticked, setTicked] = useState<string[]>([]);
  const [wanted, setWanted] = useState('');
  const [stage, setStage] = useState<Stage>('choosing');
  const own = shelf.tools.filter(({ origin }) => origin === 'user');
  const chosen = own.filter(({ name }) => ticked.includes(name));
  const going = withCalled(chosen, own);
  const along = going.filter((tool) => !chosen.includes(tool));
  const place = folders.includes(wanted) ? wanted : folders[0];
  const isHeld = stage === 'working' || chosen.length === 0;

  async function work(task: () => Promise<Stage>): Promise<void> {
    setStage('working');
    setStage(await task().catch(asProblem));
  }

  async function exportAll(): Promise<Stage> {
    const packed = await Promise.all(going.map(async (tool) => [tool.name, await filesToGive(host, tool)] as const));
    const file = `${chosen.length === 1 ? chosen[0]?.name : 'lintel-tools'}.zip`;
    download(new File([pack(Object.fromEntries(packed))], file, { type: 'application/zip' }));
    return { file };
  }

  async function publishTo(
    place: string,
    tools: Tool[],
    overwritten?: string,
    others: Published[] = [],
  ): Promise<Stage> {
    const outcomes = [...others, ...(await publish(host, place, tools, shelf, overwritten))];
    refresh();
    return { outcomes, place };
  }

  function tick(names: string[]): void {
    setTicked(names);
    if (stage !== 'working') setStage('choosing');
  }

  if (own.length === 0) return <p class="card section muted fine">{t().ribbon.none}</p>;
  return (
    <div class="card section stack">
      <div class="stack tight given-tools">
        {own.length > 1 && (
          <label class="row muted">
            <input
              type="checkbox"
              checked={chosen.length === own.length}
              onChange={() => tick(chosen.length === own.length ? [] : own.map(({ name }) => name))}
            />
            {words.all}
          </label>
        )}
        {own.map(({ name, title }) => (
          <label key={name} class="row">
            <input
              type="checkbox"
              checked={ticked.includes(name)}
              onChange={() => tick(ticked.includes(name) ? ticked.filter((one) => one !== name) : [...ticked, name])}
            />
            {local(title)}
          </label>
        ))}
      </div>
      {along.length > 0 && <p class="muted fine">{words.along(along.map(({ title }) => local(title)))}</p>}
      {folders.length > 1 && (
        <select aria-label={words.publishTo} value={place} onChange={(event) => setWanted(event.currentTarget.value)}>
          {folders.map((folder) => (
            <option key={folder}>{folder}</option>
          ))}
        </select>
      )}
      <div class="row wrap">
        <Button isDisabled={isHeld} onClick={() => work(exportAll)}>
          {words.export}
        </Button>
        {place && (
          <Button isDisabled={isHeld} onClick={() => work(() => publishTo(place, going))}>
            {words.publish}
          </Button>
        )}
        {stage === 'working' && <span class="spinner" />}
      </div>
      {typeof stage === 'object' && (
        <div class="stack tight fine" role="status">
          {'code' in stage && <ProblemNote problem={stage} />}
          {'file' in stage && <p class="success">{words.exported(stage.file)}</p>}
          {'outcomes' in stage &&
            stage.outcomes.map((outcome) => {
              const others = stage.outcomes.filter((other) => other !== outcome);
              const overwrite = (digest: string): Promise<void> =>
                work(() => publishTo(stage.place, [outcome.tool], digest, others));
              return <Outcome key={outcome.tool.name} outcome={outcome} onOverwrite={overwrite} />;
            })}
        </div>
      )}
    </div>
  );
}

function Outcome({ outcome, onOverwrite }: { outcome: Published; onOverwrite(digest: string): void }): JSX.Element {
  const said = t().sharing.outcome[outcome.is](local(outcome.tool.title));
  if (outcome.is === 'failed') return <ProblemNote title={said} problem={outcome.problem} />;
  if (outcome.is !== 'overtaken') return <p class="success">{said}</p>;
  return (
    <div class="stack tight">
      <p class="caution">{said}</p>
      <div>
        <Button look="small" onClick={() => onOverwrite(outcome.digest)}>
          {t().sharing.overwrite}
        </Button>
      </div>
    </div>
  );
}
