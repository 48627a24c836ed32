// Who is signed in, and what the API's own description says that their role may call.
import { authenticateWith, call } from '../api/client';
import type { Route, Schemas } from '../api/types';
import { storedCell } from '../lib/cell';

interface Operation {
  'x-roles'?: string[];
  parameters: { name?: string }[];
}

/** For this tab only, so that the key is not left behind on a shared computer. */
export const staffKey = storedCell(sessionStorage, 'shopd.staff-key');
authenticateWith({ read: () => staffKey.value, forget: () => staffKey.set(null) });

let role = '';
let paths: Partial<Record<string, Partial<Record<string, Operation>>>> = {};

export async function loadStaff(): Promise<Schemas['Staff']> {
  const [staff, description] = await Promise.all([call('GET /v1/admin/login'), call('GET /openapi.json')]);
  role = staff.role;
  paths = (description as { paths?: typeof paths }).paths ?? {};
  return staff;
}

function operationOf(route: Route) {
  const [method, path] = route.split(' ') as [string, string];
  return paths[path]?.[method.toLowerCase()];
}

export const may = (route: Route) => operationOf(route)?.['x-roles']?.includes(role) ?? false;
export const takesKey = (route: Route) => operationOf(route)?.parameters.some(({ name }) => name === 'Idempotency-Key');
