// Every e-mail and text message ends here. It is in memory, since the messages hold live codes.
import { randomUUID } from 'node:crypto';
import { timestamp } from '../http/answers';

const MAX_MESSAGES = 100;

interface Message {
  /** An e-mail address or a mobile number. */
  to: string;
  subject: string;
  body: string;
  link?: string;
}

export class Mailbox {
  /** Newest first. */
  messages: object[] = [];

  /** No rollback takes a message back, so a handler sends last. */
  send(message: Message, now: Date): void {
    const sent = { id: randomUUID(), link: null, ...message, created_at: timestamp(now.toISOString()) };
    this.messages = [sent, ...this.messages].slice(0, MAX_MESSAGES);
  }
}
