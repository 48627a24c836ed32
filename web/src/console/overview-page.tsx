import { call } from '../api/client';
import type { Page } from '../api/types';
import { useLoad } from '../lib/load';
import { Card, Heading } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { OrdersTable } from './orders/orders-table';
import { Stat } from './parts/stat';
import { SalesTable } from './sales/sales-page';
import { may } from './session';
import { t } from './text';

const limit = 100;
const size = (page: Page<unknown>) => `${page.items.length}${page.next_cursor ? '+' : ''}`;

async function readWork() {
  const [toPack, toShip, requests, failed, sales, latest] = await Promise.all([
    call('GET /v1/admin/orders', { query: { limit, shippable: 'true' } }),
    call('GET /v1/admin/orders', { query: { limit, status: 'ready_to_ship' } }),
    call('GET /v1/admin/orders', { query: { limit, refund_requested: 'true' } }),
    call('GET /v1/admin/refunds', { query: { limit, status: 'failed' } }),
    call('GET /v1/admin/flash-sales', { query: { limit: 5, open: true } }),
    call('GET /v1/admin/orders', { query: { limit: 5 } }),
  ]);
  return { toPack, toShip, requests, failed, sales, latest };
}

function Work() {
  return (
    <Loaded of={useLoad(readWork, [], { everyMs: 30_000 })}>
      {(work) => (
        <>
          <div class="stats">
            <Stat name={t('To pack')} value={size(work.toPack)} href="/admin/orders?shippable=true" />
            <Stat name={t('To ship')} value={size(work.toShip)} href="/admin/orders?status=ready_to_ship" />
            <Stat name={t('Refund requests')} value={size(work.requests)} href="/admin/orders?refund_requested=true" />
            <Stat name={t('Failed refunds')} value={size(work.failed)} href="/admin/refunds?status=failed" />
          </div>
          <Card title={t('Flash sales')}>
            {work.sales.items.length ? (
              <SalesTable sales={work.sales.items} />
            ) : (
              <Empty title={t('No sale is running or scheduled.')} />
            )}
          </Card>
          <Card title={t('Latest orders')}>
            {work.latest.items.length ? (
              <OrdersTable orders={work.latest.items} />
            ) : (
              <Empty title={t('No orders found.')} />
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}

export function OverviewPage() {
  return (
    <>
      <Heading title={t('Overview')} />
      {may('GET /v1/admin/orders') ? <Work /> : <Empty title={t('This key’s role does not allow that.')} />}
    </>
  );
}
