import type { TabToWrite } from '../../formats/workbook/write.js';
import type { Output } from './stdout.js';

export async function writeTabs(output: Output, ...tabs: TabToWrite[]): Promise<void> {
  const { writeWorkbook } = await import('../../formats/workbook/write.js');
  for await (const piece of writeWorkbook(tabs)) {
    output.write(piece);
    if (!(await output.drain())) return;
  }
}
