import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ToolParameter } from '../../bridge/tool.ts';
import type { Reading, Vocabulary } from '../../language/reading.ts';
import { askedEachTime, isBaked, isRuledOut } from '../../tools/baked.ts';
import { idsNamed } from '../../tools/portable.ts';
import { Button } from '../parts/button.tsx';
import { valuesOf } from '../reading/chips.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { type Entry, EntryForm } from './entry-form.tsx';
import { entryOf, standInEntries } from './tool-entries.tsx';

/** The levels and types that a tool's rules name and this model lacks, by parameter. */
function lacking({ tool, arguments: given }: Reading, vocabulary: Vocabulary | undefined): Map<string, string> {
  const entries = tool.parameters.flatMap(({ name, type }): [string, string][] => {
    const value = given[name]?.value;
    const isName = (type === 'level' || type === 'type') && typeof value === 'string';
    return isName && vocabulary && idsNamed(type, value, vocabulary).length === 0 ? [[name, value]] : [];
  });
  return new Map(entries);
}

export function ToolForm({ turn, reading }: { turn: string; reading: Reading }): JSX.Element {
  const { agent } = useServices();
  const { parameters, effect, description } = reading.tool;
  // The model's names are read only on demand, and the pickers must have the level that was made a moment ago.
  useEffect(() => void agent.ready(), []);
  const lacked = lacking(reading, agent.vocabulary.value);

  // A baked tool asks only what it was saved to ask. Its description gives the rest.
  const asked = askedEachTime(reading.tool);
  const isOverridden = (parameter: ToolParameter): boolean =>
    !asked.includes(parameter) && (reading.arguments[parameter.name]?.source ?? 'rule') !== 'rule';
  const unplaced = isBaked(reading.tool) ? reading.passedOver : undefined;
  const [showsFixed, setShowsFixed] = useState(
    !isBaked(reading.tool) || asked.length === 0 || parameters.some(isOverridden) || unplaced !== undefined,
  );
  const shown = parameters.filter((one) =>
    showsFixed ? !isRuledOut(one, reading.tool) : asked.includes(one) || lacked.has(one.name),
  );

  const entries = shown.map((parameter): Entry => {
    const lackedName = lacked.get(parameter.name);
    return { ...entryOf(reading.tool, parameter), reason: lackedName && t().question.reason.unknown(lackedName) };
  });
  entries.push(...standInEntries(reading, agent.tools.value, agent.vocabulary.value));

  return (
    <>
      <p class="description muted">{local(description)}</p>
      {unplaced && <p class="description caution">{t().baking.unplaced(unplaced.join(' … '))}</p>}
      {!showsFixed && shown.length < parameters.length && (
        <div class="unfix">
          <Button look="quiet" icon="edit" onClick={() => setShowsFixed(true)}>
            {t().ribbon.changeFixed}
          </Button>
        </div>
      )}
      <EntryForm
        key={[...lacked.keys()].join()}
        entries={entries}
        initial={Object.fromEntries(Object.entries(valuesOf(reading)).filter(([name]) => !lacked.has(name)))}
        action={effect === 'write' || effect === 'file' ? t().form.preview : t().form.run}
        onSubmit={(values) => agent.submit(turn, values)}
        onCancel={() => agent.discard(turn)}
      />
    </>
  );
}
