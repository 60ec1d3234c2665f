/** What went wrong, as an exit code and one line. */

export const EXIT = { done: 0, failed: 1, usage: 2 } as const;

/** The command line asks for something that cannot be done. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is a file, not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EROFS: "the disk is read-only",
  EBUSY: "another program has it open",
};

const SHARE_ADVICE = "Deno opens a network share only with all permissions; " +
  "use the blockshot command, or give the share a drive letter";

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof Deno.errors.NotCapable) {
    return Deno.build.os === "windows" && error.message.includes("all access") ? SHARE_ADVICE : SYSTEM_CAUSES.EACCES;
  }
  // Deno appends the call and the path, which the caller names already.
  return SYSTEM_CAUSES[(error as { code?: string }).code ?? ""] ?? error.message.replace(/ \(os error \d+\).*/s, "");
}

/** Runs `work`, and puts `subject` in front of the cause of its failure. */
export async function about<T>(subject: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new (cause instanceof UsageError ? UsageError : Error)(`${subject}: ${causeOf(cause)}`, { cause });
  }
}
