import type { FlashSale } from '../../api/types';
import { useHasPassed } from '../../lib/time';
import { Countdown } from '../../ui/countdown';
import { t } from '../text';

/** A sale opens and ends on the instant, so its window is read from the clock and not from the last reply. */
export function useStatus(sale: FlashSale): FlashSale['status'] {
  const hasStarted = useHasPassed(sale.starts_at);
  if (useHasPassed(sale.ends_at)) return 'ended';
  return sale.status === 'upcoming' && hasStarted ? 'active' : sale.status;
}

export function SaleClock({ sale }: { sale: FlashSale }) {
  const status = useStatus(sale);
  if (status === 'ended') return <span class="clock">{t('Ended')}</span>;
  return (
    <span class="clock">
      {status === 'upcoming' ? t('Starts in') : t('Ends in')}{' '}
      <Countdown to={status === 'upcoming' ? sale.starts_at : sale.ends_at} />
    </span>
  );
}

export function StockBar({ sale }: { sale: FlashSale }) {
  return (
    <div class="stock">
      <progress max={sale.stock} value={sale.remaining} aria-label={t('Units left')} />
      <small>{t('{remaining} of {stock} left', { remaining: sale.remaining, stock: sale.stock })}</small>
    </div>
  );
}
