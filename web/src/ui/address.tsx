import type { Address } from '../api/types';
import { isChinese } from '../lib/i18n';
import { Field, Row } from './fields';
import type { Values } from './form';
import { t } from './text';

export function AddressText({ address }: { address: Address }) {
  const smallToLarge = [address.street, address.district, address.city, address.region, address.country].filter(
    Boolean,
  );
  return (
    <span class="address">
      <span>
        <strong>{address.recipient}</strong> {address.phone}
      </span>
      <span class="muted">
        {isChinese ? smallToLarge.reverse().join(' ') : smallToLarge.join(', ')} {address.postal_code}
      </span>
    </span>
  );
}

export function AddressFields({ address }: { address?: Address | null }) {
  const part = (name: keyof Address) => ({ name, initial: address?.[name] });
  return (
    <>
      <Row>
        <Field label={t('Recipient')} {...part('recipient')} required autocomplete="name" />
        <Field label={t('Phone')} {...part('phone')} required type="tel" autocomplete="tel" />
      </Row>
      <Field label={t('Street address')} {...part('street')} required autocomplete="street-address" />
      <Row>
        <Field label={t('District')} {...part('district')} autocomplete="address-level3" />
        <Field label={t('City')} {...part('city')} autocomplete="address-level2" />
      </Row>
      <Row>
        <Field label={t('Province or state')} {...part('region')} autocomplete="address-level1" />
        <Field label={t('Postal code')} {...part('postal_code')} autocomplete="postal-code" />
      </Row>
      <Field label={t('Country')} {...part('country')} autocomplete="country-name" />
    </>
  );
}

export const addressIn = (values: Values) => ({
  recipient: values.text('recipient'),
  phone: values.text('phone'),
  street: values.text('street'),
  district: values.optionalText('district'),
  city: values.optionalText('city'),
  region: values.optionalText('region'),
  postal_code: values.optionalText('postal_code'),
  country: values.optionalText('country'),
});
