import { refreshLiveValues } from "../runtime/live-values.js";

export const __host_memory_grew = () => {
  if (INTERACTIVE) refreshLiveValues?.();
};
