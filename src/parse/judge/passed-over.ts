import type { Diagnostic, DiagnosticCode } from '../../common/diagnostic.js';
import type { ReasonCode } from './reasons.js';

const REASON_FOR: Partial<Record<DiagnosticCode, ReasonCode>> = {
  'own-report': 'own-report',
  'empty-file': 'empty',
  'no-games': 'no-games',
  'too-many-titles': 'no-games',
  'season-figures': 'season-figures',
};

/** The reason to pass over a whole file or tab that gets this error, in a folder or a workbook. */
export function whyPassedOver({ code }: Diagnostic): ReasonCode | undefined {
  return REASON_FOR[code];
}
