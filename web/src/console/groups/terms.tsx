import { call } from '../../api/client';
import { serverNow } from '../../api/shop';
import type { Schemas } from '../../api/types';
import { useLoad } from '../../lib/load';
import { Checkbox, NumberField, Row, Select } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { SALE_STATUSES } from '../../ui/status';
import { DurationField, secondsIn } from '../parts/duration-field';
import { hoursFromNow, WindowFields, windowIn } from '../parts/time-field';
import { SkuPicker } from '../products/sku-picker';
import { t } from '../text';
import { DiscountFields, discountIn } from './discount';

type Offer = Schemas['GroupBuy'];

const GATES = [
  ['see_audience_id', t('Who sees it')],
  ['join_audience_id', t('Who may join')],
  ['discount_audience_id', t('Who gets the discount')],
] as const;

export function offerStatus({ status, starts_at, ends_at }: Offer) {
  if (Date.parse(ends_at) <= serverNow()) return SALE_STATUSES.ended;
  return SALE_STATUSES[status === 'active' && Date.parse(starts_at) > serverNow() ? 'upcoming' : status];
}

function Gates({ offer }: { offer?: Offer }) {
  const audiences = useLoad(() => call('GET /v1/admin/audiences', { query: { limit: 1000 } })).data?.items ?? [];
  const optionsWith = (current?: string | null) => {
    const names = new Map([['', t('Everyone')]]);
    if (current) names.set(current, current); // saving before the list has come must not open the offer to everyone
    for (const { id, name } of audiences) names.set(id, name);
    return [...names];
  };
  return (
    <Row>
      {GATES.map(([name, label]) => (
        <Select key={name} label={label} name={name} initial={offer?.[name]} options={optionsWith(offer?.[name])} />
      ))}
    </Row>
  );
}

export function TermFields({ offer }: { offer?: Offer }) {
  return (
    <>
      <SkuPicker name="sku_ids" initial={offer?.sku_ids} many />
      <DiscountFields discount={offer?.discount} />
      <Row>
        <NumberField label={t('Team size')} name="team_size" required initial={offer?.team_size ?? 3} />
        <NumberField label={t('Limit per buyer')} name="per_user_limit" required initial={offer?.per_user_limit ?? 1} />
        <NumberField label={t('Most units in all')} name="unit_cap" initial={offer?.unit_cap} />
      </Row>
      <WindowFields {...(offer ?? { starts_at: hoursFromNow(0), ends_at: hoursFromNow(7 * 24) })} />
      <Row>
        <DurationField
          label={t('Time to fill a team')}
          name="team_window_seconds"
          unit="hours"
          seconds={offer?.team_window_seconds ?? 86400}
        />
        <DurationField
          label={t('Time to pay')}
          name="payment_window_seconds"
          unit="minutes"
          seconds={offer?.payment_window_seconds ?? 900}
        />
      </Row>
      <Gates offer={offer} />
      <Checkbox
        label={t('Complete short teams when their time runs out')}
        name="complete_short_teams"
        initial={offer?.complete_short_teams}
      />
    </>
  );
}

export const termsIn = (values: Values, offer?: Offer) => ({
  ...windowIn(values, offer),
  sku_ids: values.all('sku_ids'),
  discount: discountIn(values),
  team_size: values.number('team_size'),
  per_user_limit: values.number('per_user_limit'),
  unit_cap: values.optionalNumber('unit_cap'),
  team_window_seconds: secondsIn(values, 'team_window_seconds', 'hours'),
  payment_window_seconds: secondsIn(values, 'payment_window_seconds', 'minutes'),
  see_audience_id: values.optionalText('see_audience_id'),
  join_audience_id: values.optionalText('join_audience_id'),
  discount_audience_id: values.optionalText('discount_audience_id'),
  complete_short_teams: values.isChecked('complete_short_teams'),
});

export function changeIn(values: Values, offer: Offer) {
  const clear = (['unit_cap', ...GATES.map(([name]) => name)] as const).filter((name) => !values.text(name));
  return { ...termsIn(values, offer), clear };
}
