import { call } from '../../api/client';
import type { Order } from '../../api/types';
import { AddressText } from '../../ui/address';
import { FormButton } from '../../ui/dialog';
import { Card, Facts } from '../../ui/page';
import { Notice } from '../../ui/states';
import { AddAddress, AddressChoice, useAddresses } from '../account/addresses';
import { t } from '../text';
import type { OrderProps } from './props';

const UNPACKED: Order['status'][] = ['pending_payment', 'pending_confirmation', 'confirmed', 'paid'];

function ChangeAddress({ order, onChange }: OrderProps) {
  const addresses = useAddresses();
  const deliverTo = async (address_id: string) => {
    onChange(await call('PUT /v1/orders/{id}/address', { id: order.id, body: { address_id } }));
    addresses.reload();
  };
  return (
    <>
      {addresses.data && addresses.data.items.length > 0 && (
        <FormButton
          kind="quiet"
          label={t('Change')}
          title={t('Deliver to')}
          submit={t('Save')}
          onSubmit={(values) => deliverTo(values.text('address_id'))}
        >
          <AddressChoice addresses={addresses.data.items} />
        </FormButton>
      )}
      <AddAddress onAdded={({ id }) => deliverTo(id)} />
    </>
  );
}

export function Delivery(props: OrderProps) {
  const { order, onChange } = props;
  const isUnpacked = UNPACKED.includes(order.status);
  if (!order.address && !isUnpacked) return null;
  return (
    <Card title={t('Delivery')} actions={isUnpacked && <ChangeAddress {...props} />}>
      {order.address ? (
        <AddressText address={order.address} />
      ) : (
        <Notice tone="warn">{t('Add an address so that we can ship your order.')}</Notice>
      )}
      <Facts
        of={[
          [t('Carrier'), order.carrier],
          [t('Tracking number'), order.tracking_number],
        ]}
      />
      {order.status === 'shipped' && (
        <FormButton
          kind="primary"
          label={t('Confirm receipt')}
          onSubmit={() => call('POST /v1/orders/{id}/receive', { id: order.id }).then(onChange)}
        >
          <p>{t('Confirm only once the parcel is in your hands.')}</p>
        </FormButton>
      )}
    </Card>
  );
}
