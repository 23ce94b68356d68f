// For parts of the protocol that no declared operation uses yet: any route, through the real client.
import { z } from 'zod';
import { read, write, type Payload, type Route, type RouteSource } from '@/shared/api/operation';
import type { AppOptions } from './app';
import { scriptedSchool, type Script } from './backends';

const ANY = { access: 'public', input: z.object({}), output: z.unknown() } as const;

export async function probe(script: Script, options?: AppOptions) {
  const { app, backend } = await scriptedSchool(script, options);
  const { client } = app.core.accounts.active;
  const routes = (call: Route<unknown>['call'], payload: Payload, source: RouteSource = 'spec') => [
    { call, source, send: () => payload },
  ];
  return {
    app,
    backend,
    get: (path: `/${string}`, payload: Payload = {}, source?: RouteSource) =>
      client.read(read({ ...ANY, routes: routes(`GET ${path}`, payload, source) }), {}),
    send: (call: Route<unknown>['call'], payload: Payload = {}) =>
      client.send(write({ ...ANY, routes: routes(call, payload), stale: [] }), {}),
  };
}
