// The few pages that a person opens in a browser.
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { Refusal } from './errors';
import type { UserCall } from './route';
import { xsrfOf } from './session';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 28rem; margin: 1.5rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem; margin: 0.75rem 0 0.25rem }
mark { background: #ffe8a3; color: #4d3800; padding: 0.2rem 0.6rem; border-radius: 1rem; font-size: 0.85rem }
h2 { font-size: 1.05rem; margin: 1rem 0 0.25rem }
label { display: grid; gap: 0.15rem }
input, select { font: inherit; padding: 0.4rem; min-width: 0 }
form { display: grid; gap: 0.5rem }
button { font: inherit; text-align: left; padding: 0.55rem 0.9rem; border: 1px solid #8889; border-radius: 0.5rem;
  background: none; color: inherit; cursor: pointer }
button:hover { border-color: #1c7ed6; background: #1c7ed61a }`;

export async function sendPage(http: Context, title: string, content: unknown): Promise<Response> {
  const page = await html`<!doctype html>
    <html lang="id">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <style>
          ${raw(STYLE)}
        </style>
      </head>
      <body>
        <main>
          <mark>Simulasi untuk latihan</mark>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
  return http.html(page.toString(), 200, {
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  });
}

export function sendRefusal(http: Context, { message, errors = {} }: Refusal): Promise<Response> {
  const content = html`<p role="alert">${Object.values(errors)[0]?.[0] ?? message}</p>
    <p>Tekan Kembali untuk memperbaikinya, atau buka <a href="/">halaman depan</a>.</p>`;
  return sendPage(http, 'Tidak dapat dilanjutkan', content);
}

export function xsrfField({ session }: UserCall): unknown {
  return html`<input type="hidden" name="_token" value="${xsrfOf(session.token)}" />`;
}
