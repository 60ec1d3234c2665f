/** How the formats of other programs, which say little about it, map to ours. */
import type { Front } from "../model/model.ts";

/** One of their units is a block. */
export const UNITS_PER_METRE = 16;

/** `maker` is what a file says about the program that wrote it. */
export const isBlockbench = (maker: string): boolean => /blockbench/i.test(maker);

/** Blockbench exports a model as it stands, facing north. Other programs follow glTF, whose front is +z. */
export const frontOfMaker = (maker: string): Front => isBlockbench(maker) ? "north" : "south";
