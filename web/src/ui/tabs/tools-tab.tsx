import './tabs.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../bridge/problem.ts';
import type { Tool } from '../../bridge/tool.ts';
import { BAKED_SET } from '../../tools/baked.ts';
import { searchLimit } from '../ask/status-line.tsx';
import { noticingOf } from '../habits/noticing.ts';
import { SuggestedTools } from '../habits/suggested-tools.tsx';
import { ToolHealth } from '../habits/tool-health.tsx';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { allowsCode, isAllowed } from '../policy/rules.ts';
import { useRibbon } from '../ribbon/use-ribbon.ts';
import { deskOf } from '../script/desk.ts';
import { useServices } from '../services.ts';
import { openSharing, RemovedTools, ReviewNote } from '../sharing/sharing-bar.tsx';
import { isSharing, useInbox } from '../sharing/use-inbox.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { MyTool } from './my-tool.tsx';
import { ToolButton } from './tool-button.tsx';

export function ToolsTab({ onOpened }: { onOpened(): void }): JSX.Element {
  const { current } = deskOf(useServices());
  const script = allowsCode() ? current.value : undefined;
  const editor = useLoaded(() => script && import('../script/script-editor.tsx'), [script === undefined]);
  const hasClosed = useRef(false);
  if (!script) return <AllTools takesFocus={hasClosed.current} onOpened={onOpened} />;
  if (editor.problem) return <AllTools problem={editor.problem} onOpened={onOpened} />;
  hasClosed.current = true;
  return editor.value ? <editor.value.ScriptEditor key={script.id} script={script} /> : <div class="scroller" />;
}

interface AllToolsProps {
  /** Why the editor is not shown. */
  problem?: Problem;
  /** The editor has just closed, and would take the keyboard's place in the page with it. */
  takesFocus?: boolean;
  onOpened(): void;
}

function AllTools({ problem, takesFocus, onOpened }: AllToolsProps): JSX.Element {
  const services = useServices();
  const { host, agent, search, attempt } = services;
  const searchBox = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (takesFocus && searchBox.current?.focus()), []);
  const [query, setQuery] = useState('');
  const [onlySet, setOnlySet] = useState('');
  useLayoutEffect(() => {
    setQuery('');
    setOnlySet('');
  }, [noticingOf(services).visits.value]);
  const every = agent.tools.value;
  const state = search.state.value;
  const found = useLoaded(() => (query.trim() ? agent.findTools(query) : undefined), [query, every, state.mode]);
  const titles = new Map(Object.entries({ [BAKED_SET]: t().ribbon.mine, ...t().files.sets }));
  const { value: ribbon, problem: ribbonProblem } = useRibbon();
  const pins = new Map(ribbon?.pins.map((pin) => [pin.tool, pin]));
  const orphans = [...pins.values()].filter((pin) => !every.some(({ name }) => name === pin.tool));
  const isMine = (tool: Tool): boolean => tool.origin === 'user' || pins.has(tool.name);
  // The user's own stay listed, so that they can be unpinned or removed.
  const isListed = (tool: Tool): boolean => isMine(tool) || isAllowed(tool);
  const tools = every.filter(isListed);
  const matches = found.value?.filter(isListed);
  const sets = [...new Set([...titles.keys(), ...tools.map((tool) => tool.set)])]
    .map((set) => ({ set, title: titles.get(set) ?? set, members: tools.filter((tool) => tool.set === set) }))
    .filter(({ members }) => members.length > 0);
  const inbox = useInbox();
  const entries = inbox.shelf?.entries ?? [];
  const sharing = useLoaded(
    () => (isSharing.value ? import('../sharing/sharing-view.tsx') : undefined),
    [isSharing.value],
  );
  const chosen = sets.find(({ set }) => set === onlySet);

  function open(tool: Tool): void {
    agent.openForm(tool.name);
    onOpened();
  }

  function rowOf(tool: Tool): JSX.Element {
    const { name, hash } = tool;
    if (isMine(tool)) {
      const entry = entries.find((one) => one.name === name);
      return <MyTool key={name} tool={tool} pin={pins.get(name)} entry={entry} onOpen={open} />;
    }
    return (
      <li key={name} class="built-in">
        <ToolButton tool={tool} onOpen={() => open(tool)} />
        <Button
          look="quiet"
          icon="pin"
          hint={t().ribbon.pinHint(local(tool.title))}
          onClick={() => attempt(host.call('ribbon.pin', { tool: name, hash }))}
        />
        <ToolHealth tool={tool} />
      </li>
    );
  }

  if (isSharing.value && sharing.value) return <sharing.value.SharingView inbox={inbox} />;
  return (
    <div class="scroller">
      <div class="column stack loose">
        <div class="stack tight">
          <div class="row">
            <input
              ref={searchBox}
              class="grow"
              type="search"
              value={query}
              aria-label={t().tools.search}
              placeholder={t().tools.search}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
            {allowsCode() && (
              <Button icon="code" onClick={() => deskOf(services).resume()}>
                {t().script.write}
              </Button>
            )}
          </div>
          {!found.value && (
            <div class="row">
              <select
                class="grow"
                aria-label={t().files.set}
                value={onlySet}
                onChange={(event) => setOnlySet(event.currentTarget.value)}
              >
                <option value="">{`${t().files.allSets} (${tools.length})`}</option>
                {sets.map(({ set, title, members }) => (
                  <option key={set} value={set}>{`${title} (${members.length})`}</option>
                ))}
              </select>
              <Button onClick={openSharing}>{t().sharing.open}</Button>
            </div>
          )}
          {searchLimit(state) && <p class="muted fine">{searchLimit(state)}</p>}
          {tools.length < every.length && (
            <p class="muted fine">{t().policy.toolsHidden(every.length - tools.length)}</p>
          )}
        </div>
        {problem && <ProblemNote problem={problem} />}
        {sharing.problem && <ProblemNote problem={sharing.problem} />}
        {found.problem && <ProblemNote problem={found.problem} />}
        {matches?.length === 0 && <p class="muted">{t().tools.none}</p>}
        {ribbonProblem && <ProblemNote problem={ribbonProblem} />}
        {matches ? (
          <ToolList>{matches.map(rowOf)}</ToolList>
        ) : chosen ? (
          <ToolList title={chosen.title}>{chosen.members.map(rowOf)}</ToolList>
        ) : (
          <>
            {inbox.waiting.length > 0 && (
              <ReviewNote onReview={openSharing}>{t().sharing.waitingCount(inbox.waiting.length)}</ReviewNote>
            )}
            <SuggestedTools />
            <ToolList title={t().ribbon.mine} empty={t().ribbon.none}>
              {[
                ...tools.filter(isMine).map(rowOf),
                ...orphans.map((pin) => <MyTool key={pin.tool} pin={pin} onOpen={open} />),
              ]}
            </ToolList>
            <RemovedTools entries={entries} />
            {sets.map(({ set, title, members }) => (
              <ToolList key={set} title={title}>
                {members.filter((tool) => !isMine(tool)).map(rowOf)}
              </ToolList>
            ))}
          </>
        )}
      </div>
    </div>
  );
}

interface ToolListProps {
  title?: string;
  /** What an empty list says. Without it, an empty list is not shown. */
  empty?: string;
  children: JSX.Element[];
}

function ToolList({ title, empty, children }: ToolListProps): JSX.Element | null {
  if (children.length === 0 && !empty) return null;
  return (
    <section class="stack tight">
      {title && <h2 class="caption">{title}</h2>}
      {children.length > 0 ? <ul class="card rows">{children}</ul> : <p class="card section muted fine">{empty}</p>}
    </section>
  );
}
