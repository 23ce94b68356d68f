import fs from 'node:fs';
import path from 'node:path';
import Store from 'electron-store';
import { isRecord } from '@/shared/api/answers';
import { isHeld } from '../storage/held-files';
import { setAside } from '../storage/open-store';
import type { JsonFile, JsonFiles } from '../storage/stored-file';
import { readJson } from '../storage/stored-json';

const RETRY_MS = 500;

function deserialize(text: string): Record<string, unknown> {
  // As bytes again, since electron-store leaves in the byte-order mark of a file that was edited in Notepad.
  const content = readJson(Buffer.from(text));
  if (!isRecord(content)) throw new SyntaxError('The file holds no object.');
  return content;
}

/**
 * A change is written as `NAME.baru-N.json`, and then takes the file's place. While another program holds the file,
 * the change waits there, safe on the disk: it counts at the next start, and main never waits for the holder.
 */
class StagedFile implements JsonFile {
  private content: Record<string, unknown> | undefined;
  /** The numbers of the changes that wait, oldest first. */
  private readonly waiting: number[];
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly name: string,
  ) {
    const staged = new RegExp(String.raw`^${name}\.baru-(\d+)\.json$`);
    this.waiting = (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
      .flatMap((file) => staged.exec(file)?.slice(1).map(Number) ?? [])
      .toSorted((one, other) => one - other);
  }

  read = (): unknown => {
    this.content ??= { ...this.open(this.waiting.at(-1)).store };
    return structuredClone(this.content);
  };

  write(content: Record<string, unknown>): void {
    const change = (this.waiting.at(-1) ?? 0) + 1;
    this.open(change).store = content;
    this.waiting.push(change);
    this.content = content;
    this.settle();
  }

  /** Oldest first, so that a change that cannot be removed is never taken for the newest. */
  settle(): void {
    clearTimeout(this.retry);
    try {
      for (let [change] = this.waiting; change !== undefined; [change] = this.waiting) {
        if (this.waiting.length > 1) fs.rmSync(this.pathOf(change), { force: true });
        else fs.renameSync(this.pathOf(change), this.pathOf());
        this.waiting.shift();
      }
    } catch (error) {
      // After any other failure the change still counts where it is, and the next one tries again.
      if (isHeld(error)) this.retry = setTimeout(() => this.settle(), RETRY_MS).unref();
    }
  }

  setAside(): void {
    for (const change of [undefined, ...this.waiting.splice(0)]) setAside(this.pathOf(change), new Date());
    this.content = undefined;
  }

  private nameOf(change?: number): string {
    return change === undefined ? this.name : `${this.name}.baru-${change}`;
  }

  private pathOf(change?: number): string {
    return path.join(this.folder, `${this.nameOf(change)}.json`);
  }

  /** Throws on a damaged file. */
  private open(change?: number): Store {
    return new Store({
      cwd: this.folder,
      name: this.nameOf(change),
      accessPropertiesByDotNotation: false,
      configFileMode: 0o600,
      deserialize,
      cache: true,
    });
  }
}

/** Each file is opened once, so that the check at start and the file's owner share one reading of it. */
export function jsonFiles(dataDir: string): JsonFiles {
  const files = new Map<string, JsonFile>();
  return (name) => {
    const file = files.get(name) ?? new StagedFile(dataDir, name);
    files.set(name, file);
    return file;
  };
}
