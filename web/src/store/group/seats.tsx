import { Check, Hourglass, Plus } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { call, nullIfMissing } from '../../api/client';
import { callOnce } from '../../api/once';
import type { Body, Schemas } from '../../api/types';
import { useCell } from '../../lib/cell';
import { useLoad } from '../../lib/load';
import { token } from '../login/session';
import { askToSignIn } from '../login/sign-in';
import { t } from '../text';

const SEATS_DRAWN_MAX = 8;

export function Seats({ team: { size, locked, paid } }: { team: Pick<Schemas['Team'], 'size' | 'locked' | 'paid'> }) {
  const label = t('{paid} of {size} paid', { paid, size });
  if (size > SEATS_DRAWN_MAX) return <progress max={size} value={paid} aria-label={label} />;
  return (
    <span class="seats" role="img" aria-label={label}>
      {Array.from({ length: size }, (_, seat) =>
        seat < paid ? <Check class="paid" /> : seat < locked ? <Hourglass class="held" /> : <Plus />,
      )}
    </span>
  );
}

/** Null if this buyer can see no offer for the SKU. */
export function useQuote(skuId: string) {
  return useLoad(
    () => call('GET /v1/skus/{id}/group-buy', { id: skuId }).catch(nullIfMissing),
    [skuId, useCell(token)],
    { everyMs: 5000 },
  );
}

export function useTakeSeat() {
  const { route } = useLocation();
  return async (offerId: string, body: Body<'POST /v1/group-buys/{id}/orders'>) => {
    if (await askToSignIn())
      route(`/orders/${(await callOnce('POST /v1/group-buys/{id}/orders', { id: offerId, body })).id}`);
  };
}
