import type { ServerSettings } from '@/shared/bridge/server-settings';
import { failureError } from '@/shared/results';
import { StoredFile, type JsonFile } from '../storage/stored-file';
import type { Policy } from './policy/policy';
import { isSameServer, resolveSettings, SETTINGS_FORMAT, type AppSettings, type Settings } from './settings';

/** The settings in force. The user's changes go to their file, unless the PC's policy has locked them. */
export class SettingsStore {
  current: Settings;
  onChange: () => void = () => undefined;
  private readonly file: StoredFile<Record<string, unknown>>;

  constructor(
    file: JsonFile,
    private readonly args: Record<string, unknown>,
    private readonly policy: Policy | null,
  ) {
    this.file = new StoredFile(file, SETTINGS_FORMAT);
    // Start at login is registered with the system, and stays so after a policy that asked for it has gone.
    const { startAtLogin } = policy?.settings ?? {};
    if (startAtLogin !== undefined && startAtLogin !== this.file.content.startAtLogin)
      this.file.update({ startAtLogin });
    this.current = resolveSettings(this.file.content, args, policy);
  }

  get wasDamaged(): boolean {
    return this.file.wasDamaged;
  }

  /** Whether the archive's folder is one that the user picked. */
  get isArchiveChosen(): boolean {
    const { archiveFolder } = this.current;
    return archiveFolder !== null && archiveFolder === this.file.content.archiveFolder;
  }

  /** What the policy holds that had no effect, or took the effect from something else. */
  get warnings(): string[] {
    const { args, policy, current } = this;
    if (!policy) return [];
    const isOverruled =
      args.backendUrl !== undefined && !isSameServer(args.backendUrl, current.pinned?.backendUrl);
    const overruled = `Argumen --backend diabaikan, karena server ditetapkan oleh ${policy.managedBy}.`;
    return [...policy.warnings, ...(isOverruled ? [overruled] : [])];
  }

  refuseLocked(changes: Partial<AppSettings>): void {
    const { policy } = this;
    if (!policy) return;
    if (
      Object.keys(changes).some((key) => (key === 'servers' ? policy.lockServers : policy.keys.includes(key)))
    )
      throw failureError('rejected', `Pengaturan ini dikunci oleh ${policy.managedBy}.`);
  }

  save(changes: Partial<AppSettings>): void {
    this.refuseLocked(changes);
    this.file.update(changes);
    this.current = resolveSettings(this.file.content, this.args, this.policy);
    this.onChange();
  }

  /** Adds the server at this address, replaces it in its place, or with null removes it. */
  setServer(backendUrl: string, server: ServerSettings | null): void {
    const { servers } = this.current;
    const index = servers.findIndex((saved) => isSameServer(saved.backendUrl, backendUrl));
    const others = servers.filter((saved) => !isSameServer(saved.backendUrl, backendUrl));
    this.save({
      servers: server ? others.toSpliced(index === -1 ? others.length : index, 0, server) : others,
    });
  }
}
