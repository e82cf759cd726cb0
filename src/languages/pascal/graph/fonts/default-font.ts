// DefaultFont: 8 bytes a glyph, its rows from the top, with the leftmost dot in the high bit.

import { biosFont } from '../../../../console/pc/video/fonts.ts';
import { fromBase64 } from '../../../../console/text/bytes.ts';

/**
 * Read from a screen of Turbo Pascal, since many of these differ from the BIOS's. They are not our
 * work: see src/web/fonts/LICENSE.txt.
 */
const BELOW_128 = `
AAAAAAAAAAB+gaWBvZmBfn7/2//D5/9+bP7+/nw4EAAQOHz+fDgQADh8OP7+fDh8EBA4fP58OHwAABg8PBgAAP//58PD5///
ADxmQkJmPAD/w5m9vZnD/w8HD33MzMx4PGZmZjwYfhg/Mz8wMHDw4H9jf2NjZ+bAmVo85+c8WpmA4Pj++OCAAAIOPv4+DgIA
GDx+GBh+PBhmZmZmZgBmAH/b23sbGxsAPmM4bGw4zHgAAAAAfn5+ABg8fhh+PBj/GDx+GBgYGAAYGBgYfjwYAAAYDP4MGAAA
ADBg/mAwAAAAAMDAwP4AAAAkZv9mJAAAABg8fv//AAAA//9+PBgAAAAAAAAAAAAAMHh4MDAAMABsbGwAAAAAAGxs/mz+bGwA
MHzAeAz4MAAAxswYMGbGADhsOHbczHYAYGDAAAAAAAAYMGBgYDAYAGAwGBgYMGAAAGY8/zxmAAAAMDD8MDAAAAAAAAAAMDBg
AAAA/AAAAAAAAAAAADAwAAYMGDBgwIAAfMbGxsbGfAAwcDAwMDD8AHjMDDhgzPwAeMwMOAzMeAAcPGzM/gweAPzA+AwMzHgA
OGDA+MzMeAD8zAwYMDAwAHjMzHjMzHgAeMzMfAwYcAAAMDAAADAwAAAwMAAAMDBgGDBgwGAwGAAAAPwAAPwAAGAwGAwYMGAA
eMwMGDAAMAB8xt7e3sB4ADhsxsb+xsYA/MbG/MbG/AB8xsbAwMZ8APjMxsbGzPgA/sDA/MDA/gD+wMD8wMDAAHzGwM7Gxn4A
xsbG/sbGxgB4MDAwMDB4AB4GBgbGxnwAxszY8NjMxgDAwMDAwMD+AMbu/tbGxsYAxub23s7GxgB8xsbGxsZ8APzGxvzAwMAA
fMbGxsbGfAb8xsb8xsbGAHjMYDAYzHgA/DAwMDAwMADGxsbGxsZ8AMbGxsbGbDgAxsbG1v7uxgDGxmw4bMbGAMPDZjwYGBgA
/gwYMGDA/gA8MDAwMDA8AMBgMBgMBgMAPAwMDAwMPAAAOGzGAAAAAAAAAAAAAAD/MDAYAAAAAAAAAHwGfsZ+AMDA/MbG5twA
AAB8xsDAfgAGBn7Gxs52AAAAfMb+wH4AHjB8MDAwMAAAAH7GznYGfMDA/MbGxsYAGAA4GBgYPAAYADgYGBgY8MDAzNjw2MwA
OBgYGBgYPAAAAMz+1sbGAAAA/MbGxsYAAAB8xsbGfAAAAPzGxubcwAAAfsbGznYGAABucGBgYAAAAHzAfAb8ADAwfDAwMBwA
AADGxsbGfgAAAMbGxmw4AAAAxsbW/mwAAADGbDhsxgAAAMbGznYGfAAA/BgwYPwAHDAw4DAwHAAYGBgAGBgYAOAwMBwwMOAA
dtwAAAAAAAAAEDhsxsb+AA==`;

export function defaultFont(): Uint8Array {
  const font = Uint8Array.from(biosFont(8));
  font.set(fromBase64(BELOW_128));
  return font;
}
