// Loaded before a measured command: leaves its peak resident memory, in kB, in the file "peak".
import { readFileSync, writeFileSync } from 'node:fs';

// Linux's maxRSS would include the memory of the process that started this one.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;
process.on('exit', () => writeFileSync('peak', String(peak())));
