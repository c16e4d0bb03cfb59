import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Inside jest each use of a global such as `Math` goes through a slow hook. A constant does not. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    const names =
      'Array, Boolean, Date, Error, JSON, Map, Math, Number, Object, Promise, RegExp, Set, String, Symbol, WeakMap';
    runInContext(`const { ${names} } = globalThis;`, this.getVmContext());
    // What the tests write is recorded in a state folder of their own.
    this.state = mkdtempSync(join(tmpdir(), 'bowl-state-'));
    Object.assign(this.global.process.env, {
      XDG_STATE_HOME: this.state,
      LOCALAPPDATA: this.state,
    });
  }

  async teardown() {
    rmSync(this.state, { recursive: true, force: true });
    await super.teardown();
  }
}
