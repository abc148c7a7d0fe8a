import { handleAsync, handleSleep } from "../blocking/imports.js";

/** Code that is built both ways tests `typeof Asyncify`. */
export const Asyncify = CAN_SUSPEND ? { handleSleep, handleAsync } : undefined;
