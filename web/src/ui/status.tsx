// The name and colour of each status.
import type { FlashSale, Order, Schemas } from '../api/types';
import type { Tone } from './states';
import { t } from './text';

export type Statuses<Status extends string> = Record<Status, [name: string, tone: Tone]>;

export const Badge = ({ of: [name, tone] }: { of: [string, Tone] }) => <span class={`badge ${tone}`}>{name}</span>;

export const statusOptions = <Status extends string>(statuses: Statuses<Status>) =>
  (Object.keys(statuses) as Status[]).map((status): [Status, string] => [status, statuses[status][0]]);

export const ORDER_STATUSES: Statuses<Order['status']> = {
  pending_payment: [t('Awaiting payment'), 'warn'],
  pending_confirmation: [t('Awaiting confirmation'), 'warn'],
  confirmed: [t('Confirmed'), 'info'],
  paid: [t('Paid'), 'info'],
  ready_to_ship: [t('Packed'), 'info'],
  shipped: [t('Shipped'), 'info'],
  received: [t('Received'), 'good'],
  completed: [t('Completed'), 'good'],
  cancelled: [t('Cancelled'), 'neutral'],
  refunded: [t('Refunded'), 'neutral'],
};

export const REFUND_STATUSES: Statuses<Schemas['Refund']['status']> = {
  pending: [t('In progress'), 'warn'],
  succeeded: [t('Returned'), 'good'],
  failed: [t('Failed'), 'bad'],
};

export const SALE_STATUSES: Statuses<FlashSale['status']> = {
  upcoming: [t('Upcoming'), 'info'],
  active: [t('On now'), 'good'],
  sold_out: [t('Sold out'), 'bad'],
  paused: [t('Paused'), 'warn'],
  ended: [t('Ended'), 'neutral'],
};

export const TEAM_STATUSES: Statuses<Schemas['Team']['status']> = {
  forming: [t('Forming'), 'warn'],
  complete: [t('Team complete'), 'good'],
  failed: [t('Not filled in time'), 'neutral'],
};

export const ORDER_KINDS: Record<Order['kind'], string> = {
  regular: t('Regular'),
  flash: t('Flash sale'),
  group: t('Group buy'),
};
