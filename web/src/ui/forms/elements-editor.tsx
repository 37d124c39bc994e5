import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ElementSet, type Filter } from '../../bridge/element-set.ts';
import type { Json } from '../../bridge/run.ts';
import { Button } from '../parts/button.tsx';
import {
  type Clauses,
  categoriesOf,
  clausesOf,
  describeFilter,
  describeScope,
  setOf,
  withFilter,
} from '../reading/clauses.ts';
import { useNames } from '../reading/use-names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { FILTER_KINDS, FilterEditor, type FilterKind, filterTitle } from './filter-editor.tsx';
import type { EditorProps } from './typed-input.tsx';
import { usePick } from './use-pick.ts';

export function ElementsEditor({ parameter, value, onChange }: EditorProps): JSX.Element {
  const { agent } = useServices();
  const names = useNames();
  const [adding, setAdding] = useState<FilterKind>();
  const set = ElementSet.safeParse(value).data;
  const { scope, filters } = clausesOf(set);
  const isHost = parameter.type === 'host';
  const selected = agent.status.value?.selected ?? 0;
  const kept = isHost ? [] : filters;

  const change = (clauses: Clauses): void => onChange(setOf(clauses) as Json | undefined);
  const pick = usePick(async (signal) => {
    const ids = (await agent.pick('elements', signal))?.elements ?? [];
    if (ids.length > 0) change({ scope: { ids }, filters: [] });
  });

  function add(filter: Filter): void {
    change({ scope, filters: withFilter(filters, filter) });
    setAdding(undefined);
  }

  return (
    <div class="stack tight">
      {set && (
        <ul class="chips">
          {scope && <Clause text={describeScope(scope, names)} onRemove={() => change({ filters })} />}
          {filters.map((filter, index) => (
            <Clause
              key={index}
              text={describeFilter(filter, names)}
              onRemove={() => change({ scope, filters: filters.toSpliced(index, 1) })}
            />
          ))}
        </ul>
      )}
      <div class="row wrap">
        <Button look="small" icon="pick" hint={t().form.pickHint} onClick={pick.toggle}>
          {pick.isPicking ? t().cancel : t().form.pick}
        </Button>
        <Button
          look="small"
          isDisabled={selected === 0}
          onClick={() => change({ scope: { selection: true }, filters: kept })}
        >
          {t().form.selection(selected)}
        </Button>
        {!isHost &&
          FILTER_KINDS.map((kind) => (
            <Button
              key={kind}
              look="small"
              icon="plus"
              isExpanded={adding === kind}
              onClick={() => setAdding(adding === kind ? undefined : kind)}
            >
              {filterTitle(kind)}
            </Button>
          ))}
      </div>
      {pick.isPicking && <p class="fine picking">{t().form.pickingElements}</p>}
      {adding && (
        <FilterEditor
          key={adding}
          kind={adding}
          categories={adding === 'category' ? (parameter.categories ?? []) : categoriesOf(set)}
          onAdd={add}
          onCancel={() => setAdding(undefined)}
        />
      )}
    </div>
  );
}

function Clause({ text, onRemove }: { text: string; onRemove(): void }): JSX.Element {
  return (
    <li class="chip removable">
      <span class="chip-text">{text}</span>
      <Button look="quiet" icon="close" hint={t().remove(text)} onClick={onRemove} />
    </li>
  );
}
