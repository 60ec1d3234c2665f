/** Checks a machine's devices, for a report that a user can paste into a bug. */
export { type DoctorHost, doctorReport } from "./report.ts";
