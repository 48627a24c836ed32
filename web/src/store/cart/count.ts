import { useEffect } from 'preact/hooks';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { Cell, useCell } from '../../lib/cell';

export const cartCount = new Cell(0);

/** Every reply that holds the cart goes through here, to keep the navigation's count right. */
export function counted(cart: Schemas['Cart']) {
  cartCount.set(cart.lines.reduce((sum, line) => sum + line.quantity, 0));
  return cart;
}

export function useCartCount(token: string | null): number {
  useEffect(() => {
    cartCount.set(0);
    if (token) call('GET /v1/cart').then(counted, () => cartCount.set(0));
  }, [token]);
  return useCell(cartCount);
}
