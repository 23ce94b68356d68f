import { Checkbox } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { sellerMay } from '@/shared/domain/orders/order-actions';

/** Ticking a whole list takes in shipped and cancelled orders, whose goods must not be picked or labelled unasked. */
export function useToShip(ticked: Order[]): { orders: Order[]; choice: ReactNode } {
  const [takesAll, setTakesAll] = useState(false);
  const toShip = ticked.filter(({ status }) => sellerMay('ship', status));
  if (toShip.length === 0 || toShip.length === ticked.length) return { orders: ticked, choice: null };
  return {
    orders: takesAll ? ticked : toShip,
    choice: (
      <Checkbox
        label={`Sertakan ${ticked.length - toShip.length} pesanan lain yang dipilih`}
        description="Tidak sedang menunggu dikirim: misalnya masih baru, sudah dikirim, atau batal."
        checked={takesAll}
        onChange={() => setTakesAll(!takesAll)}
      />
    ),
  };
}
