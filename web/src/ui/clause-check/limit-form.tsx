import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Field, FieldKind } from '../../bridge/model.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { ClauseLimit, Direction } from '../../documents/checks/limits.ts';
import type { Vocabulary } from '../../language/reading.ts';
import { nameFor } from '../../skills/draft.ts';
import { textOfClauseSkill } from '../../skills/from-clause.ts';
import type { Unit } from '../../words/measure.ts';
import { place } from '../library/place.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { optionsOf } from '../skills/check-form.tsx';
import { Choice, Labelled, TextField } from '../skills/fields.tsx';
import { ModelCheck } from '../skills/model-check.tsx';
import { t } from '../text/later-text.ts';

const KIND_OF: Record<Unit, FieldKind> = { mm: 'length', m2: 'area', m3: 'volume', deg: 'angle' };
const BREACH = { least: 'under', most: 'over' };

export interface ClauseSource {
  /** Its id in Library. */
  document: string;
  title: string;
  edition?: string;
  clause: string;
  page?: number;
}

interface LimitFormProps {
  proposed: ClauseLimit;
  source: ClauseSource;
  quote: string;
  vocabulary: Vocabulary;
}

function parametersOf(category: string, { unit }: ClauseLimit, { fields }: Vocabulary): Field[] {
  return fields.filter((field) => field.category === category && field.kind === KIND_OF[unit]);
}

function proposedParameter(category: string, limit: ClauseLimit, vocabulary: Vocabulary): string {
  const fields = parametersOf(category, limit, vocabulary);
  const builtIn = limit.heldIn.flatMap((name) => fields.filter((field) => field.builtIn.includes(name)));
  return (fields.find(({ name }) => limit.clear?.test(name)) ?? builtIn[0])?.key ?? '';
}

export function LimitForm({ proposed, source, quote, vocabulary }: LimitFormProps): JSX.Element {
  const { host, skills, tab } = useServices();
  const [category, setCategory] = useState(proposed.category ?? '');
  const [parameter, setParameter] = useState(() => proposedParameter(category, proposed, vocabulary));
  const [direction, setDirection] = useState<Direction | ''>(proposed.direction ?? '');
  const [named, setNamed] = useState('');
  const [saving, setSaving] = useState<{ of?: string; name?: string; problem?: Problem }>({});
  const words = t().minutes.check;
  const names = new Names(vocabulary);
  const fields = parametersOf(category, proposed, vocabulary);
  const { title: document, edition = '', clause, page } = source;
  const citation = words.citation(document, document.includes(edition) ? '' : edition, clause, page);

  const value = named.trim();
  const check = parameter &&
    direction && {
      format: 1,
      check: 'range',
      category,
      parameter,
      ...(value && { where: { or: ['@name', '@type', '@family'].map((field) => ({ field, is: 'contains', value })) } }),
      warn: { [BREACH[direction]]: proposed.limit },
      advice: citation,
    };
  const title =
    direction && words.title(names.category(category), value, names.field(parameter), direction, proposed.limit);
  const isNominal = proposed.clear && !fields.some(({ key, name }) => key === parameter && proposed.clear?.test(name));
  const caveat = [isNominal && parameter && words.notClear(names.field(parameter)), words.noCertificate]
    .filter(Boolean)
    .join(' ');
  const state = JSON.stringify(check);
  const saved = saving.of === state ? saving : {};

  function file(taken: string[]): { name: string; text: string } {
    const name = nameFor(title, taken);
    const skill = { name, title, document: source.document, citation, quote, caveat, check: check || {} };
    return { name, text: textOfClauseSkill(skill) };
  }

  async function save(): Promise<void> {
    setSaving({ of: state });
    try {
      const shelf = await skills;
      const skill = file((await shelf.refresh()).skills.map(({ name }) => name));
      await host.call('skills.save', skill);
      await shelf.refresh();
      setSaving({ of: state, name: skill.name });
    } catch (error) {
      setSaving({ of: state, problem: asProblem(error) });
    }
  }

  function show(): void {
    place.value = { is: 'skills', name: saved.name };
    tab.value = 'library';
  }

  return (
    <>
      <p class="muted fine">{words.confirm}</p>
      <div class="pair">
        <Labelled label={t().skills.category}>
          <Choice
            label={t().skills.category}
            options={optionsOf(
              vocabulary.categories.map(({ id }) => id),
              category,
              (id) => names.category(id),
            )}
            value={category}
            onChange={(chosen) => {
              setCategory(chosen);
              setParameter(proposedParameter(chosen, proposed, vocabulary));
            }}
          />
        </Labelled>
        <Labelled label={t().skills.parameter}>
          <Choice
            label={t().skills.parameter}
            options={optionsOf(
              fields.map(({ key }) => key),
              parameter,
              (key) => names.field(key),
            )}
            value={parameter}
            onChange={setParameter}
          />
        </Labelled>
        <Labelled label={words.mustBe}>
          <Choice<Direction | ''>
            label={words.mustBe}
            options={[
              { value: '', label: t().skills.choose },
              { value: 'least', label: words.bound('least', proposed.limit) },
              { value: 'most', label: words.bound('most', proposed.limit) },
            ]}
            value={direction}
            onChange={setDirection}
          />
        </Labelled>
        <TextField label={words.named} value={named} hint={words.namedHint} onText={setNamed} />
      </div>
      {category && fields.length === 0 && <p class="caution">{words.noParameter(names.category(category))}</p>}
      {check && (
        <div class="understood">
          <p>{title}</p>
          <p class="muted fine">{citation}</p>
        </div>
      )}
      <p class={isNominal ? 'caution fine' : 'muted fine'}>{caveat}</p>
      {check && (
        <>
          <ModelCheck key={state} request={() => file([])} />
          {saved.problem && <ProblemNote problem={saved.problem} />}
          <div class="row wrap">
            {saved.name && <span class="success grow">{words.saved}</span>}
            {saved.name ? (
              <Button look="small" onClick={show}>
                {words.show}
              </Button>
            ) : (
              <Button isDisabled={saved.of !== undefined && !saved.problem} onClick={save}>
                {words.save}
              </Button>
            )}
          </div>
        </>
      )}
    </>
  );
}
