import { z } from 'zod';
import type { AccountView } from '@/shared/bridge/state';
import { takingTurns } from '@/shared/turns';
import { Credentials } from '../backend/credentials';
import { StoredFile, type JsonFile } from '../settings/stored-file';

/** Encrypts with the system's keyring, where there is one. */
export interface SecretBox {
  protection: 'keyring' | 'file';
  seal(text: string): Promise<string>;
  open(sealed: string): Promise<string>;
}

const storedAccount = z.object({
  id: z.string(),
  serverId: z.string(),
  role: z.enum(['buyer', 'seller']),
  name: z.string(),
  organisation: z.string(),
  credentials: z.string(),
});

export const ACCOUNTS_FORMAT = {
  version: 1,
  schema: z.object({
    activeId: z.string().nullable().default(null),
    accounts: z.array(storedAccount).default([]),
  }),
};

export interface SignedIn {
  view: AccountView;
  credentials: Credentials;
}

/** Keeps the signed-in accounts and their sealed jars on disk. */
export class AccountStore {
  private readonly file: StoredFile<z.output<typeof ACCOUNTS_FORMAT.schema>>;
  /** Sealing is asynchronous, so changes queue up to land in the order they were made. */
  private readonly inTurn = takingTurns();
  private lostJar = false;

  constructor(
    file: JsonFile,
    private readonly secrets: SecretBox,
  ) {
    this.file = new StoredFile(file, ACCOUNTS_FORMAT);
  }

  /** Known once the accounts are loaded. */
  get wasDamaged(): boolean {
    return this.file.wasDamaged || this.lostJar;
  }

  get activeId(): string | null {
    return this.file.content.activeId;
  }

  /** An account whose jar cannot be decrypted is signed out, and the others are kept. */
  async load(): Promise<SignedIn[]> {
    const opened = await Promise.allSettled(
      this.file.content.accounts.map(async ({ credentials, ...view }) => ({
        view,
        credentials: Credentials.parse(await this.secrets.open(credentials)),
      })),
    );
    const readable = this.file.content.accounts.filter((_, index) => opened[index]?.status === 'fulfilled');
    this.lostJar = readable.length < opened.length;
    if (this.lostJar) this.file.replaceDamaged({ accounts: readable });
    return opened.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  }

  save({ view, credentials }: SignedIn): Promise<void> {
    return this.inTurn(async () => {
      const saved = { ...view, credentials: await this.secrets.seal(credentials.serialise()) };
      const { accounts } = this.file.content;
      const index = accounts.findIndex(({ id }) => id === view.id);
      this.file.update({ accounts: index === -1 ? [...accounts, saved] : accounts.with(index, saved) });
    });
  }

  remove(accountId: string): Promise<void> {
    return this.inTurn(() => {
      this.file.update({ accounts: this.file.content.accounts.filter(({ id }) => id !== accountId) });
    });
  }

  saveActive(activeId: string): Promise<void> {
    return this.inTurn(() => this.file.update({ activeId }));
  }

  async flush(): Promise<void> {
    await this.inTurn(() => undefined);
  }
}
