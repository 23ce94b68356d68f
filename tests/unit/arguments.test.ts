import { expect, test } from 'vitest';
import { parseArguments, parseLoginLink } from '@/main/settings/arguments';
import { normaliseServerUrl } from '@/shared/domain/account/server-url';

test.each([
  ['siplah://login?code=abc', { code: 'abc' }],
  ['SIPLAH://Login/?token=t%2F1', { token: 't/1' }],
  ['siplah://login?code=a+b==', { code: 'a+b==' }],
  ['siplah://login?code=abc&backend=https://lain.test', { code: 'abc' }],
  ['siplah://login?code=', null],
  ['siplah://logout?code=abc', null],
  ['https://login?code=abc', null],
  ['.', null],
])('the link %s gives %j', (text, link) => {
  expect(parseLoginLink(text)).toEqual(link);
});

test('arguments are found among Chromium’s own, in any order', () => {
  const argv = [
    '--no-sandbox',
    'siplah://login?code=a',
    '--user-data-dir=data uji',
    '.',
    '--backend=https://uji.test',
  ];
  expect(parseArguments(argv)).toEqual({
    asks: null,
    inTray: false,
    settings: { backendUrl: 'https://uji.test' },
    userDataDir: 'data uji',
    link: { code: 'a' },
  });
  expect(parseArguments(['.'])).toEqual({
    settings: {},
    userDataDir: null,
    link: null,
    asks: null,
    inTray: false,
  });
  expect(parseArguments(['.', '--version']).asks).toBe('version');
  expect(parseArguments(['--quit', '--version']).asks).toBe('quit');
  expect(parseArguments(['--tray']).inTray).toBe(true);
});

test('--backend without a value is kept, so that it is reported instead of opening Mode Latihan', () => {
  expect(parseArguments(['--backend']).settings).toEqual({ backendUrl: '' });
});

test.each([
  [' HTTPS://Uji.test:443/api/?x#y ', 'https://uji.test/api'],
  ['http://127.0.0.1:8000/', 'http://127.0.0.1:8000'],
  ['http://192.168.1.5', 'http://192.168.1.5'],
  ['http://172.32.0.1', null],
  ['http://uji.test', null],
  ['http://127.0.0.1.uji.test', null],
  ['https://user:pass@uji.test', null],
  ['uji.test', null],
])('the server address %j becomes %s', (text, url) => {
  expect(normaliseServerUrl(text)).toBe(url);
});
