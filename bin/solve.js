#!/usr/bin/env node
// Any Node can parse this file. Those that lack this function cannot run the rest.
if (process.getBuiltinModule) {
  require('../dist/cli/launch.cjs');
} else {
  console.error(
    `solve: Node ${process.versions.node} is not supported; install 20.19, or 22.12 or later, from https://nodejs.org`,
  );
  process.exitCode = 2;
}
