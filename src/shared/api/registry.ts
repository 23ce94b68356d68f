import type { z } from 'zod';
import { account } from './account';
import { addresses } from './addresses';
import { budgets } from './budgets';
import { carts } from './carts';
import { catalogue } from './catalogue';
import { comparisons } from './comparisons';
import { complaints } from './complaints';
import { myShop } from './my-shop';
import { negotiations } from './negotiations';
import { notifications } from './notifications';
import type { Area, Operation, ReadOperation, WriteOperation } from './operation';
import { orderChanges } from './order-changes';
import { orders } from './orders';
import { payments } from './payments';
import { practice } from './practice';
import { products } from './products';
import { profile } from './profile';
import type { QueueableWrite } from './queueable';
import { regions } from './regions';
import { reviews } from './reviews';
import { sellerOrders } from './seller-orders';
import { shipping } from './shipping';
import { shopInbox } from './shop-inbox';
import { shops } from './shops';
import { showcases } from './showcases';
import { system } from './system';
import { wallet } from './wallet';

/** Every operation the renderer may ask for, as `area.name`. */
export const registry = {
  system,
  profile,
  catalogue,
  shops,
  carts,
  budgets,
  comparisons,
  negotiations,
  orders,
  orderChanges,
  complaints,
  reviews,
  practice,
  payments,
  notifications,
  sellerOrders,
  regions,
  shipping,
  myShop,
  products,
  showcases,
  shopInbox,
  wallet,
  account,
  addresses,
} satisfies Record<Area, Record<string, Operation>>;

export const AREAS = Object.keys(registry) as Area[];

type Registry = typeof registry;
type Entry = {
  [A in Area]: {
    [N in keyof Registry[A] & string]: { name: `${A}.${N}`; operation: Registry[A][N] };
  }[keyof Registry[A] & string];
}[Area];
type Operations = { [E in Entry as E['name']]: E['operation'] };

export type ReadName = Extract<Entry, { operation: { kind: 'read' } }>['name'];
export type WriteName = Extract<Entry, { operation: { kind: 'write' } }>['name'];
export type QueueableName = Extract<Entry, { operation: { step: object } }>['name'];
export type InputOf<Name extends keyof Operations> = z.input<Operations[Name]['input']>;
export type OutputOf<Name extends keyof Operations> = z.output<Operations[Name]['output']>;

export const operationsByName: ReadonlyMap<string, Operation> = new Map(
  Object.entries(registry).flatMap(([area, group]) =>
    Object.entries<Operation>(group).map(([name, operation]) => [`${area}.${name}`, operation] as const),
  ),
);

// Names arrive as text from the window and the databases. These guards give them their types back.
export const isReadName = (name: unknown): name is ReadName =>
  operationsByName.get(String(name))?.kind === 'read';
export const isWriteName = (name: unknown): name is WriteName =>
  operationsByName.get(String(name))?.kind === 'write';
export const isQueueable = (name: string): name is QueueableName =>
  'step' in (operationsByName.get(name) ?? {});

type Answering<Name extends keyof Operations> = z.ZodType<OutputOf<Name>>;

function named(name: string, kind: Operation['kind']): unknown {
  const operation = operationsByName.get(name);
  // A write that went as a read would bypass the write path.
  if (operation?.kind !== kind) throw new Error(`${name} is not a ${kind}.`);
  return operation;
}

export const readNamed = <Name extends ReadName>(name: Name): ReadOperation<z.ZodType, Answering<Name>> =>
  named(name, 'read') as ReadOperation<z.ZodType, Answering<Name>>;
export const writeNamed = (name: WriteName): WriteOperation => named(name, 'write') as WriteOperation;
export const queueableNamed = (name: QueueableName): QueueableWrite => writeNamed(name) as QueueableWrite;
