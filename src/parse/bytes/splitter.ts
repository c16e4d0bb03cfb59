import { MAX_JSON_LENGTH } from '../../common/limits.js';

/** Cuts text into lines at LF, CRLF or CR. A line too long to hold is passed on unfinished. */
export class LineSplitter {
  private partLine: string = '';
  private afterCarriageReturn: boolean = false;
  /** Of the last whole line. */
  number: number = 0;

  constructor(private readonly onLine: (text: string, number: number) => void) {}

  write(piece: string): void {
    if (piece === '') return;
    let text = this.afterCarriageReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.afterCarriageReturn = piece.endsWith('\r');
    if (text.includes('\r')) text = text.replace(/\r\n?/g, '\n');
    let start = 0;
    for (let end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
      const line = this.partLine + text.slice(start, end);
      this.partLine = '';
      this.onLine(line, ++this.number);
    }
    this.partLine += text.slice(start);
    if (this.partLine.length > MAX_JSON_LENGTH) this.end();
  }

  end(): void {
    if (this.partLine !== '') this.onLine(this.partLine, ++this.number);
    this.partLine = '';
  }
}
