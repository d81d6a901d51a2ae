import { existsSync, readFileSync } from 'node:fs';

// On Linux a child's maxRSS starts at its parent's, and VmHWM does not.
const STATUS = '/proc/self/status';

process.on('exit', () => {
  const kilobytes = existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
    : process.resourceUsage().maxRSS;
  console.error('peak', kilobytes);
});
