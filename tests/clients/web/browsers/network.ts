import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A proxy for all but the `allowed` host and port. It reports requests, and passes none on. */
export async function deadEnd(
  allowed: string,
  report: (request: string) => void,
): Promise<{ capability: object; close(): void }> {
  const server = createServer((socket) => {
    socket.on("error", () => undefined);
    socket.once("data", (request) => {
      report(String(request).split("\r\n")[0] ?? "");
      socket.destroy();
    });
  });
  const address = `127.0.0.1:${await listen(server)}`;
  return {
    capability: { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: [allowed] },
    close: () => server.close(),
  };
}
