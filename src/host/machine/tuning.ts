// Settings that pay off over seconds of checking, and would slow a check of one module.
import { readdirSync } from "node:fs";

export function tuneForLargeProject(): void {
  // A check spreads its time over thousands of small functions. Without inlining V8 optimises them sooner, which saves
  // a fifth, and without pretenuring it needs less memory. But any change of flags voids Node's cache of its own modules.
  process.getBuiltinModule("node:v8").setFlagsFromString("--no-turbo-inlining --no-allocation-site-pretenuring");
  if (process.platform === "linux") putOwnThreadFirst();
}

/** More would save no more, and would starve the collector's threads on a machine that is busy with other work. */
const NICER_BY = 6;

/**
 * V8 has four helper threads however few cores there are. On two, the check would spend a sixth of its time waiting
 * for its turn among them. Linux gives each thread a priority of its own.
 */
function putOwnThreadFirst(): void {
  const { availableParallelism, constants, getPriority, setPriority } = process.getBuiltinModule("node:os");
  if (availableParallelism() !== 2) return;
  try {
    const priority = Math.min(getPriority() + NICER_BY, constants.priority.PRIORITY_LOW);
    const helpers = readdirSync("/proc/self/task")
      .map(Number)
      .filter((thread) => thread !== process.pid);
    for (const helper of helpers) setPriority(helper, priority);
  } catch {
    // A sandbox may refuse, which costs only time.
  }
}
