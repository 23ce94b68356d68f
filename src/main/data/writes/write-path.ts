import { uploadOrderFile, uploadShopFile } from '@/shared/api/files';
import { isHeld, type Attachment, type Uploads } from '@/shared/api/operation';
import { isWriteName, writeNamed } from '@/shared/api/registry';
import { isUnconfirmed } from '@/shared/api/success-only';
import type { UploadProgress } from '@/shared/bridge/events';
import { mutex, type Mutex } from '@/shared/mutex';
import { FailureError, orElse, type Failure, type Receipt, type WriteResult } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import { BackendError, unreadableAnswer } from '../../backend/backend-error';
import type { FileContent } from '../../backend/encode';
import { BeforeWriteSnapshots } from './before-write-snapshots';
import type { HeldFiles } from './held-files';
import { alreadyDone, identityOf, isSameEntry, otherDone, stillUnknown, type Write } from './write-identity';
import type { OpenWrite, WriteJournal } from './write-journal';

export interface WriteRequest extends Write {
  caller: Caller;
  /** The user knows that an earlier attempt may have worked, and wants to send it anyway. */
  resend: boolean;
}

type Outcome = WriteResult<unknown>;
export type Answered = Outcome & { receipt: Receipt };
type Earlier = OpenWrite & Write;

const FOUND_DONE = { outcome: 'done', data: null, message: null } as const;
const NOT_SUCCESS: Failure = {
  kind: 'unreadable',
  message: 'Server tidak menyatakan bahwa permintaan ini berhasil.',
};
const BUSY: Failure = { kind: 'rejected', message: 'Permintaan sebelumnya masih diproses. Tunggu sebentar.' };

/**
 * The one way a write reaches a backend. It is recorded, sent once, and ends as done, refused or unknown.
 * The backend has no idempotency keys, so nothing here ever repeats a write unasked.
 */
export class WritePath {
  private readonly snapshots = new BeforeWriteSnapshots();
  private readonly underWay = new Map<string, { call: string; outcome: Promise<Answered>; inTurn: Mutex }>();

  constructor(
    private readonly journal: WriteJournal,
    private readonly files: HeldFiles,
    private readonly onUpload: (progress: UploadProgress) => void,
  ) {}

  submit(request: WriteRequest): Promise<Answered> {
    const { caller, name, operation, input } = request;
    const call = JSON.stringify([name, input]);
    // Edits that set a value queue up, so that the one made last is the one that stands.
    const queues = operation.repeatable === true && operation.subject === undefined;
    const key = `${caller.id} ${queues ? name : identityOf(request)}`;

    // A double click joins the write that is under way.
    const latest = this.underWay.get(key);
    if (latest?.call === call) return latest.outcome;
    if (latest && !queues) return Promise.resolve({ outcome: 'refused', failure: BUSY, receipt: [] });

    const inTurn = latest?.inTurn ?? mutex();
    const outcome: Promise<Answered> = inTurn(() => this.run(request)).finally(() => {
      if (this.underWay.get(key)?.outcome === outcome) this.underWay.delete(key);
    });
    this.underWay.set(key, { call, outcome, inTurn });
    return outcome;
  }

  acknowledge(receipt: Receipt): Promise<void> {
    return this.journal.acknowledge(receipt);
  }

  /**
   * Looks for a write that has not been answered for: among the attempts in the journal, and with `wasSent` also on
   * the backend itself. Null when it is not found. Throws when the backend cannot be asked.
   */
  async confirm(request: WriteRequest, wasSent: boolean): Promise<Receipt | null> {
    const attempts = (await this.earlierOf(request)).filter((earlier) => isSameEntry(earlier, request));
    let isFound = false;
    for (const attempt of attempts)
      isFound ||= attempt.isDone || (await this.readBack(request.caller, attempt));
    if (!isFound && !(wasSent && (await this.readBack(request.caller, request)))) return null;
    for (const { id } of attempts) await this.journal.settle(id, 'unacknowledged');
    return attempts.map(({ id }) => id);
  }

  /** Identities are worked out anew, so that what an earlier release recorded is judged by today's declarations. */
  private async earlierOf(request: WriteRequest): Promise<Earlier[]> {
    const identity = identityOf(request);
    return (await this.journal.open(request.caller.id)).flatMap((open) => {
      if (!isWriteName(open.name)) return [];
      const operation = writeNamed(open.name);
      return identityOf({ ...open, operation }) === identity ? { ...open, operation } : [];
    });
  }

  /** The answer that stands in for sending, when the user has yet to learn what became of an earlier attempt. */
  private async stoppedBy(attempts: Earlier[], request: WriteRequest): Promise<Answered | null> {
    const found: Earlier[] = [];
    const unknown: Earlier[] = [];
    for (const attempt of attempts) {
      // A success that only led on to the operator's site has made nothing yet.
      const isSure = attempt.isDone && !attempt.operation.continuesAt;
      const isFound = isSure || (await this.readBack(request.caller, attempt).catch(orElse(null)));
      if (isFound) found.push(attempt);
      // Only a backend that answered can show that a success made nothing.
      else if (!attempt.isDone || isFound === null) unknown.push(attempt);
    }
    for (const { id } of found) await this.journal.settle(id, 'unacknowledged');
    const receipt = found.map(({ id }) => id);
    const same = found.find((attempt) => isSameEntry(attempt, request));
    if (same) return { ...FOUND_DONE, message: alreadyDone(same), wasEarlier: true, receipt };
    if (found[0]) return { outcome: 'refused', failure: otherDone(found[0]), receipt };
    if (!unknown[0] || request.resend) return null;
    return { outcome: 'unknown', failure: stillUnknown(unknown[0]), held: true, receipt };
  }

  private async run(request: WriteRequest): Promise<Answered> {
    const { caller, name, operation, input } = request;
    const attempts = await this.earlierOf(request);
    const stopped = operation.repeatable ? null : await this.stoppedBy(attempts, request);
    if (stopped) return stopped;

    const id = await this.journal.begin(
      caller.id,
      name,
      identityOf(request),
      operation.secret ? null : input,
    );
    const outcome = await this.deliver(request).catch(async (bug: unknown) => {
      // It may have struck after the backend acted, so the next attempt must be held.
      await this.journal.settle(id, 'unknown');
      throw bug;
    });
    const awaitsAcknowledgement = outcome.outcome === 'done' && !operation.repeatable;
    await this.journal.settle(id, awaitsAcknowledgement ? 'unacknowledged' : outcome.outcome);
    // After a refusal the earlier attempts are as doubtful as before.
    if (outcome.outcome !== 'refused') {
      for (const earlier of attempts) await this.journal.settle(earlier.id, 'superseded');
    }
    return { ...outcome, receipt: awaitsAcknowledgement ? [id] : [] };
  }

  private async deliver(request: WriteRequest): Promise<Outcome> {
    const { caller, operation, input } = request;
    let sent = false;
    try {
      const { settings } = caller.client.connection.server;
      const whole = (await operation.complete?.(input, caller.client.read, settings)) ?? input;
      const uploads = operation.attachments?.(input, settings);
      const resources = uploads ? await this.upload(request, uploads) : new Map<string, string>();
      const stored = (file: Attachment): string => storedName(file, resources);
      const file = (handle: string): Promise<FileContent> => this.files.content(caller.id, handle);
      const onProgress = this.reporter(request, 0, 1);
      await this.snapshots.take(caller, request);
      sent = true;
      const answer = await caller.client.send(operation, whole, { stored, file, onProgress });
      if (isUnconfirmed(answer.data)) throw new BackendError(NOT_SUCCESS, 'possible');
      return { outcome: 'done', ...answer };
    } catch (error) {
      if (!(error instanceof FailureError)) throw error;
      // A stray upload changes nothing, so a failure there leaves the write itself unsent.
      const mayHaveWorked = sent && error instanceof BackendError && error.effect === 'possible';
      if (!mayHaveWorked) return { outcome: 'refused', failure: error.failure };
      if (await this.readBack(caller, request).catch(orElse(false))) return FOUND_DONE;
      return { outcome: 'unknown', failure: error.failure, held: false };
    }
  }

  /** One file at a time: parallel uploads starve each other on a slow link. */
  private async upload(request: WriteRequest, { files, ...use }: Uploads): Promise<Map<string, string>> {
    const { id, client } = request.caller;
    const resources = new Map<string, string>();
    const held = files.filter(isHeld);
    for (const [index, { handle }] of held.entries()) {
      const useName = 'orderId' in use ? `${use.type}:${use.orderId}` : use.type;
      const resource = await this.files.resourceFor(id, handle, useName, async () => {
        const access = {
          file: () => this.files.content(id, handle),
          onProgress: this.reporter(request, index, held.length),
        };
        const { data } = await ('orderId' in use
          ? client.send(uploadOrderFile, { ...use, handle }, access)
          : client.send(uploadShopFile, { ...use, handle }, access));
        if (!data) throw unreadableAnswer();
        return data.resource;
      });
      resources.set(handle, resource);
    }
    return resources;
  }

  /** Reports one of a write's uploads as a share of them all, once for each whole percent. */
  private reporter({ caller, name }: WriteRequest, index: number, count: number): (share: number) => void {
    let reported = -1;
    return (share) => {
      const percent = Math.floor((100 * (index + share)) / count);
      if (percent !== reported) this.onUpload({ accountId: caller.id, operation: name, percent });
      reported = percent;
    };
  }

  private async readBack(caller: Caller, write: Write): Promise<boolean> {
    const { operation, input } = write;
    const uploads = operation.attachments?.(input, caller.client.connection.server.settings);
    const resources = await this.files.resourcesOf(uploads?.files.filter(isHeld) ?? []);
    const stored = (file: Attachment): string => storedName(file, resources);
    return (
      (await (this.snapshots.compare(caller, write) ??
        operation.readBack?.(input, caller.client.read, stored))) ?? false
    );
  }
}

/** Empty for a file that has not been uploaded. */
function storedName(file: Attachment, resources: ReadonlyMap<string, string | null>): string {
  return 'resource' in file ? file.resource : (resources.get(file.handle) ?? '');
}
