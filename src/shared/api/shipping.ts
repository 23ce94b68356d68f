// The backend relays RajaOngkir, whose regions have ids of their own.
import { z } from 'zod';
import { amount, instant, isRecord, key, listOf, rows, text } from './answers';
import { id, REQUIRED } from './inputs';
import { read } from './operation';
import { scan } from './shapes/order';

export const PLACES_MISSING = 'Kota Tujuan / Asal tidak boleh kosong';

/** The relay may leave RajaOngkir's own wrapper on. */
function relayed<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((answer) => {
    const inner = isRecord(answer) && isRecord(answer.rajaongkir) ? answer.rajaongkir : null;
    return inner ? (inner.results ?? inner.result) : answer;
  }, schema);
}

const places = (row: z.ZodType<{ id: string; name: string }>): z.ZodType<{ id: string; name: string }[]> =>
  relayed(listOf(row));

const service = z.object({
  service: key,
  description: text,
  cost: rows(z.object({ value: amount, etd: text, note: text })),
});
const rates = listOf(z.object({ costs: rows(service) })).transform((couriers) =>
  couriers
    .flatMap(({ costs }) => costs)
    .flatMap(({ service: name, description, cost: [first] }) =>
      first?.value == null
        ? []
        : [{ service: name, description, cost: first.value, etd: first.etd, note: first.note }],
    ),
);
export type Rate = z.output<typeof rates>[number];

const manifestEntry = z
  .object({ manifestDescription: text, manifestDate: text, manifestTime: text, cityName: text })
  .transform((entry) => ({
    status: entry.manifestDescription,
    location: entry.cityName,
    time: instant.parse(`${entry.manifestDate ?? ''} ${entry.manifestTime ?? ''}`),
    processReceivedBy: null,
  }));

const place = z.string(PLACES_MISSING).min(1, PLACES_MISSING).max(200);

export const shipping = {
  provinces: read({
    seldomChanges: true,
    access: 'signed-in',
    routes: [{ call: 'GET /apiv1/region/rajaongkir/province', source: 'spec' }],
    output: places(
      z
        .object({ provinceId: key, province: key })
        .transform((row) => ({ id: row.provinceId, name: row.province })),
    ),
  }),
  cities: read({
    seldomChanges: true,
    access: 'signed-in',
    routes: [{ call: 'GET /apiv1/region/rajaongkir/city', source: 'spec' }],
    input: z.object({ provinceId: id }),
    output: places(
      z
        .object({ cityId: key, cityName: key, type: text })
        .transform((row) => ({ id: row.cityId, name: `${row.type ?? ''} ${row.cityName}`.trim() })),
    ),
  }),
  subdistricts: read({
    seldomChanges: true,
    access: 'signed-in',
    routes: [{ call: 'GET /apiv1/region/rajaongkir/subdistrict', source: 'spec' }],
    input: z.object({ cityId: id }),
    output: places(
      z
        .object({ subdistrictId: key, subdistrictName: key })
        .transform((row) => ({ id: row.subdistrictId, name: row.subdistrictName })),
    ),
  }),
  /** Between two subdistricts, for a weight in grams. */
  rates: read({
    access: 'signed-in',
    routes: [{ call: 'GET /apiv1/region/rajaongkir/biaya', source: 'spec' }],
    input: z.object({
      origin: place,
      destination: place,
      weight: z.int(REQUIRED).min(1, 'Berat minimal 1 gram'),
      courier: id,
    }),
    output: relayed(rates),
  }),
  tracking: read({
    access: 'public',
    routes: [{ call: 'GET /public/region/rajaongkir/tracking', source: 'spec' }],
    input: z.object({ waybill: id, courier: id }),
    output: relayed(
      z.union([
        listOf(scan),
        z.object({ manifest: rows(manifestEntry) }).transform(({ manifest }) => manifest),
      ]),
    ),
  }),
};
