import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { Icon, type IconName } from '../parts/icon.tsx';
import { isAllowed } from '../policy/rules.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { SuggestionList } from './suggestion-list.tsx';

export function Welcome({ onBrowseTools }: { onBrowseTools(): void }): JSX.Element {
  const { agent } = useServices();
  // After Clear, the names at hand may be older than the model.
  useEffect(() => void agent.ready(), []);
  const toolCount = agent.tools.value.filter(isAllowed).length;
  const words = t().welcome;
  return (
    <div class="welcome">
      <header>
        <h2>{words.title}</h2>
        <p class="muted">{words.lead}</p>
      </header>
      <SuggestionList />
      <div class="abilities">
        <Abilities title={words.can} icon="check" items={words.canList} />
        <Abilities title={words.cannot} icon="minus" items={words.cannotList} />
      </div>
      {toolCount > 0 && (
        <div>
          <Button onClick={onBrowseTools}>{words.allTools(toolCount)}</Button>
        </div>
      )}
    </div>
  );
}

function Abilities({ title, icon, items }: { title: string; icon: IconName; items: string[] }): JSX.Element {
  return (
    <section>
      <h3 class="caption">{title}</h3>
      <ul>
        {items.map((item) => (
          <li key={item}>
            <Icon name={icon} />
            {item}
          </li>
        ))}
      </ul>
    </section>
  );
}
