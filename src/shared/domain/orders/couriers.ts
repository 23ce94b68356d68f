/** The shop's own courier. */
export const OWN_COURIER = 'shop';

export const COURIER_NAMES = {
  jne: 'JNE',
  pos: 'Pos Indonesia',
  tiki: 'TIKI',
  jnt: 'J&T Express',
  sicepat: 'SiCepat',
  ninja: 'Ninja Xpress',
  pcp: 'PCP Express',
  esl: 'ESL Express',
  rpx: 'RPX',
  pandu: 'Pandu Logistics',
  wahana: 'Wahana',
  pahala: 'Pahala Express',
  sap: 'SAP Express',
  jet: 'JET Express',
  slis: 'Solusi Ekspres',
  dse: '21 Express',
  first: 'First Logistics',
  ncs: 'NCS',
  star: 'Star Cargo',
  lion: 'Lion Parcel',
  idl: 'IDL Cargo',
  rex: 'REX',
  fajar: 'Fajar',
  [OWN_COURIER]: 'Kurir Toko',
} as const;

export type CourierCode = keyof typeof COURIER_NAMES;

export function courierName(code: string): string {
  return Object.hasOwn(COURIER_NAMES, code) ? COURIER_NAMES[code as CourierCode] : code;
}

/** Fajar has no rates of its own: it resells one of the post's services. */
export function pricedVia(code: string): { courier: string; service?: string } {
  return code === 'fajar' ? { courier: 'pos', service: 'Paket Kilat Khusus' } : { courier: code };
}

interface Shipment {
  needsShipping: boolean;
  /** An operator's backend gives a name and no code. */
  courier: { code: string | null; name?: string | null };
}

/** Whether to ask for a waybill, which is never required. Services and the shop's own courier have none. */
export function needsWaybill({ needsShipping, courier: { code, name } }: Shipment): boolean {
  return needsShipping && code !== OWN_COURIER && !/^kurir toko\b/i.test(name ?? '');
}

/** An operator books a pickup with TRANSAKA alone. The practice marketplace's couriers all collect. */
export function offersPickup(order: Shipment, isPractice: boolean): boolean {
  const { code, name } = order.courier;
  return needsWaybill(order) && (isPractice || /transaka/i.test(`${code ?? ''} ${name ?? ''}`));
}

/** A courier's estimate comes as `2-3`, or already with its unit. */
export function formatEtd(etd: string): string {
  return /^[\d\s-]+$/.test(etd) ? `${etd} hari` : etd;
}
