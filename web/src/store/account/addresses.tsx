import { Plus } from 'lucide-preact';
import { call } from '../../api/client';
import { callOnce } from '../../api/once';
import type { Schemas } from '../../api/types';
import { useLoad } from '../../lib/load';
import { AddressFields, addressIn, AddressText } from '../../ui/address';
import { FormButton } from '../../ui/dialog';
import { Checkbox } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { t } from '../text';

type BookAddress = Schemas['BookAddress'];

export const useAddresses = () => useLoad(() => call('GET /v1/addresses'));

const bodyIn = (values: Values) => ({ ...addressIn(values), is_default: values.isChecked('is_default') });

function Fields({ address }: { address?: BookAddress }) {
  return (
    <>
      <AddressFields address={address} />
      <Checkbox label={t('Use as my default address')} name="is_default" initial={address?.is_default} />
    </>
  );
}

export function AddAddress({ onAdded }: { onAdded: (address: BookAddress) => unknown }) {
  return (
    <FormButton
      icon={Plus}
      label={t('Add address')}
      submit={t('Save')}
      onSubmit={(values) => callOnce('POST /v1/addresses', { body: bodyIn(values) }).then(onAdded)}
    >
      <Fields />
    </FormButton>
  );
}

export function EditAddress({ address, onSaved }: { address: BookAddress; onSaved: () => void }) {
  return (
    <FormButton
      kind="quiet"
      label={t('Edit')}
      submit={t('Save')}
      onSubmit={(values) => call('PUT /v1/addresses/{id}', { id: address.id, body: bodyIn(values) }).then(onSaved)}
    >
      <Fields address={address} />
    </FormButton>
  );
}

export function AddressChoice({
  addresses,
  chosen,
  onChoose,
}: {
  addresses: BookAddress[];
  chosen?: string;
  onChoose?: (id: string) => void;
}) {
  return (
    <div class="stack tight" role="radiogroup" aria-label={t('Deliver to')}>
      {addresses.map((address) => (
        <label class="choice boxed" key={address.id}>
          <input
            type="radio"
            name="address_id"
            required
            value={address.id}
            checked={onChoose && address.id === chosen}
            onChange={() => onChoose?.(address.id)}
          />
          <AddressText address={address} />
        </label>
      ))}
    </div>
  );
}
