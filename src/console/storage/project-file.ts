// A file that comes with a listing. It is plain JSON, so tapes, links and storage hold it as it is.

/**
 * Its `name` is its path from the entry's folder, with `/` between folders. A source has `text`,
 * with `\n` between its lines; any other file has its bytes in `base64`.
 */
export type ProjectFile =
  | { readonly name: string; readonly text: string }
  | {
      readonly name: string;
      readonly base64: string;
      /** On a tape, the size of a file that the run only listed, and whose bytes are left out. @internal */
      readonly size?: number;
    };

function isProjectFile(file: unknown): boolean {
  const { name, text, base64 } = Object(file) as Record<string, unknown>;
  const contents = [text, base64].filter((content) => content !== undefined);
  return typeof name === 'string' && contents.length === 1 && typeof contents[0] === 'string';
}

export function isFileList(files: unknown): files is ProjectFile[] {
  return Array.isArray(files) && files.every(isProjectFile);
}

/** What a tape says of its project, besides the entry's name and text. */
export interface ProjectFields {
  /** The id of its language. Without one, it is the language that version 1.0 takes it for. */
  readonly dialect?: string;
  /** Its other files. */
  readonly files?: readonly ProjectFile[];
  /** The project's id, if that is not its entry's name. */
  readonly project?: string;
}
