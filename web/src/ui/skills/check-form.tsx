// Builds one check from the open model's own categories and parameters.
import type { JSX } from 'preact';
import type { FieldKind } from '../../bridge/model.ts';
import type { Vocabulary } from '../../language/reading.ts';
import {
  CHECKS,
  type CheckDraft,
  checkDraftOf,
  type Limit,
  NEW_CHECK,
  RELATIONS,
  readsParameter,
  VERDICTS,
  writeCheck,
} from '../../skills/check-draft.ts';
import { Button } from '../parts/button.tsx';
import { Segments } from '../parts/segments.tsx';
import { Names } from '../reading/names.ts';
import { t } from '../text/later-text.ts';
import { Choice, Labelled, TextField, Tick } from './fields.tsx';
import { sentenceOf } from './wording.ts';

const NAMES = ['@name', '@type', '@family'];
const NUMERIC: FieldKind[] = ['length', 'area', 'volume', 'angle', 'number', 'integer'];

function kindOf({ category, parameter }: CheckDraft, { fields }: Vocabulary): FieldKind | undefined {
  return fields.find(
    (field) => field.category === category && (field.key === parameter || field.builtIn.includes(parameter)),
  )?.kind;
}

export function written(check: CheckDraft, vocabulary: Vocabulary): ReturnType<typeof writeCheck> {
  return writeCheck(check, kindOf(check, vocabulary), vocabulary.lengthUnit);
}

function parametersFor({ check, category }: CheckDraft, { fields }: Vocabulary): string[] {
  const fits = (kind: FieldKind): boolean => (check === 'range' ? NUMERIC.includes(kind) : kind === 'text');
  const own = fields.filter((field) => field.category === category && fits(field.kind)).map(({ key }) => key);
  return check === 'pattern' ? [...NAMES, ...own] : own;
}

/** What is chosen stays among the options, though this model may lack it. */
export function optionsOf(
  values: string[],
  chosen: string,
  nameOf: (value: string) => string,
): { value: string; label: string }[] {
  const named = [...new Set([...values, chosen])].filter(Boolean).map((value) => ({ value, label: nameOf(value) }));
  return [{ value: '', label: t().skills.choose }, ...named.sort((a, b) => a.label.localeCompare(b.label))];
}

interface CheckFormProps {
  check: CheckDraft;
  vocabulary: Vocabulary;
  /** What is still missing is no fault until the user tries to go on. */
  showsFault: boolean;
  onChange(check: CheckDraft): void;
}

export function CheckForm({ check, vocabulary, showsFault, onChange }: CheckFormProps): JSX.Element {
  const words = t().skills;
  const names = new Names(vocabulary);
  const change = (part: Partial<CheckDraft>): void => onChange({ ...check, ...part });
  const outcome = written(check, vocabulary);
  const understood = 'json' in outcome ? checkDraftOf(outcome.json) : undefined;
  const categories = vocabulary.categories.map(({ id }) => id);

  function changeKind(kind: CheckDraft['check']): void {
    const { apart: _, ...others } = check.others;
    const category = kind === 'edge' ? 'OST_GenericModel' : check.category;
    change({
      check: kind,
      category,
      parameter: '',
      others,
      limits: check.limits.length > 0 ? check.limits : NEW_CHECK.limits,
    });
  }

  return (
    <>
      <Segments
        label={words.checkKind}
        options={CHECKS.map((value) => ({ value, label: words.check[value] }))}
        value={check.check}
        onChange={changeKind}
      />
      <Labelled label={words.category}>
        <Choice
          label={words.category}
          options={optionsOf(categories, check.category, (id) => names.category(id))}
          value={check.category}
          onChange={(category) =>
            change({
              category,
              parameter: parametersFor({ ...check, category }, vocabulary).includes(check.parameter)
                ? check.parameter
                : '',
            })
          }
        />
      </Labelled>
      {readsParameter(check) && (
        <Labelled label={words.parameter}>
          <Choice
            label={words.parameter}
            options={optionsOf(parametersFor(check, vocabulary), check.parameter, (key) => names.field(key))}
            value={check.parameter}
            onChange={(parameter) => change({ parameter })}
          />
        </Labelled>
      )}
      {check.check === 'pattern' ? (
        <>
          <TextField
            label={words.form}
            value={check.pattern}
            hint={check.isRegex ? 'D-\\d+' : 'D-###'}
            onText={(pattern) => change({ pattern })}
          />
          {!check.isRegex && <p class="muted fine">{words.mask}</p>}
          <Tick label={words.isRegex} isOn={check.isRegex} onChange={(isRegex) => change({ isRegex })} />
          <TextField label={words.example} value={check.example} onText={(example) => change({ example })} />
          <Segments
            label={words.onBreach}
            options={VERDICTS.map((value) => ({ value, label: words.verdict[value] }))}
            value={check.verdict}
            onChange={(verdict) => change({ verdict })}
          />
        </>
      ) : (
        <Limits limits={check.limits} unit={unitOf(check, vocabulary)} onChange={(limits) => change({ limits })} />
      )}
      {readsParameter(check) && (
        <Tick label={words.isRequired} isOn={check.isRequired} onChange={(isRequired) => change({ isRequired })} />
      )}
      <TextField label={words.advice} value={check.advice} onText={(advice) => change({ advice })} />
      <div aria-live="polite">
        {understood && <p class="understood">{sentenceOf(understood, names)}</p>}
        {'fault' in outcome && showsFault && <p class="fault">{words.checkFault[outcome.fault]}</p>}
      </div>
    </>
  );
}

/** The unit that a bare number takes. */
function unitOf(check: CheckDraft, vocabulary: Vocabulary): string {
  if (check.check === 'edge') return '× Ø';
  const { lengthUnit } = vocabulary;
  const base = lengthUnit === 'ft' || lengthUnit === 'in' ? 'ft' : 'm';
  const units: Partial<Record<FieldKind, string>> = {
    length: lengthUnit,
    area: `${base}²`,
    volume: `${base}³`,
    angle: '°',
  };
  return units[check.check === 'spacing' ? 'length' : (kindOf(check, vocabulary) ?? 'number')] ?? '';
}

function Limits({
  limits,
  unit,
  onChange,
}: {
  limits: Limit[];
  unit: string;
  onChange(limits: Limit[]): void;
}): JSX.Element {
  const words = t().skills;
  return (
    <div class="stack tight">
      {limits.map((limit, at) => {
        const change = (part: Partial<Limit>): void => onChange(limits.with(at, { ...limit, ...part }));
        return (
          <div key={at} class="row limit">
            <Choice
              label={words.onBreach}
              options={VERDICTS.map((value) => ({ value, label: words.verdict[value] }))}
              value={limit.verdict}
              onChange={(verdict) => change({ verdict })}
            />
            <Choice
              label={words.when}
              options={RELATIONS.map((value) => ({ value, label: words.relation[value] }))}
              value={limit.relation}
              onChange={(relation) => change({ relation })}
            />
            <input
              type="text"
              class="grow"
              aria-label={words.limit}
              placeholder={unit}
              value={limit.value}
              autocomplete="off"
              onInput={(event) => change({ value: event.currentTarget.value })}
            />
            {limits.length > 1 && (
              <Button
                look="quiet"
                icon="close"
                hint={words.removeLimit}
                onClick={() => onChange(limits.toSpliced(at, 1))}
              />
            )}
          </div>
        );
      })}
      <div>
        <Button
          look="quiet"
          icon="plus"
          onClick={() =>
            onChange([...limits, { verdict: 'block', relation: limits.at(-1)?.relation ?? 'over', value: '' }])
          }
        >
          {words.addLimit}
        </Button>
      </div>
    </div>
  );
}
