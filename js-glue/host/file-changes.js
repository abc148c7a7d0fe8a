export { announceChange as __host_files_changed } from "../files/idbfs/changes.js";
