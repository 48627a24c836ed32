import { shop } from '../api/shop';
import { locale } from './i18n';

export function money(minorUnits: number): string {
  const scale = 10 ** shop.currency_decimals;
  return new Intl.NumberFormat(locale, {
    style: 'currency',
    currency: shop.currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: minorUnits % scale ? shop.currency_decimals : 0,
    maximumFractionDigits: shop.currency_decimals,
  }).format(minorUnits / scale);
}

/** The value of a number input, and back. The input's step admits no more decimals than the currency has. */
export const toMajorUnits = (minorUnits: number) =>
  (minorUnits / 10 ** shop.currency_decimals).toFixed(shop.currency_decimals);
export const toMinorUnits = (text: string) => Math.round(Number(text) * 10 ** shop.currency_decimals);
