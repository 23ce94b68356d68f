import { uploadOrderFile, uploadShopFile } from '@/shared/api/files';
import { isHeld, type Attachment, type Uploads, type WriteOperation } from '@/shared/api/operation';
import { isUnconfirmed } from '@/shared/api/success-only';
import type { UploadProgress } from '@/shared/bridge/contract';
import { FailureError, type Failure, type WriteResult } from '@/shared/bridge/results';
import type { Caller } from '../accounts/accounts';
import { BackendError, unreadableAnswer } from '../backend/backend-error';
import type { FileContent } from '../backend/encode';
import { FirstLooks } from './first-looks';
import type { HeldFiles } from './held-files';
import type { WriteIdentity, WriteJournal } from './write-journal';

export interface WriteRequest {
  caller: Caller;
  name: string;
  operation: WriteOperation;
  /** Already parsed by the operation's schema. */
  input: unknown;
  /** The user knows that an earlier attempt may have worked, and wants to send it anyway. */
  resend: boolean;
}

type Outcome = WriteResult<unknown>;

const FOUND_DONE: Outcome = { outcome: 'done', data: null, message: null };
const NOT_SUCCESS: Failure = {
  kind: 'unreadable',
  message: 'Server tidak menyatakan bahwa permintaan ini berhasil.',
};
const BUSY: Failure = { kind: 'rejected', message: 'Permintaan sebelumnya masih diproses. Tunggu sebentar.' };
const UNRESOLVED: Failure = {
  kind: 'unreachable',
  message: 'Percobaan sebelumnya tidak mendapat jawaban, dan belum terlihat hasilnya di server.',
};

function identityOf({ caller, name, operation, input }: WriteRequest): WriteIdentity {
  const subject = operation.secret ? '' : (operation.subject?.(input) ?? JSON.stringify(input));
  return { accountId: caller.id, operation: name, subject };
}

/**
 * The one way a write reaches a backend. It is recorded, sent once, and ends as done, refused or unknown.
 * The backend has no idempotency keys, so nothing here ever repeats a write unasked.
 */
export class WritePath {
  private readonly looks = new FirstLooks();
  private readonly underWay = new Map<string, { input: string; outcome: Promise<Outcome> }>();

  constructor(
    private readonly journal: WriteJournal,
    private readonly files: HeldFiles,
    private readonly onUpload: (progress: UploadProgress) => void,
  ) {}

  submit(request: WriteRequest): Promise<Outcome> {
    const input = JSON.stringify(request.input);
    const identity = identityOf(request);
    // Edits that set a value queue up, so that the one made last is the one that stands.
    const queues = request.operation.repeatable === true && request.operation.subject === undefined;
    const key = JSON.stringify(queues ? [identity.accountId, identity.operation] : identity);

    // A double click joins the write that is under way.
    const latest = this.underWay.get(key);
    if (latest?.input === input) return latest.outcome;
    if (latest && !queues) return Promise.resolve({ outcome: 'refused', failure: BUSY });

    const run = (): Promise<Outcome> => this.run(request, identity, input);
    const outcome: Promise<Outcome> = (latest ? latest.outcome.then(run, run) : run()).finally(() => {
      if (this.underWay.get(key)?.outcome === outcome) this.underWay.delete(key);
    });
    this.underWay.set(key, { input, outcome });
    return outcome;
  }

  /** Reads a write back, and settles its attempts if it is found. Throws when the backend cannot be asked. */
  async confirm(request: WriteRequest): Promise<boolean> {
    if (!(await request.operation.readBack?.(request.input, request.caller.client.read))) return false;
    for (const { id, input } of await this.journal.unresolved(identityOf(request))) {
      if (input === JSON.stringify(request.input)) await this.journal.settle(id, 'done');
    }
    return true;
  }

  private async run(request: WriteRequest, identity: WriteIdentity, input: string): Promise<Outcome> {
    if (!request.operation.repeatable && this.journal.mayBeUntold(identity, input)) {
      try {
        if (await this.confirm(request)) return FOUND_DONE;
      } catch (error) {
        if (!(error instanceof FailureError)) throw error;
        if (!request.resend) return { outcome: 'unknown', failure: UNRESOLVED, held: true };
      }
    }

    const doubtful: number[] = [];
    for (const earlier of await this.journal.unresolved(identity)) {
      if (await this.tookEffect(request, JSON.parse(earlier.input))) {
        await this.journal.settle(earlier.id, 'done');
        if (earlier.input === input) return FOUND_DONE;
      } else if (request.resend || request.operation.repeatable) {
        doubtful.push(earlier.id);
      } else {
        return { outcome: 'unknown', failure: UNRESOLVED, held: true };
      }
    }

    const id = await this.journal.begin(identity, request.operation.secret ? 'null' : input);
    const outcome = await this.deliver(request).catch(async (bug: unknown) => {
      // It may have struck after the backend acted, so the next attempt must be held.
      await this.journal.settle(id, 'unknown');
      throw bug;
    });
    await this.journal.settle(id, outcome.outcome);
    // After a refusal the earlier attempts are as doubtful as before.
    if (outcome.outcome !== 'refused') {
      for (const earlier of doubtful) await this.journal.settle(earlier, 'superseded');
    }
    return outcome;
  }

  private async deliver(request: WriteRequest): Promise<Outcome> {
    const { caller, operation, input } = request;
    let sent = false;
    try {
      const { settings } = caller.client.connection.server;
      const whole = (await operation.complete?.(input, caller.client.read, settings)) ?? input;
      const uploads = operation.attachments?.(input, settings);
      const resources = uploads ? await this.upload(request, uploads) : new Map<string, string>();
      const stored = (file: Attachment): string =>
        'resource' in file ? file.resource : (resources.get(file.handle) ?? '');
      const file = (handle: string): Promise<FileContent> => this.files.content(caller.id, handle);
      const onProgress = this.reporter(request, 0, 1);
      await this.looks.take(request, input);
      sent = true;
      const answer = await caller.client.send(operation, whole, { stored, file, onProgress });
      if (isUnconfirmed(answer.data)) throw new BackendError(NOT_SUCCESS, 'possible');
      return { outcome: 'done', ...answer };
    } catch (error) {
      if (!(error instanceof FailureError)) throw error;
      // A stray upload changes nothing, so a failure there leaves the write itself unsent.
      const mayHaveWorked = sent && error instanceof BackendError && error.effect === 'possible';
      if (!mayHaveWorked) return { outcome: 'refused', failure: error.failure };
      if (await this.tookEffect(request, input)) return FOUND_DONE;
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

  private async tookEffect(request: WriteRequest, input: unknown): Promise<boolean> {
    const { caller, operation } = request;
    try {
      return (
        (await (this.looks.compare(request, input) ?? operation.readBack?.(input, caller.client.read))) ??
        false
      );
    } catch (error) {
      if (error instanceof FailureError) return false;
      throw error;
    }
  }
}
