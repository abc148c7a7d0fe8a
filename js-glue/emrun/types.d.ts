import type { Report } from "../harness/types.js";
import type { KilnModule } from "../module.js";

export type RelayedReport = Report | { type: "uncaught"; message: string };

declare global {
  /** driver/emrun/pages.cpp gives relay.js these two. */
  const RELAY_PATH: string;
  const PROGRAM_ARGUMENTS: string[];
  /** Only in a page that emrun serves. */
  var kilnRelay:
    | {
        arguments: string[];
        report(report: RelayedReport): void;
        attach(module: KilnModule): KilnModule;
        run(url: string): Promise<unknown>;
      }
    | undefined;
}
