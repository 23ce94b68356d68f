// The reference lists that forms choose from.
import { COURIER_NAMES } from '@/shared/domain/orders/couriers';
import { publicRoute, type Route } from '../http/route';
import { BANKS } from '../outside/bank';
import { regionsIn } from './regions';

export const regionRoutes: Route[] = [
  publicRoute('GET /public/provinces', () => regionsIn('provinces')),
  ...(['cities', 'districts', 'villages'] as const).map((level) =>
    publicRoute(`GET /public/${level}/:id`, ({ params }) => regionsIn(level, params.id)),
  ),
  publicRoute('GET /public/banks', () => BANKS.map((name, index) => ({ id: index + 1, name }))),
  publicRoute('POST /public/couriers/active', () =>
    Object.entries(COURIER_NAMES).map(([code, name]) => ({ code, name })),
  ),
];
