// `dagfold serve`, which `npm start` runs too.
import { once } from "node:events";
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import sirv from "sirv";

/** A browser keeps drafts for each port, so the default does not change. */
const usualPort = 4173;
const sparePorts = 100;

const help = `Serves the dagfold playground.

dagfold serve [OPTIONS]

OPTIONS:
  -h, --help      Print this help message and exit
  --port NUMBER   Listen on this port; 0 takes any (default: the first free one from ${usualPort})
  --host ADDRESS  Listen on this address (default: 127.0.0.1, which only this machine reaches)`;

/** @param {string | undefined} text */
function portsFor(text) {
  if (text === undefined) return Array.from({ length: sparePorts }, (_, next) => usualPort + next);
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new Error(`--port takes a number from 0 to 65535, not '${text}'`);
  return [Number(text)];
}

/**
 * @param {import("node:http").Server} server
 * @param {string} host
 * @param {number[]} ports
 */
async function listen(server, host, ports) {
  for (const port of ports) {
    try {
      return await once(server.listen(port, host), "listening");
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`port ${ports[0]} is in use; choose another with --port`);
}

/**
 * Serves a folder until the process is ended. A failure is printed, and sets the exit status.
 * @param {string} folder
 * @param {string[]} args
 */
export async function serve(folder, args) {
  try {
    const { values } = parseArgs({
      args,
      options: {
        help: { type: "boolean", short: "h" },
        port: { type: "string" },
        host: { type: "string", default: "127.0.0.1" },
      },
    });
    if (values.help) return console.log(help);
    // Node takes an empty host for every address.
    if (!values.host) throw new Error("--host needs an address");
    // `dev` looks at the folder on each request, so a new build needs no new server.
    const send = sirv(folder, { dev: true, etag: true });
    const server = createServer((request, response) => {
      // The page asks for no range, and sirv throws on one that runs backwards.
      delete request.headers.range;
      send(request, response);
    });
    await listen(server, values.host, portsFor(values.port));
    const { address, family, port } = server.address();
    const host = family === "IPv6" ? `[${address}]` : address;
    console.log(`dagfold is at http://${host}:${port}/ (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`dagfold: error: ${error.message}`);
    process.exitCode = 1;
  }
}
