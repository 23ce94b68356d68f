// The operator's site for schools: signing in, the cart, the mapping page and the orders' papers.
import type { Recorded, Reply } from '../../scripted-server';
import { NOT_FOUND, scriptedPage } from './page';

/** A page's script runs only for a signed-in school, whose profile is `user`. */
const PAGES: Record<string, { title: string; body: string; script: string } | undefined> = {
  '/': { title: 'Situs Operator Uji', body: '', script: '' },
  '/cart': {
    title: 'Keranjang',
    body: `<div id="carts"></div>
      <form id="form" hidden>
        <label>Batas waktu <input name="time_limit" type="number" min="1" value="7" required></label>
        <label>Catatan <input name="note"></label>
        <button>Lanjutkan</button>
      </form>`,
    script: `
      const carts = (await api('/buyer/carts')).filter((cart) => cart.selected);
      if (carts.length === 0) return add($('carts'), 'p', { textContent: 'Keranjang kosong.' });
      for (const { merchant, cart_items } of carts) {
        add($('carts'), 'h2', { textContent: merchant.name });
        listItems(add($('carts'), 'ul'), cart_items.filter((item) => item.selected));
      }
      onSubmit($('form'), async ({ time_limit, note }) => {
        location.assign((await api('/site/checkouts', { time_limit: Number(time_limit), note })).path);
      });`,
  },
  '/mapping': {
    title: 'Pemetaan belanja',
    body: `<form id="form" hidden>
        <ul id="items"></ul><p id="limit"></p><p id="note"></p>
        <label for="funding">Sumber dana</label>
        <select id="funding" name="funding"><option value="">Pilih</option></select>
        <button>Konfirmasi &amp; Buat Pesanan</button>
      </form>
      <p role="status" id="made" hidden></p>`,
    script: `
      const path = '/site/checkouts/' + encodeURIComponent(query.get('checkout'));
      const { items, time_limit, note } = await api(path);
      listItems($('items'), items);
      $('limit').textContent = 'Batas waktu: ' + (time_limit ?? '-') + ' hari';
      $('note').textContent = 'Catatan: ' + (note || '-');
      for (const { kode_sumber_dana, sumber_dana } of user.school.funding_sources)
        add($('funding'), 'option', { value: kode_sumber_dana, textContent: sumber_dana });
      onSubmit($('form'), async (choice) => {
        const { order_no } = await api(path + '/confirm', choice);
        $('form').hidden = true;
        Object.assign($('made'), { hidden: false, textContent: 'Pesanan ' + order_no + ' berhasil dibuat.' });
      });`,
  },
  '/orders': {
    title: 'Pesanan saya',
    body: '<div id="orders"></div>',
    script: `
      for (const { order_no, documents } of await api('/site/orders')) {
        const section = add($('orders'), 'section', { ariaLabel: order_no });
        add(section, 'h2', { textContent: order_no });
        for (const { name, title, inline } of documents) {
          const href = API + '/document/' + order_no + '/' + name + '?user=buyer';
          add(add(section, 'p'), 'a', { href, textContent: title, target: inline ? '_blank' : '' });
        }
      }`,
  },
};

const START = `
  function listItems(list, items) {
    for (const { name, quantity } of items) add(list, 'li', { textContent: name + ' × ' + quantity });
  }
  if (location.pathname === '/' && query.has('code')) {
    await signIn('/buyer/login', { code: query.get('code') }).catch(fail);
    history.replaceState(null, '', '/');
  }
  const user = cookie('buyer-read') && (await api('/buyer/profile').catch(() => null));
  $(user ? 'account' : 'visitor').hidden = false;
  if (!user) return;
  $('name').textContent = user.name;
  $('leave').onclick = () => api('/buyer/logout', {}).then(() => location.assign('/'), fail);`;

export function schoolSite({ path }: Recorded, apiUrl: string, identityUrl: string): Reply {
  const page = PAGES[path];
  if (!page) return NOT_FOUND;
  const header = `
    <p id="visitor" hidden>Silakan masuk terlebih dahulu. <a href="${identityUrl}/">Masuk dengan Dapodik</a></p>
    <nav id="account" hidden>
      <b id="name"></b> <a href="/cart">Keranjang</a> <a href="/orders">Pesanan saya</a>
      <button id="leave">Keluar</button>
    </nav>`;
  return scriptedPage(apiUrl, page.title, header + page.body, START + page.script);
}
