// The shipping calculator, in the shapes of RajaOngkir, which the backend relays.
import { z } from 'zod';
import { COURIER_NAMES } from '@/shared/domain/orders/couriers';
import { legacyDone } from '../http/answers';
import { invalid } from '../http/errors';
import { userRoute, type Call, type Route } from '../http/route';
import { integer, text, validate } from '../http/validation';
import { isCourier, servicesOf } from '../outside/courier';
import { regionIn, regionsIn } from './regions';

const MAX_GRAMS = 1_000_000_000;

const regionId = text(20);
const parcelForm = z.object({
  origin: regionId,
  destination: regionId,
  weight: integer(1, MAX_GRAMS),
  courier: text(20),
});

async function rates({ input }: Call): Promise<object> {
  const { weight, courier, ...places } = validate(parcelForm, input);
  if (!isCourier(courier)) throw invalid('courier', 'Kurir tidak dikenal.');
  for (const [field, id] of Object.entries(places)) {
    if (!(await regionIn('districts', id.slice(0, 4), id))) throw invalid(field, 'Kecamatan tidak dikenal.');
  }
  const costs = servicesOf(courier, places.origin, places.destination, weight).map(({ label, quote }) => ({
    service: label,
    description: quote.name,
    cost: [{ value: quote.cost, etd: quote.etd, note: '' }],
  }));
  return legacyDone('Ongkos kirim', [{ code: courier, name: COURIER_NAMES[courier], costs }]);
}

export const calculatorRoutes: Route[] = [
  userRoute('GET /apiv1/region/rajaongkir/province', async () =>
    legacyDone(
      'Daftar provinsi',
      (await regionsIn('provinces')).map(({ id, name }) => ({ province_id: id, province: name })),
    ),
  ),
  userRoute('GET /apiv1/region/rajaongkir/city', async ({ input }) => {
    const { province_id } = validate(z.object({ province_id: regionId }), input);
    const cities = (await regionsIn('cities', province_id)).map(({ id, name }) => {
      const [, type = '', city_name] = /^(?:(Kota|Kabupaten) )?(.*)$/.exec(name) ?? [];
      return { city_id: id, province_id, type, city_name };
    });
    return legacyDone('Daftar kota', cities);
  }),
  userRoute('GET /apiv1/region/rajaongkir/subdistrict', async ({ input }) => {
    const { city_id } = validate(z.object({ city_id: regionId }), input);
    const districts = await regionsIn('districts', city_id);
    return legacyDone(
      'Daftar kecamatan',
      districts.map(({ id, name }) => ({ subdistrict_id: id, city_id, subdistrict_name: name })),
    );
  }),
  userRoute('GET /apiv1/region/rajaongkir/biaya', rates),
];
