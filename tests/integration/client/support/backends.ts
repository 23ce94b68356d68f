import { onTestFinished } from 'vitest';
import { startAwkwardBackend } from '../../../backends/awkward-backend/start';
import { startScriptedServer } from '../../../backends/scripted-server';
import type { Action, Handler, Recorded } from '../../../backends/scripted-server';
import { openApp, type AppOptions } from './app';

export const PDF = Buffer.from('%PDF-1.7\nisi uji\n%%EOF\n');
export const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

export async function serve(handler: Handler) {
  const server = await startScriptedServer(handler);
  onTestFinished(() => server.close());
  return server;
}

const callOf = ({ method, path }: Recorded): string => `${method} ${path}`;
export const calls = (server: { requests: Recorded[] }): string[] => server.requests.map(callOf);
export const sent = (server: { requests: Recorded[] }, call: string): Recorded[] =>
  server.requests.filter((request) => callOf(request) === call);
export const jsonOf = ({ body }: Recorded) => JSON.parse(body.toString());
export const formOf = ({ body, headers }: Recorded): Promise<FormData> =>
  new Response(body, { headers: { 'content-type': String(headers['content-type']) } }).formData();

/** Gives each action in turn, and then the last one for ever. */
export function inTurn(...actions: Action[]): Handler {
  return () => (actions.length > 1 ? actions.shift() : actions[0]);
}

export type Script = Record<string, Action | Handler>;

const SIGN_IN: Script = {
  'GET /public/csrf-cookie': { status: 204, headers: { 'set-cookie': 'XSRF-TOKEN=abc%3D; path=/' } },
  'POST /buyer/login': { status: 204, headers: { 'set-cookie': 'session=s1; path=/' } },
  'GET /buyer/profile': { json: { id: 1, name: 'Pengguna Uji', school: { id: 's1', name: 'SD Uji' } } },
  'GET /buyer/notifications/refresh': { json: 0 },
};

/** A backend that can sign a school in, and otherwise follows a script that the test may go on changing. */
export function serveScript(script: Script) {
  return serve((request, response) => {
    const step = script[callOf(request)] ??
      SIGN_IN[callOf(request)] ?? { status: 404, json: { message: '' } };
    return typeof step === 'function' ? step(request, response) : step;
  });
}

/** A signed-in school on a scripted backend, whose record of requests starts empty. */
export async function scriptedSchool(script: Script, options?: AppOptions) {
  const backend = await serveScript(script);
  const app = await openApp(backend.url, options);
  await app.signIn();
  backend.requests.length = 0;
  return { app, backend };
}

export async function awkwardVisitor(options?: AppOptions) {
  const backend = await startAwkwardBackend();
  onTestFinished(() => backend.close());
  return { backend, app: await openApp(backend.url, options) };
}

/** A signed-in school on the awkward backend, whose record of requests starts empty. */
export async function awkwardSchool(options?: AppOptions) {
  const { app, backend } = await awkwardVisitor(options);
  await app.signIn();
  backend.requests.length = 0;
  return { app, backend };
}
