import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface SegmentsProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few, side by side. They are radio buttons underneath, so the arrow keys work. */
export function Segments<Value>({ label, options, value, onChange }: SegmentsProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
