/** Large files in stored shots, such as a sky, are kept once in the store's `assets` and named by `{ "asset": id }`. */
import { isRecord } from "../input/records.ts";

type Store = Record<string, unknown>;

/** A copy in which `replace` has had its say on every value, outermost first. Undefined goes on into the value. */
function replacing(value: unknown, replace: (value: unknown) => unknown): unknown {
  const replaced = replace(value);
  if (replaced !== undefined) return replaced;
  if (Array.isArray(value)) return value.map((item) => replacing(item, replace));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(entries.map(([key, field]) => [key, replacing(field, replace)]));
}

/** Without the fields that are undefined. Unlike a copy through JSON, it shares its text. */
export const plainCopy = <Value>(value: Value): Value => replacing(value, () => undefined) as Value;

/** Puts each asset back where it is named. The text is shared, not copied. */
export function withAssetsInPlace({ assets, ...store }: Store): Store {
  const known = new Map(Object.entries(isRecord(assets) ? assets : {}));
  return replacing(store, (value) => isRecord(value) ? known.get(value.asset as string) : undefined) as Store;
}

/** Takes every data URL out into `assets`. */
export function withAssetsApart(store: Store): Store {
  const urls: string[] = [], idOf = (url: string) => `asset-${urls.indexOf(url) + 1}`;
  const apart = replacing(store, (value) => {
    if (typeof value !== "string" || !/^data:[^,]{0,99};base64,/.test(value)) return undefined;
    if (!urls.includes(value)) urls.push(value);
    return { asset: idOf(value) };
  }) as Store;
  return urls.length > 0 ? { ...apart, assets: Object.fromEntries(urls.map((url) => [idOf(url), url])) } : apart;
}
