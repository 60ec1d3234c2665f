/** Chromium from PATH, with nothing to reach but the test's own server. */
import { delimiter, extname, join } from "node:path";
import { existsSync } from "node:fs";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

const MIME_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Generous, because every wait is on a condition and the machine may be busy. */
const TIMEOUT_MS = Number(Deno.env.get("BROWSER_TIMEOUT_MS") ?? 180_000);

export interface BrowserOptions extends BrowserContextOptions {
  /** The folder to serve. Without it every address is a blank page. */
  root?: string;
  /** Served as well, by their paths. */
  files?: Record<string, Uint8Array>;
  flags?: string[];
  /** Lets the page use a graphics card. Tests do not, so that they see the same on every machine. */
  gpu?: boolean;
}

export interface BrowserSession extends AsyncDisposable {
  page: Page;
  /** The addresses outside the test's server that the page asked for. None is let through. */
  blocked: string[];
}

function findChromium(): string {
  const folders = Deno.env.get("PATH")!.split(delimiter);
  const found = folders.flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error("these tests need chromium on PATH");
  return found;
}

async function respond(request: Request, { root, files = {} }: BrowserOptions): Promise<Response> {
  const { pathname } = new URL(request.url);
  const body = files[pathname] ??
    (root ? await Deno.readFile(join(root, decodeURIComponent(pathname))).catch(() => null) : "<!doctype html>");
  const type = MIME_TYPES[extname(pathname)] ?? "application/octet-stream";
  return new Response(body, { status: body ? 200 : 404, headers: { "content-type": type } });
}

export async function openBrowser(
  { root, files, flags = [], gpu, ...options }: BrowserOptions = {},
): Promise<BrowserSession> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      gpu ? "--enable-gpu" : "--disable-gpu",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => respond(request, { root, files }),
  );
  const origin = `http://127.0.0.1:${server.addr.port}`;
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  const blocked: string[] = [];
  await context.route((url) => url.origin !== origin, (route) => {
    blocked.push(route.request().url());
    return route.abort();
  });
  const page = await context.newPage();
  await page.goto(`${origin}/index.html`);
  return {
    page,
    blocked,
    async [Symbol.asyncDispose]() {
      await browser.close();
      await server.shutdown();
    },
  };
}
