import type { Order } from '../../api/types';
import { money } from '../../lib/money';
import { dateTime } from '../../lib/time';
import { shortId } from '../../ui/order';
import { Badge, ORDER_KINDS, ORDER_STATUSES } from '../../ui/status';
import { Table, type Column } from '../parts/table';
import { t } from '../text';

export const OrderLink = ({ id }: { id: string }) => (
  <a class="id" href={`/admin/orders/${id}`}>
    {shortId(id)}
  </a>
);

export const ORDER_COLUMNS: Column<Order>[] = [
  [t('Order'), (order) => <OrderLink id={order.id} />],
  [t('Placed'), (order) => dateTime(order.created_at)],
  [t('Buyer'), (order) => <span class="clip">{order.address?.recipient ?? order.user_id}</span>],
  [
    t('Items'),
    (order) => <span class="clip">{order.lines.map((line) => `${line.quantity} × ${line.title}`).join(', ')}</span>,
  ],
  [t('Kind'), (order) => ORDER_KINDS[order.kind]],
  [
    t('Status'),
    (order) => (
      <Badge
        of={order.refund_request?.status === 'open' ? [t('Refund requested'), 'bad'] : ORDER_STATUSES[order.status]}
      />
    ),
  ],
  [t('Total'), (order) => money(order.total), 'number'],
];

export const OrdersTable = ({ orders }: { orders: Order[] }) => <Table rows={orders} columns={ORDER_COLUMNS} />;
