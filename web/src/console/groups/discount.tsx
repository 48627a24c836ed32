import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { money } from '../../lib/money';
import { MoneyField, NumberField, Row, Select } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { t } from '../text';

type Discount = Schemas['GroupBuy']['discount'];

const KINDS: [Discount['kind'], string][] = [
  ['percent_off', t('Percent off')],
  ['amount_off', t('Amount off')],
  ['threshold', t('Amount off above a price')],
  ['fixed_price', t('Fixed price')],
];

export function discountText({ kind, amount = 0, minimum = 0, percent = 0, price = 0 }: Discount): string {
  return {
    percent_off: t('{percent}% off', { percent }),
    amount_off: t('{amount} off', { amount: money(amount) }),
    threshold: t('{amount} off from {minimum}', { amount: money(amount), minimum: money(minimum) }),
    fixed_price: money(price),
  }[kind];
}

export function DiscountFields({ discount }: { discount?: Discount }) {
  const [kind, setKind] = useState(discount?.kind ?? 'percent_off');
  return (
    <Row>
      <Select label={t('Discount')} name="discount.kind" options={KINDS} initial={kind} onChange={setKind} />
      {kind === 'percent_off' && (
        <NumberField label={t('Percent')} name="discount.percent" required max={100} initial={discount?.percent} />
      )}
      {(kind === 'amount_off' || kind === 'threshold') && (
        <MoneyField label={t('Amount')} name="discount.amount" required initial={discount?.amount} />
      )}
      {kind === 'threshold' && (
        <MoneyField label={t('From a price of')} name="discount.minimum" required initial={discount?.minimum} />
      )}
      {kind === 'fixed_price' && (
        <MoneyField label={t('Price')} name="discount.price" required initial={discount?.price} />
      )}
    </Row>
  );
}

export const discountIn = (values: Values): Discount => ({
  kind: values.text('discount.kind') as Discount['kind'],
  percent: values.optionalNumber('discount.percent'),
  amount: values.optionalMoney('discount.amount'),
  minimum: values.optionalMoney('discount.minimum'),
  price: values.optionalMoney('discount.price'),
});
