// The reference lists that forms choose from.
import { z } from 'zod';
import { key, listOf, text } from './answers';
import { id } from './inputs';
import { read } from './operation';

const places = listOf(z.object({ id: key, name: key, postalCode: text }));

const courier = z
  .object({ code: text, value: text, name: text, text })
  .transform((raw) => ({ code: raw.code ?? raw.value ?? '', name: raw.name ?? raw.text ?? raw.code ?? '' }))
  .refine(({ code }) => code !== '');

const choices = { access: 'public', seldomChanges: true } as const;

const within = (list: string): ReturnType<typeof read<z.ZodObject<{ parentId: typeof id }>, typeof places>> =>
  read({
    ...choices,
    routes: [{ call: `GET /public/${list}/{parentId}`, source: 'spec' }],
    input: z.object({ parentId: id }),
    output: places,
  });

export const regions = {
  provinces: read({
    ...choices,
    routes: [{ call: 'GET /public/provinces', source: 'spec' }],
    output: places,
  }),
  cities: within('cities'),
  districts: within('districts'),
  villages: within('villages'),
  banks: read({
    ...choices,
    routes: [{ call: 'GET /public/banks', source: 'spec' }],
    output: listOf(z.object({ id: key, name: key })),
  }),
  couriers: read({
    ...choices,
    routes: [{ call: 'POST /public/couriers/active', source: 'spec' }],
    output: listOf(courier),
  }),
};
