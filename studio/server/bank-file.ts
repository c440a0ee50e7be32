import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

import { messageOf } from '../shared/errors.ts';
import type { SavedBank } from '../shared/protocol.ts';
import type { Folder } from './folder.ts';
import { Refusal } from './refusal.ts';

export const MAX_BANK_BYTES = 8 << 20;

const versionOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

/** The bank on disk. Its version is a hash of its bytes, since a file's time can miss a quick change. */
export class BankFile {
  constructor(
    private readonly folder: Folder,
    readonly name: string,
  ) {}

  version(): string | null {
    const bytes = this.#bytes();
    return bytes && versionOf(bytes);
  }

  read(): SavedBank | null {
    const bytes = this.#bytes();
    if (!bytes) return null;
    const text = bytes.toString('utf8');
    // A save would replace each byte that could not be decoded.
    if (!Buffer.from(text).equals(bytes)) throw new Refusal(422, `${this.name}: it is not UTF-8; save it as UTF-8`);
    return { text, version: versionOf(bytes) };
  }

  /** Replaces the file in one step, unless it is no longer the version that the edits began from. */
  async save(text: string, baseVersion: string | null): Promise<string> {
    const place = this.folder.resolve(this.name);
    const bytes = Buffer.from(text);
    if (bytes.length > MAX_BANK_BYTES) throw this.#tooLarge();
    try {
      const old = fs.statSync(place, { throwIfNoEntry: false });
      // A rename would replace a read-only file, which version control may be using as a lock.
      if (old && (old.mode & 0o222) === 0) throw new Error('it is read-only');
      await this.folder.withScratchFile(path.dirname(place), async (scratch) => {
        const file = await fs.promises.open(scratch, 'wx');
        try {
          await file.writeFile(bytes);
          if (old) await file.chmod(old.mode);
          await file.sync();
        } finally {
          await file.close();
        }
        // Nothing is awaited between this look and the rename, so two saves cannot both pass it.
        const version = this.version();
        if (version !== null && version !== baseVersion) {
          throw new Refusal(409, `${this.name} has changed on disk, so it was not overwritten`);
        }
        fs.renameSync(scratch, place);
      });
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(500, `${this.name} was not saved: ${messageOf(error)}`);
    }
    return versionOf(bytes);
  }

  #bytes(): Buffer | null {
    const place = this.folder.resolve(this.name);
    const stats = fs.statSync(place, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile()) throw new Refusal(422, `${this.name}: it is not a file`);
    if (stats.size > MAX_BANK_BYTES) throw this.#tooLarge();
    return fs.readFileSync(place);
  }

  #tooLarge() {
    return new Refusal(413, `${this.name}: it is larger than a bank's limit of 8 MiB`);
  }
}
