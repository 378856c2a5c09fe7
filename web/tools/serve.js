// Serves dist/ on loopback.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const HOST = "127.0.0.1";
const USAGE = "Serves Blackjack on this computer.\n\n  --port N   default: $PORT, or ";
const PORTS_TO_TRY = 20;

export async function serve(args, { folder = DIST, usualPort = "8021", routes = {} } = {}) {
  const { values } = parseArgs({
    args,
    options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE + usualPort);
  const asked = values.port ?? (process.env.PORT || usualPort);
  if (!/^\d+$/.test(asked) || Number(asked) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${asked}".`);
  }
  if (!existsSync(folder)) throw new Error("The site is not built: run npm run build.");

  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) =>
    (routes[request.url] ?? files)(request, response),
  );
  const first = Number(asked);
  const last = Math.min(first + PORTS_TO_TRY, 65535);
  let port = first;
  while (!(await listen(server, port))) {
    port = port < last ? port + 1 : 0; // port 0 asks the system for any free one
  }
  if (port !== first) {
    console.log(`Port ${first} is busy. The browser keeps a separate record for each port.`);
  }
  console.log(`Blackjack is at http://${HOST}:${server.address().port}/`);
  console.log("Press Ctrl-C to stop.");
}

/** Whether the port was free. */
async function listen(server, port) {
  try {
    await once(server.listen(port, HOST), "listening");
    return true;
  } catch (error) {
    if (port && ["EADDRINUSE", "EACCES"].includes(error.code)) return false;
    throw error;
  }
}
