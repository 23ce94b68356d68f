import { z } from 'zod';
import type { ProxyChallenge, ProxyLogin } from '@/shared/bridge/state';
import type { SecretBox } from '../storage/secret-box';
import { StoredFile, type JsonFile } from '../storage/stored-file';
import { parseStored } from '../storage/stored-json';

export const PROXY_FORMAT = {
  version: 1,
  /** A sealed login for each proxy's host and port. */
  schema: z.object({ logins: z.record(z.string(), z.string()).default({}) }),
};

const storedLogin = z.object({ username: z.string(), password: z.string() });

/** The passwords that proxies have asked for, and the one being asked for now. */
export class ProxyLogins {
  challenge: ProxyChallenge | null = null;
  private readonly file: StoredFile<z.output<typeof PROXY_FORMAT.schema>>;
  private readonly opened = new Map<string, Promise<ProxyLogin | null>>();
  /** These have not been tried, so a wrong guess typed meanwhile must not cost them. */
  private readonly locked = new Map<string, string>();

  constructor(
    file: JsonFile,
    private readonly secrets: SecretBox,
    private readonly onChange: () => void,
  ) {
    this.file = new StoredFile(file, PROXY_FORMAT);
  }

  /** Whether the keyring keeps any password shut in this launch. */
  async hasLocked(): Promise<boolean> {
    await Promise.all(Object.keys(this.file.content.logins).map((proxy) => this.get(proxy)));
    return this.locked.size > 0;
  }

  /** One that cannot be decrypted is asked for again. */
  get(proxy: string): Promise<ProxyLogin | null> {
    const open = async (): Promise<ProxyLogin | null> => {
      const sealed = this.file.content.logins[proxy];
      if (sealed === undefined) return null;
      const text = await this.secrets.open(sealed).catch(() => void this.locked.set(proxy, sealed));
      return text === undefined ? null : parseStored(text, storedLogin);
    };
    const login = this.opened.get(proxy) ?? open().catch(() => null);
    this.opened.set(proxy, login);
    return login;
  }

  /** A refused password is dropped at once: repeating it could lock the user's account on the network. */
  async refuse(proxy: string, tried: ProxyLogin | null): Promise<void> {
    // The answer to an older request says nothing of a password typed since.
    if ((await this.get(proxy)) !== tried) return;
    if (tried) this.keep(proxy, null, this.locked.get(proxy) ?? null);
    if (!tried && this.challenge?.proxy === proxy) return;
    this.challenge = { proxy, refusedUser: tried?.username ?? null };
    this.onChange();
  }

  async answer(login: ProxyLogin): Promise<void> {
    if (!this.challenge) return;
    this.keep(this.challenge.proxy, login, await this.secrets.seal(JSON.stringify(login)));
    this.challenge = null;
    this.onChange();
  }

  /** As when a laptop has left that proxy's network. */
  withdrawChallenge(): void {
    if (!this.challenge) return;
    this.challenge = null;
    this.onChange();
  }

  private keep(proxy: string, login: ProxyLogin | null, sealed: string | null): void {
    this.opened.set(proxy, Promise.resolve(login));
    const others = Object.entries(this.file.content.logins).filter(([name]) => name !== proxy);
    this.file.update({ logins: Object.fromEntries(sealed === null ? others : [...others, [proxy, sealed]]) });
  }
}
