import { read } from './operation';

export const system = {
  ping: read({
    neverSaved: true,
    endsMaintenance: true,
    access: 'public',
    routes: [{ call: 'GET /ping', source: 'spec' }],
  }),
};
