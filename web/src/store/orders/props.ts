import type { Order } from '../../api/types';

export interface OrderProps {
  order: Order;
  onChange: (order: Order) => void;
}
