// Writes that must not happen twice.
//
// A write keeps its idempotency key until the shop has given a definite answer. So neither the retries here, nor
// a second click after an error, nor one after a reload can repeat a write whose reply was lost.
import { randomText } from '../lib/random';
import { ApiError, call, hasCode, type Options } from './client';
import type { Reply, Route } from './types';

const RETRY_DELAYS_MS = [1000, 2000];

function isDefinite(error: unknown): boolean {
  const status = error instanceof ApiError ? error.problem.status : 0;
  return status >= 400 && status < 500 && !hasCode(error, 'rate_limited', 'unauthorized');
}

export async function callOnce<R extends Route>(route: R, options: Options<R>): Promise<Reply<R>> {
  const slot = `shopd.key ${route} ${options.id ?? ''}`;
  const key = sessionStorage.getItem(slot) ?? randomText();
  sessionStorage.setItem(slot, key);

  for (let attempt = 0; ; attempt++) {
    try {
      const reply = await call(route, { ...options, headers: { ...options.headers, 'Idempotency-Key': key } });
      sessionStorage.removeItem(slot);
      return reply;
    } catch (error) {
      const delay = RETRY_DELAYS_MS[attempt];
      if (isDefinite(error)) sessionStorage.removeItem(slot);
      if (isDefinite(error) || !delay) throw error;
      await new Promise((resume) => setTimeout(resume, delay * (1 + Math.random() / 2)));
    }
  }
}
