/** Limits that Linux sets on a process, and that Node does not heed when it counts cores. */
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const CGROUPS = '/sys/fs/cgroup';

/** The addresses that Node reserves for itself and for each worker, with room to spare. */
const PROCESS_BYTES = 2 * 2 ** 30;
const THREAD_BYTES = 256 * 2 ** 20;
/** V8 sets guard pages round each WebAssembly memory, unless it is told to check addresses in software. */
const KERNEL_BYTES = 10 * 2 ** 30;
/** A mixed batch takes the line reader, the 9x9 solver, the record writer and four general kernels. */
const KERNELS_PER_THREAD = 7;

/** The CPU quota of a container or a systemd unit, in cores and rounded up, or infinity. */
export function coresInQuota(read: (path: string) => string = textOrNothing): number {
  let cores = Number.POSITIVE_INFINITY;
  // A line is `ID:CONTROLLERS:GROUP`, with no controllers in version 2 of cgroups.
  for (const [, controllers, group] of read('/proc/self/cgroup').matchAll(/^\d+:([^:]*):(\/.*)$/gm)) {
    if (controllers !== '' && !controllers.split(',').includes('cpu')) continue;
    // The limits of the groups above apply too. In a container, only the topmost may be visible.
    for (let folder = group; ; folder = posix.dirname(folder)) {
      const file = (name: string): string => read(posix.join(CGROUPS, controllers && 'cpu', folder, name));
      const [quota, period] = controllers
        ? [file('cpu.cfs_quota_us'), file('cpu.cfs_period_us')]
        : file('cpu.max').split(' ');
      const share = Number(quota) / Number(period);
      if (share > 0) cores = Math.min(cores, Math.ceil(share));
      if (folder === '/') break;
    }
  }
  return cores;
}

/** The threads that fit under `ulimit -v` with their kernels, or infinity. One too many would end the run. */
export function threadsInAddressSpace(
  read: (path: string) => string = textOrNothing,
  nodeFlags = `${process.execArgv} ${process.env.NODE_OPTIONS}`,
): number {
  const limit = /^Max address space +(\d+)/m.exec(read('/proc/self/limits'))?.[1] ?? Number.POSITIVE_INFINITY;
  const kernelBytes = /--disable.wasm.trap.handler/.test(nodeFlags) ? 0 : KERNELS_PER_THREAD * KERNEL_BYTES;
  return Math.max(1, Math.floor((Number(limit) - PROCESS_BYTES) / (THREAD_BYTES + kernelBytes)));
}

function textOrNothing(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
