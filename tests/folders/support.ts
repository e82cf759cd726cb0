import { strToU8, zipSync, type ZipOptions } from 'fflate';

export type Files = Record<string, string | Uint8Array>;

export const zipOf = (files: Files, options?: ZipOptions) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
    options,
  );

/** A game with a unit and levels, laid out as on its author's PC. */
export const MAZE: Files = {
  'Maze/src/maze.pas': `program Maze;
uses Crt, Walls;
var F: Text; Row: string; Level: Char;
begin
  for Level := '1' to '2' do begin
    Assign(F, 'C:\\GAMES\\MAZE\\LEVEL' + Level + '.DAT'); Reset(F); ReadLn(F, Row); Close(F);
    Show(Row);
    Assign(F, 'SCORE.TXT'); Rewrite(F); Write(F, 'reached ', Level); Close(F);
    ReadKey; WriteLn('moved'); ReadKey
  end
end.`,
  'Maze/units/Walls.PAS': `unit Walls;
interface
procedure Show(Row: string);
implementation
procedure Show(Row: string); begin WriteLn('[', Row, ']') end;
end.`,
  'Maze/data/level1.dat': 'first room\r\n',
  'Maze/data/Level2.dat': 'second room\r\n',
  'Maze/src/diary.txt': 'private\r\n',
  '__MACOSX/Maze/src/._maze.pas': 'junk',
};
