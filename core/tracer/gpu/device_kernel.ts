/** What a host needs to keep the GPU's kernel elsewhere, such as in another process. */
import type { GpuKernel } from "./gpu_kernel.ts";

export type DeviceKernel = Pick<GpuKernel, keyof GpuKernel>;

export const ADAPTER_REQUEST: GPURequestAdapterOptions = { powerPreference: "high-performance" };

/** On the adapter that a renderer would take. */
export async function openDeviceKernel(gpu: GPU): Promise<DeviceKernel> {
  const adapter = await gpu.requestAdapter(ADAPTER_REQUEST);
  if (!adapter) throw new Error("its adapter is gone");
  return (await import("./gpu_kernel.ts")).GpuKernel.open(adapter);
}
