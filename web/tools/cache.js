// A cache for the slow steps of the build, each under a hash of all that goes into it.

import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { inPackage, readBytes } from "./paths.js";

const CACHE = inPackage(".cache", "blackjack");

/**
 * The result of `make`, from the cache if possible. The result must be text, bytes or plain data,
 * and must depend only on the installed packages, `files` and `settings`.
 */
export async function cached(name, { files, settings = "" }, make) {
  const key = () => {
    const hash = createHash("sha256").update(JSON.stringify([files, settings, process.version]));
    for (const file of ["package-lock.json", ...files]) hash.update(readBytes(file));
    return join(CACHE, `${name}-${hash.digest("hex")}`);
  };
  const path = key();
  if (existsSync(path)) return deserialize(readBytes(path));
  const made = await make();
  if (key() !== path) return made; // a file was saved meanwhile
  const draft = `${path}.${randomUUID()}`; // so that a stopped build leaves no partial file
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(draft, serialize(made));
  renameSync(draft, path);
  return made;
}
