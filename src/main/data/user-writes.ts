import { isQueueable, queueableNamed, type QueueableName, type WriteName } from '@/shared/api/registry';
import type { WriteAnswer } from '@/shared/bridge/data';
import { formatDateTime, type Clock } from '@/shared/domain/dates';
import { failureIn, isOutage, resendQuestion } from '@/shared/results';
import type { Consent, Failure, Question, Receipt } from '@/shared/results';
import type { Operations } from './operations';
import type { Outbox } from './outbox';
import { isAhead } from './outbox-retry';

type Answer = WriteAnswer & { receipt: Receipt };

const NOT_SENT: Failure = { kind: 'unreachable', message: 'Belum dikirim.' };
const MAY_DOUBLE = 'Server mungkin masih memprosesnya, jadi mengirim lagi bisa membuatnya tercatat dua kali.';

const refused = (failure: Failure): Answer => ({ outcome: 'refused', failure, receipt: [] });

const queueQuestion = (name: QueueableName): Question => ({
  consent: 'queue',
  title: 'Kirim saat online?',
  message: `Server tidak dapat dihubungi. ${queueableNamed(name).step.label} dapat disimpan di komputer ini dan dikirim sendiri begitu tersambung, setelah pesanannya diperiksa ulang.`,
  confirmLabel: 'Kirim saat online',
  cancelLabel: 'Jangan dulu',
  danger: false,
});

/** Decides what becomes of each write that the user makes: it is sent, queued, refused, or asked about first. */
export class UserWrites {
  constructor(
    private readonly operations: Operations,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async send(accountId: string, name: WriteName, input: unknown, consent?: Consent): Promise<Answer> {
    const answer = await (
      isQueueable(name)
        ? this.sendOrQueue(accountId, name, input, consent)
        : this.sendOnline(accountId, name, input, consent)
    ).catch((error: unknown) => refused(failureIn(error)));
    if (answer.outcome !== 'unknown' || !answer.held) return answer;
    return { ...answer, question: resendQuestion(`${answer.failure.message} ${MAY_DOUBLE}`) };
  }

  /** Sends the outbox without waiting. `resendId` is an entry to send although it failed, or may have arrived. */
  async sendOutbox(
    accountId: string,
    resendId?: number,
    consent?: Consent,
  ): Promise<{ question?: Question; whyNot?: string }> {
    const entries = await this.outbox.list(accountId);
    // Even the user's word does not get past the backend's `Retry-After`.
    const pause = entries.find(({ notBefore }) => isAhead(notBefore, this.clock()))?.notBefore;
    if (pause) return { whyNot: `Server meminta jeda sampai ${formatDateTime(pause)}.` };
    if (resendId === undefined && (await this.outage(accountId)))
      return { whyNot: 'Server belum dapat dihubungi. Antrean tetap menunggu.' };
    if (consent !== 'resend' && entries.some(({ id, state }) => id === resendId && state === 'unknown'))
      return {
        question: resendQuestion(
          'Jika percobaan sebelumnya ternyata sampai, kiriman ini bisa tercatat dua kali.',
        ),
      };
    await this.outbox.sendNow(accountId, resendId);
    return {};
  }

  private async sendOnline(
    accountId: string,
    name: WriteName,
    input: unknown,
    consent?: Consent,
  ): Promise<Answer> {
    const outage = await this.outage(accountId);
    if (!outage) return this.operations.submit(accountId, name, input, consent === 'resend');
    return refused({
      kind: outage.kind,
      title: outage.kind === 'maintenance' ? 'Server dalam pemeliharaan' : undefined,
      message: 'Langkah ini hanya bisa saat online, jadi tidak dikirim. Ulangi setelah tersambung.',
    });
  }

  private async sendOrQueue(
    accountId: string,
    name: QueueableName,
    input: unknown,
    consent?: Consent,
  ): Promise<Answer> {
    const { operations, outbox } = this;
    const { orderId } = operations.check(accountId, name, input);
    // A step may not overtake those of its order that wait already.
    if (consent === 'queue' || (await outbox.hasStepsOf(accountId, orderId))) {
      await outbox.add(accountId, name, input);
      void outbox.flush(accountId);
      return { outcome: 'done', data: null, message: null, queuedFor: orderId, receipt: [] };
    }
    const answer = operations.isOutOfReach(accountId)
      ? refused(NOT_SENT)
      : await operations.submit(accountId, name, input, consent === 'resend');
    if (answer.outcome === 'done' || !isOutage(answer.failure)) return answer;
    const cannotDouble = answer.outcome === 'refused' || queueableNamed(name).repeatable;
    return cannotDouble ? { ...answer, question: queueQuestion(name) } : answer;
  }

  /**
   * On a line known to be bad a ping goes first: a write that is cut off leaves the user in doubt, and one that is
   * never sent does not.
   */
  private async outage(accountId: string): Promise<Failure | null> {
    if (!this.operations.isOutOfReach(accountId)) return null;
    const failure = await this.operations.read(accountId, 'system.ping', {}).then(() => null, failureIn);
    return failure && isOutage(failure) ? failure : null;
  }
}
