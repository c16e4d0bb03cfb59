import type { TabToWrite } from '../../render/xlsx.js';
import type { Output } from './stdout.js';

export async function writeTabs(output: Output, ...tabs: TabToWrite[]): Promise<void> {
  const { writeWorkbook } = await import('../../render/xlsx.js');
  for await (const piece of writeWorkbook(tabs)) {
    output.write(piece);
    if (!(await output.drain())) return;
  }
}
