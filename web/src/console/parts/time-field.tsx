// Staff type times on the shop's wall clock, wherever they are themselves.
import { Temporal } from 'temporal-polyfill';
import { serverNow, shop } from '../../api/shop';
import { Field, Row } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { t } from '../text';

export const hoursFromNow = (hours: number) => new Date(serverNow() + hours * 3_600_000).toISOString();

const wallClock = (time: string) =>
  Temporal.Instant.from(time).toZonedDateTimeISO(shop.time_zone).toPlainDateTime().toString({ smallestUnit: 'minute' });

export function TimeField({ label, name, initial }: { label: string; name: string; initial: string }) {
  return (
    <Field
      type="datetime-local"
      required
      label={label}
      name={name}
      hint={shop.time_zone}
      initial={wallClock(initial)}
    />
  );
}

export function timeIn(values: Values, name: string): string {
  const typed = Temporal.PlainDateTime.from(values.text(name));
  const zoned = typed.toZonedDateTime(shop.time_zone);
  if (!zoned.toPlainDateTime().equals(typed))
    throw new Error(
      t('The clocks skip {time} in {zone}.', { time: values.text(name).replace('T', ' '), zone: shop.time_zone }),
    );
  return zoned.toInstant().toString();
}

interface Window {
  starts_at: string;
  ends_at: string;
}

export function WindowFields({ starts_at, ends_at }: Window) {
  return (
    <Row>
      <TimeField label={t('Starts')} name="starts_at" initial={starts_at} />
      <TimeField label={t('Ends')} name="ends_at" initial={ends_at} />
    </Row>
  );
}

/** A time that was not touched keeps its seconds, which the field does not show. */
export function windowIn(values: Values, old?: Window): Window {
  const time = (name: keyof Window) =>
    old && wallClock(old[name]) === values.text(name) ? old[name] : timeIn(values, name);
  return { starts_at: time('starts_at'), ends_at: time('ends_at') };
}
