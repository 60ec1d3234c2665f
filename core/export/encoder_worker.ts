/** The entry module of the worker behind `workerEncoder`. */
// @ts-types="comlink"
import { expose } from "comlink/dist/esm/comlink.mjs";
import { encode } from "./encode.ts";

expose(encode);
