// What the operator's sites share. Like the real ones, they call the API from the browser.
import type { Reply } from '../../scripted-server';

export function html(title: string, body: string): Reply {
  return {
    body: `<!doctype html><html lang="id"><head><meta charset="utf-8"><title>${title}</title>
      <link rel="icon" href="data:,"></head><body><main><h1>${title}</h1>${body}</main></body></html>`,
  };
}

export const NOT_FOUND: Reply = { ...html('Halaman tidak ditemukan', ''), status: 404 };

/** The script may await, and what it throws is shown as an alert. */
export function scriptedPage(apiUrl: string, title: string, body: string, script: string): Reply {
  return html(
    title,
    `${body}<p role="alert" id="problem" hidden></p>
    <script type="module">
      const API = ${JSON.stringify(apiUrl)};
      const query = new URLSearchParams(location.search);
      const $ = (id) => document.getElementById(id);
      const add = (parent, tag, properties) =>
        parent.appendChild(Object.assign(document.createElement(tag), properties));
      const cookie = (name) => document.cookie.split('; ').find((pair) => pair.startsWith(name + '='))?.split('=')[1];
      const fail = (error) => Object.assign($('problem'), { hidden: false, textContent: error.message });
      async function api(path, body) {
        const headers = { Accept: 'application/json', 'X-Requested-With': 'XMLHttpRequest' };
        if (body) {
          headers['Content-Type'] = 'application/json';
          headers['X-XSRF-TOKEN'] = decodeURIComponent(cookie('XSRF-TOKEN') ?? '');
        }
        const method = body ? 'POST' : 'GET';
        const response = await fetch(API + path, { method, headers, credentials: 'include', body: JSON.stringify(body) });
        const answer = await response.json().catch(() => ({}));
        if (response.ok && (answer.code ?? 200) === 200) return answer;
        throw new Error(Object.values(answer.errors ?? {}).flat()[0] ?? answer.message ?? 'Permintaan gagal.');
      }
      async function signIn(path, credentials) {
        await api('/public/csrf-cookie');
        await api(path, { ...credentials, device: 'web' });
      }
      function onSubmit(form, send) {
        form.onsubmit = (event) => {
          event.preventDefault();
          $('problem').hidden = true;
          send(Object.fromEntries(new FormData(form))).catch(fail);
        };
        form.hidden = false;
      }
      (async () => {${script}})().catch(fail);
    </script>`,
  );
}
