import { groupBy } from '../common/groups.js';

/** A file or folder at the top of a download, and whose it is. */
interface Handed<Item> {
  readonly item: Item;
  /** The name that the student gave it. `""` for a folder that holds their files. */
  readonly name: string;
}

export interface Submission<Item> {
  readonly student: string;
  /** The student's id in the course system. */
  readonly id: string | undefined;
  readonly isLate?: boolean;
  readonly handed: readonly Handed<Item>[];
}

/** What a course system's name for a file says. There is no `file` for a receipt or for online text. */
interface Named {
  readonly student: string;
  readonly id: string;
  readonly file: string | undefined;
  /** Of a student's files, only those of the last attempt count. */
  readonly attempt?: string;
  readonly isLate?: boolean;
  /** The file's name before Canvas marked it as sent again. */
  readonly original?: string | undefined;
}

const MOODLE = /^(.+)_(\d+)_assignsubmission_(file|onlinetext)_?(.*)$/s;
const BLACKBOARD = /^(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const CANVAS = /^(.+?)_(late_)?(\d+)_(?:\d+_(.+)|(?:text|link)\.html)$/is;
const ANONYMOUS = /^(late_)?(anon_[a-z\d]+)_(?:\d+_(.+)|(?:text|link)\.html)$/is;
const SENT_AGAIN = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)?$)/;

/** `title` is the assignment's, with which Blackboard starts each name. */
function namedBySystem(name: string, title: string): Named | undefined {
  const [, person, number = '', kind, own] = MOODLE.exec(name) ?? [];
  if (person) return { student: person, id: number, file: kind === 'file' ? own : undefined };
  const [, lead, attempt, attached] = BLACKBOARD.exec(name) ?? [];
  const user = lead?.slice(title.length);
  if (user) return { student: user, id: user, file: attached, attempt };
  const [, isLate, anonymous, sent] = ANONYMOUS.exec(name) ?? [];
  const [, student, late, id = '', file] = anonymous
    ? ['', anonymous, isLate, anonymous, sent]
    : (CANVAS.exec(name) ?? []);
  return student === undefined
    ? undefined
    : { student, id, file, isLate: Boolean(late), original: file?.replace(SENT_AGAIN, '') };
}

/** Blackboard names files TITLE_USER_attempt, and both may have underscores. The title is the assignment's, or else the start that all share. */
function titleOf(names: readonly string[], assignment: string): string {
  const leads = names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []);
  if (leads.every((lead) => lead.startsWith(`${assignment}_`))) return `${assignment}_`;
  let title = (leads[0] ?? '').replace(/[^_]*$/, '');
  while (!leads.every((lead) => lead.startsWith(title))) title = title.replace(/[^_]*_$/, '');
  return title;
}

export function isNamedBySystem(name: string): boolean {
  return namedBySystem(name, '') !== undefined;
}

/**
 * Puts each student's files together. What no course system named is one student's, by its own name.
 * `withoutFiles` are those who handed in only text.
 */
export function submissionsAmong<Item extends { readonly name: string; readonly isFile: boolean }>(
  items: readonly Item[],
  assignment: string = '',
): { submissions: Submission<Item>[]; withoutFiles: string[] } {
  const title = titleOf(
    items.map(({ name }) => name),
    assignment,
  );
  const all = items.map((item) => ({ item, named: namedBySystem(item.name, title) }));
  const stemOf = ({ name, isFile }: Item): string =>
    isFile ? name.replace(/(?<=.)\.[^.]*$/, '') : name;
  const submissions: Submission<Item>[] = [];
  const withoutFiles: string[] = [];
  // Files are grouped by name as well as id: a number may be a group's, or be there by chance.
  const byOwner = groupBy(all, ({ item, named }) =>
    named ? `${named.student} ${named.id}` : item,
  );
  for (const own of byOwner.values()) {
    const [{ item, named }] = own;
    if (!named) {
      const stem = stemOf(item).toLowerCase();
      const isShared = items.some(
        (other) =>
          other !== item && [stemOf(other), other.name].some((text) => text.toLowerCase() === stem),
      );
      const handed = [{ item, name: item.isFile ? item.name : '' }];
      submissions.push({ student: isShared ? item.name : stemOf(item), id: undefined, handed });
      continue;
    }
    const files = own.filter((one) => one.named?.file !== undefined);
    const last = files
      .map((one) => one.named?.attempt)
      .sort()
      .at(-1);
    // Canvas has only the current submission, so "part-1" and "part-2" are two files.
    const nameOf = ({ file = '', original = file }: Partial<Named> = {}): string =>
      files.filter((one) => one.named?.original === original).length > 1 ? file : original;
    const handed = files
      .filter((one) => one.named?.attempt === last)
      .map((one) => ({ item: one.item, name: nameOf(one.named) }));
    if (handed.length === 0) withoutFiles.push(named.student);
    else {
      submissions.push({
        student: named.student,
        id: named.id,
        isLate: own.some((one) => one.named?.isLate),
        handed,
      });
    }
  }
  return { submissions, withoutFiles };
}
