import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allPages } from '../../bridge/host.ts';
import type { Tool } from '../../bridge/tool.ts';
import { outsideCalls } from '../../tools/sharing/calls.ts';
import { goBackTo } from '../../tools/sharing/versions.ts';
import { timeOf } from '../history/wording.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { usePaged } from '../parts/use-paged.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { Differences } from './differences.tsx';

export function Versions({ tool }: { tool: Tool }): JSX.Element {
  const { host, attempt } = useServices();
  const words = t().sharing;
  const { name } = tool;
  const [opened, setOpened] = useState<string>();
  const [done, setDone] = useState<{ setAside: string | null }>();
  const { value: all = [], problem } = useLoaded(
    () => allPages((offset) => host.call('tools.versions', { name, offset })),
    [tool.hash],
  );
  const [shown, more] = usePaged({ first: all, total: all.length, atFirst: 5 });

  async function goBack(version: Tool): Promise<void> {
    setDone(await goBackTo(host, version));
    setOpened(undefined);
  }

  return (
    <section class="stack tight" aria-label={words.versions}>
      {problem && <ProblemNote problem={problem} />}
      <ul class="rows version-list">
        {shown.map(({ hash, saved, from }, at) => (
          <li key={hash}>
            <button
              type="button"
              class="tool"
              disabled={hash === tool.hash}
              aria-expanded={hash === tool.hash ? undefined : hash === opened}
              onClick={() => setOpened(hash === opened ? undefined : hash)}
            >
              <span class="row fine">
                <strong>{words.version(all.length - at)}</strong>
                <span class="grow muted">{timeOf(saved)}</span>
                {hash === tool.hash ? <span class="badge">{words.inUse}</span> : <span>{words.compare}</span>}
              </span>
              {from && <small class="place">{words.from(from)}</small>}
            </button>
            {hash === opened && hash !== tool.hash && (
              <Other tool={tool} hash={hash} onGoBack={(version) => attempt(goBack(version))} />
            )}
          </li>
        ))}
      </ul>
      {more}
      <p class="fine" role="status">
        {done && [words.wentBack, done.setAside && words.setAside(done.setAside)].join(' ')}
      </p>
      <Removal tool={tool} />
    </section>
  );
}

function Other({ tool, hash, onGoBack }: { tool: Tool; hash: string; onGoBack(version: Tool): void }): JSX.Element {
  const { host } = useServices();
  const { value: version, problem } = useLoaded(() => host.call('tools.get', { name: tool.name, hash }), [hash]);
  if (!version) return problem ? <ProblemNote problem={problem} /> : <p class="section muted fine">{t().loading}</p>;
  return (
    <div class="section stack tight">
      <Differences title={t().sharing.wouldChange} before={tool} after={version} />
      <div>
        <Button look="small" icon="undo" onClick={() => onGoBack(version)}>
          {t().sharing.goBack}
        </Button>
      </div>
    </div>
  );
}

function Removal({ tool }: { tool: Tool }): JSX.Element {
  const { host, agent, attempt } = useServices();
  const words = t().sharing;
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) {
    return (
      <div>
        <Button look="quiet" icon="close" onClick={() => setAsking(true)}>
          {words.removeTool}
        </Button>
      </div>
    );
  }
  const callers = agent.tools.value.filter((other) => other !== tool && outsideCalls(other).includes(tool.name));
  return (
    <div class="note warning" role="alert">
      <Icon name="warning" />
      <div class="note-body fine">
        <p>{words.removing}</p>
        {callers.length > 0 && <strong>{words.neededBy(callers.map(({ title }) => local(title)))}</strong>}
        <div class="row">
          <Button look="small" onClick={() => attempt(host.call('tools.remove', { name: tool.name }))}>
            {words.remove}
          </Button>
          <Button look="quiet" onClick={() => setAsking(false)}>
            {t().cancel}
          </Button>
        </div>
      </div>
    </div>
  );
}
