import { useEffect, useState } from 'preact/hooks';
import { serverNow, shop } from '../api/shop';
import { locale } from './i18n';

/** On the shop's wall clock. */
export function dateTime(
  time: string | number,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
) {
  return new Date(time).toLocaleString(locale, { ...style, timeZone: shop.time_zone, hourCycle: 'h23' });
}

/** Whole seconds until `time` on the shop's clock. Draws again each time that the number changes. */
export function useSecondsUntil(time: string): number {
  const [tick, setTick] = useState(0);
  const leftMs = Math.max(0, Date.parse(time) - serverNow());
  useEffect(() => {
    if (!leftMs) return;
    const timer = setTimeout(() => setTick(tick + 1), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  }, [leftMs, tick]);
  return Math.ceil(leftMs / 1000);
}

export const useHasPassed = (time: string) => useSecondsUntil(time) === 0;
