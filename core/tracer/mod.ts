/** From a job to a picture, on the CPU or the GPU. */
export { radialShare } from "./finish/background.ts";
export { type DeviceKernel, openDeviceKernel } from "./gpu/device_kernel.ts";
export {
  DEVICE_CHOICES,
  type DeviceChoice,
  QUALITIES,
  type RendererHost,
  type Rendering,
  type RenderJob,
  type RenderOptions,
} from "./job.ts";
export { keptChunks, type KernelInputs } from "./kernel_inputs.ts";
export { loadSkyImage, skyImageUrl } from "./prepare/sky_image.ts";
export { Renderer } from "./renderer.ts";
