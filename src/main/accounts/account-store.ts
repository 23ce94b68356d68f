import { z } from 'zod';
import { visitorId, type AbsentAccount, type AccountView } from '@/shared/bridge/state';
import { mutex } from '@/shared/mutex';
import { Credentials } from '../backend/credentials';
import type { SecretBox } from '../storage/secret-box';
import { StoredFile, type JsonFile } from '../storage/stored-file';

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
    /** The names of those whose session ran out, by id, to tell whose copies are still here. */
    lapsed: z.record(z.string(), z.string()).optional(),
  }),
};

export interface SignedIn {
  view: AccountView;
  credentials: Credentials;
}

const nameOf = ({ name, organisation }: AccountView): string => `${organisation} · ${name}`;

/** Keeps the signed-in accounts and their sealed jars on disk. */
export class AccountStore {
  private readonly file: StoredFile<z.output<typeof ACCOUNTS_FORMAT.schema>>;
  /** Sealing is asynchronous, so changes queue up to land in the order they were made. */
  private readonly inTurn = mutex();
  private lostJar = false;
  private readonly lockedIds = new Set<string>();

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

  /** The keyring did not open these accounts' cookies in this launch. */
  get locked(): AccountView[] {
    return this.file.content.accounts.filter(({ id }) => this.lockedIds.has(id));
  }

  /** A jar that the keyring does not open waits for the next launch. A damaged one costs only its own account. */
  async load(): Promise<SignedIn[]> {
    const signedIn: SignedIn[] = [];
    const damaged = new Set<string>();
    for (const { credentials, ...view } of this.file.content.accounts) {
      const jar = await this.secrets.open(credentials).catch(() => null);
      try {
        if (jar === null) this.lockedIds.add(view.id);
        else signedIn.push({ view, credentials: Credentials.parse(jar) });
      } catch {
        damaged.add(view.id);
      }
    }
    this.lostJar = damaged.size > 0;
    if (this.lostJar)
      this.file.replaceDamaged({ accounts: this.file.content.accounts.filter(({ id }) => !damaged.has(id)) });
    return signedIn;
  }

  /** The locked accounts, and those among the owners of copies that have no sign-in at all. */
  absent(withCopies: readonly string[]): Promise<AbsentAccount[]> {
    return this.inTurn(() => {
      const { accounts, lapsed } = this.file.content;
      const gone = withCopies
        .map((id) => ({ id, serverId: id.split(':')[0] ?? '', name: lapsed?.[id] ?? null, isLocked: false }))
        .filter(({ id, serverId }) => id !== visitorId(serverId) && !accounts.some((each) => each.id === id));
      const locked = this.locked.map((view) => ({
        id: view.id,
        serverId: view.serverId,
        name: nameOf(view),
        isLocked: true,
      }));
      return [...locked, ...gone];
    });
  }

  save({ view, credentials }: SignedIn): Promise<void> {
    return this.inTurn(async () => {
      const saved = { ...view, credentials: await this.secrets.seal(credentials.serialise()) };
      const { accounts } = this.file.content;
      const index = accounts.findIndex(({ id }) => id === view.id);
      this.lockedIds.delete(view.id);
      this.file.update({
        accounts: index === -1 ? [...accounts, saved] : accounts.with(index, saved),
        lapsed: this.lapsedBut(view.id),
      });
    });
  }

  remove(accountId: string, hasLapsed = false): Promise<void> {
    return this.inTurn(() => {
      const { accounts } = this.file.content;
      const named = hasLapsed && accounts.find(({ id }) => id === accountId);
      this.file.update({
        accounts: accounts.filter(({ id }) => id !== accountId),
        lapsed: { ...this.lapsedBut(accountId), ...(named && { [accountId]: nameOf(named) }) },
      });
    });
  }

  saveActive(activeId: string): Promise<void> {
    return this.inTurn(() => this.file.update({ activeId }));
  }

  async flush(): Promise<void> {
    await this.inTurn(() => undefined);
  }

  private lapsedBut(accountId: string): Record<string, string> {
    return Object.fromEntries(
      Object.entries(this.file.content.lapsed ?? {}).filter(([id]) => id !== accountId),
    );
  }
}
