import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { hasCode } from '../../api/client';
import { callOnce } from '../../api/once';
import type { Schemas } from '../../api/types';
import { Checkbox } from '../../ui/fields';
import { Form, type Values } from '../../ui/form';
import { Totals } from '../../ui/order';
import { Card } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { AddAddress, AddressChoice, useAddresses } from '../account/addresses';
import { t } from '../text';
import { cartCount } from './count';

export function Checkout({ cart, onOutdated }: { cart: Schemas['Cart']; onOutdated: () => void }) {
  const { route } = useLocation();
  const addresses = useAddresses();
  const [chosen, choose] = useState<string>();
  const addressId = chosen ?? addresses.data?.items.find((address) => address.is_default)?.id;

  const placeOrder = async (values: Values) => {
    const payment_method = values.isChecked('cash') ? 'cash_on_delivery' : 'online';
    try {
      const order = await callOnce('POST /v1/cart/checkout', {
        body: { address_id: addressId, expected_total: cart.total, payment_method },
      });
      cartCount.set(0);
      route(`/orders/${order.id}`);
    } catch (error) {
      if (hasCode(error, 'price_changed', 'out_of_stock', 'not_for_sale')) onOutdated();
      throw error;
    }
  };
  const chooseAdded = ({ id }: { id: string }) => {
    choose(id);
    addresses.reload();
  };

  return (
    <div class="stack">
      <Card title={t('Deliver to')} actions={<AddAddress onAdded={chooseAdded} />}>
        <Loaded of={addresses}>
          {({ items }) =>
            items.length ? (
              <AddressChoice addresses={items} chosen={addressId} onChoose={choose} />
            ) : (
              <p class="muted">{t('Add an address to place your order.')}</p>
            )
          }
        </Loaded>
      </Card>
      <Card>
        <Form submit={t('Place order')} disabled={!cart.can_check_out || !addressId} onSubmit={placeOrder}>
          <Totals of={cart} />
          {cart.cash_on_delivery && <Checkbox label={t('Pay cash on delivery')} name="cash" />}
        </Form>
      </Card>
    </div>
  );
}
