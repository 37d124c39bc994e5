import type { JSX } from 'preact';
import type { ElementSet } from '../../bridge/element-set.ts';
import type { FieldUse, Result } from '../../bridge/run.ts';
import type { Reading } from '../../language/reading.ts';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { lacking } from './lacking.ts';

interface SourcesProps {
  result: Result;
  reading?: Reading;
  names: Names;
  isSelectable: boolean;
}

/** The parameters that an answer rests on, each with how many elements had no value in it. */
export function Sources({ result, reading, names, isSelectable }: SourcesProps): JSX.Element {
  const words = t().answer;
  const { source, decidedBy = [] } = result;
  // A filter on the source has taken out those with no value, so its count is the one that tells.
  const filtered = decidedBy.find(({ key }) => key === source?.key);
  const line = (use: FieldUse, text: string): JSX.Element => (
    <p key={use.key} class="muted fine source">
      {text}
      {t().comma}
      <WithoutValue
        count={use.withoutValue}
        elements={isSelectable && reading ? lacking(reading, use.key, names.vocabulary) : undefined}
      />
    </p>
  );
  return (
    <>
      {source &&
        line(
          { ...source, withoutValue: Math.max(source.withoutValue, filtered?.withoutValue ?? 0) },
          result.layout === 'list'
            ? words.shows(names.column(source))
            : words.from(names.column(source), result.elements),
        )}
      {decidedBy.filter((use) => use !== filtered).map((use) => line(use, words.decidedBy(names.column(use))))}
    </>
  );
}

function WithoutValue({ count, elements }: { count: number; elements?: ElementSet }): JSX.Element {
  const { agent, attempt } = useServices();
  const words = t().answer;
  if (count === 0) return <span>{words.allHadValue}</span>;
  if (!elements) return <span class="caution">{words.withoutValue(count)}</span>;
  return (
    <button type="button" class="caution" title={words.select(count)} onClick={() => attempt(agent.select(elements))}>
      {words.withoutValue(count)}
    </button>
  );
}
