/** A tracer worker's entry module. */
// @ts-types="comlink"
import { expose } from "comlink/dist/esm/comlink.mjs";
import { Tasks } from "./cpu/tasks.ts";

expose(new Tasks());
