// A site's files, held in memory until they are written.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const IN_HASHED_FOLDER = /^[a-z]+-[0-9a-f]{10}\//; // as `addFolder` names them

export const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

export class Site {
  files = new Map();

  /** `offline` says whether the service worker keeps the file. */
  add(path, data, { offline = true } = {}) {
    this.files.set(path, { data: Buffer.from(data), offline });
  }

  /** Add files in a folder named by their contents, so unchanged files keep their address. */
  addFolder(name, files) {
    const hashes = Object.entries(files).map(([file, data]) => file + sha256(data, "hex"));
    const folder = `${name}-${sha256(hashes.join(), "hex").slice(0, 10)}/`;
    for (const [file, data] of Object.entries(files)) this.add(folder + file, data);
    return folder;
  }

  /** Add one file in a folder named by its contents. Returns its path. */
  addHashed(name, file, data) {
    return this.addFolder(name, { [file]: data }) + file;
  }

  sizeOf(path) {
    return this.files.get(path).data.length;
  }

  /** What the service worker keeps, in the form that Workbox takes. */
  offlineList() {
    const kept = [...this.files].filter(([, { offline }]) => offline);
    return kept.map(([path, { data }]) => ({
      url: path === "index.html" ? "./" : path,
      // Workbox needs no revision for a file whose address already changes with its content.
      revision: IN_HASHED_FOLDER.test(path) ? null : sha256(data, "hex").slice(0, 10),
      integrity: `sha256-${sha256(data, "base64")}`,
    }));
  }

  writeTo(folder) {
    for (const [path, { data }] of this.files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), data);
    }
  }
}
