// In Ask: what was changed, by whom and when. It is read from the journal when it is shown, so an undo shows at once.
import './history.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allPages, type Host } from '../../bridge/host.ts';
import type { ChangeQuery, PastChange, PastChanges } from '../../bridge/journal.ts';
import type { Tally } from '../../bridge/run.ts';
import type { PastQuestion } from '../../language/past/past-question.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Tallies } from '../preview/tallies.tsx';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { digits } from '../text/digits.ts';
import { t } from '../text/later-text.ts';
import { stepName } from '../text/step-name.ts';
import { ChangedElements, leftAnything, SelectPast } from './changed-elements.tsx';
import { answeredSaves, Saves } from './saves.tsx';
import { periodOf, timeOf, whoOf } from './wording.ts';

const AT_FIRST = 5;
const STEP = 20;

async function find(host: Host, query: ChangeQuery, wanted: number): Promise<PastChanges> {
  const pageAt = (offset: number) =>
    host.call('journal.changes', { ...query, elements: 0, offset, limit: Math.min(wanted - offset, 200) });
  const first = await pageAt(0);
  const items = await allPages(async (offset) => ({
    items: (offset === 0 ? first : await pageAt(offset)).items,
    total: Math.min(first.total, wanted),
  }));
  return { ...first, items };
}

export function PastAnswer({
  turn,
  question,
  names,
}: {
  turn: string;
  question: PastQuestion;
  names: Names;
}): JSX.Element {
  const { host, agent } = useServices();
  const words = t().history.past;
  const { query, unplaced } = question;
  const [wanted, setWanted] = useState(AT_FIRST);
  const open = agent.status.value?.document;
  // Only the last answer follows the model, or each edit would read the journal once for every question ever asked.
  const revision = agent.turns.value.at(-1)?.id === turn ? open?.revision : undefined;
  const { value: found, problem } = useLoaded(
    () => find(host, query, wanted),
    [question, wanted, revision, answeredSaves.value],
  );
  const isLacking = (name: string): boolean => !names.vocabulary.levels.some((level) => level.name === name);
  const lacking = query.levels?.filter(isLacking) ?? [];
  // A level that was renamed by hand has its earlier changes under its old name.
  const former = (query.levels && found?.levels.filter((name) => isLacking(name) && !lacking.includes(name))) ?? [];
  const hasLeftAny = found?.byKind.some(({ name }) => name !== 'deleted');

  return (
    <>
      <div class="reading">
        <div class="reading-head">
          <h3>{words.title}</h3>
        </div>
        <ul class="chips" aria-label={t().reading.label}>
          {chipsOf(query, names).map(([label, text]) => (
            <li key={label} class="chip from-words">
              <span>
                <span class="muted">{label} </span>
                <span class="chip-text">{text}</span>
              </span>
            </li>
          ))}
        </ul>
      </div>
      <div class="section stack past">
        {unplaced.length > 0 && <p class="caution">{words.unplaced(unplaced)}</p>}
        {lacking.length > 0 && (
          <p class="caution">
            {words.noLevel(
              lacking,
              names.vocabulary.levels.map(({ name }) => name),
            )}
          </p>
        )}
        <Saves model={query.model} />
        {problem && <ProblemNote problem={problem} />}
        {!found && !problem && <p class="muted">{t().loading}</p>}
        {found && <Sums found={found} />}
        {hasLeftAny && open?.model === query.model && <SelectPast query={query} />}
        {found && found.total > 0 && (
          <ol class="past-changes">
            {found.items.map((change) => (
              <Change
                key={change.id}
                change={change}
                query={query}
                names={names}
                isOpenModel={open?.model === query.model}
              />
            ))}
          </ol>
        )}
        {found && found.items.length < found.total && (
          <div class="more">
            <small>{t().shownOf(found.items.length, found.total)}</small>
            <Button look="quiet" onClick={() => setWanted(wanted + STEP)}>
              {t().showMore(found.total - found.items.length)}
            </Button>
          </div>
        )}
        {found && found.offLevel > 0 && <p class="caution">{words.onNoLevel(found.offLevel)}</p>}
        {former.length > 0 && <p class="caution">{words.formerLevels(former)}</p>}
        {found && found.unplaced > 0 && <p class="caution">{words.older(found.unplaced)}</p>}
        <p class="fine muted">{words.scope}</p>
        {unplaced.length > 0 && (
          <div>
            <Button look="quiet" icon="next" onClick={() => agent.direct(turn, 'model')}>
              {t().clauses.askModel}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}

function chipsOf(query: ChangeQuery, names: Names): [label: string, text: string][] {
  const { chips, anyTime } = t().history.past;
  const { doors, outcomes } = t().history;
  const all: [string, (string | undefined)[] | undefined][] = [
    [
      chips.kinds,
      [...(query.kinds?.map((kind) => t().preview.done[kind]) ?? []), query.isUndone ? outcomes.undone : ''],
    ],
    [chips.categories, query.categories?.map((id) => names.category(id))],
    [chips.levels, query.levels],
    [chips.person, [query.person]],
    [chips.door, [...(query.doors?.map((door) => doors[door]) ?? []), query.client]],
    [chips.period, [periodOf(query) ?? anyTime]],
  ];
  return all.flatMap(([label, texts = []]) =>
    texts.some(Boolean) ? [[label, texts.filter(Boolean).join(t().comma)]] : [],
  );
}

function Sums({ found }: { found: PastChanges }): JSX.Element {
  const words = t().history.past;
  const { total, undone, elements, byLevel, actors } = found;
  const line = (rows: [name: string, count: number][]): string =>
    rows.map(([name, count]) => words.share(name, count)).join(t().comma);
  return (
    <div class="stack tight">
      <strong class="run-figure">
        {total > undone ? words.found(total - undone, elements) : words.none(undone > 0)}
      </strong>
      {undone > 0 && <p class="fine muted">{words.undone(undone)}</p>}
      {total - undone > 1 && (
        <dl class="facts fine">
          <dt>{words.chips.person}</dt>
          <dd>{line(actors.map((actor) => [whoOf(actor), actor.count]))}</dd>
          <dt>{words.chips.levels}</dt>
          <dd>{line(byLevel.map(({ name, count }) => [name ?? words.offLevel, count]))}</dd>
        </dl>
      )}
    </div>
  );
}

/** The host's totals are by level too. */
function talliesOf({ totals }: PastChange): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const total of totals) {
    const key = `${total.kind} ${total.isDirect} ${total.categoryName}`;
    tallies.set(key, { ...total, count: total.count + (tallies.get(key)?.count ?? 0) });
  }
  return [...tallies.values()];
}

interface ChangeProps {
  change: PastChange;
  query: ChangeQuery;
  names: Names;
  isOpenModel: boolean;
}

function Change({ change, query, names, isOpenModel }: ChangeProps): JSX.Element {
  const { agent } = useServices();
  const words = t().history;
  const [isOpen, setOpen] = useState(false);
  const one = { ...query, id: change.id };
  const tallies = talliesOf(change);
  const isWhole = tallies.reduce((sum, { count }) => sum + count, 0) === change.count;
  return (
    <li class="past-change stack tight" data-undone={change.isUndone}>
      <div class="row top">
        <strong class="grow">{stepName(change.request, agent.tools.value)}</strong>
        {change.isUndone && <span class="badge outcome-undone">{words.outcomes.undone}</span>}
      </div>
      <small>
        <time dateTime={change.time}>{timeOf(change.time)}</time> · {whoOf(change)}
      </small>
      {change.why && <p class="fine">{words.why(change.why)}</p>}
      {isWhole && <Tallies tallies={tallies} names={names} isDone />}
      <details class="fine" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{words.past.elements(digits(change.count))}</summary>
        {isOpen && (
          <div class="stack tight">
            <ChangedElements query={one} names={names} />
            {isOpenModel && (leftAnything(change) || change.isUndone) && <SelectPast query={one} />}
          </div>
        )}
      </details>
    </li>
  );
}
