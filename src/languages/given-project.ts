// A project that a user of the package wrote as an object, whose source may be a file's raw text.

import type { Project } from './shared/listing.ts';
import { readListing } from './source.ts';

/** Without a dialect, its source is read as a file would be. Reading it twice changes nothing. */
export function givenProject(project: Project): Project {
  if (project.dialect !== undefined) return project;
  return { ...project, ...readListing(project.name, project.source, project.encoding) };
}
