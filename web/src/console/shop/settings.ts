import type { Reply } from '../../api/types';
import type { Unit } from '../parts/duration-field';
import { t } from '../text';

export type Settings = Reply<'GET /v1/admin/settings'>;
export type Name = keyof Settings;
export type Kind = 'switch' | 'number' | 'money' | 'lines' | 'channels' | Unit;

const ORDERS = t('Orders');
const SALES = t('Flash sales');
const GROUPS = t('Group buys');
const LIMITS = t('Limits on buyers');
export const SECTIONS = [ORDERS, SALES, GROUPS, LIMITS];

/** A setting that the API gains must be given its place here, or tsc objects. */
export const SETTINGS: Record<Name, [section: string, kind: Kind, label: string]> = {
  cash_on_delivery: [ORDERS, 'switch', t('Cash on delivery')],
  shipping_fee: [ORDERS, 'money', t('Shipping fee')],
  free_shipping_from: [ORDERS, 'money', t('Free shipping from; 0 for never')],
  payment_window_seconds: [ORDERS, 'minutes', t('Time to pay a regular order')],
  confirm_window_seconds: [ORDERS, 'hours', t('Time to confirm a cash order')],
  auto_receive_seconds: [ORDERS, 'days', t('From shipped to received')],
  auto_complete_seconds: [ORDERS, 'days', t('From received to completed')],
  max_order_lines: [ORDERS, 'number', t('Most lines in an order')],
  max_line_quantity: [ORDERS, 'number', t('Most units in a line')],
  flash_sales_enabled: [SALES, 'switch', t('Flash sales are on')],
  one_unpaid_flash_order: [SALES, 'switch', t('Only one unpaid flash order per buyer')],
  purchase_code_seconds: [SALES, 'seconds', t('Life of a purchase code')],
  max_queue_length: [SALES, 'number', t('Longest queue')],
  queue_poll_seconds: [SALES, 'seconds', t('Time away before a waiter is passed over')],
  group_buys_enabled: [GROUPS, 'switch', t('Group buys are on')],
  group_buy_rollout_percent: [GROUPS, 'number', t('Percent of buyers who get them')],
  group_buy_allowed_buyers: [GROUPS, 'lines', t('Buyers who always get them')],
  blocked_channels: [GROUPS, 'channels', t('Blocked channels')],
  max_unpaid_orders: [LIMITS, 'number', t('Most unpaid orders per buyer')],
  buyer_requests_per_second: [LIMITS, 'number', t('Requests per second per buyer')],
  buyer_burst: [LIMITS, 'number', t('Burst per buyer')],
  address_reads_per_second: [LIMITS, 'number', t('Reads per second per IP address')],
  address_burst: [LIMITS, 'number', t('Burst per IP address')],
  blocked_buyers: [LIMITS, 'lines', t('Blocked buyers')],
};
