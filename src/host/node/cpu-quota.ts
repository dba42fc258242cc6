/** The CPU quota of a container or a systemd unit. Node 20 ignores it when it counts cores. */
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const CGROUPS = '/sys/fs/cgroup';

/** The cores' worth of time that this process may use on Linux, rounded up, or infinity. */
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

function textOrNothing(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
