// What users' JavaScript may need of embind itself.

import { toHandle, toValue } from "../bind/handles.js";
import { flushPendingDeletes, pendingDeletes } from "../bind/objects.js";

export { BindingError } from "../bind/errors.js";
export { countHandles as count_emval_handles } from "../bind/handles.js";
export { flushPendingDeletes };

/** Converts between values and the EM_VAL handles that EM_JS and libraries get and return. */
export const Emval = { toValue, toHandle };

/** @param {(flush: () => void) => void} [schedule] calls `flush` some time after `deleteLater` */
export const setDelayFunction = (schedule) => {
  pendingDeletes.schedule = schedule;
  if (pendingDeletes.handles.size) schedule?.(flushPendingDeletes);
};
