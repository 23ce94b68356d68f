import { z } from 'zod';
import type { QUEUEABLE_ACTIONS, Role } from '../domain/orders/order-actions';
import type { DocumentKind } from '../domain/orders/order-documents';
import type { OrderStatus } from '../domain/orders/order-status';
import { ignored } from './answers';
import { none } from './inputs';

/**
 * Where a route comes from: the product's specification, the operator's public API reference, or our own
 * guess. A backend that lacks an `assumed` route loses that one feature.
 */
export type RouteSource = 'spec' | 'reference' | 'assumed';
export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** The groups of operations. A write names the ones whose reads it makes stale. */
export type Area =
  | 'system'
  | 'profile'
  | 'catalogue'
  | 'shops'
  | 'budgets'
  | 'comparisons'
  | 'negotiations'
  | 'carts'
  | 'orders'
  | 'orderChanges'
  | 'complaints'
  | 'reviews'
  | 'practice'
  | 'payments'
  | 'notifications'
  | 'sellerOrders'
  | 'regions'
  | 'shipping'
  | 'myShop'
  | 'products'
  | 'showcases'
  | 'shopInbox'
  | 'wallet'
  | 'account'
  | 'addresses';

/** A file that main holds for the user, or one the backend has already stored. */
export const attachment = z.union([
  z.object({ handle: z.uuid() }),
  z.object({ resource: z.string().max(500) }),
]);
export type Attachment = z.infer<typeof attachment>;

export const isHeld = (file: Attachment): file is { handle: string } => 'handle' in file;

type FieldValue = string | number | boolean | null | undefined;
export type Fields = Record<string, FieldValue | readonly FieldValue[]>;

/** What a call carries. Only `json` has its keys converted; other names go on the wire as written. */
export interface Payload {
  /** Values for the path's `{placeholders}` that are not in the input under the same name. */
  params?: Record<string, string | number>;
  query?: Fields;
  /** A signed link's query, without its `?`. It replaces `query`, since any change breaks the signature. */
  rawQuery?: string;
  json?: unknown;
  rawJson?: unknown;
  form?: Fields;
  multipart?: Record<string, FieldValue | { handle: string }>;
}

/** The settings by which backends differ in their routes. */
export interface RouteSettings {
  signIn: 'cookie' | 'token';
  sellerRoutes: 'apiv1' | 'reference';
  /** What a code from Dapodik is presented to. */
  identityFlow: 'v1' | 'v2' | 'sso' | 'ministry';
  documentNames: Partial<Record<DocumentKind, string>>;
}

export interface SendContext {
  settings: RouteSettings;
  /** The name under which the backend stored one of the write's `attachments`. */
  stored: (file: Attachment) => string;
}

export interface Route<Input> {
  call: `${Method} /${string}`;
  source: RouteSource;
  /** The first route whose condition holds is the one called. */
  when?(input: Input, settings: RouteSettings): boolean;
  /** Without it, input that is not in the path goes as the query of a GET, or else as JSON. */
  send?(input: Input, context: SendContext): Payload;
}

interface Declaration<Input extends z.ZodType, Output extends z.ZodType> {
  access: 'public' | Role | 'signed-in';
  routes: readonly Route<z.output<Input>>[];
  input: Input;
  /** Reads the answer once its envelope is removed and its keys are camelCase. */
  output: Output;
}

export interface ReadOperation<
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> extends Declaration<Input, Output> {
  kind: 'read';
  /** A saved answer would be of no use, or would mislead. */
  neverSaved?: boolean;
  /** The operator changes it a few times a year and no amount depends on it, so a screen keeps it for an hour. */
  seldomChanges?: boolean;
  /** An answer shows that the backend's maintenance is over. */
  endsMaintenance?: boolean;
  /** The answer is one order or a page of them, so main's other copies of those orders can stand in for it. */
  holds?: 'order' | 'orders';
  /** The number for the app's badge. */
  unreadIn?(answer: z.output<Output>): number | null;
}

export type Reader = <Input extends z.ZodType, Output extends z.ZodType>(
  operation: ReadOperation<Input, Output>,
  input: z.input<Input>,
) => Promise<z.output<Output>>;

export type Comparison = (read: Reader) => Promise<boolean>;

/** What files are uploaded for: an order of the school's, or the shop. */
type UploadUse = { orderId: string; type: 'bast' | 'payment' } | { type: 'product' | 'merchant' };
export type Uploads = UploadUse & { files: readonly Attachment[] };

export interface OrderStep {
  label: string;
  /** A shop's reply is allowed in the same statuses as a school's. */
  action: (typeof QUEUEABLE_ACTIONS)[number];
  /** Null when the order stays where it is. */
  leadsTo: OrderStatus | null;
}

export interface WriteOperation<
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> extends Declaration<Input, Output> {
  kind: 'write';
  stale: readonly Area[];
  /** Sending it twice has the effect of sending it once, so a retry needs no warning. */
  repeatable?: boolean;
  /** Its input holds a password or a code, so it is recorded without it. */
  secret?: boolean;
  /**
   * What the user is doing, where several operations do it, as the three checkouts do. By default it is the
   * operation itself.
   */
  action?: string;
  /**
   * What they are doing it to; by default the whole input. Writes with the same action and subject never overlap,
   * and one with an unknown outcome holds back the next, even if their details differ.
   */
  subject?(input: z.output<Input>): string;
  /**
   * What the user entered, without what the screen adds for a read-back. Two writes that agree on it are one
   * write made twice. By default it is the operation and the whole input.
   */
  entered?(input: z.output<Input>): unknown;
  /** Names the write when the user is asked about it later, as in "penarikan Rp50.000". */
  describe?(input: z.output<Input>): string;
  /** The address on the operator's site at which the answer says that the user must go on. */
  continuesAt?(answer: z.output<Output>): string | null;
  /** Adds to the input what the backend must be asked for first. A failure here refuses the write. */
  complete?(input: z.output<Input>, read: Reader, settings: RouteSettings): Promise<z.output<Input>>;
  /** Files to upload first. `send` learns their stored names from `stored`. */
  attachments?(input: z.output<Input>, settings: RouteSettings): Uploads;
  /**
   * After a lost answer: does the backend show that the write took effect? False proves nothing, since the
   * backend may still be working on it.
   */
  readBack?(input: z.output<Input>, read: Reader, stored: SendContext['stored']): Promise<boolean>;
  /**
   * For a write that adds to what is there, where finding its like proves nothing. It looks before the write
   * is sent, and gives a read-back that compares with what it saw.
   */
  snapshotBefore?(input: z.output<Input>, read: Reader): Promise<Comparison>;
}

export type Operation = ReadOperation | WriteOperation;

/** The input is left out where there is none, and the output where the answer says nothing that the app needs. */
type Declared<Whole extends Operation> = Omit<Whole, 'kind' | 'input' | 'output'>;

export function read<Input extends z.ZodType = typeof none, Output extends z.ZodType = typeof ignored>(
  declaration: Declared<ReadOperation<Input, Output>> & { input?: Input; output?: Output },
): ReadOperation<Input, Output> {
  return { kind: 'read', input: none, output: ignored, ...declaration } as ReadOperation<Input, Output>;
}

/** Anything that changes the backend's state, including the GETs that do. */
export function write<Input extends z.ZodType = typeof none, Output extends z.ZodType = typeof ignored>(
  declaration: Declared<WriteOperation<Input, Output>> & { input?: Input; output?: Output },
): WriteOperation<Input, Output> {
  return { kind: 'write', input: none, output: ignored, ...declaration } as WriteOperation<Input, Output>;
}

export const onReferenceRoutes = (_input: unknown, settings: RouteSettings): boolean =>
  settings.sellerRoutes === 'reference';

/** Marks a route that the reference has, and that is called on backends which follow the reference. */
export const ifReference = { source: 'reference', when: onReferenceRoutes } as const;

/** A route's `send` for when only these fields of the input go, as JSON. */
export function sendOnly<Name extends string>(...names: Name[]): (input: Record<Name, unknown>) => Payload {
  return (input) => ({ json: Object.fromEntries(names.map((name) => [name, input[name]])) });
}

export type OrdersArea = 'orders' | 'sellerOrders';

/** A school and a shop read the same shapes, each by its own routes. */
export function ordersAreaOf(role: Role | null | undefined): OrdersArea {
  return role === 'seller' ? 'sellerOrders' : 'orders';
}
