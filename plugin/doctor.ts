/** Help > Blockshot Doctor: what this machine traces with and how fast, to paste into a bug. */
import { doctorReport } from "../core/doctor/mod.ts";
import manifest from "../package.json" with { type: "json" };
import type { Lifetime } from "./lifetime.ts";
import { el } from "./ui/dom.ts";
import { rendererHost } from "./workers.ts";

export function setupDoctor(lifetime: Lifetime): void {
  const host = rendererHost(lifetime);
  const report = el("textarea", { readOnly: true, rows: 15, ariaLabel: "Report" });
  report.style.cssText = "width: 100%; height: auto; padding: 8px; font: 13px var(--font-code), monospace";
  const status = el("p", { role: "status" });
  let examination = new AbortController();

  const copy = () =>
    navigator.clipboard.writeText(report.value).then(
      () => Blockbench.showQuickMessage("Copied"),
      () => report.select(),
    );
  const dialog = lifetime.keep(
    new Dialog("blockshot_doctor_report", {
      title: "Blockshot Doctor",
      width: 640,
      lines: [report, status],
      buttons: ["Copy", "Close"],
      onConfirm: () => (copy(), false),
      onCancel: () => examination.abort(),
    }),
  );
  lifetime.atEnd(() => Dialog.open === dialog && dialog.cancel());

  async function examine(): Promise<void> {
    examination.abort();
    const { signal } = examination = new AbortController();
    const facts = {
      Blockshot: manifest.version,
      Blockbench: `${Blockbench.version}, ${isApp ? "desktop" : "web"}`,
      System: navigator.userAgent,
      Cores: String(navigator.hardwareConcurrency),
      Video: "VideoEncoder" in globalThis ? "WebCodecs found" : "no WebCodecs, which MP4 and WebM need",
    };
    report.value = "";
    status.textContent = "Timing this machine…";
    dialog.show();
    try {
      for await (const line of doctorReport({ ...host, facts }, signal)) {
        signal.throwIfAborted();
        report.value += `${line}\n`;
      }
      status.textContent = "Done. Nothing has been sent anywhere.";
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  const action = new Action("blockshot_doctor", {
    name: "Blockshot Doctor",
    description: "Time the processor and the graphics card, for a report to paste into a bug",
    icon: "troubleshoot",
    category: "blockbench",
    click: examine,
  });
  MenuBar.addAction(lifetime.keep(action), "help");
}
