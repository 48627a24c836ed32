import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import { callOnce } from '../../api/once';
import type { FlashSale } from '../../api/types';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Failure, Notice } from '../../ui/states';
import { SALE_STATUSES } from '../../ui/status';
import { askToSignIn } from '../login/sign-in';
import { Stepper } from '../stepper';
import { t } from '../text';
import { Captcha } from './captcha';
import { useStatus } from './parts';
import { Standing, useStanding } from './standing';

export function Purchase({ sale, onRefused }: { sale: FlashSale; onRefused: () => void }) {
  const { id } = sale;
  const { route } = useLocation();
  const status = useStatus(sale);
  const standing = useStanding(id);
  const [quantity, setQuantity] = useState(1);
  const [error, setError] = useState<unknown>();
  const [challenge, setChallenge] = useState<{ answer: (captcha: string | null) => void }>();

  const askForCaptcha = () =>
    new Promise<string | null>((answer) => setChallenge({ answer })).finally(() => setChallenge(undefined));

  const order = async (wait: boolean) => {
    if (!(await askToSignIn())) return;
    const captcha = sale.guard === 'captcha' ? await askForCaptcha() : undefined;
    if (captcha === null) return;
    const pass =
      sale.guard === 'none' ? undefined : await call('POST /v1/flash-sales/{id}/codes', { id, body: { captcha } });
    const reply = await callOnce('POST /v1/flash-sales/{id}/orders', {
      id,
      body: { quantity, wait, code: pass?.code },
    });
    if ('state' in reply) standing.set(reply);
    else route(`/orders/${reply.id}`);
  };
  const attempt = (wait: boolean) => {
    setError(undefined);
    return order(wait).catch((refusal: unknown) => {
      setError(refusal);
      standing.reload(); // the order may be there, with its reply lost
      onRefused();
    });
  };

  const state = standing.data?.state;
  const isServed = state === 'queued' || state === 'pending_payment' || (state === 'paid' && sale.per_user_limit === 1);
  const mayQueue = status === 'sold_out' && sale.units_may_return;
  return (
    <>
      <Standing saleId={id} load={standing} />
      {!isServed && (
        <>
          <Failure error={error} />
          {mayQueue && (
            <Notice>
              {t('All units are taken, but some are not paid for yet. Those that come back go to the queue first.')}
            </Notice>
          )}
          <div class="buy">
            {sale.per_user_limit > 1 && <Stepper value={quantity} max={sale.per_user_limit} onChange={setQuantity} />}
            <Button kind="primary" disabled={status !== 'active' && !mayQueue} onClick={() => attempt(mayQueue)}>
              {mayQueue ? t('Join the queue') : status === 'active' ? t('Buy now') : SALE_STATUSES[status][0]}
            </Button>
          </div>
        </>
      )}
      {challenge && (
        <Dialog title={t('One quick check')} onClose={() => challenge.answer(null)}>
          <Captcha onAnswer={challenge.answer} />
        </Dialog>
      )}
    </>
  );
}
