// What the shop's configuration means for the pages, and its clock. Loaded before anything is drawn.
import { call } from './client';
import type { Schemas } from './types';

export let shop: Schemas['Shop'];
let clockOffsetMs = 0;

export async function loadShop(): Promise<true> {
  const askedAt = Date.now();
  shop = await call('GET /v1/shop');
  clockOffsetMs = Date.parse(shop.server_time) - (askedAt + Date.now()) / 2;
  return true;
}

/** A device's own clock may be minutes off, and a sale opens on the shop's. */
export const serverNow = () => Date.now() + clockOffsetMs;
