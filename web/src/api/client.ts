// The API, typed by route: call('POST /v1/orders/{id}/cancel', { id }).
import type { Body, Query, Reply, Route, Schemas } from './types';

export class ApiError extends Error {
  constructor(readonly problem: Schemas['Problem']) {
    super(problem.detail ?? problem.title);
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.problem.code);
}

/** For catch(), where "there is none" is an answer. */
export function nullIfMissing(error: unknown): null {
  if (hasCode(error, 'not_found')) return null;
  throw error;
}

export interface Options<R> {
  id?: string;
  query?: Query<R>;
  body?: Body<R>;
  upload?: Blob;
  headers?: Record<string, string>;
}

interface Credential {
  read(): string | null;
  forget(): void;
}

const TIMEOUT_MS = 30_000;
let credential: Credential | undefined;

/** `forget` is called once the API has refused it. */
export function authenticateWith(source: Credential) {
  credential = source;
}

const unreachable = () => new ApiError({ status: 0, code: 'unreachable', title: 'The shop did not answer' });

async function problemIn(response: Response): Promise<ApiError> {
  const isOurs = response.headers.get('Content-Type') === 'application/problem+json';
  return isOurs ? new ApiError((await response.json()) as Schemas['Problem']) : unreachable();
}

export async function send<R extends Route>(route: R, options: Options<R> = {}): Promise<Response> {
  const [method, pattern] = route.split(' ') as [string, string];
  const url = new URL(pattern.replace('{id}', encodeURIComponent(options.id ?? '')), location.origin);
  for (const [name, value] of Object.entries<string | number | boolean | undefined>(options.query ?? {}))
    if (value !== undefined && value !== '') url.searchParams.set(name, String(value));

  const json = 'body' in options ? JSON.stringify(options.body) : undefined;
  const bearer = credential?.read();
  const abort = new AbortController();
  const timer = options.upload ? undefined : setTimeout(() => abort.abort(), TIMEOUT_MS);
  const response = await fetch(url, {
    method,
    signal: abort.signal,
    body: options.upload ?? json,
    headers: {
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
      ...(json && { 'Content-Type': 'application/json' }),
      ...options.headers,
    },
  }).catch(() => null);
  clearTimeout(timer);

  if (!response) throw unreachable();
  if (response.ok) return response;
  if (response.status === 401 && bearer && bearer === credential?.read()) credential.forget();
  throw await problemIn(response);
}

export async function call<R extends Route>(route: R, options?: Options<R>): Promise<Reply<R>> {
  const response = await send(route, options);
  if (response.status === 204) return undefined as Reply<R>;
  return (await response.json().catch(() => Promise.reject(unreachable()))) as Reply<R>;
}
