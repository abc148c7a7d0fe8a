import { onMemoryGrowth } from "../runtime/growth.js";

export const __host_memory_grew = () => {
  if (INTERACTIVE) onMemoryGrowth?.();
};
