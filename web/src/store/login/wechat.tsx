import { call, hasCode } from '../../api/client';
import type { Reply } from '../../api/types';
import { useLoad } from '../../lib/load';
import { randomText } from '../../lib/random';
import { Button } from '../../ui/button';
import { Empty, Failure, Loaded, Spinner } from '../../ui/states';
import { QrCode } from '../qr-code';
import { t } from '../text';
import { token } from './session';

const POLL_MS = 1500;
const TRIP = 'shopd.wechat';

function Ticket({ ticket, onRenew }: { ticket: Reply<'POST /v1/login/wechat/tickets'>; onRenew: () => void }) {
  const scan = useLoad(
    async () => {
      const reply = await call('POST /v1/login/wechat/tickets/{id}/token', {
        id: ticket.id,
        body: { secret: ticket.secret },
      });
      if ('token' in reply) token.set(reply.token);
    },
    [ticket.id],
    { everyMs: POLL_MS },
  );
  if (hasCode(scan.error, 'not_found'))
    return <Button onClick={onRenew}>{t('The code has expired. Show a new one')}</Button>;
  return <QrCode content={ticket.qr_content} label={t('Scan with WeChat to sign in')} />;
}

export function WechatQr() {
  const ticket = useLoad(() => call('POST /v1/login/wechat/tickets'));
  return <Loaded of={ticket}>{(data) => <Ticket ticket={data} onRenew={ticket.reload} />}</Loaded>;
}

export async function goToWechat() {
  const state = randomText();
  sessionStorage.setItem(TRIP, JSON.stringify({ state, from: location.href }));
  const { url } = await call('GET /v1/login/wechat/web', { query: { return_to: '/account/wechat', state } });
  location.assign(url);
}

async function finishTrip() {
  const query = new URLSearchParams(location.search);
  const trip = JSON.parse(sessionStorage.getItem(TRIP) ?? 'null') as { state: string; from: string } | null;
  const code = query.get('code');
  sessionStorage.removeItem(TRIP);
  // Without the state, someone else's link could sign this browser in to their account.
  if (!trip || !code || query.get('state') !== trip.state) throw new Error(t('This sign-in was not started here.'));
  token.set((await call('POST /v1/login/wechat/web', { body: { code } })).token);
  location.replace(trip.from);
}

export function WechatReturnPage() {
  const { error } = useLoad(finishTrip);
  if (!error) return <Spinner />;
  return (
    <Empty title={t('You are not signed in.')}>
      <Failure error={error} />
      <a class="button" href="/account">
        {t('Try again')}
      </a>
    </Empty>
  );
}
