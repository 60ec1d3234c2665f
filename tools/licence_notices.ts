import { join } from "node:path";
import type { NpmPackage } from "./bundle.ts";

/** A comment that holds every licence file of the given packages, for the end of a bundle. */
export async function licenceNotices(packages: NpmPackage[]): Promise<string> {
  const unique = new Map(packages.map((npmPackage) => [`${npmPackage.name} ${npmPackage.version}`, npmPackage]));
  const notices = [];
  for (const title of [...unique.keys()].sort()) {
    const { localPath } = unique.get(title)!;
    const { license } = JSON.parse(await Deno.readTextFile(join(localPath, "package.json")));
    const texts = await Promise.all(licenceFiles(localPath).map((path) => Deno.readTextFile(path)));
    if (!texts.length) throw new Error(`${title} has no licence file`);
    notices.push(`==== ${title} (${license}) ====\n\n${texts.map((text) => text.trim()).join("\n\n")}`);
  }
  const body = notices.join("\n\n").replaceAll("\r", "").replaceAll("*/", "* /");
  return `/*! This file includes the following packages, whose source is on npm.\n\n${body}\n*/\n`;
}

/** Also those in subfolders: a package that wraps a codec keeps the codec's licence beside it. */
function licenceFiles(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return licenceFiles(join(folder, name));
    return /^(licen[cs]e|copying|notice)/i.test(name) ? join(folder, name) : [];
  }).sort();
}
