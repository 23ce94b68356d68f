import { z } from 'zod';
import type { Area } from '../api/operation';
import { isQueueable, type QueueableName } from '../api/queueable';
import { FILE_PURPOSES, type FileKind } from '../domain/file-rules';
import { MAX_LINK_LENGTH } from '../domain/outside-link';
import type { Fetched, Receipt, WriteResult } from '../results';
import type { Diagnosis } from './diagnosis';
import { exportChannels, type ExportOutputs } from './exports';
import { orderListChannels, type OrderListOutputs } from './order-lists';
import type { OutboxEntry } from './outbox';
import { paperChannels, type PaperOutputs } from './papers';
import { byTask, name, none, ofAccount, task } from './pieces';
import { preferences } from './preferences';
import { productImportChannels, type ProductImportOutputs } from './product-import';
import { serverSettings } from './server-settings';
import { sheetChannels, type SheetOutputs } from './sheets';
import { siteChannels, type Download, type SiteOutputs } from './site';
import type { AbsentAccount, AppState } from './state';

const MAX_DRAFT_LENGTH = 1_000_000;

const ofServer = z.object({ serverId: name });
const operation = ofAccount.extend({ operation: name, input: z.unknown() });
const draft = ofAccount.extend({ key: name });

const signInMethod = z.union([
  z.object({ code: z.string() }),
  z.object({ token: z.string() }),
  /** With `store`, the seller's account is made first. */
  z.object({ email: z.string(), password: z.string(), store: z.string().optional() }),
]);
export type SignInMethod = z.infer<typeof signInMethod>;

/** Everything the renderer may ask of main. No channel takes a path or SQL, and none a URL to fetch but a server's settings. */
export const channelInputs = {
  'app.state': none,
  'app.welcomeRead': none,
  'app.about': none,
  'app.licences': none,
  /** Answers with the file's name, or null when the user chose none. */
  'app.saveSupportReport': none,
  /** For the proxy in `proxyChallenge`. */
  'network.signInToProxy': z.object({ username: name, password: z.string().max(300) }),
  'app.savePreferences': preferences.partial(),
  'app.reportError': z.object({ description: z.string().max(10_000) }),
  'app.copyText': z.object({ text: z.string().max(10_000) }),
  /** In the system's browser or mail program. Main refuses all but `https:` and `mailto:`. */
  'app.openLink': z.object({ url: z.string().max(MAX_LINK_LENGTH) }),
  'accounts.signIn': z.object({ serverId: name, method: signInMethod }),
  /** Answers when the identity window has closed: true when it signed someone in. */
  'accounts.signInWithDapodik': ofServer,
  'accounts.unsentWork': ofAccount,
  'accounts.answerLink': z.object({ linkId: name, accept: z.boolean() }),
  'accounts.switch': ofAccount,
  'accounts.signOut': ofAccount,
  'accounts.absent': none,
  /** Does for an absent account what signing out would have done. */
  'accounts.erase': ofAccount,
  /** Reads the account's name and shop again, after either has changed. */
  'accounts.refresh': ofAccount,
  'servers.save': z.object({ settings: serverSettings }),
  'servers.remove': ofServer,
  'servers.openSite': ofServer.extend({
    site: z.enum(['sellerSiteUrl', 'adminSiteUrl', 'inspectorSiteUrl']),
  }),
  'servers.test': ofServer.extend(task.shape),
  'api.read': operation,
  /** As `api.read`, but the saved copy stands in when the backend cannot be reached. */
  'api.show': operation,
  /** Only the saved copy, when there is one fit to show. */
  'api.showMeanwhile': operation,
  'outbox.list': ofAccount,
  'outbox.add': operation.extend({
    operation: z.custom<QueueableName>((given) => typeof given === 'string' && isQueueable(given)),
  }),
  'outbox.drop': ofAccount.extend({ entryId: z.int() }),
  /** With `resendId`, that entry is sent although it failed or may have arrived. */
  'outbox.send': ofAccount.extend({ resendId: z.int().optional() }),
  'api.write': operation.extend({ resend: z.boolean() }),
  /** The user has been shown the answer that this receipt came with. */
  'api.acknowledge': z.object({ receipt: z.array(z.int()) }),
  'drafts.get': draft,
  /** A null `json` drops the draft. */
  'drafts.put': draft.extend({ json: z.string().max(MAX_DRAFT_LENGTH).nullable() }),
  'files.hold': ofAccount.extend({
    name: z.string().max(1000),
    bytes: z.instanceof(Uint8Array),
    purpose: z.enum(FILE_PURPOSES),
  }),
  ...orderListChannels,
  ...paperChannels,
  ...sheetChannels,
  ...exportChannels,
  ...productImportChannels,
  ...siteChannels,
  'tasks.cancel': byTask,
  'practice.reset': none,
};

export interface HeldFile {
  handle: string;
  name: string;
  kind: FileKind;
  size: number;
}

export interface UnsentWork {
  drafts: number;
  queued: number;
  /** Writes whose outcome is not known. */
  unknownWrites: number;
}

export interface About {
  version: string;
  runtime: string;
  /** Packaged on the fallback runtime. */
  testingOnly: boolean;
}

interface ChannelOutputs
  extends OrderListOutputs, PaperOutputs, SheetOutputs, ExportOutputs, ProductImportOutputs, SiteOutputs {
  'accounts.signInWithDapodik': boolean;
  'accounts.unsentWork': UnsentWork;
  'accounts.absent': AbsentAccount[];
  'servers.test': Diagnosis | null;
  'app.state': AppState;
  'app.about': About;
  'app.licences': string;
  'app.saveSupportReport': string | null;
  'api.read': Fetched<unknown>;
  'api.show': Fetched<unknown>;
  'api.showMeanwhile': Fetched<unknown> | null;
  'outbox.list': OutboxEntry[];
  'api.write': WriteResult<unknown> & { receipt: Receipt };
  'drafts.get': string | null;
  'files.hold': HeldFile;
}

export type Channel = keyof typeof channelInputs;
export type ChannelInput<C extends Channel> = z.infer<(typeof channelInputs)[C]>;
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- these channels answer nothing
export type ChannelOutput<C extends Channel> = C extends keyof ChannelOutputs ? ChannelOutputs[C] : void;

export interface UploadProgress {
  accountId: string;
  operation: string;
  percent: number;
}

export interface TaskProgress {
  label: string;
  done: number;
  total: number;
}

export type StaleArea = Area | 'archive' | 'outbox';

export type MenuCommand = 'reload' | 'back' | 'forward' | 'search' | 'palette' | 'welcome' | 'about';

/** Everything main tells the renderer. */
export type BridgeEvent =
  | { type: 'state'; state: AppState }
  | {
      type: 'stale';
      accountId: string;
      areas: readonly StaleArea[];
      /** From a poll rather than a write. */ background?: true;
    }
  | ({ type: 'upload' } & UploadProgress)
  | { type: 'task'; taskId: string; progress: TaskProgress }
  /** From the operator's site. Null when it failed or was too large. */
  | { type: 'download'; accountId: string; download: Download | null }
  | { type: 'navigate'; path: string }
  | { type: 'command'; command: MenuCommand };
