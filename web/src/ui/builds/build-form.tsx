import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Turn } from '../../agent/turn.ts';
import type { Json } from '../../bridge/run.ts';
import type { Reading } from '../../language/reading.ts';
import { isRuledOut } from '../../tools/baked.ts';
import type { Values } from '../forms/choices.ts';
import { EntryForm } from '../forms/entry-form.tsx';
import { entryOf, standInEntries } from '../forms/tool-entries.tsx';
import { valuesOf } from '../reading/chips.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';

/** What an earlier step gave is no value to change. */
const isOfStep = (value: Json | undefined): boolean => /"step":\d/.test(JSON.stringify(value) ?? '');

/** Every value of every step of a build. An entry's id starts with its step's number and a slash. */
export function BuildForm({ turn, reading }: { turn: Turn; reading: Reading }): JSX.Element {
  const { agent } = useServices();
  useEffect(() => void agent.ready(), []);
  const steps = [...(turn.earlierSteps ?? []), reading];
  const ofStep = <Value,>(values: Record<string, Value>, at: number): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(values).flatMap(([id, value]) =>
        id.startsWith(`${at}/`) ? [[id.slice(`${at}/`.length), value]] : [],
      ),
    );
  const fixedIn = (step: Reading) =>
    Object.fromEntries(Object.entries(valuesOf(step)).filter(([, value]) => isOfStep(value)));

  const entries = steps.flatMap((step, at) => {
    const { tool } = step;
    const fixed = fixedIn(step);
    const isOpen = (name: string): boolean =>
      !(tool.oneOf.find((group) => group.includes(name)) ?? [name]).some((one) => one in fixed);
    return [
      ...tool.parameters.filter((one) => isOpen(one.name) && !isRuledOut(one, tool)).map((one) => entryOf(tool, one)),
      ...standInEntries(step, agent.tools.value, agent.vocabulary.value),
    ].map(({ id, title, group, follows, appliesTo, editor, ...entry }) => ({
      ...entry,
      id: `${at}/${id}`,
      title: steps.length > 1 ? `${at + 1}. ${local(tool.title)} · ${title}` : title,
      group: group && `${at}/${group}`,
      follows: follows && `${at}/${follows}`,
      appliesTo: appliesTo && ((values: Values) => appliesTo({ ...fixed, ...ofStep(values, at) })),
      editor: (values: Values, onChange: (value: Json | undefined) => void) =>
        editor({ ...fixed, ...ofStep(values, at) }, onChange),
    }));
  });
  const initial = steps.flatMap((step, at) =>
    Object.entries(valuesOf(step)).map(([name, value]) => [`${at}/${name}`, value]),
  );

  function submit(values: Record<string, Json>): void {
    const all = steps.map((step, at) => ({ ...fixedIn(step), ...ofStep(values, at) }));
    void agent.submit(turn.id, all.at(-1) ?? {}, all.slice(0, -1));
  }

  return (
    <EntryForm
      entries={entries}
      initial={Object.fromEntries(initial)}
      action={turn.updates ? t().builds.preview : t().form.preview}
      onSubmit={submit}
      onCancel={() => agent.discard(turn.id)}
    />
  );
}
