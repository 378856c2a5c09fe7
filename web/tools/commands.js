// Running other programs, the same way on Linux, macOS and Windows.

import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { ROOT } from "./paths.js";

export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

export function run(command, args, options) {
  if (!succeeds(command, args, options)) throw new Error(`Failed: ${command} ${args.join(" ")}`);
}

/** Run `[command, ...args]` lists in parallel. A failure does not stop the others. */
export async function runTogether(commands) {
  const results = await Promise.all(
    commands.map(async ([command, ...args]) => {
      const [status] = await once(spawn(command, args, { cwd: ROOT, stdio: "inherit" }), "close");
      return status === 0 ? null : `Failed: ${command} ${args.join(" ")}`;
    }),
  );
  const failures = results.filter(Boolean);
  if (failures.length > 0) throw new Error(failures.join("\n"));
}

/** Install from a lock file, unless `stamp` shows that this very lock file has been installed. */
export function installOnce(lockFile, stamp, install) {
  const hash = createHash("sha256").update(readFileSync(lockFile)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  install();
  writeFileSync(stamp, hash);
}
