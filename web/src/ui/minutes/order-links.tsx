// An order's links, those that its words propose, and the search for others.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ElementSet } from '../../bridge/element-set.ts';
import { idsOf, isSameLink, type Link, linksTo, MOST_LINKS } from '../../documents/minutes/links.ts';
import { type Mention, marksIn, roomLabel } from '../../documents/minutes/mentions.ts';
import { fold } from '../../words/tokens.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Names, NO_VOCABULARY } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';

const MOST_OFFERED = 12;

interface OrderLinksProps {
  links: Link[];
  /** The order's words, in which marks are looked for. */
  text: string;
  mentions: Mention[];
  onChange(edit: (links: Link[]) => Link[]): void;
}

/** The elements that are alone in having one of these as their mark, or as their id if that is allowed. */
function useMarked(texts: string[], allowsId: boolean): Mention[] {
  const { agent, host } = useServices();
  const document = agent.status.value?.document?.token;
  const names = new Names(agent.vocabulary.value ?? NO_VOCABULARY);
  const { value } = useLoaded(
    () => (document && texts.length > 0 ? host.call('model.identify', { document, texts }) : undefined),
    [document, texts.join('\n')],
  );
  return (value?.found ?? []).flatMap(({ text, by, category, count, ids: [id] }) =>
    id && count === 1 && texts.includes(text) && (by === 'mark' || (by === 'id' && allowsId))
      ? { id, label: `${names.category(category)} ${text}` }
      : [],
  );
}

export function OrderLinks({ links, text, mentions, onChange }: OrderLinksProps): JSX.Element {
  const { agent, host, attempt } = useServices();
  const [query, setQuery] = useState<string>();
  const [remark, setRemark] = useState('');
  const words = t().minutes;
  const { document, selected = 0 } = agent.status.value ?? {};
  const model = document && { host, document, tools: agent.tools.value };
  const { levels, rooms } = agent.vocabulary.value ?? NO_VOCABULARY;
  const typed = query?.trim() ?? '';
  const marked = useMarked(typed ? [typed] : marksIn(text).slice(0, MOST_OFFERED), typed !== '');

  function searched(): Mention[] {
    const all = [
      ...levels.map(({ id, name }) => ({ id, label: name })),
      ...rooms.map((room) => ({ id: room.id, label: roomLabel(room) })),
    ];
    return [...marked, ...all.filter(({ label }) => fold(label).includes(fold(typed)))];
  }
  const found = typed ? searched() : [...mentions, ...marked];
  const offered = found.filter(({ id }) => !links.some((link) => link.id === id && link.model === document?.title));

  async function add(elements: ElementSet): Promise<void> {
    if (!model) return;
    const added = await linksTo(model, elements);
    onChange((now) => {
      const all = [...now, ...added.filter((link) => !now.some((other) => isSameLink(link, other)))];
      setRemark(all.length > MOST_LINKS ? words.tooManyLinks(MOST_LINKS) : '');
      return all.length > MOST_LINKS ? now : all;
    });
    setQuery(undefined);
  }

  async function select(chosen: Link[]): Promise<void> {
    if (!model) return;
    const found = await idsOf(model, chosen);
    const lost = chosen.filter((_, at) => found[at] === undefined);
    setRemark(
      lost[0]
        ? words.notInModel(
            lost.map(({ label }) => label),
            lost[0].model,
          )
        : '',
    );
    if (lost.length < chosen.length) await agent.select({ ids: found.filter((id) => id !== undefined) });
  }

  return (
    <div class="stack tight">
      {query !== undefined && (
        <div class="row wrap">
          <input
            type="search"
            class="grow"
            aria-label={words.linkSearch}
            placeholder={words.linkSearch}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          {selected > 0 && (
            <Button look="small" icon="pick" onClick={() => attempt(add({ selection: true }))}>
              {words.linkSelection(selected)}
            </Button>
          )}
        </div>
      )}
      <div class="order-links fine">
        {links.map((link) => (
          <span key={`${link.model}:${link.id}`} class="linked">
            <button type="button" title={words.select} disabled={!model} onClick={() => attempt(select([link]))}>
              {link.label}
            </button>
            <button
              type="button"
              aria-label={words.unlink(link.label)}
              onClick={() => onChange((now) => now.filter((other) => !isSameLink(link, other)))}
            >
              <Icon name="close" />
            </button>
          </span>
        ))}
        {offered.slice(0, MOST_OFFERED).map(({ id, label }) => (
          <button
            key={id}
            type="button"
            class="offered"
            aria-label={words.linkTo(label)}
            onClick={() => attempt(add({ ids: [id] }))}
          >
            <Icon name="plus" />
            {label}
          </button>
        ))}
        {typed && found.length === 0 && <span class="muted">{words.noSuchName}</span>}
        <Button
          look="quiet"
          isDisabled={!model}
          isExpanded={query !== undefined}
          onClick={() => setQuery(query === undefined ? '' : undefined)}
        >
          {words.link}
        </Button>
        {links.length > 1 && (
          <Button look="quiet" icon="pick" isDisabled={!model} onClick={() => attempt(select(links))}>
            {words.selectAll}
          </Button>
        )}
      </div>
      {remark && (
        <p class="caution fine" role="status">
          {remark}
        </p>
      )}
    </div>
  );
}
