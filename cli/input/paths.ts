/** Paths on the disk, as text. */
import { extname, isAbsolute, relative, resolve, sep } from "node:path";

export const withoutFileExtension = (path: string): string => path.slice(0, path.length - extname(path).length);

export const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

export const isWithin = (folder: string, path: string): boolean =>
  staysInside(relative(resolve(folder), resolve(path)));

export const staysInside = (path: string): boolean => !isAbsolute(path) && !path.split(/[/\\]/).includes("..");
