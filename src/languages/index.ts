// From a project to a cartridge. Each compiler loads only when a project needs it.

import type { Cartridge } from '../console/cartridge.ts';
import type { ProjectFields } from '../console/storage/project-file.ts';
import { InputError, type Localized, printable } from '../console/text/locale.ts';
import { defaultDialect } from './default-dialect.ts';
import { checkProject } from './project-limits.ts';
import { findLanguage, runnableLanguages } from './registry.ts';
import { inCodePage } from './shared/code-pages.ts';
import type { CompileOptions, Project } from './shared/listing.ts';
import { dialectOf } from './source.ts';

const LONGEST_DIALECT = 40;

const WEB_PAGE: Localized = {
  en: 'this is a web page in HTML; save it as text, or copy its text and paste it',
  fr: 'ceci est une page web en HTML ; enregistrez-la en texte, ou copiez son texte et collez-le',
};

function whyNotRun(dialect: string | undefined, source: string): Localized {
  const name = findLanguage(dialect)?.inProse;
  if (name) {
    return {
      en: `this listing is in ${name.en}; CO40 runs ${runnableLanguages('en', ', ', ' and ')}`,
      fr: `ce programme est en ${name.fr} ; CO40 exécute le ${runnableLanguages('fr', ', le ', ' et le ')}`,
    };
  }
  if (dialect !== undefined) {
    const id = printable(dialect.slice(0, LONGEST_DIALECT));
    return {
      en: `this console does not know the dialect "${id}": check its spelling, or update CO40`,
      fr: `cette console ne connaît pas le dialecte « ${id} » : vérifiez son nom, ou mettez CO40 à jour`,
    };
  }
  if (/^\s*<[!h]/i.test(source)) return WEB_PAGE;
  return {
    en: `no ${runnableLanguages('en', ', ', ' or ')} was found in this text`,
    fr: `ce texte ne contient ni ${runnableLanguages('fr', ' ni ')}`,
  };
}

/** A field that has its default is left out, so that the tape can stay in format 1. */
function fieldsOf(project: Project): ProjectFields {
  const { name, dialect, files = [], id = name } = project;
  return {
    ...(dialect !== undefined && dialect !== defaultDialect(project) && { dialect }),
    ...(files.length > 0 && { files }),
    ...(id !== name && { project: id }),
  };
}

export async function compileListing(
  project: Project,
  options?: CompileOptions,
): Promise<Cartridge> {
  checkProject(project);
  const dialect = dialectOf(project);
  const language = findLanguage(dialect);
  if (!language?.compiler) {
    const { en, fr } = whyNotRun(dialect, project.source);
    throw new InputError({ en: `${project.name}: ${en}`, fr: `${project.name} : ${fr}` });
  }
  const revision = Math.min(options?.revision ?? Infinity, language.revision);
  const { load, ...cartridge } = (await language.compiler())(project, { ...options, revision });
  await load?.();
  if (options?.warn && language.linter)
    for (const warning of (await language.linter())(project)) options.warn(warning);
  return inCodePage(
    { ...cartridge, revision, cpu: language.cpu, projectFields: fieldsOf(project) },
    project,
  );
}
