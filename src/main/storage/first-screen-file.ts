// The dashboard of the last run, which the page draws while main is still starting. It loads before the window opens.
import { readFileSync, rmSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { writeFile } from 'atomically';
import type { FirstScreen } from '@/shared/bridge/app';

/** A larger one would cost the start more than it saves. */
const MAX_BYTES = 2_000_000;

export class FirstScreenFile {
  /** `version` tells apart the builds and the arguments, since a copy made under others may not fit. */
  constructor(
    private readonly file: string,
    private readonly version: () => string,
  ) {}

  /** Null when there is none that fits. The dashboard then waits for main. */
  read(): FirstScreen | null {
    try {
      const { version, screen } = deserialize(readFileSync(this.file)) as {
        version: string;
        screen: FirstScreen;
      };
      return version === this.version() ? screen : null;
    } catch {
      return null;
    }
  }

  async write(screen: FirstScreen): Promise<void> {
    const bytes = serialize({ version: this.version(), screen });
    if (bytes.length > MAX_BYTES) this.remove();
    else await writeFile(this.file, bytes, { mode: 0o600, fsync: false, timeout: 1000 });
  }

  remove(): void {
    rmSync(this.file, { force: true });
  }
}
