import { isOneOf, SETTLED_STATUSES, type OrderStatus } from './order-status';

export type Role = 'buyer' | 'seller';

/** Who may do what, and from which statuses. Buttons and the practice server's guards both read this. */
export const ORDER_ACTIONS = {
  buyer: {
    sendToSeller: ['nego'],
    cancel: ['nego', 'ready'],
    answerOffer: ['proposed'],
    changeQuantities: ['nego', 'ready', 'processed'],
    requestCancellation: ['processed'],
    markArrived: ['delivery', 'onroad'],
    refuseCompletion: ['delivery', 'onroad', 'delivered', 'complaint_closed'],
    confirmReturn: ['complaint_closed'],
    openComplaint: ['delivered', 'bast_created', 'received'],
    writeComplaint: ['complained'],
    saveBast: ['delivered', 'bast_created', 'complaint_closed'],
    openBast: ['delivered', 'complaint_closed', 'bast_created', 'received'],
    receive: ['bast_created'],
    generateBast: ['received'],
    requestClosing: ['canceling', 'bast_generated', 'paid', 'payment_problem'],
    pay: ['bast_generated', 'paid', 'payment_problem'],
    checkPayment: ['bast_generated'],
    rate: ['payment_forwarded', 'order_rated'],
    updateTaxInvoice: SETTLED_STATUSES,
  },
  seller: {
    accept: ['ready'],
    reject: ['nego', 'ready', 'processed'],
    ship: ['processed'],
    answerChange: ['updating'],
    answerCancellation: ['canceling'],
    answerReturn: ['returning'],
    writeComplaint: ['complained'],
  },
} as const satisfies Record<Role, Record<string, readonly OrderStatus[]>>;

export type BuyerAction = keyof typeof ORDER_ACTIONS.buyer;
export type SellerAction = keyof typeof ORDER_ACTIONS.seller;

export function buyerMay(action: BuyerAction, status: string): boolean {
  return isOneOf(status, ORDER_ACTIONS.buyer[action]);
}

export function sellerMay(action: SellerAction, status: string): boolean {
  return isOneOf(status, ORDER_ACTIONS.seller[action]);
}

/** The steps on an order that can be taken offline, and wait in the outbox. */
export const QUEUEABLE_ACTIONS = [
  'markArrived',
  'saveBast',
  'receive',
  'pay',
  'openComplaint',
  'writeComplaint',
] as const satisfies BuyerAction[];
