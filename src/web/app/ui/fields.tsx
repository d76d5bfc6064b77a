import './fields.css';
import type { InputHTMLAttributes, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { sentence } from '../../util/wording.ts';

export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  if (text === undefined) return null;
  return (
    <p ref={element} class="problem" role="alert">
      {sentence(text)}
    </p>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type Limits = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'min' | 'max' | 'step' | 'disabled' | 'placeholder'
>;

/** For names and numbers, which no browser should correct. Typing replaces what it opens with. A placeholder says what it means when it is left empty. */
export function TextField(props: FieldProps<string> & Pick<Limits, 'placeholder'>): JSX.Element {
  const { label, value, onChange, placeholder } = props;
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        required={!placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** The form is not sent unless it holds a whole number within the limits. */
export function CountField({ label, value, onChange, ...limits }: FieldProps<string> & Limits): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        value={value}
        required
        min={1}
        {...limits}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface SelectFieldProps<Value extends string> extends FieldProps<Value> {
  /** Each value's label. */
  readonly options: Readonly<Record<Value, string>>;
  readonly disabled?: boolean;
}

export function SelectField<Value extends string>(props: SelectFieldProps<Value>): JSX.Element {
  const { label, options, onChange, ...attributes } = props;
  return (
    <label class="field">
      {label}
      <select {...attributes} onInput={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {Object.entries<string>(options).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Slider(props: FieldProps<number> & Limits & { readonly reading: string }): JSX.Element {
  const { label, value, reading, onChange, ...limits } = props;
  return (
    <label class="slider">
      {label}
      <span class="hint" aria-hidden>
        {reading}
      </span>
      <input
        type="range"
        {...limits}
        value={value}
        aria-valuetext={reading}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="choice">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
