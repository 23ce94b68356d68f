// The simulated couriers. Their names are real; their rates and times are made up.
import type { Rupiah } from '@/shared/domain/money';
import { COURIER_NAMES, OWN_COURIER, type CourierCode } from '@/shared/domain/orders/couriers';
import type { Address, Courier } from '../db/values';
import { positionOf } from '../regions/positions';

export type Quote = Courier & { cost: Rupiah };

interface Tariff {
  label: string;
  minKg: number;
  /** A kilogram costs `perKg`, plus `perStage` for every stage of the way. */
  perKg: Rupiah;
  perStage: Rupiah;
  days: number;
}

const STAGE_KM = 250;
const KM_PER_DEGREE = 111;

const REGULAR: Tariff = { label: 'Reguler', minKg: 1, perKg: 8000, perStage: 4000, days: 2 };
const CARGO: Tariff = { label: 'Kargo', minKg: 10, perKg: 2500, perStage: 1000, days: 4 };
/** Fajar resells this service of the post's, at the post's rate. */
const POSTAL_EXPRESS: Tariff = { ...REGULAR, label: 'Paket Kilat Khusus' };
const OWN_VAN: Tariff = { label: '', minKg: 20, perKg: 1000, perStage: 1500, days: 1 };

const SOLE_TARIFFS: Partial<Record<CourierCode, Tariff[]>> = {
  [OWN_COURIER]: [OWN_VAN],
  fajar: [POSTAL_EXPRESS],
};

/** Rupiah per kilogram on top of the tariff, so that the couriers differ. */
const SURCHARGES: Partial<Record<CourierCode, Rupiah>> = {
  jne: 500,
  tiki: 700,
  jnt: 300,
  sicepat: 200,
  lion: 400,
  ninja: 250,
  pcp: 900,
  esl: 350,
  rpx: 1000,
  pandu: 450,
  pahala: 150,
  sap: 550,
  jet: 600,
  slis: 650,
  dse: 750,
  first: 800,
  ncs: 850,
  star: 100,
  idl: 50,
  rex: 950,
};

/** Near the equator a flat map is exact enough. */
function stagesBetween(fromDistrict: string, toDistrict: string): number {
  const [from, to] = [positionOf(fromDistrict), positionOf(toDistrict)];
  const km = KM_PER_DEGREE * Math.hypot(from[0] - to[0], from[1] - to[1]);
  return Math.floor(km / STAGE_KM);
}

function quote(code: CourierCode, tariff: Tariff, stages: number, grams: number): Quote {
  const kilograms = grams === 0 ? 0 : Math.max(tariff.minKg, Math.ceil(grams / 1000));
  const days = tariff.days + Math.floor(stages / 2);
  return {
    code,
    service: tariff.label ? `${code}-${tariff.label.toLowerCase().replaceAll(' ', '-')}` : code,
    name: `${COURIER_NAMES[code]} ${tariff.label}`.trim(),
    etd: `${days}-${days + 1}`,
    cost: kilograms * (tariff.perKg + stages * tariff.perStage + (SURCHARGES[code] ?? 0)),
  };
}

const tariffsOf = (code: CourierCode): Tariff[] => SOLE_TARIFFS[code] ?? [REGULAR, CARGO];

export function isCourier(code: string): code is CourierCode {
  return Object.hasOwn(COURIER_NAMES, code);
}

/** The calculator's list for one courier. The post's includes the service by which clients price Fajar. */
export function servicesOf(
  code: CourierCode,
  fromDistrict: string,
  toDistrict: string,
  grams: number,
): { label: string; quote: Quote }[] {
  const stages = stagesBetween(fromDistrict, toDistrict);
  return [...tariffsOf(code), ...(code === 'pos' ? [POSTAL_EXPRESS] : [])].map((tariff) => ({
    label: tariff.label || COURIER_NAMES[code],
    quote: quote(code, tariff, stages, grams),
  }));
}

/** Every service of a shop's couriers (codes joined by colons) for one parcel. */
export function quoteShipping(couriers: string, from: Address, to: Address, grams: number): Quote[] {
  const stages = stagesBetween(from.districtId, to.districtId);
  return couriers
    .split(':')
    .filter(isCourier)
    .flatMap((code) => tariffsOf(code).map((tariff) => quote(code, tariff, stages, grams)));
}

/** No courier's tracking knows a number of this form. */
export function waybillFor(orderId: number): string {
  return `LATIHAN${String(orderId).padStart(8, '0')}`;
}
