// The API counts in seconds, and people in whatever suits the span.
import { NumberField } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { t } from '../text';

const UNITS = {
  seconds: [1, t('Seconds')],
  minutes: [60, t('Minutes')],
  hours: [3600, t('Hours')],
  days: [86400, t('Days')],
} as const;
export type Unit = keyof typeof UNITS;

export function DurationField({
  label,
  name,
  seconds,
  unit,
}: {
  label: string;
  name: string;
  seconds: number;
  unit: Unit;
}) {
  const [length, hint] = UNITS[unit];
  return (
    <NumberField
      required
      label={label}
      name={name}
      min={0}
      step="any"
      hint={hint}
      initial={Number((seconds / length).toFixed(6))}
    />
  );
}

export const secondsIn = (values: Values, name: string, unit: Unit) => Math.round(values.number(name) * UNITS[unit][0]);
