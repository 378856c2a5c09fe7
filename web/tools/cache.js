// Keeps the slow steps of the build, each under a hash of all that goes into it.

import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inPackage, inProject } from "./paths.js";

const CACHE = inPackage(".cache", "blackjack");

/** The bytes that `make` gives. They may depend on the packages, `files` and `settings` only. */
export async function cached(name, { files, settings = "" }, make) {
  const hash = createHash("sha256").update(JSON.stringify([files, settings]));
  for (const file of ["package-lock.json", ...files]) hash.update(readFileSync(inProject(file)));
  const path = join(CACHE, `${name}-${hash.digest("hex")}`);
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`; // so that a build that is stopped leaves no half
    const made = await make();
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, made);
    renameSync(draft, path);
  }
  return readFileSync(path);
}
