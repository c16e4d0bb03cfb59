/** Drops the sentences that are for the command's users. */
export function withoutFlags(hint: string): string {
  return hint
    .split(/(?<=\.) /)
    .filter((sentence) => !/ --[a-z]/.test(sentence))
    .join(' ');
}
