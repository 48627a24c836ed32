import type { FlashSale } from '../../api/types';
import { MoneyField, NumberField, Row, Select } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { DurationField, secondsIn } from '../parts/duration-field';
import { hoursFromNow, WindowFields, windowIn } from '../parts/time-field';
import { t } from '../text';

export function TermFields({ sale }: { sale?: FlashSale }) {
  return (
    <>
      <Row>
        <MoneyField label={t('Sale price')} name="price" required initial={sale?.price} />
        {!sale && <NumberField label={t('Units')} name="stock" required />}
        <NumberField label={t('Limit per buyer')} name="per_user_limit" required initial={sale?.per_user_limit ?? 1} />
      </Row>
      <WindowFields {...(sale ?? { starts_at: hoursFromNow(1), ends_at: hoursFromNow(3) })} />
      <Row>
        <DurationField
          label={t('Time to pay')}
          name="payment_window_seconds"
          unit="minutes"
          seconds={sale?.payment_window_seconds ?? 900}
        />
        <Select
          label={t('Guard against scripts')}
          name="guard"
          initial={sale?.guard}
          options={[
            ['none', t('None')],
            ['code', t('Purchase code')],
            ['captcha', t('Captcha')],
          ]}
        />
      </Row>
    </>
  );
}

export const termsIn = (values: Values, sale?: FlashSale) => ({
  ...windowIn(values, sale),
  price: values.money('price'),
  per_user_limit: values.number('per_user_limit'),
  payment_window_seconds: secondsIn(values, 'payment_window_seconds', 'minutes'),
  guard: values.text('guard') as FlashSale['guard'],
});
