/** Paths as models write them, with forward slashes on every system. */

/** A URL or a network share is never followed. */
export const isLocalPath = (path: string): boolean => path !== "" && !/^\/\/|^[a-z][\w+.-]+:|\0/i.test(path);

/** With `%20` and the like as what they stand for, and with forward slashes. */
export function unescaped(address: string): string {
  try {
    return decodeURIComponent(address).replaceAll("\\", "/");
  } catch {
    return address.replaceAll("\\", "/");
  }
}

/** Some exporters write a file's name as it is and others as in a URL, whatever their format asks for. */
export const pathsOfAddress = (address: string): string[] => [
  ...new Set([address.replaceAll("\\", "/"), unescaped(address)]),
];

export const isAbsolutePath = (path: string): boolean => /^(\/|[a-z]:)/i.test(path);

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Without `.`, and with `..` only at its start. */
export function joinPath(...paths: string[]): string {
  const names: string[] = [], whole = paths.filter(Boolean).join("/");
  for (const name of whole.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return (whole.startsWith("/") ? "/" : "") + names.join("/");
}
