import './tabs.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tool } from '../../bridge/tool.ts';
import { searchLimit } from '../ask/status-line.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { local, t } from '../text/text.ts';

export function ToolsTab({ onOpened }: { onOpened(): void }): JSX.Element {
  const { agent, search } = useServices();
  const [query, setQuery] = useState('');
  const tools = agent.tools.value;
  const state = search.state.value;
  const found = useLoaded(() => (query.trim() ? agent.findTools(query) : undefined), [query, tools, state.mode]);
  const titles = new Map(Object.entries(t().tools.sets));
  const sets = new Set([...titles.keys(), ...tools.map((tool) => tool.set)]);

  function open(tool: Tool): void {
    agent.openForm(tool.name);
    onOpened();
  }

  return (
    <div class="scroller">
      <div class="column stack loose">
        <div class="stack tight">
          <input
            type="search"
            value={query}
            aria-label={t().tools.search}
            placeholder={t().tools.search}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          {searchLimit(state) && <p class="muted fine">{searchLimit(state)}</p>}
        </div>
        {found.problem && <ProblemNote problem={found.problem} />}
        {found.value?.length === 0 && <p class="muted">{t().tools.none}</p>}
        {found.value ? (
          <ToolList tools={found.value} onOpen={open} />
        ) : (
          [...sets].map((set) => (
            <ToolList
              key={set}
              title={titles.get(set) ?? set}
              tools={tools.filter((tool) => tool.set === set)}
              onOpen={open}
            />
          ))
        )}
      </div>
    </div>
  );
}

function ToolList({
  title,
  tools,
  onOpen,
}: {
  title?: string;
  tools: Tool[];
  onOpen(tool: Tool): void;
}): JSX.Element | null {
  if (tools.length === 0) return null;
  return (
    <section class="stack tight">
      {title && <h2 class="caption">{title}</h2>}
      <ul class="card rows">
        {tools.map((tool) => (
          <li key={tool.name}>
            <button type="button" class="tool" onClick={() => onOpen(tool)}>
              <span class="row">
                <strong class="grow">{local(tool.title)}</strong>
                {tool.origin === 'user' && <span class="badge">{t().tools.yours}</span>}
                <span class={`badge ${tool.effect}`}>{t().tools.effect[tool.effect]}</span>
              </span>
              <span class="muted fine">{local(tool.description)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
