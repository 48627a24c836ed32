// Card details go into Stripe's own frame, and never reach the shop.
import { loadStripe } from '@stripe/stripe-js/pure';
import { useRef } from 'preact/hooks';
import { call } from '../../api/client';
import { useLoad } from '../../lib/load';
import { Form } from '../../ui/form';
import { Loaded } from '../../ui/states';
import { t } from '../text';
import type { ProviderProps } from './provider';

export function StripeForm({ orderId, returnUrl, onHandedOver }: ProviderProps) {
  const place = useRef<HTMLDivElement>(null);
  const mounted = useLoad(async () => {
    const { client } = await call('POST /v1/orders/{id}/payments', { id: orderId, body: { provider: 'stripe' } });
    const stripe = await loadStripe(client.publishable_key ?? '');
    if (!stripe || !place.current) throw new Error(t('The payment service did not answer. Please try again.'));
    const elements = stripe.elements({ clientSecret: client.client_secret ?? '' });
    elements.create('payment').mount(place.current);
    return async () => {
      const { error } = await stripe.confirmPayment({
        elements,
        confirmParams: { return_url: returnUrl },
        redirect: 'if_required',
      });
      if (error) throw new Error(error.message);
      onHandedOver();
    };
  });
  return (
    <>
      <div ref={place} />
      <Loaded of={mounted}>{(confirm) => <Form submit={t('Pay now')} onSubmit={confirm} />}</Loaded>
    </>
  );
}
