import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useState } from 'preact/hooks';
import { shop } from '../api/shop';
import { toMajorUnits } from '../lib/money';

interface Common {
  label: string;
  name: string;
  hint?: string;
  required?: boolean;
}

type FieldProps = Common & Omit<InputHTMLAttributes, keyof Common> & { initial?: string | number | null };

export function Labelled({ label, hint, required, children }: Omit<Common, 'name'> & { children: ComponentChildren }) {
  return (
    <label class="field">
      <span class={required ? 'required' : undefined}>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

export function Field({ label, hint, initial, ...input }: FieldProps) {
  const [first] = useState(initial); // the page behind a form may go on reloading
  return (
    <Labelled label={label} hint={hint} required={input.required}>
      <input {...input} defaultValue={String(first ?? '')} />
    </Labelled>
  );
}

export const NumberField = (props: FieldProps) => <Field type="number" min={1} {...props} />;

export function MoneyField({ label, initial, ...props }: FieldProps & { initial?: number | null }) {
  const step = toMajorUnits(1);
  return (
    <Field
      type="number"
      min={step}
      step={step}
      {...props}
      label={`${label} (${shop.currency})`}
      initial={typeof initial === 'number' ? toMajorUnits(initial) : ''}
    />
  );
}

export function TextArea({ name, initial, ...common }: Common & { initial?: string }) {
  return (
    <Labelled {...common}>
      <textarea name={name} rows={3} required={common.required} defaultValue={initial} />
    </Labelled>
  );
}

interface SelectProps<T> extends Common {
  options: [T, string][];
  initial?: T | null;
  onChange?: (value: T) => void;
}

export function Select<T extends string>({ name, options, initial, onChange, ...common }: SelectProps<T>) {
  const [value, setValue] = useState(initial);
  const change = (chosen: T) => {
    setValue(chosen);
    onChange?.(chosen);
  };
  return (
    <Labelled {...common}>
      <select
        name={name}
        required={common.required}
        value={value ?? options[0]?.[0]}
        onChange={(event) => change(event.currentTarget.value as T)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Checkbox({ label, name, initial }: { label: string; name: string; initial?: boolean }) {
  return (
    <label class="choice">
      <input type="checkbox" name={name} defaultChecked={initial} />
      <span>{label}</span>
    </label>
  );
}

export const Row = ({ children }: { children: ComponentChildren }) => <div class="field-row">{children}</div>;
