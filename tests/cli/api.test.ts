// The package's API: a report of its declarations, and a user's program that must keep working.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openConsole, test as browserTest } from '../browser/support.ts';
import { lendPackages, runIn } from '../support/checkout.ts';
import { scratchFolder } from '../support/cli.ts';
import { serveFolder } from '../support/site.ts';

const ENTRIES = { co40: 'index', testing: 'testing', web: 'web/index', embed: 'web/embed/index' };

/** What the entries export and the types that those lead to, by name, whichever file has them. */
function reportApi() {
  const folder = scratchFolder();
  cpSync('dist/lib/types', join(folder, 'types'), { recursive: true });
  lendPackages(folder, ['mitt']);
  const entries = Object.entries(ENTRIES).map(
    ([name, path]) => `import * as ${name} from './types/${path}.js';\nexport { ${name} };\n`,
  );
  writeFileSync(join(folder, 'api.d.ts'), entries.join(''));
  writeFileSync(join(folder, 'package.json'), '{ "name": "co40" }');

  const compilerOptions = { strict: true, target: 'ES2023', module: 'preserve', types: [] };
  const silent = { default: { logLevel: ExtractorLogLevel.None, addToApiReportFile: false } };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: 'api.d.ts',
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: ['api.d.ts'] } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFolder: folder,
        reportTempFolder: folder,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => void (message.handled = true),
  });
  // Whether a member has a comment is no part of the API.
  return readFileSync(join(folder, 'co40.api.md'), 'utf8').replace(
    /^ *\/\/ (@public|\(undocumented\)).*\n/gm,
    '',
  );
}

test('the API is as reported; after a deliberate change, run `npm run api:update`', async () => {
  await expect(reportApi()).toMatchFileSnapshot('co40.api.md');
});

describe('a program written against 1.0.0', () => {
  const tool = (name: string) => resolve('node_modules/.bin', name);

  function project() {
    const folder = scratchFolder();
    cpSync('tests/cli/fixtures/user-1.0', folder, { recursive: true });
    lendPackages(folder, ['@types']);
    symlinkSync(resolve('.'), join(folder, 'node_modules/co40'));
    return folder;
  }

  test('type-checks, and passes its own tests in Node', async () => {
    const folder = project();
    expect(await runIn(folder, tool('tsc'))).toBe('');
    const output = await runIn(folder, process.execPath, '--test-reporter=tap', 'out/main.js');
    expect(output).toContain('# pass 9\n# fail 0');
  });

  browserTest('mounts, drives and unmounts the console', async () => {
    const folder = project();
    await runIn(folder, tool('vite'), 'build', '--base', './');
    const site = await serveFolder(join(folder, 'dist'));
    onTestFinished(() => site.close());
    const tab = await openConsole(site.url);
    await tab.see('Echo fr []');
    await tab.press('a');
    await tab.see(/^a$/m);
    expect(tab.page.url()).toContain('#/play/echo');
    await tab.button('Play mine').click();
    await tab.see('Echo fr [/LOUD]');
    await tab.button('Unmount').click();
    expect(await tab.page.locator('#console').innerHTML()).toBe('');
  });
});
