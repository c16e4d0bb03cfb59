#!/usr/bin/env node
// An old Node cannot parse the program itself, so this file keeps to syntax that it can.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major * 100 + minor >= 2019) import('../dist/bowl-card.js');
else {
  process.stderr.write(`bowl-card needs Node 20.19 or later, and this is ${process.version}.\n`);
  process.exitCode = 2;
}
