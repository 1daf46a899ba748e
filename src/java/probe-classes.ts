import { fileURLToPath } from "node:url";

/** The probe's sources. The build copies them so that they lie beside the bin as well. */
export const PROBE_SOURCES = fileURLToPath(new URL("./probe", import.meta.url));
