// The operator's site for sellers, as far as signing in.
import type { Recorded, Reply } from '../../scripted-server';
import { NOT_FOUND, scriptedPage } from './page';

const BODY = `<p role="status" id="shop" hidden></p>
  <form id="form" hidden>
    <label>Email <input name="email" type="email" required></label>
    <label>Kata sandi <input name="password" type="password" required></label>
    <button>Masuk</button>
  </form>`;

const SCRIPT = `
  async function showShop() {
    const [{ merchant_id }] = await api('/seller/merchants');
    const { name } = await api('/seller/merchants/' + merchant_id);
    Object.assign($('shop'), { hidden: false, textContent: 'Masuk sebagai ' + name });
    $('form').hidden = true;
  }
  await showShop().catch(() =>
    onSubmit($('form'), (credentials) => signIn('/seller/login', credentials).then(showShop)),
  );`;

export function sellerSite({ path }: Recorded, apiUrl: string): Reply {
  return path === '/' ? scriptedPage(apiUrl, 'Situs Penjual Uji', BODY, SCRIPT) : NOT_FOUND;
}
