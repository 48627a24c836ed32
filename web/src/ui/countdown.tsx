import { useSecondsUntil } from '../lib/time';
import { t } from './text';

export function Countdown({ to }: { to: string }) {
  const seconds = useSecondsUntil(to);
  const days = Math.floor(seconds / 86400);
  const clock = new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 11, 19);
  return (
    <time class="countdown" role="timer" dateTime={to}>
      {days > 0 && `${t('{days}d', { days })} `}
      {clock}
    </time>
  );
}
