// Stands in for the ministry's Dapodik page, which sends a school back to the operator's site with a code.
import type { Recorded, Reply } from '../../scripted-server';
import { BUYER_CODE } from '../data';
import { cookie } from '../session';
import { html, NOT_FOUND } from './page';

export function identityPage(request: Recorded, siteUrl: string): Reply {
  if (request.path !== '/') return NOT_FOUND;
  if (request.method === 'POST' && cookie(request, 'dapodik_session'))
    return { status: 302, headers: { location: `${siteUrl}/?code=${BUYER_CODE}` } };
  return {
    ...html('Dapodik Uji', '<form method="post"><button>Masuk</button></form>'),
    headers: { 'set-cookie': 'dapodik_session=sesi-uji; Max-Age=7200; path=/; httponly; samesite=lax' },
  };
}
