// The API gives running totals. Rates are the differences between the readings that this page has taken.
import { useRef } from 'preact/hooks';
import { call } from '../../api/client';
import { useLoad } from '../../lib/load';

const READ_EVERY_MS = 1000;
export const WINDOW_SECONDS = 60;

export interface Sample {
  seconds: number;
  ordersPerSecond: number;
  refusalsPerSecond: number;
  remaining: number;
  paid: number;
  unpaid: number;
}

async function read(id: string) {
  const [sale, report] = await Promise.all([
    call('GET /v1/admin/flash-sales/{id}', { id }),
    call('GET /v1/admin/flash-sales/{id}/report', { id }),
  ]);
  const refusals = Object.values(report.refusals).reduce((sum, times) => sum + times, 0);
  return { sale, report, refusals, seconds: Date.parse(sale.server_time) / 1000 };
}

type Reading = Awaited<ReturnType<typeof read>>;
export type Live = Reading & { samples: Sample[] };

function withSample(now: Reading, before?: Live): Live {
  const elapsed = now.seconds - (before?.seconds ?? 0);
  // An action makes the page read out of turn, and so short a span would give a wild rate.
  if (before && elapsed < READ_EVERY_MS / 2000) return { ...before, sale: now.sale };
  const sample = {
    seconds: now.seconds,
    ordersPerSecond: before ? Math.round((now.report.orders - before.report.orders) / elapsed) : NaN,
    refusalsPerSecond: before ? Math.round((now.refusals - before.refusals) / elapsed) : NaN,
    remaining: now.sale.remaining,
    paid: now.report.paid,
    unpaid: now.report.unpaid,
  };
  const recent = before?.samples.filter(({ seconds }) => seconds > now.seconds - WINDOW_SECONDS) ?? [];
  return { ...now, samples: [...recent, sample] };
}

export function useLive(id: string) {
  const last = useRef<Live>();
  return useLoad(async () => (last.current = withSample(await read(id), last.current)), [id], {
    everyMs: READ_EVERY_MS,
  });
}
