import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

import { isMissing, Refusal } from './refusal.ts';

const MAX_LINKS_FOLLOWED = 40;

/** The one folder in which the studio reads and writes. Every name from a page or a bank passes through here. */
export class Folder {
  readonly root: string;
  readonly #scratchFiles = new Set<string>();

  constructor(root: string) {
    this.root = fs.realpathSync(root);
  }

  /** The real place of a name, which need not exist yet. It refuses one that leads out of the folder. */
  resolve(name: string): string {
    const place = this.#find(name);
    if (place) return place;
    throw new Refusal(403, `${name}: it lies outside the folder that the studio has open`);
  }

  nameOf(place: string): string {
    return path.relative(this.root, place).split(path.sep).join('/');
  }

  holds(name: string): boolean {
    return this.#find(name) !== undefined;
  }

  /** The same as `holds`, also for the other letter case that `segue check` reads in place of a missing name. */
  holdsInAnyCase(name: string): boolean {
    const whole = this.#find(name);
    if (!whole || fs.existsSync(this.#untidied(name))) return whole !== undefined;
    let spelt = '.';
    for (const part of (path.isAbsolute(name) ? this.nameOf(name) : name).split(/[\\/]/)) {
      const place = this.#find(spelt);
      if (!place) return false;
      const names = fs.existsSync(place) && fs.statSync(place).isDirectory() ? fs.readdirSync(place) : [];
      const others = names.includes(part) ? [] : names.filter((each) => each.toLowerCase() === part.toLowerCase());
      if (others.length > 1) return false;
      spelt += `/${others[0] ?? part}`;
    }
    return this.holds(spelt);
  }

  /** The same as `resolve`, for a plain file that exists. Reading a pipe or a device would never end. */
  resolveFile(name: string): string {
    const place = this.resolve(name);
    if (!fs.existsSync(place) || !fs.statSync(place).isFile()) throw new Refusal(404, `${name}: no such file`);
    return place;
  }

  /** The symbolic links under a subfolder that lead out of the folder. A command would follow them. */
  linksLeadingOut(name: string, skips: (name: string) => boolean = () => false, seen = new Set<string>()): string[] {
    const place = this.resolve(name);
    if (seen.has(place) || !fs.existsSync(place) || !fs.statSync(place).isDirectory()) return [];
    seen.add(place);
    return fs.readdirSync(place, { withFileTypes: true }).flatMap((entry) => {
      const inner = path.posix.join(name, entry.name);
      if (entry.isFile() || skips(entry.name)) return [];
      return this.holds(inner) ? this.linksLeadingOut(inner, skips, seen) : [inner];
    });
  }

  /** Lends the name of a hidden file that does not exist, and removes that file afterwards. */
  async withScratchFile<Result>(directory: string, use: (place: string) => Promise<Result>): Promise<Result> {
    const place = path.join(directory, `.segue-studio-${randomBytes(6).toString('hex')}.json`);
    this.#scratchFiles.add(place);
    try {
      return await use(place);
    } finally {
      fs.rmSync(place, { force: true });
      this.#scratchFiles.delete(place);
    }
  }

  removeScratchFiles(): void {
    for (const place of this.#scratchFiles) fs.rmSync(place, { force: true });
  }

  #find(name: string): string | undefined {
    if (name.includes('\0') || name.includes('://')) return undefined;
    const written = name.replaceAll('\\', '/');
    // The text is judged first, so that not even the existence of a file elsewhere is asked about.
    if (!this.#contains(path.resolve(this.root, written))) return undefined;
    const place = realPlaceOf(this.#untidied(written));
    return place !== undefined && this.#contains(place) ? place : undefined;
  }

  /** The system takes "link/.." from where the link leads, so `path.resolve` would name another place. */
  #untidied(name: string): string {
    return path.isAbsolute(name) ? name : this.root + path.sep + name;
  }

  #contains(place: string): boolean {
    const relative = path.relative(this.root, place);
    return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
  }
}

/** Follows links, also one whose target is missing, since writing to it would create that target. */
function realPlaceOf(place: string, linksFollowed = 0): string | undefined {
  try {
    return fs.realpathSync.native(place);
  } catch (error) {
    if (!isMissing(error) || linksFollowed > MAX_LINKS_FOLLOWED || path.dirname(place) === place) return undefined;
  }
  const parent = realPlaceOf(path.dirname(place), linksFollowed);
  if (parent === undefined) return undefined;
  const within = path.join(parent, path.basename(place));
  const isLink = fs.existsSync(parent) && fs.statSync(parent).isDirectory() && isSymbolicLink(within);
  return isLink ? realPlaceOf(path.resolve(parent, fs.readlinkSync(within)), linksFollowed + 1) : within;
}

const isSymbolicLink = (place: string) => fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
