// The browser holds and checks what is typed. Fields are named as in the API, so that its refusals find them.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError } from '../api/client';
import { useAction } from '../lib/action';
import { toMinorUnits } from '../lib/money';
import { Button, type ButtonLook } from './button';
import { Failure } from './states';

export class Values {
  constructor(private readonly data: FormData) {}

  text(name: string): string {
    const value = this.data.get(name);
    return typeof value === 'string' ? value.trim() : '';
  }

  all = (name: string) => this.data.getAll(name) as string[];
  lines = (name: string) =>
    this.text(name)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  number = (name: string) => Number(this.text(name));
  money = (name: string) => toMinorUnits(this.text(name));
  isChecked = (name: string) => this.data.has(name);
  file = (name: string) => this.data.get(name) as File;

  optionalText = (name: string) => this.text(name) || undefined;
  optionalNumber = (name: string) => (this.text(name) ? this.number(name) : undefined);
  optionalMoney = (name: string) => (this.text(name) ? this.money(name) : undefined);
}

interface Props extends ButtonLook {
  submit: string;
  onSubmit: (values: Values) => unknown;
  children?: ComponentChildren;
}

function focusRefusedField(form: HTMLFormElement, error: unknown) {
  const field = error instanceof ApiError && form.elements.namedItem(error.problem.field ?? '');
  if (field instanceof HTMLElement) field.focus();
}

export function Form({ submit, onSubmit, children, ...look }: Props) {
  const [error, setError] = useState<unknown>();
  const action = useAction(setError);
  const run = async (form: HTMLFormElement) => {
    setError(undefined);
    try {
      await onSubmit(new Values(new FormData(form)));
    } catch (failure) {
      focusRefusedField(form, failure);
      throw failure;
    }
  };
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(() => run(event.currentTarget));
      }}
    >
      {children}
      <Failure error={error} />
      <Button kind="primary" {...look} isBusy={action.isBusy}>
        {submit}
      </Button>
    </form>
  );
}
