import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Inside jest each use of a global such as `Math` goes through a slow hook. A constant does not. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    const names = 'Array, Boolean, Map, Math, Number, Object, RegExp, Set, String';
    runInContext(`const { ${names} } = globalThis;`, this.getVmContext());
  }
}
