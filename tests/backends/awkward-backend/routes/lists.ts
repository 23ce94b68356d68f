// What forms choose from.
import type { Area } from '../route';

const only = (id: number | string, name: string) => () => ({ json: [{ id, name }] });

export const lists: Area = {
  access: 'public',
  routes: {
    'GET /public/provinces': only(99, 'PROV. REKAAN'),
    'GET /public/cities/{id}': only('9901', 'KAB. REKAAN'),
    'GET /public/districts/{id}': only(990101, 'CONTOH'),
    'GET /public/villages/{id}': only(9901012001, 'SUKAUJI'),
    'GET /public/banks': only('7', 'Bank Uji'),
    'POST /public/couriers/active': () => ({
      json: {
        status: 'success',
        result: { 0: { code: 'jne', name: 'JNE' }, 2: { code: 'pos', name: 'POS' } },
      },
    }),
  },
};
