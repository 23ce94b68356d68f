// The channels for a backend's data, and for what this PC keeps of it.
import { z } from 'zod';
import { isReadName, isWriteName, type InputOf, type ReadName, type WriteName } from '../api/registry';
import { FILE_PURPOSES, type FileKind } from '../domain/file-rules';
import { CONSENTS, type Fetched, type Question, type Receipt, type WriteResult } from '../results';
import { orderListChannels } from './order-lists';
import type { OutboxEntry } from './outbox';
import { channel, name, none, ofAccount, ofServer } from './pieces';
import type { AbsentAccount } from './state';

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

/** With a `question`, the write goes no further until the user has agreed. */
export type WriteAnswer<Data = unknown> = WriteResult<Data> & { question?: Question };

// The operation's own schema checks the input, so that a failure can name the field.
const read = ofAccount.extend({
  operation: z.custom<ReadName>(isReadName),
  input: z.custom<InputOf<ReadName>>(),
});
const consenting = ofAccount.extend({ consent: z.enum(CONSENTS).optional() });
const write = consenting.extend({
  operation: z.custom<WriteName>(isWriteName),
  input: z.custom<InputOf<WriteName>>(),
});
const draft = ofAccount.extend({ key: name });

export const dataChannels = {
  'api.read': channel(read).answers<Fetched<unknown>>(),
  /** As `api.read`, but the saved copy stands in when the backend cannot be reached. */
  'api.show': channel(read).answers<Fetched<unknown>>(),
  /** Answers with the saved copy alone, when there is one fit to show. */
  'api.showMeanwhile': channel(read).answers<Fetched<unknown> | null>(),
  'api.write': channel(write).answers<WriteAnswer & { receipt: Receipt }>(),
  /** The user has been shown the answer that this receipt came with. */
  'api.acknowledge': channel(z.object({ receipt: z.array(z.int()) })),
  ...orderListChannels,
  'outbox.list': channel(ofAccount).answers<OutboxEntry[]>(),
  'outbox.drop': channel(ofAccount.extend({ entryId: z.int() })),
  /** With `resendId`, that entry is sent although it failed or may have arrived. `whyNot` says why nothing was. */
  'outbox.send': channel(consenting.extend({ resendId: z.int().optional() })).answers<{
    question?: Question;
    whyNot?: string;
  }>(),
  /** Answers null when there is no draft, or it cannot be read. */
  'drafts.get': channel(draft).answers<unknown>(),
  /** Null values drop the draft. */
  'drafts.put': channel(draft.extend({ values: z.unknown() })),
  'files.hold': channel(
    ofAccount.extend({
      name: z.string().max(1000),
      bytes: z.instanceof(Uint8Array),
      purpose: z.enum(FILE_PURPOSES),
    }),
  ).answers<HeldFile>(),
  'accounts.unsentWork': channel(ofAccount).answers<UnsentWork>(),
  'accounts.signOut': channel(ofAccount),
  'accounts.absent': channel(none).answers<AbsentAccount[]>(),
  /** Does for an absent account what signing out would have done. */
  'accounts.erase': channel(ofAccount),
  'servers.remove': channel(ofServer),
};
