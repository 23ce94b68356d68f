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

/** Services and the shop's own courier have none. */
export function needsWaybill(order: { needsShipping: boolean; courier: { code: string | null } }): boolean {
  return order.needsShipping && order.courier.code !== OWN_COURIER;
}

/** A courier's estimate comes as `2-3`, or already with its unit. */
export function formatEtd(etd: string): string {
  return /^[\d\s-]+$/.test(etd) ? `${etd} hari` : etd;
}
