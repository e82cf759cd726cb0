// The standard units, declared in Pascal. A routine is the library's function of the same name with
// a small first letter, and `located` passes it the line as well. An `idle` one does nothing, and gives 0. What Pascal cannot declare is in
// intrinsics/.

import { FIRST_IN_BIOS } from '../../../console/pc/hardware/vectors.ts';
import {
  CODE_SEGMENT,
  DATA_START,
  DIRECT_VIDEO,
  DOS_ERROR,
  ERROR_ADDR,
  EXIT_CODE,
  EXIT_PROC,
  FILE_MODE,
  HEAP,
  IGNORED_VARIABLES,
  IN_OUT_RES,
  INPUT,
  LST,
  OUTPUT,
  PREFIX,
  STACK,
} from '../runtime/layout.ts';
import { OVERLAY } from './overlay-unit.ts';
import { GRAPH_SOURCE } from './graph-unit.ts';

export interface Unit {
  readonly name: string;
  readonly source: string;
  /** The other names in Borland's unit, which are not supported. */
  readonly unsupported: string;
  /** What the library's names of its routines start with, before their own capital. */
  readonly prefix?: string;
}

/** The vectors as they were when the program started. */
const SAVED_VECTORS = ['00', '02', '1B', '21', '23', '24', '75']
  .map((number) => `SaveInt${number} = Pointer(${FIRST_IN_BIOS} + $${number});`)
  .join(' ');

export const SYSTEM: Unit = {
  name: 'System',
  source: `
    const
      MaxInt = 32767; MaxLongInt = 2147483647;
      Seg0040 = $0040; SegA000 = $A000; SegB000 = $B000; SegB800 = $B800;
      Test8086 = 2; Test8087 = 3; SelectorInc = $1000;
      PrefixSeg = ${PREFIX >> 4}; CSeg = ${CODE_SEGMENT}; DSeg = ${DATA_START >> 4}; SSeg = ${STACK.start >> 4};
      HeapOrg = Ptr(${HEAP.start >> 4}, 0); HeapEnd = Ptr(${HEAP.end >> 4}, 0);
      ${SAVED_VECTORS}
    var
      Input: Text absolute 0:${INPUT};
      Output: Text absolute 0:${OUTPUT};
      InOutRes: Integer absolute 0:${IN_OUT_RES};
      ExitCode: Integer absolute 0:${EXIT_CODE};
      ExitProc: Pointer absolute 0:${EXIT_PROC};
      ErrorAddr: Pointer absolute 0:${ERROR_ADDR};
      FileMode: Byte absolute 0:${FILE_MODE};
    function Copy(S: string; Index, Count: Integer): string;
    function Pos(Part, S: string): Byte;
    function UpCase(C: Char): Char;
    procedure Move(const Source; var Target; Count: Word);
    procedure GetMem(var P: Pointer; Size: Word); located;
    procedure FreeMem(P: Pointer; Size: Word); located;
    procedure Mark(var P: Pointer);
    procedure Release(P: Pointer); located;
    function HeapPtr: Pointer;
    function SPtr: Word;
    function MemAvail: LongInt;
    function MaxAvail: LongInt;
    procedure Randomize;
    function ParamCount: Word;
    function ParamStr(Index: Word): string;
    function IoResult: Integer;
    procedure GetDir(Drive: Byte; var Path: OpenString);`,
  unsupported: 'StackLimit HeapError FreeList',
};

const CRT: Unit = {
  name: 'Crt',
  source: `
    const
      BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256; C40 = CO40; C80 = CO80;
      Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
      DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12;
      LightMagenta = 13; Yellow = 14; White = 15; Blink = 128;
    var
      CheckBreak: Boolean absolute 0:${IGNORED_VARIABLES};
      CheckEof: Boolean absolute 0:${IGNORED_VARIABLES + 1};
      CheckSnow: Boolean absolute 0:${IGNORED_VARIABLES + 2};
      DirectVideo: Boolean absolute 0:${DIRECT_VIDEO};
    procedure AssignCrt(var F: Text);
    function KeyPressed: Boolean;
    function ReadKey: Char;
    procedure TextMode(Mode: Integer);
    procedure Window(X1, Y1, X2, Y2: Byte);
    procedure GotoXY(X, Y: Byte);
    function WhereX: Byte;
    function WhereY: Byte;
    procedure ClrScr;
    procedure ClrEol;
    procedure InsLine;
    procedure DelLine;
    procedure TextColor(Color: Byte);
    procedure TextBackground(Color: Byte);
    procedure LowVideo;
    procedure HighVideo;
    procedure NormVideo;
    procedure Delay(Ms: Word);
    procedure Sound(Hz: Word);
    procedure NoSound;`,
  unsupported: '',
};

const DOS: Unit = {
  name: 'Dos',
  source: `
    const
      FCarry = $0001; FParity = $0004; FAuxiliary = $0010; FZero = $0040; FSign = $0080;
      FOverflow = $0800;
      fmClosed = $D7B0; fmInput = $D7B1; fmOutput = $D7B2; fmInOut = $D7B3;
      ReadOnly = $01; Hidden = $02; SysFile = $04; VolumeID = $08; Directory = $10; Archive = $20;
      AnyFile = $3F;
    type
      ComStr = string[127]; PathStr = string[79]; DirStr = string[67]; NameStr = string[8];
      ExtStr = string[4];
      Registers = record
        case Integer of
          0: (AX, BX, CX, DX, BP, SI, DI, DS, ES, Flags: Word);
          1: (AL, AH, BL, BH, CL, CH, DL, DH: Byte)
      end;
      DateTime = record Year, Month, Day, Hour, Min, Sec: Word end;
      SearchRec = record
        Fill: array[1..21] of Byte; Attr: Byte; Time, Size: LongInt; Name: string[12]
      end;
      FileRec = record
        DosHandle, Mode, RecSize: Word; Private: array[1..26] of Byte;
        UserData: array[1..16] of Byte; Name: array[0..79] of Char
      end;
      TextBuf = array[0..127] of Char;
      TextRec = record
        DosHandle, Mode: Word; Driver: array[1..28] of Byte;
        UserData: array[1..16] of Byte; Name: array[0..79] of Char; Buffer: TextBuf
      end;
    var DosError: Integer absolute 0:${DOS_ERROR};
    procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
    procedure GetTime(var Hour, Minute, Second, Sec100: Word);
    procedure SetDate(Year, Month, Day: Word);
    procedure SetTime(Hour, Minute, Second, Sec100: Word);
    procedure GetFAttr(var F; var Attr: Word);
    procedure SetFAttr(var F; Attr: Word);
    procedure GetFTime(var F; var Time: LongInt);
    procedure SetFTime(var F; Time: LongInt);
    procedure GetCBreak(var IsOn: Boolean);
    procedure SetCBreak(IsOn: Boolean);
    procedure GetVerify(var IsOn: Boolean);
    procedure SetVerify(IsOn: Boolean);
    procedure PackTime(var T: DateTime; var P: LongInt);
    procedure UnpackTime(P: LongInt; var T: DateTime);
    procedure GetIntVec(Number: Byte; var Vector: Pointer);
    procedure SetIntVec(Number: Byte; Vector: Pointer);
    function DosVersion: Word;
    procedure Exec(Path: PathStr; CommandLine: ComStr); located;
    function DosExitCode: Word;
    procedure SwapVectors;
    function DiskFree(Drive: Byte): LongInt;
    function DiskSize(Drive: Byte): LongInt;
    function EnvCount: Integer;
    function EnvStr(Index: Integer): string;
    function GetEnv(Name: string): string;
    procedure FindFirst(Path: PathStr; Attr: Word; var S: SearchRec);
    procedure FindNext(var S: SearchRec);
    function FExpand(Path: PathStr): PathStr;
    function FSearch(Path: PathStr; Folders: string): PathStr;
    procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);`,
  unsupported: '',
};

const STRINGS: Unit = {
  name: 'Strings',
  source: `
    function StrLen(S: PChar): Word;
    function StrEnd(S: PChar): PChar;
    function StrMove(Target, Source: PChar; Count: Word): PChar;
    function StrCopy(Target, Source: PChar): PChar;
    function StrECopy(Target, Source: PChar): PChar;
    function StrLCopy(Target, Source: PChar; Limit: Word): PChar;
    function StrPCopy(Target: PChar; Source: string): PChar;
    function StrCat(Target, Source: PChar): PChar;
    function StrLCat(Target, Source: PChar; Limit: Word): PChar;
    function StrComp(A, B: PChar): Integer;
    function StrIComp(A, B: PChar): Integer;
    function StrLComp(A, B: PChar; Limit: Word): Integer;
    function StrLIComp(A, B: PChar; Limit: Word): Integer;
    function StrScan(S: PChar; C: Char): PChar;
    function StrRScan(S: PChar; C: Char): PChar;
    function StrPos(S, Part: PChar): PChar;
    function StrUpper(S: PChar): PChar;
    function StrLower(S: PChar): PChar;
    function StrPas(S: PChar): string;
    function StrNew(S: PChar): PChar; located;
    procedure StrDispose(S: PChar); located;`,
  unsupported: '',
};

const PRINTER: Unit = {
  name: 'Printer',
  source: `var Lst: Text absolute 0:${LST};`,
  unsupported: '',
};

const GRAPH: Unit = { name: 'Graph', source: GRAPH_SOURCE, unsupported: '', prefix: 'graph' };

export const UNITS: readonly Unit[] = [SYSTEM, CRT, DOS, GRAPH, STRINGS, PRINTER, OVERLAY];
