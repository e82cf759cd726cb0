// A project with a text file and a binary one.

import type { Project } from '../../src/languages/shared/listing.ts';

const source = `{$I-}
uses Crt, Dos;
var T: Text; F: file of Byte; B: Byte; Sum: Word; S: String; R: SearchRec;
begin
  repeat
    ClrScr;
    FindFirst('*.*', Archive, R);
    while DosError = 0 do begin Write(R.Name, ':', R.Size, ' '); FindNext(R) end;
    Assign(F, 'level.dat'); Reset(F);
    if IOResult = 0 then begin
      Sum := 0;
      while not Eof(F) do begin Read(F, B); Inc(Sum, B) end;
      Close(F); Write(Sum, ' ')
    end;
    Assign(T, 'TITLE.TXT'); Reset(T);
    if IOResult = 0 then begin ReadLn(T, S); Close(T); Write(S) end;
    case ReadKey of
      'w': begin Rewrite(T); Write(T, 'mine'); Close(T) end;
      'e': Erase(F);
      'n': begin Rewrite(F); B := 7; Write(F, B); Close(F) end;
      'r': Rename(T, 'OLD.TXT')
    end
  until False
end.`;

const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

export const LEVELS: Project = {
  name: 'LEVELS.PAS',
  source,
  files: [
    { name: 'Level.dat', base64: EVERY_BYTE.toString('base64') },
    { name: 'title.txt', text: 'été\n' },
    { name: 'units/MORE.PAS', text: 'unit More;\nimplementation?' },
  ],
};

export const FIRST_SCREEN = 'LEVEL.DAT:256 TITLE.TXT:5 32640 été';
