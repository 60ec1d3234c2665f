/** A tracer worker's entry module. */
import { expose } from "comlink";
import { Tasks } from "./cpu/tasks.ts";

expose(new Tasks());
