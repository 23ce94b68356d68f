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
