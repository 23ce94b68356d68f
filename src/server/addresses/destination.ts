// Where a cart's goods go: to its picked address, else to the main one, else (null) to the school itself.
import { regionsWire } from '../auth/wire';
import { fromJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import type { Address, Destination, Parties } from '../db/values';

export function asDestination({ id, label, name, phone, address, is_main }: Row<'addresses'>): Destination {
  return { id, label, name, phone, address: fromJson(address), isMain: is_main === 1 };
}

export async function destinationOf({ db }: Work, cart: Row<'carts'>): Promise<Destination | null> {
  const book = db.selectFrom('addresses').selectAll().where('school_id', '=', cart.school_id);
  const chosen =
    cart.address_id === null ? book.where('is_main', '=', 1) : book.where('id', '=', cart.address_id);
  const row = await chosen.executeTakeFirst();
  return row ? asDestination(row) : null;
}

export function deliveryAddress({ destination, school }: Parties): Address {
  return destination?.address ?? school.address;
}

export function destinationWire(destination: Destination | null): object | null {
  if (!destination) return null;
  const { id, label, name, phone, address, isMain } = destination;
  return {
    ...{ id, label, name, phone },
    ...regionsWire(address),
    address: address.street,
    postal_code: address.postalCode || null,
    is_main_address: Number(isMain),
  };
}
