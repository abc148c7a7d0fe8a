import { onMemoryGrowth } from "../runtime/views.js";

export const __host_memory_grew = () => {
  if (INTERACTIVE) onMemoryGrowth?.();
};
