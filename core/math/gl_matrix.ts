/** gl-matrix's ES modules. Its main entry is CommonJS, for which every worker would first load Deno's Node layer. */
// @ts-types="gl-matrix"
export { mat3, mat4, quat, vec3 } from "gl-matrix/esm/index.js";
