import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const inProject = (...parts) => join(ROOT, ...parts);
export const inPackage = (...parts) => inProject("node_modules", ...parts);
export const readText = (path) => readFileSync(path, "utf8");
