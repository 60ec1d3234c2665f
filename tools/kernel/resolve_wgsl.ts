/** Resolves the kernel to WGSL. It runs only once `wgsl.ts` has bundled it with TypeGPU's compiler. */
import tgpu, { d, std } from "typegpu";
import * as entryPoints from "../../core/tracer/kernel/mod.ts";
import { pass } from "../../core/tracer/kernel/bindings.ts";
import { WORKGROUP_SIDE } from "../../core/tracer/layout.ts";

const shaders = Object.entries(entryPoints).map(([name, entry]) =>
  tgpu.computeFn({
    in: { group: d.builtin.workgroupId, local: d.builtin.localInvocationId },
    workgroupSize: [WORKGROUP_SIDE, WORKGROUP_SIDE],
  })((input) => {
    "use gpu";
    const across = std.intdiv(d.u32(pass.columns + WORKGROUP_SIDE - 1), WORKGROUP_SIDE);
    const down = std.intdiv(d.u32(pass.rows + WORKGROUP_SIDE - 1), WORKGROUP_SIDE);
    const group = (pass.firstGroup + input.group.x) * pass.groupStep % (across * down);
    const x = d.i32(group % across * WORKGROUP_SIDE + input.local.x);
    const y = d.i32(std.intdiv(group, across) * WORKGROUP_SIDE + input.local.y);
    if (x < pass.columns && y < pass.rows) entry(x, y);
  }).$name(`run_${name}`)
);

export const wgsl: string = tgpu.resolve(shaders);
