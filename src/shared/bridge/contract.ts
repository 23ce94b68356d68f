import type { z } from 'zod';
import { accountChannels } from './accounts';
import { appChannels } from './app';
import { assetChannels } from './assets';
import { auditChannels } from './audit';
import { backupChannels } from './backup';
import { bookChannels } from './books';
import { dataChannels } from './data';
import { diagnosisChannels } from './diagnosis';
import { listChannels } from './lists';
import { ownPaperChannels } from './own-papers';
import { paperChannels } from './papers';
import type { AnswerOf } from './pieces';
import { siteChannels } from './site';
import { spreadsheetChannels } from './spreadsheets';

/** Everything the renderer may ask of main. No channel takes a path or SQL, and none a URL to fetch but a server's settings. */
export const channels = {
  ...appChannels,
  ...accountChannels,
  ...dataChannels,
  ...backupChannels,
  ...paperChannels,
  ...ownPaperChannels,
  ...spreadsheetChannels,
  ...assetChannels,
  ...bookChannels,
  ...listChannels,
  ...auditChannels,
  ...siteChannels,
  ...diagnosisChannels,
};

export type Channel = keyof typeof channels;
export type ChannelInput<C extends Channel> = z.output<(typeof channels)[C]['input']>;
export type ChannelOutput<C extends Channel> = AnswerOf<(typeof channels)[C]>;
