import type { Diagnostic, DiagnosticCode } from '../../common/diagnostic.js';
import type { ReasonCode } from './reasons.js';

const REASON_FOR: Partial<Record<DiagnosticCode, ReasonCode>> = {
  'own-report': 'own-report',
  'no-games': 'no-games',
  'too-many-titles': 'no-games',
  'season-figures': 'season-figures',
};

/** The reason to pass over a whole file or tab that gets this error. */
export function whyPassedOver({ code }: Diagnostic): ReasonCode | undefined {
  return REASON_FOR[code];
}

/** What is an error in a named file may be no surprise in a folder or a workbook. */
export function isNoSurprise(diagnostic: Diagnostic): boolean {
  return diagnostic.code === 'empty-file' || whyPassedOver(diagnostic) !== undefined;
}
