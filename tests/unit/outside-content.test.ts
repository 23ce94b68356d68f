import { expect, test } from 'vitest';
import { z } from 'zod';
import { logEntryOf, redact } from '@/main/diagnosis/redact';
import { parseStored } from '@/main/storage/stored-json';
import { markupOf } from '@/shared/domain/markup';
import { outsideLink } from '@/shared/domain/outside-link';

test.each([
  ['Cookie: a=1; b=RAHASIA', 'RAHASIA'],
  ['set-cookie: laravel_session=RAHASIA; path=/', 'RAHASIA'],
  ['Invalid value for X-XSRF-TOKEN: RAHASIA', 'RAHASIA'],
  ['sent Bearer 12|RAHASIA', 'RAHASIA'],
  ['{"email":"a@uji.test","password":"dua \\" RAHASIA"}', 'RAHASIA'],
  ['{\\"password_confirmation\\":\\"RAHASIA\\"}', 'RAHASIA'],
  ['_username=a&_password=RAHASIA', 'RAHASIA'],
  ['cannot open siplah://login?code=RAHASIA', 'RAHASIA'],
  ['POST /public/account/reset-password/RAHASIA failed', 'RAHASIA'],
  ['https://guru:RAHASIA@uji.test/', 'RAHASIA'],
  ['SyntaxError: Unexpected token \'R\', "RAHASIA" is not valid JSON', 'RAHASIA'],
  ['got eyJpdiI6IkFCQ0RFRkdISUpLTE1OT1BRUlNUVVZXWFla%3D', 'IkFCQ0RF'],
  ['NIK 3273010101900001 ganda', '0101900001'],
  ['guru 19800101 200501 1 001', '200501'],
  ['wajib pajak 01.234.567.8-901.000', '234.567'],
  ['ke 123-456-7890', '456'],
  ['"sign_id":"Y-77"', 'Y-77'],
])('the log hides the secret in %s', (text, secret) => {
  expect(redact(text)).not.toContain(secret);
  expect(logEntryOf(new Error(text))).not.toContain(secret);
});

test('the log keeps what finds a bug, and none of an error’s other fields', () => {
  const stack =
    'TypeError: order 1234 on 2026-11-12 has no lines\n    at billOf (file:///app/out/main/services-Bx1.js:10432:17)';
  expect(logEntryOf(Object.assign(new Error(), { stack, headers: { x: 'RAHASIA' } }))).toBe(stack);
});

test.each([
  'http://uji.test',
  'javascript:alert(1)',
  ' JaVa\nScript:alert(1)',
  'file:///berkas.exe',
  'data:text/html,x',
  'siplah://login?code=1',
  '//uji.test',
  '/pesanan',
  'https://bank.test@uji.test',
  'mailto:?attach=berkas',
  `https://uji.test/${'a'.repeat(2000)}`,
])('link %# does not leave the app', (address) => {
  expect(outsideLink(address)).toBeNull();
});

test('a link that may leave names its true destination', () => {
  expect(outsideLink('HTTPS://bаnk.test/a b')).toEqual({
    href: 'https://xn--bnk-6cd.test/a%20b',
    kind: 'site',
    destination: 'xn--bnk-6cd.test',
  });
  expect(outsideLink('mailto:toko@uji.test?attach=berkas')?.href).toBe('mailto:toko@uji.test');
});

test.each([
  ['Usia <7 tahun\nBerat > 2 kg', 'plain'],
  ['Ukuran <p x l> dan a<b, <A4>', 'plain'],
  ['<b>Tebal</b>\n80 gram', 'inline'],
  ['<img src=x>', 'inline'],
  ['<P>Satu</P>', 'blocks'],
  ['Satu<br />Dua', 'blocks'],
])('the description %j is %s', (text, markup) => {
  expect(markupOf(text)).toBe(markup);
});

test.each(['', '\0\0', '{"message": "terpo', '{"message": 1}'])('the draft %j counts as none', (json) => {
  expect(parseStored(json, z.object({ message: z.string() }))).toBeNull();
});
