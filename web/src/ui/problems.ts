import { ApiError } from '../api/client';
import { t } from './text';

const BUSY = t('The shop is very busy. Please try again in a moment.');

/** Refusals that people meet in ordinary use. Others are shown in the API's own words. */
const MESSAGES: Record<string, string> = {
  unreachable: t('The shop did not answer. Check your connection and try again.'),
  busy: BUSY,
  rate_limited: BUSY,
  unavailable: BUSY,
  outcome_unknown: t('We could not confirm that. Trying again is safe.'),
  idempotency_key_reused: t('Your earlier attempt went through. Check its result before you try again.'),
  unauthorized: t('Please sign in again.'),
  forbidden: t('This key’s role does not allow that.'),
  not_found: t('There is nothing here.'),
  sold_out: t('Sold out. Others were a moment quicker.'),
  out_of_stock: t('There is not enough stock.'),
  not_for_sale: t('This item is no longer on sale.'),
  price_changed: t('The price has changed. Please check the new total.'),
  limit_reached: t('You have reached the limit per buyer.'),
  too_many_unpaid_orders: t('Please pay or cancel your unpaid orders first.'),
  cart_empty: t('Your cart is empty.'),
  buyer_blocked: t('This account cannot place orders.'),
  sale_not_started: t('The sale has not started yet.'),
  sale_paused: t('The sale is paused.'),
  sale_ended: t('The sale has ended.'),
  invalid_code: t('That took too long. Please try again.'),
  invalid_captcha: t('The check did not pass. Please try again.'),
  not_eligible: t('This offer is not available to you.'),
  channel_blocked: t('This offer is not available to you.'),
  group_buys_off: t('This offer is paused.'),
  offer_paused: t('This offer is paused.'),
  offer_not_started: t('This offer has not started yet.'),
  offer_ended: t('This offer has ended.'),
  team_full: t('This team is full.'),
  team_closed: t('This team has closed.'),
  payment_overdue: t('The time to pay has run out.'),
  provider_unavailable: t('The payment service did not answer. Please try again.'),
  wechat_login_required: t('Sign in with WeChat to pay here.'),
  refund_exceeds_payment: t('That is more than is left to refund.'),
};

export const explainCode = (code: string): string | undefined => MESSAGES[code];

export function explain(error: unknown): string {
  const known = error instanceof ApiError ? explainCode(error.problem.code) : undefined;
  return known ?? (error instanceof Error ? error.message : String(error));
}
