import { z } from 'zod';
import { fundingName } from '../../domain/account/school';
import { parseExpiry } from '../../domain/dates';
import { DEFAULT_DESTINATION_BANK, MANUAL_TRANSFER } from '../../domain/orders/payment';
import { amount, date, fieldsIn, flag, instant, integer, key, maybe, named, rows, text } from '../answers';
import { addressFields, addressLine } from './address';
import { negotiation, negotiationOf } from './negotiation';
import { fundingSource, school } from './school';
import { contactOf, shopContact } from './shop-contact';

const comparedOffer = z.object({
  status: flag,
  merchant: named,
  compareItems: rows(z.unknown()),
  totalPrice: amount,
  taxPrice: amount,
  shippingCost: amount,
});

/** A shop that lacks some of the goods is cheaper for that alone, and does not count. */
function dearerBy(offers: readonly z.output<typeof comparedOffer>[]): number | null {
  const totalOf = ({ totalPrice, taxPrice, shippingCost }: (typeof offers)[number]): number | null =>
    totalPrice ? totalPrice + (taxPrice ?? 0) + (shippingCost ?? 0) : null;
  // Where `status` says who has answered, several have it, and the choice is unknown.
  const [chosen, another] = offers.filter(({ status }) => status);
  const total = chosen && !another ? totalOf(chosen) : null;
  if (!chosen || total === null) return null;
  const complete = offers.filter(({ compareItems }) => compareItems.length >= chosen.compareItems.length);
  return total - Math.min(...complete.map((offer) => totalOf(offer) ?? total));
}

const orderItem = z
  .object({
    id: key,
    productId: text,
    productName: text,
    productImage: text,
    unit: text,
    quantity: integer,
    /** In `updating`: what the school asks for instead. */
    requestedQuantity: integer,
    /** Per unit, before tax. */
    price: amount,
    totalPrice: amount,
    /** For the whole line. */
    taxPrice: amount,
    taxItem: amount,
    /** It stays undefined when the backend does not say, which is not the same as none. */
    negotiationId: z.union([z.undefined(), text]).optional(),
    negotiation: maybe(negotiation),
    activity: maybe(z.object({ id: text, name: text, code: text, accountCode: text })),
    bast: maybe(z.object({ quantity: integer, totalPrice: amount, taxPrice: amount })),
  })
  .transform(({ taxItem, ...item }) => ({
    ...item,
    negotiation: negotiationOf(item),
    productName: item.productName ?? 'Produk tanpa nama',
    taxPrice: item.taxPrice ?? taxItem,
  }));
export type OrderItem = z.output<typeof orderItem>;

const bast = z
  .object({
    documentDate: date,
    signName: text,
    signPosition: text,
    signId: text,
    signPhone: text,
    lateCharge: amount,
    lateChargeNote: text,
    images: rows(z.string().min(1)),
    totalQty: integer,
    totalPrice: amount,
    taxPrice: amount,
  })
  .refine((details) => details.signName !== null || details.totalPrice !== null);

const methodPayment = z.object({
  va: text,
  amount,
  expired: text.transform((when) => (when === null ? null : parseExpiry(when))),
  paid: flag,
  bankDestination: text,
  bankCode: text,
  transferred: amount,
});

const customerAddress = addressFields.transform((raw) => ({
  line: [raw.name, raw.phone, raw.label, addressLine(raw)].filter(Boolean).join(', '),
  consignee: { name: raw.name, phone: raw.phone, address: addressLine(raw) || null },
  place: {
    provinceId: raw.province?.id ?? null,
    cityId: raw.city?.id ?? null,
    ongkirId: raw.district?.idOngkir ?? null,
  },
}));

/** A backend may report manual transfer under the id it is listed with: 1 followed by the bank's. */
function methodOf(id: number | null): number | null {
  return String(id) === `${MANUAL_TRANSFER}${DEFAULT_DESTINATION_BANK}` ? MANUAL_TRANSFER : id;
}

/** The fields of an order that are passed on as they are read. */
const asSent = {
  id: key,
  statusUpdatedAt: instant,
  totalPrice: amount,
  taxPrice: amount,
  shippingCost: amount,
  insuranceCost: amount,
  /** What the operator keeps from the seller's payout. It is set when that is forwarded. */
  handlingFee: amount,
  finecost: amount,
  bill: amount,
  totalWeight: integer,
  timeLimit: integer,
  note: text,
  /** Why a large purchase was made without enough sellers to compare. */
  singleSourceReason: text,
  /** In `proposed`: the terms the school ordered on, which the order's own fields now replace. */
  previousTerms: maybe(z.object({ timeLimit: integer, shippingCost: amount })),
  school: maybe(school),
  paymentDate: date,
  paymentFile: text,
  /** What the operator found wrong with the payment. */
  paymentNote: text,
  closingFile: text,
};

export const order = z
  .object({
    ...asSent,
    orderNo: text,
    orderDate: instant,
    createdAt: instant,
    purchaseStatus: text,
    reasonCancellation: text,
    reasonRejection: text,
    compareId: text,
    compare: maybe(z.object({ id: text, compareGroups: rows(comparedOffer) })),
    fundingSource: text,
    fundingSourceWs: maybe(fundingSource),
    courierDetail: maybe(z.object({ code: text, name: text, etd: text, address: text })),
    courierService: text,
    courierServiceType: text,
    courierReceipt: text,
    waybill: text,
    needsShipping: flag,
    customerAddress: maybe(customerAddress),
    merchantId: text,
    merchant: maybe(
      z.object({
        id: text,
        name: text,
        image: text,
        ...shopContact,
        signature: maybe(z.object({ name: text, position: text })),
      }),
    ),
    merchantInfo: named,
    paymentMethodId: integer,
    bankDestination: text,
    bankCode: text,
    paymentForwardedDate: date,
    taxInvoiceFile: text,
    invoiceFile: text,
    payments: maybe(z.record(z.string(), maybe(methodPayment))),
    details: maybe(bast),
    customerOrderItems: rows(orderItem),
  })
  .transform((raw) => {
    const paymentMethod = methodOf(raw.paymentMethodId);
    const payment = paymentMethod === null ? null : (raw.payments?.[`pm${paymentMethod}`] ?? null);
    const listedBank = paymentMethod === raw.paymentMethodId ? null : DEFAULT_DESTINATION_BANK;
    return {
      ...fieldsIn(raw, asSent),
      orderNo: raw.orderNo ?? raw.id,
      orderedAt: raw.orderDate ?? raw.createdAt,
      status: raw.purchaseStatus ?? 'Tanpa status',
      endReason: raw.reasonRejection ?? raw.reasonCancellation,
      compareId: raw.compareId ?? raw.compare?.id ?? null,
      dearerBy: dearerBy(raw.compare?.compareGroups ?? []),
      /** The shops that it was compared among. */
      compared: (raw.compare?.compareGroups ?? []).flatMap(({ status, merchant }) =>
        merchant?.name ? { name: merchant.name, isSelected: status ?? false } : [],
      ),
      funding: raw.fundingSourceWs?.name ?? (raw.fundingSource && fundingName(raw.fundingSource)),
      needsShipping: raw.needsShipping ?? true,
      courier: {
        code: raw.courierDetail?.code ?? null,
        name: raw.courierDetail?.name ?? raw.courierService ?? raw.courierServiceType,
        etd: raw.courierDetail?.etd ?? null,
        waybill: raw.courierReceipt ?? raw.waybill,
      },
      address: raw.customerAddress?.line || (raw.courierDetail?.address ?? raw.school?.address ?? null),
      /** For the shipping calculator. Null when the goods go to the school itself. */
      destination: raw.customerAddress?.line ? raw.customerAddress.place : null,
      /** The parts of `address`, where the school named who receives the goods. */
      consignee: raw.customerAddress?.consignee ?? null,
      merchant: {
        id: raw.merchant?.id ?? raw.merchantId,
        name: raw.merchant?.name ?? raw.merchantInfo?.name ?? null,
        image: raw.merchant?.image ?? null,
        ...contactOf(raw.merchant),
        cityName: raw.merchant?.city?.name ?? null,
        signer: raw.merchant?.signature ?? null,
      },
      schoolName: raw.school?.name ?? null,
      paymentMethod,
      /** The chosen method's account and amount. */
      payment,
      /** A transfer's bank, or a regional method's bank code. Most backends learn of the former only with the proof. */
      destinationBank:
        paymentMethod === MANUAL_TRANSFER
          ? (payment?.bankDestination ?? raw.bankDestination ?? listedBank)
          : (payment?.bankCode ?? raw.bankCode),
      forwardedOn: raw.paymentForwardedDate,
      taxInvoiceFile: raw.taxInvoiceFile ?? raw.invoiceFile,
      bast: raw.details && { ...raw.details, lateCharge: raw.details.lateCharge ?? raw.finecost ?? 0 },
      items: raw.customerOrderItems,
      /** The steps in the outbox that this order is shown with. */
      unsent: [] as string[],
      /** Set only while `status` runs ahead of the backend's. */
      sentStatus: null as string | null,
    };
  });
export type Order = z.output<typeof order>;

export function goodsSummary({ items: [first, ...rest] }: Order): string {
  if (!first) return '';
  return rest.length === 0 ? first.productName : `${first.productName} dan ${rest.length} lainnya`;
}

export type UploadKind = 'proof' | 'closingLetter' | 'taxInvoice';

/** The files that the school has sent with an order. Each stays visible once it exists. */
export function uploadsOf(order: Order): { kind: UploadKind; title: string; resource: string }[] {
  const all: { kind: UploadKind; title: string; resource: string | null }[] = [
    { kind: 'proof', title: 'Bukti Pembayaran', resource: order.paymentFile },
    { kind: 'closingLetter', title: 'Surat Pembatalan Bertanda Tangan', resource: order.closingFile },
    { kind: 'taxInvoice', title: 'Faktur Pajak', resource: order.taxInvoiceFile },
  ];
  return all.flatMap(({ resource, ...upload }) => (resource === null ? [] : { ...upload, resource }));
}

export const activity = z
  .object({
    id: key,
    description: text,
    /** Some backends name the status that the order reached. */
    event: text,
    subjectId: text,
    subjectType: text,
    createdAt: instant,
    properties: maybe(z.object({ user: named })),
  })
  .transform(({ properties, subjectId, subjectType, ...entry }) => ({
    ...entry,
    by: properties?.user?.name ?? null,
    orderId: subjectType?.endsWith('CustomerOrder') ? subjectId : null,
  }));

/** One step of a parcel's way. */
export const scan = z
  .object({ status: text, location: text, time: instant, processReceivedBy: text })
  .refine(({ status, time }) => status !== null || time !== null);
