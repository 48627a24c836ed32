import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useCell } from '../../lib/cell';
import { useLoad, type Load } from '../../lib/load';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/states';
import { token } from '../login/session';
import { t } from '../text';

type StandingLoad = Load<Schemas['Standing'] | null>;

/** Polling this is also what keeps a place in the queue. */
export function useStanding(id: string): StandingLoad {
  const buyer = useCell(token);
  return useLoad(async () => (buyer ? call('GET /v1/flash-sales/{id}/me', { id }) : null), [buyer], {
    everyMs: 10_000,
    isWaiting: (standing) => standing?.state === 'queued',
  });
}

export function Standing({ saleId, load }: { saleId: string; load: StandingLoad }) {
  const standing = load.data;
  const orderPage = `/orders/${standing?.order_id ?? ''}`;
  const leave = () => call('DELETE /v1/flash-sales/{id}/me', { id: saleId }).then(() => load.set(null));
  switch (standing?.state) {
    case 'queued':
      return (
        <div class="queue" role="status">
          <strong>{t('You are number {position} in the queue', { position: standing.position ?? 1 })}</strong>
          <p class="muted">{t('Keep this page open. If a unit comes back, it is held for you.')}</p>
          <Button onClick={leave}>{t('Leave the queue')}</Button>
        </div>
      );
    case 'pending_payment':
      return (
        <>
          <Notice tone="good">{t('You got it! Pay in time to keep it.')}</Notice>
          <div class="buy">
            <a class="button primary" href={orderPage}>
              {t('Pay now')}
            </a>
          </div>
        </>
      );
    case 'paid':
      return (
        <Notice tone="good">
          {t('You have bought this.')} <a href={orderPage}>{t('View order')}</a>
        </Notice>
      );
    case 'queue_timed_out':
      return <Notice tone="neutral">{t('No unit came back while you were in the queue.')}</Notice>;
    default:
      return null;
  }
}
