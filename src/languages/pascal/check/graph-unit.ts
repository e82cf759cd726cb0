// The Graph unit's declarations. Its routines are in graph/, which loads only for a program that
// uses them.

import { GRAPH_VARIABLES } from '../runtime/layout.ts';

export const GRAPH_SOURCE: string = `
  const
    grOk = 0; grNoInitGraph = -1; grNotDetected = -2; grFileNotFound = -3; grInvalidDriver = -4;
    grNoLoadMem = -5; grNoScanMem = -6; grNoFloodMem = -7; grFontNotFound = -8; grNoFontMem = -9;
    grInvalidMode = -10; grError = -11; grIOerror = -12; grInvalidFont = -13;
    grInvalidFontNum = -14; grInvalidVersion = -18;
    CurrentDriver = -128; Detect = 0; CGA = 1; MCGA = 2; EGA = 3; EGA64 = 4; EGAMono = 5;
    IBM8514 = 6; HercMono = 7; ATT400 = 8; VGA = 9; PC3270 = 10;
    CGAC0 = 0; CGAC1 = 1; CGAC2 = 2; CGAC3 = 3; CGAHi = 4;
    MCGAC0 = 0; MCGAC1 = 1; MCGAC2 = 2; MCGAC3 = 3; MCGAMed = 4; MCGAHi = 5;
    EGALo = 0; EGAHi = 1; EGA64Lo = 0; EGA64Hi = 1; EGAMonoHi = 3; HercMonoHi = 0;
    ATT400C0 = 0; ATT400C1 = 1; ATT400C2 = 2; ATT400C3 = 3; ATT400Med = 4; ATT400Hi = 5;
    VGALo = 0; VGAMed = 1; VGAHi = 2; PC3270Hi = 0; IBM8514Lo = 0; IBM8514Hi = 1;
    Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
    DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12;
    LightMagenta = 13; Yellow = 14; White = 15;
    EGABlack = 0; EGABlue = 1; EGAGreen = 2; EGACyan = 3; EGARed = 4; EGAMagenta = 5;
    EGABrown = 20; EGALightGray = 7; EGADarkGray = 56; EGALightBlue = 57; EGALightGreen = 58;
    EGALightCyan = 59; EGALightRed = 60; EGALightMagenta = 61; EGAYellow = 62; EGAWhite = 63;
    SolidLn = 0; DottedLn = 1; CenterLn = 2; DashedLn = 3; UserBitLn = 4;
    NormWidth = 1; ThickWidth = 3;
    DefaultFont = 0; TriplexFont = 1; SmallFont = 2; SansSerifFont = 3; GothicFont = 4;
    HorizDir = 0; VertDir = 1; UserCharSize = 0;
    LeftText = 0; CenterText = 1; RightText = 2; BottomText = 0; TopText = 2;
    ClipOn = True; ClipOff = False; TopOn = True; TopOff = False;
    EmptyFill = 0; SolidFill = 1; LineFill = 2; LtSlashFill = 3; SlashFill = 4; BkSlashFill = 5;
    LtBkSlashFill = 6; HatchFill = 7; XHatchFill = 8; InterleaveFill = 9; WideDotFill = 10;
    CloseDotFill = 11; UserFill = 12;
    NormalPut = 0; CopyPut = 0; XORPut = 1; OrPut = 2; AndPut = 3; NotPut = 4;
    MaxColors = 15;
  type
    PaletteType = record Size: Byte; Colors: array[0..MaxColors] of ShortInt end;
    LineSettingsType = record LineStyle, Pattern, Thickness: Word end;
    TextSettingsType = record Font, Direction, CharSize, Horiz, Vert: Word end;
    FillSettingsType = record Pattern, Color: Word end;
    FillPatternType = array[1..8] of Byte;
    PointType = record X, Y: Integer end;
    ViewPortType = record X1, Y1, X2, Y2: Integer; Clip: Boolean end;
    ArcCoordsType = record X, Y, XStart, YStart, XEnd, YEnd: Integer end;
  var
    GraphGetMemPtr: Pointer absolute 0:${GRAPH_VARIABLES};
    GraphFreeMemPtr: Pointer absolute 0:${GRAPH_VARIABLES + 4};

  procedure DetectGraph(var Driver, Mode: Integer);
  procedure InitGraph(var Driver, Mode: Integer; Path: string);
  procedure CloseGraph;
  procedure RestoreCrtMode;
  procedure SetGraphMode(Mode: Integer);
  function GetGraphMode: Integer;
  function GetMaxMode: Integer;
  procedure GetModeRange(Driver: Integer; var Lowest, Highest: Integer);
  function GetModeName(Mode: Integer): string;
  function GetDriverName: string;
  function RegisterBGIdriver(Driver: Pointer): Integer;
  function InstallUserDriver(Name: string; AutoDetect: Pointer): Integer;
  procedure SetGraphBufSize(Size: Word);
  procedure GraphDefaults;
  function GraphResult: Integer;
  function GraphErrorMsg(Code: Integer): string;
  function GetMaxX: Integer;
  function GetMaxY: Integer;
  procedure SetActivePage(Page: Word);
  procedure SetVisualPage(Page: Word);

  procedure SetViewPort(X1, Y1, X2, Y2: Integer; Clip: Boolean);
  procedure GetViewSettings(var View: ViewPortType);
  procedure MoveTo(X, Y: Integer);
  procedure MoveRel(Dx, Dy: Integer);
  function GetX: Integer;
  function GetY: Integer;
  procedure SetLineStyle(Style, Pattern, Thickness: Word);
  procedure GetLineSettings(var Settings: LineSettingsType);
  procedure SetWriteMode(Mode: Integer);
  procedure SetFillStyle(Pattern, Color: Word);
  procedure SetFillPattern(const Pattern: FillPatternType; Color: Word);
  procedure GetFillSettings(var Settings: FillSettingsType);
  procedure GetFillPattern(var Pattern: FillPatternType);
  procedure SetAspectRatio(Xasp, Yasp: Word);
  procedure GetAspectRatio(var Xasp, Yasp: Word);

  procedure SetColor(Color: Word);
  function GetColor: Word;
  function GetMaxColor: Word;
  procedure SetBkColor(Color: Word);
  function GetBkColor: Word;
  procedure SetPalette(Color: Word; Entry: ShortInt);
  procedure SetAllPalette(const Palette);
  procedure SetRGBPalette(Entry, Red, Green, Blue: Integer);
  procedure GetPalette(var Palette: PaletteType);
  procedure GetDefaultPalette(var Palette: PaletteType);
  function GetPaletteSize: Integer;

  procedure ClearDevice;
  procedure ClearViewPort;
  procedure PutPixel(X, Y: Integer; Color: Word);
  function GetPixel(X, Y: Integer): Word;
  procedure Line(X1, Y1, X2, Y2: Integer);
  procedure LineTo(X, Y: Integer);
  procedure LineRel(Dx, Dy: Integer);
  procedure Rectangle(X1, Y1, X2, Y2: Integer);
  procedure Bar(X1, Y1, X2, Y2: Integer);
  procedure Bar3D(X1, Y1, X2, Y2: Integer; Depth: Word; Top: Boolean);
  procedure DrawPoly(Count: Word; const Points);
  procedure FillPoly(Count: Word; const Points);
  procedure FloodFill(X, Y: Integer; Border: Word);
  procedure Circle(X, Y: Integer; Radius: Word);
  procedure Arc(X, Y: Integer; StAngle, EndAngle, Radius: Word);
  procedure Ellipse(X, Y: Integer; StAngle, EndAngle, XRadius, YRadius: Word);
  procedure FillEllipse(X, Y: Integer; XRadius, YRadius: Word);
  procedure PieSlice(X, Y: Integer; StAngle, EndAngle, Radius: Word);
  procedure Sector(X, Y: Integer; StAngle, EndAngle, XRadius, YRadius: Word);
  procedure GetArcCoords(var Coords: ArcCoordsType);
  function ImageSize(X1, Y1, X2, Y2: Integer): Word;
  procedure GetImage(X1, Y1, X2, Y2: Integer; var Image);
  procedure PutImage(X, Y: Integer; const Image; Operation: Word);

  procedure OutText(Text: string);
  procedure OutTextXY(X, Y: Integer; Text: string);
  function TextWidth(Text: string): Word;
  function TextHeight(Text: string): Word;
  procedure SetTextStyle(Font, Direction, CharSize: Word);
  procedure SetTextJustify(Horiz, Vert: Word);
  procedure SetUserCharSize(MultX, DivX, MultY, DivY: Word);
  procedure GetTextSettings(var Settings: TextSettingsType);
  function InstallUserFont(FileName: string): Integer;
  function RegisterBGIfont(Font: Pointer): Integer;`;
