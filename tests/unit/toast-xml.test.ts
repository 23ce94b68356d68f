import { DOMParser } from '@xmldom/xmldom';
import { expect, test } from 'vitest';
import { targetOfToast, toastXml } from '@/main/platform/toast-xml';

test("a toast keeps its text as text, and leads back to its order's page", () => {
  const target = { accountId: 'ab12:buyer:7', path: '/pesanan/41?tab=a&b=c' };
  const texts = { title: 'Toko "A&B" </text>', body: "Jum'at <image src='x'/>" };
  const toast = new DOMParser().parseFromString(
    toastXml({ ...target, ...texts }),
    'text/xml',
  ).documentElement;
  expect(Array.from(toast.getElementsByTagName('text'), (text) => text.textContent)).toEqual(
    Object.values(texts),
  );
  expect(targetOfToast(toast.getAttribute('launch'))).toEqual(target);
});

test.each(['', 'type=click&tag=1', 'account=a&path=//lain.example', 'account=a&path=.lain.example'])(
  'a toast that says %j only opens the window',
  (launch) => expect(targetOfToast(launch)).toEqual({ accountId: '', path: '/' }),
);
