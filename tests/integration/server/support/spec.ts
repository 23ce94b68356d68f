// Written out from the product's specification. Nothing here may come from the code under test.
const words = (text: string): string[] => text.trim().split(/\s+/);

export const STATUSES = words(`
  nego ready canceled processed rejected updating canceling canceling_approved proposed delivery_cost pickup delivery
  onroad delivered complained complaint_closed returning returned bast_created received bast_generated closing paid
  payment_problem payment_verified payment_forwarded order_rated closed`);

export const UNFULFILLED = words('canceled rejected canceling_approved returned closed');
export const SETTLED = words('payment_verified payment_forwarded order_rated');
const BILLED = [...words('bast_generated paid payment_problem'), ...SETTLED];

const allBut = (hidden: string): string[] => STATUSES.filter((status) => !words(hidden).includes(status));

/** By the document's name in its path. The comparison shows whenever there is one. */
export const VISIBLE_IN: Record<string, string[]> = {
  negotiation: allBut('nego canceled rejected canceling_approved returned closed'),
  'draft-po': ['ready'],
  po: allBut('nego ready canceled rejected'),
  'bast-preview': ['bast_created', 'received', ...BILLED],
  bast: BILLED,
  'proforma-invoice': BILLED,
  invoice: SETTLED,
  kuitansi: SETTLED,
  close: words('canceling bast_generated paid payment_problem closing closed'),
};

const row = (from: string, to: string): { from: string[]; to: string } => ({ from: words(from), to });

/** `same` keeps the status, and `before` goes back to the one before it. */
export const ALLOWED = {
  sendOn: row('nego', 'ready'),
  cancel: row('nego ready', 'canceled'),
  acceptOffer: row('proposed', 'processed'),
  declineOffer: row('proposed', 'canceled'),
  change: row('nego ready processed', 'same'),
  askCancel: row('processed', 'canceling'),
  arrive: row('delivery onroad', 'delivered'),
  refuse: row('delivery onroad delivered complaint_closed', 'returning'),
  confirmReturn: row('complaint_closed', 'returned'),
  complain: row('delivered bast_created received', 'complained'),
  reply: row('complained', 'same'),
  endComplaint: row('complained', 'complaint_closed'),
  uploadPhoto: row('delivered complaint_closed bast_created received', 'same'),
  saveBast: row('delivered bast_created complaint_closed', 'bast_created'),
  receive: row('bast_created', 'received'),
  generateBast: row('received', 'bast_generated'),
  openAccount: row('bast_generated paid payment_problem', 'same'),
  sendProof: row('bast_generated paid payment_problem', 'paid'),
  checkPayment: row('bast_generated', 'same'),
  askClosing: row('canceling bast_generated paid payment_problem', 'closing'),
  rateProduct: row('payment_forwarded order_rated', 'order_rated'),
  rateShop: row('payment_forwarded order_rated', 'order_rated'),
  uploadTaxInvoice: row('payment_verified payment_forwarded order_rated', 'same'),
  removeTaxInvoice: row('payment_verified payment_forwarded order_rated', 'same'),

  accept: row('ready', 'processed'),
  propose: row('ready', 'proposed'),
  reject: row('nego ready processed', 'rejected'),
  ship: row('processed', 'delivery'),
  bookPickup: row('processed', 'pickup'),
  acceptChange: row('updating', 'processed'),
  declineChange: row('updating', 'processed'),
  acceptCancel: row('canceling', 'canceling_approved'),
  declineCancel: row('canceling', 'processed'),
  acceptReturn: row('returning', 'returned'),
  declineReturn: row('returning', 'before'),
  sellerReply: row('complained', 'same'),
  sellerEndComplaint: row('complained', 'complaint_closed'),

  collect: row('pickup', 'delivery'),
  scan: row('delivery', 'onroad'),
  confirmShippingCost: row('delivery_cost', 'delivery'),
  reportPaid: row('bast_generated', 'payment_verified'),
  verifyPayment: row('paid', 'payment_verified'),
  disputePayment: row('paid', 'payment_problem'),
  forwardPayment: row('payment_verified', 'payment_forwarded'),
  approveClosing: row('closing', 'closed'),
  declineClosing: row('closing', 'before'),
};
export type ActionName = keyof typeof ALLOWED;
export const ACTION_NAMES = Object.keys(ALLOWED) as ActionName[];

export function statusAfter(action: ActionName, status: string, before: string): string {
  // Once the seller has accepted, a change waits for consent.
  if (action === 'change' && status === 'processed') return 'updating';
  const { to } = ALLOWED[action];
  return { same: status, before }[to] ?? to;
}
