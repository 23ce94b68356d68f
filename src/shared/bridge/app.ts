import { z } from 'zod';
import { MAX_LINK_LENGTH } from '../domain/outside-link';
import type { Fetched } from '../results';
import type { OrdersOverview } from './order-lists';
import { byTask, channel, name, none } from './pieces';
import { preferences } from './preferences';
import type { AppState } from './state';

export interface About {
  version: string;
  runtime: string;
  /** The app was packaged on the fallback runtime. */
  testingOnly: boolean;
}

/** What the dashboard showed in the last run. */
export interface FirstScreen {
  state: AppState;
  overview: Fetched<OrdersOverview> | null;
}

export const appChannels = {
  /** The one channel that is answered before main has started, and only until then. */
  'app.firstScreen': channel(none).answers<FirstScreen | null>(),
  'app.state': channel(none).answers<AppState>(),
  'app.welcomeRead': channel(none),
  'app.about': channel(none).answers<About>(),
  'app.licences': channel(none).answers<string>(),
  /** Answers with the file's name, or null when the user chose none. */
  'app.saveSupportReport': channel(none).answers<string | null>(),
  'app.savePreferences': channel(preferences.partial()),
  'app.reportError': channel(z.object({ description: z.string().max(10_000) })),
  'app.copyText': channel(z.object({ text: z.string().max(10_000) })),
  /** Opens it in the system's browser or mail program. Main refuses all but `https:` and `mailto:`. */
  'app.openLink': channel(z.object({ url: z.string().max(MAX_LINK_LENGTH) })),
  /** Signs in to the proxy that `proxyChallenge` names. */
  'network.signInToProxy': channel(z.object({ username: name, password: z.string().max(300) })),
  'tasks.cancel': channel(byTask),
  'parts.next': channel(z.object({ partsId: z.uuid(), accountId: name.optional() })).answers<
    unknown[] | null
  >(),
  'practice.reset': channel(none),
};
