/** Resolves the kernel to WGSL. It runs only once `for_gpu.ts` has bundled it with TypeGPU's compiler. */
import tgpu, { d } from "typegpu";
import { kernel } from "../../core/tracer/kernel/mod.ts";
import { entries, INT, typesOf, uniform, uniformFields } from "./gpu_vocabulary.ts";

const WORKGROUP_SIDE = 8;

const strip = uniform("strip", { columns: INT, firstRow: INT, endRow: INT });

const shaders = Object.entries(kernel.entryPoints).map(([name, entry]) =>
  tgpu.computeFn({ in: { id: d.builtin.globalInvocationId }, workgroupSize: [WORKGROUP_SIDE, WORKGROUP_SIDE] })(
    (input) => {
      "use gpu";
      const x = d.i32(input.id.x);
      const y = d.i32(input.id.y) + strip.firstRow;
      if (x < strip.columns && y < strip.endRow) entry(x, y);
    },
  ).$name(`run_${name}`)
);

const bindingType = (entry: object | null) =>
  "uniform" in entry!
    ? "uniform"
    : (entry as { access: string }).access === "mutable"
    ? "storage"
    : "read-only-storage";

export const constants: Record<string, unknown> = {
  WORKGROUP_SIDE,
  ENTRY_NAMES: Object.keys(kernel.entryPoints),
  BINDINGS: Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, bindingType(entry)])),
  SETTINGS_FIELDS: typesOf(uniformFields.settings),
  PASS_FIELDS: typesOf(uniformFields.pass),
};

export const wgsl: string = tgpu.resolve(shaders);
