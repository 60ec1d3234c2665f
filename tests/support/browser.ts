/** Chromium from PATH, or Firefox where BLOCKSHOT_BROWSER says so, with nothing to reach but the test's own server. */
import { delimiter, extname, join } from "node:path";
import { existsSync, readdirSync } from "node:fs";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

const MIME_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

export const IS_FIREFOX = Deno.env.get("BLOCKSHOT_BROWSER") === "firefox";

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
  /** The file that `start` makes the page save. */
  download(start: () => Promise<void>): Promise<{ name: string; bytes: Uint8Array }>;
}

function findProgram(...names: string[]): string {
  const folders = Deno.env.get("PATH")!.split(delimiter);
  const found = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`these tests need ${names[0]} on PATH`);
  return found;
}

const launchChromium = ({ gpu, flags = [] }: BrowserOptions) =>
  chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser"),
    args: [
      gpu ? "--enable-gpu" : "--disable-gpu",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });

/** This channel is a stock Firefox, driven over WebDriver BiDi. A later Playwright sends commands that the ESR lacks. */
const launchFirefox = async (downloadsPath: string) =>
  (await import("playwright-for-firefox")).firefox.launch({
    channel: "moz-firefox",
    downloadsPath,
    executablePath: findProgram("firefox-esr", "firefox"),
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "webgl.force-enabled": true,
      // The list of downloads, or a tab that shows a saved WebP, would take the focus from the page.
      "browser.download.viewableInternally.enabledTypes": "",
      "browser.download.alwaysOpenPanel": false,
    },
  });

/** Firefox does not tell of a blob that it saves. Its file is empty, with a `.part` beside it, until it is whole. */
async function takeFile(folder: string): Promise<{ name: string; bytes: Uint8Array }> {
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await new Promise((wake) => setTimeout(wake, 100))) {
    const [name, ...others] = readdirSync(folder);
    if (!name || others.length > 0 || name.endsWith(".part")) continue;
    const bytes = Deno.readFileSync(join(folder, name));
    if (bytes.length === 0) continue;
    Deno.removeSync(join(folder, name));
    return { name, bytes };
  }
  throw new Error("nothing was saved");
}

async function respond(request: Request, { root, files = {} }: BrowserOptions): Promise<Response> {
  const { pathname } = new URL(request.url);
  const body = files[pathname] ??
    (root ? await Deno.readFile(join(root, decodeURIComponent(pathname))).catch(() => null) : "<!doctype html>");
  const type = MIME_TYPES[extname(pathname)] ?? "application/octet-stream";
  return new Response(body, { status: body ? 200 : 404, headers: { "content-type": type } });
}

export async function openBrowser(
  { root, files, flags, gpu, ...options }: BrowserOptions = {},
): Promise<BrowserSession> {
  const downloads = Deno.makeTempDirSync({ prefix: "blockshot-downloads-" });
  const browser = await (IS_FIREFOX ? launchFirefox(downloads) : launchChromium({ gpu, flags }));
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
    async download(start) {
      if (IS_FIREFOX) return start().then(() => takeFile(downloads));
      const [download] = await Promise.all([page.waitForEvent("download"), start()]);
      return { name: download.suggestedFilename(), bytes: await Deno.readFile(await download.path()) };
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      await server.shutdown();
      Deno.removeSync(downloads, { recursive: true });
    },
  };
}
