import './offers.css';
import type { JSX } from 'preact';
import type { Offer, Turn } from '../../agent/turn.ts';
import type { Tool } from '../../bridge/tool.ts';
import { CHOSEN } from '../../language/reading.ts';
import { Button } from '../parts/button.tsx';
import { isAllowed } from '../policy/rules.ts';
import { chipsOf } from '../reading/chips.ts';
import type { Names } from '../reading/names.ts';
import { chipText } from '../reading/step-chips.ts';
import { useServices } from '../services.ts';
import { categoryName } from '../text/category-name.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';

const OPEN = ['asking', 'previewing', 'failed'];

// The month is named, as 3/4 is another day to British and American readers.
const dayOf = (time: string): string =>
  new Date(time).toLocaleDateString(document.documentElement.lang || undefined, { dateStyle: 'medium' });

export function PastNote({ turn: { past } }: { turn: Turn }): JSX.Element | null {
  return past ? <p class="read-as fine muted">{t().alike.from(past.label, dayOf(past.time))}</p> : null;
}

/** The other sequences and past jobs that fit a request. */
export function Offers({ turn, names }: { turn: Turn; names: Names }): JSX.Element | null {
  const { agent } = useServices();
  const offers = (turn.offers ?? []).flatMap((offer) => {
    const tool = agent.tools.value.find(({ name }) => name === offer.tool);
    return tool && isAllowed(tool) ? [{ offer, tool }] : [];
  });
  if (offers.length === 0 || !OPEN.includes(turn.state.is)) return null;
  return (
    <details class="section alike" open={turn.state.is !== 'previewing' && offers.some(({ offer }) => offer.builds)}>
      <summary>{t().alike.others(offers.length)}</summary>
      <ol>
        {offers.map(({ offer, tool }) => (
          <li key={offer.id}>
            <div class="alike-head">
              <h4>{local(tool.title)}</h4>
              {!offer.problem && (
                <Button look="small" onClick={() => agent.answer(turn.id, { [CHOSEN]: offer.id })}>
                  {t().alike.use}
                </Button>
              )}
            </div>
            <Facts offer={offer} tool={tool} names={names} />
          </li>
        ))}
      </ol>
    </details>
  );
}

function Facts({ offer, tool, names }: { offer: Offer; tool: Tool; names: Names }): JSX.Element {
  const { past, builds, problem, asks, leftOver } = offer;
  const words = t().alike;
  const chips = chipsOf({ tool, arguments: offer.arguments }, names);
  const from = (...sources: string[]): string =>
    chips
      .filter(({ source }) => sources.includes(source))
      .map(chipText)
      .join(' · ');
  const titles = tool.parameters.filter(({ name }) => asks.includes(name)).map(({ title }) => local(title));
  const facts: [label: string, text?: string | false, look?: string][] = [
    [
      words.builds,
      builds?.map((one) => `${categoryName(one.category ?? '') ?? one.categoryName} ${one.count}`).join(' · '),
    ],
    [words.fails, problem && fromHost(problem.message), 'caution'],
    [words.fails, offer.isBlocked && words.blocked, 'caution'],
    [words.leaves, leftOver.join(' … '), 'caution'],
    [words.said, from('words', 'answer')],
    [words.taken, from('past')],
    [words.asks, titles.join(' · ')],
  ];
  return (
    <>
      {past && <p class="fine muted">{words.job(past.label, dayOf(past.time))}</p>}
      <dl class="fine">
        {facts.map(
          ([label, text, look]) =>
            text && (
              <div key={`${label} ${text}`}>
                <dt class="muted">{label}</dt>
                <dd class={look}>{text}</dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}
