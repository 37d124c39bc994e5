import type { JSX } from 'preact';
import {
  canCopy,
  choiceFrom,
  KINDS,
  matches,
  type Size,
  type SizedType,
  type TypeChoice,
} from '../../tracing/floor/sizes.ts';
import { useNames } from '../reading/use-names.ts';
import { t } from '../text/later-text.ts';
import type { FloorJob } from './floor-job.ts';

const LEFT_OUT = 'left-out';

const labelOf = ({ kind, family, name }: SizedType): string => (kind === 'wall' ? name : `${name} · ${family}`);
const keyOf = (choice?: TypeChoice): string =>
  !choice ? '' : choice.is === LEFT_OUT ? LEFT_OUT : `${choice.is} ${choice.type.id}`;

interface TypeRowsProps {
  job: FloorJob;
  sizes: Size[];
  shown?: string;
  onShow?(size?: Size): void;
}

/** A row for each size, and above the rows of each kind one answer for all that are still open. */
export function TypeRows({ job, sizes, ...showing }: TypeRowsProps): JSX.Element {
  const words = t().floors;
  return (
    <>
      {KINDS.map((kind) => {
        const own = sizes.filter((size) => size.kind === kind);
        const types = job.types.value.filter((type) => type.kind === kind);
        const open = own.filter(({ key }) => !job.choices.value[key]);

        function answerOpen(select: HTMLSelectElement): void {
          const type = types.find(({ id }) => id === select.value);
          const answers = open.map((size) => [size.key, type ? choiceFrom(size, type) : { is: LEFT_OUT }]);
          job.answers.value = { ...job.answers.value, ...Object.fromEntries(answers.filter(([, choice]) => choice)) };
          select.value = '';
        }

        return (
          own.length > 0 && (
            <section key={kind} class="drawing-list">
              <h4>{words.typesOf[kind]}</h4>
              {types.length === 0 && <p class="fine caution">{words.noTypes}</p>}
              {open.length > 1 && (
                <select
                  class="floor-all"
                  aria-label={words.answerAllOf(words.typesOf[kind])}
                  value=""
                  onChange={(event) => answerOpen(event.currentTarget)}
                >
                  <option value="" disabled>
                    {words.answerAll(open.length)}
                  </option>
                  <Options
                    label={words.copyAll}
                    types={types.filter((type) => open.some((size) => canCopy(size, type)))}
                    keyOf={({ id }) => id}
                  />
                  <option value={LEFT_OUT}>{words.leaveOut}</option>
                </select>
              )}
              <ul>
                {own.map((size) => (
                  <TypeRow key={size.key} {...{ job, size, types }} {...showing} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}

function Options({
  label,
  types,
  keyOf,
}: {
  label: string;
  types: SizedType[];
  keyOf(type: SizedType): string;
}): JSX.Element | null {
  if (types.length === 0) return null;
  return (
    <optgroup label={label}>
      {types.map((type) => (
        <option key={type.id} value={keyOf(type)}>
          {labelOf(type)}
        </option>
      ))}
    </optgroup>
  );
}

function TypeRow({
  job,
  size,
  types,
  shown,
  onShow,
}: Omit<TypeRowsProps, 'sizes'> & { size: Size; types: SizedType[] }): JSX.Element {
  const words = t().floors;
  const names = useNames();
  const choice = job.choices.value[size.key];
  const sides = [size.width, size.depth ?? []].flat().map((mm) => names.length(mm));
  const label = size.kind === 'column' && sides.length === 1 ? `Ø ${sides[0]}` : sides.join(' × ');
  const away = ({ width = Infinity }: SizedType): number => Math.abs(width - size.width);
  const others = types.filter((type) => !matches(size, type)).sort((a, b) => away(a) - away(b) || 0);
  const how =
    !choice || choice.is === LEFT_OUT
      ? undefined
      : choice.is === 'copy'
        ? 'copy'
        : matches(size, choice.type)
          ? 'match'
          : 'other';

  function choose(value: string): void {
    const [is, id] = value.split(' ');
    const type = types.find((one) => one.id === id);
    job.answers.value = {
      ...job.answers.value,
      [size.key]: type ? { is: is === 'copy' ? is : 'same', type } : { is: LEFT_OUT },
    };
  }

  return (
    <li>
      <button
        type="button"
        aria-pressed={shown === size.key}
        disabled={!onShow}
        onClick={() => onShow?.(shown === size.key ? undefined : size)}
      >
        <span>
          {label}
          <small class={how === 'other' ? 'caution' : undefined}>
            {words.times(size.pieces.length)}
            {how && ` · ${words.how[how]}`}
          </small>
        </span>
      </button>
      <select
        class={choice ? undefined : 'open'}
        aria-label={words.typeFor(words.kind[size.kind], label)}
        value={keyOf(choice)}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="" disabled>
          {words.choose}
        </option>
        <Options
          label={words.matching}
          types={types.filter((type) => matches(size, type))}
          keyOf={(type) => keyOf({ is: 'same', type })}
        />
        <Options
          label={words.copyOf(label)}
          types={others.filter((type) => canCopy(size, type))}
          keyOf={(type) => keyOf({ is: 'copy', type })}
        />
        <Options label={words.asItIs} types={others} keyOf={(type) => keyOf({ is: 'same', type })} />
        <option value={LEFT_OUT}>{words.leaveOut}</option>
      </select>
    </li>
  );
}
