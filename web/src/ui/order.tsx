// The parts of an order that buyers and staff see alike.
import { call } from '../api/client';
import type { Order, Schemas } from '../api/types';
import { useLoad } from '../lib/load';
import { money } from '../lib/money';
import { dateTime } from '../lib/time';
import { Goods, optionsText } from './goods';
import { Facts } from './page';
import { t } from './text';

/** The end of an id is its random part. */
export const shortId = (id: string) => id.slice(-8).toUpperCase();

/** A line keeps no picture, so that comes from the catalogue, if the product is still there. */
export function OrderLine({ line }: { line: Order['lines'][number] }) {
  const found = useLoad(() => call('GET /v1/products', { query: { sku_id: line.sku_id } }), [line.sku_id]);
  return (
    <Goods image={found.data?.items[0]?.images[0]} title={line.title} note={optionsText(line.options)}>
      <span class="amount">
        {money(line.unit_price)}
        <small>× {line.quantity}</small>
      </span>
    </Goods>
  );
}

export function Totals({ of: { shipping_fee, total } }: { of: Pick<Order, 'shipping_fee' | 'total'> }) {
  return (
    <div class="totals">
      <Facts
        of={[
          [t('Subtotal'), money(total - shipping_fee)],
          [t('Shipping'), shipping_fee ? money(shipping_fee) : t('Free')],
          [t('Total'), money(total)],
        ]}
      />
    </div>
  );
}

export const CANCEL_REASONS: Record<NonNullable<Order['cancel_reason']>, string> = {
  buyer: t('Cancelled by the buyer'),
  staff: t('Cancelled by the shop'),
  payment_timeout: t('Not paid in time'),
  confirmation_timeout: t('Not confirmed in time'),
  team_failed: t('The team was not filled in time'),
  team_closed: t('The team closed before payment'),
};

const EVENTS: Partial<Record<Schemas['EventType'], string>> = {
  'order.placed': t('Order placed'),
  'order.paid': t('Paid'),
  'order.confirmed': t('Confirmed'),
  'order.ready_to_ship': t('Packed'),
  'order.shipped': t('Shipped'),
  'order.received': t('Received'),
  'order.completed': t('Completed'),
  'order.cancelled': t('Cancelled'),
  'order.refunded': t('Refunded'),
  'order.address_changed': t('Address changed'),
  'order.tracking_changed': t('Tracking changed'),
  'order.extended': t('Deadline extended'),
  'order.noted': t('Note'),
  'order.team_completed': t('Team complete'),
  'payment.recorded': t('Payment received'),
  'refund.created': t('Refund started'),
  'refund.succeeded': t('Money returned'),
  'refund.failed': t('Refund failed'),
  'refund.retried': t('Refund retried'),
  'refund.restocked': t('Goods restocked'),
  'refund_request.opened': t('Refund requested'),
  'refund_request.approved': t('Refund approved'),
  'refund_request.rejected': t('Refund declined'),
  'refund_request.withdrawn': t('Refund request withdrawn'),
};

export function History({ entries, showsWho }: { entries: Schemas['HistoryEntry'][]; showsWho?: boolean }) {
  const shown = entries.filter((entry) => entry.type in EVENTS).reverse();
  return (
    <ol class="timeline">
      {shown.map((entry) => (
        <li>
          <strong>{EVENTS[entry.type]}</strong>{' '}
          {[entry.amount && money(entry.amount), entry.carrier, entry.tracking_number, entry.reason, entry.note]
            .filter(Boolean)
            .join(' · ')}
          <small>
            {dateTime(entry.at)}
            {showsWho && ` · ${entry.by}`}
          </small>
        </li>
      ))}
    </ol>
  );
}
