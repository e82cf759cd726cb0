// The Graph unit.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const GRAPH_DRAWING: Chapter = chapter(
  { en: 'Graph: drawing', fr: 'Graph : dessiner' },
  `
uses Graph;
Driver := Detect;
InitGraph(Driver, Mode, '');
= Graph InitGraph CloseGraph DetectGraph Detect CGA MCGA EGA VGA VGALo VGAMed VGAHi EGALo EGAHi
en: Opens the graphics screen; both variables are Integers. Detect gives 640 by 480 pixels in 16 colours, with (0, 0) at the top left. CloseGraph goes back to text.
fr: Ouvre l’écran graphique ; les deux variables sont des Integer. Detect donne 640 pixels sur 480 en 16 couleurs, avec (0, 0) en haut à gauche. CloseGraph revient au texte.

GetMaxX: Integer
GetMaxY: Integer
en: The last column and the last row of pixels.
fr: La dernière colonne et la dernière ligne de pixels.

ClearDevice
ClearViewPort
en: Clear the screen, or only the viewport.
fr: Effacent l’écran, ou seulement la fenêtre.

PutPixel(X, Y, Color)
GetPixel(X, Y): Word
en: Colour one pixel, or give its colour.
fr: Colorent un pixel, ou donnent sa couleur.

Line(X1, Y1, X2, Y2)
LineTo(X, Y)
LineRel(Dx, Dy)
en: Draw a line. The last two start at the pen, and move it.
fr: Tracent une ligne. Les deux derniers partent du crayon, et le déplacent.

MoveTo(X, Y)
MoveRel(Dx, Dy)
GetX: Integer
GetY: Integer
en: Move the pen without drawing, or say where it is.
fr: Déplacent le crayon sans tracer, ou disent où il est.

Rectangle(X1, Y1, X2, Y2)
Bar(X1, Y1, X2, Y2)
Bar3D(X1, Y1, X2, Y2, Depth, Top)
= Rectangle Bar Bar3D TopOn TopOff
en: An outline; a rectangle filled as SetFillStyle says; a filled block in relief.
fr: Un contour ; un rectangle rempli selon SetFillStyle ; un bloc rempli en relief.

Circle(X, Y, Radius)
Arc(X, Y, From, To, Radius)
Ellipse(X, Y, From, To, XRadius, YRadius)
GetArcCoords(var Coords: ArcCoordsType)
en: Outlines around a centre. Angles are in degrees, anticlockwise from the right. GetArcCoords gives the last arc’s ends.
fr: Un cercle, un arc, une ellipse. Les angles sont en degrés, depuis la droite, dans le sens trigonométrique. GetArcCoords donne les bouts du dernier arc.

FillEllipse(X, Y, XRadius, YRadius)
PieSlice(X, Y, From, To, Radius)
Sector(X, Y, From, To, XRadius, YRadius)
en: A filled ellipse, a slice of a disc, and a slice of an ellipse.
fr: Une ellipse pleine, une part de disque, et une part d’ellipse.

DrawPoly(Count, Points)
FillPoly(Count, Points)
= DrawPoly FillPoly PointType
en: Join the points of an array of PointType, or fill that polygon. To close an outline, repeat its first point.
fr: Relient les points d’un tableau de PointType, ou remplissent ce polygone. Pour fermer un contour, répétez son premier point.

FloodFill(X, Y, Border)
en: Fills from a point outwards, up to pixels of the colour Border.
fr: Remplit à partir d’un point, jusqu’aux pixels de la couleur Border.

OutText(S)
OutTextXY(X, Y, S)
TextWidth(S): Word
TextHeight(S): Word
en: Write a string at the pen or at a point, or give its size in pixels. Str makes a string of a number.
fr: Écrivent une chaîne au crayon ou en un point, ou donnent sa taille en pixels. Str convertit un nombre en chaîne.

ImageSize(X1, Y1, X2, Y2): Word
GetImage(X1, Y1, X2, Y2, var Image)
PutImage(X, Y, Image, Operation)
= ImageSize GetImage PutImage NormalPut CopyPut XORPut OrPut AndPut NotPut
en: Copy a rectangle into ImageSize bytes, and draw it elsewhere. NormalPut covers; XORPut twice restores what was there.
fr: Copient un rectangle dans ImageSize octets, et le dessinent ailleurs. NormalPut recouvre ; deux XORPut rétablissent le fond.
`,
);

export const GRAPH_SETTINGS: Chapter = chapter(
  { en: 'Graph: colours, styles and modes', fr: 'Graph : couleurs, styles et modes' },
  `
SetColor(Color)
SetBkColor(Color)
GetColor: Word
GetBkColor: Word
GetMaxColor: Word
en: The colour of lines and text, that of the background, and the highest that the mode has.
fr: La couleur des traits et du texte, celle du fond, et la plus haute du mode.

SetFillStyle(Pattern, Color)
SetFillPattern(Rows: FillPatternType; Color)
= SetFillStyle SetFillPattern GetFillSettings GetFillPattern EmptyFill SolidFill LineFill LtSlashFill SlashFill BkSlashFill LtBkSlashFill HatchFill XHatchFill InterleaveFill WideDotFill CloseDotFill UserFill
en: Choose how shapes are filled: SolidFill, a pattern from 2 to 11, or eight bytes of your own.
fr: Choisissent le remplissage des formes : SolidFill, un motif de 2 à 11, ou huit octets à vous.

SetLineStyle(Style, Pattern, Thickness)
= SetLineStyle GetLineSettings SolidLn DottedLn CenterLn DashedLn UserBitLn NormWidth ThickWidth
en: Chooses solid, dotted or dashed lines, 1 or 3 pixels thick. Pattern counts only with UserBitLn.
fr: Choisit des traits pleins, pointillés ou en tirets, de 1 ou 3 pixels. Pattern ne compte qu’avec UserBitLn.

SetWriteMode(Mode)
en: With XORPut, drawing a line a second time erases it. CopyPut is the usual mode.
fr: Avec XORPut, retracer une ligne l’efface. CopyPut est le mode habituel.

SetTextStyle(Font, Direction, Size)
SetUserCharSize(MultX, DivX, MultY, DivY)
= SetTextStyle SetUserCharSize GetTextSettings DefaultFont TriplexFont SmallFont SansSerifFont GothicFont HorizDir VertDir
en: Choose the font, from 0 to 4, HorizDir or VertDir, and a size from 1 to 10; or stretch a stroked font freely.
fr: Choisissent la police, de 0 à 4, HorizDir ou VertDir, et une taille de 1 à 10 ; ou étirent librement une police vectorielle.

SetTextJustify(Horiz, Vert)
= SetTextJustify LeftText CenterText RightText TopText BottomText
en: Says which part of a text is at its point. CenterText twice centres it.
fr: Dit quelle partie d’un texte est sur son point. Deux fois CenterText le centre.

SetViewPort(X1, Y1, X2, Y2, Clip)
= SetViewPort GetViewSettings ClipOn ClipOff
en: Moves (0, 0) to the corner of a rectangle. With ClipOn, nothing is drawn outside it.
fr: Place (0, 0) au coin d’un rectangle. Avec ClipOn, rien n’est dessiné au-dehors.

SetPalette(Color, Entry)
SetRGBPalette(Entry, Red, Green, Blue)
= SetPalette SetRGBPalette SetAllPalette GetPalette GetDefaultPalette GetPaletteSize PaletteType
en: Change what a colour looks like, everywhere at once. Red, Green and Blue go from 0 to 63.
fr: Changent l’aspect d’une couleur, partout à la fois. Red, Green et Blue vont de 0 à 63.

SetActivePage(Page)
SetVisualPage(Page)
en: Choose the page that is drawn on and the one that shows. VGAMed has two, for animation without flicker.
fr: Choisissent la page où l’on dessine et celle que l’on voit. VGAMed en a deux, pour animer sans scintillement.

SetGraphMode(Mode)
RestoreCrtMode
GraphDefaults
= SetGraphMode RestoreCrtMode GraphDefaults GetGraphMode GetMaxMode GetModeRange GetModeName GetDriverName
en: Change the mode; go to text until the next SetGraphMode; reset every setting.
fr: Changent de mode ; passent au texte jusqu’au prochain SetGraphMode ; rétablissent tous les réglages.

GetAspectRatio(var Xasp, Yasp)
SetAspectRatio(Xasp, Yasp)
en: The ratio that keeps circles round where pixels are not square.
fr: Le rapport qui garde les cercles ronds quand les pixels ne sont pas carrés.

GraphResult: Integer
GraphErrorMsg(Code): string
= GraphResult GraphErrorMsg grOk
en: The last error of Graph, which is grOk if there was none, and its message.
fr: La dernière erreur de Graph, grOk s’il n’y en a pas eu, et son message.

RegisterBGIdriver(P): Integer
RegisterBGIfont(P): Integer
InstallUserDriver(Name, Detector): Integer
InstallUserFont(Name): Integer
SetGraphBufSize(Size)
en: On a PC, these set up drivers, fonts and a work area. The standard drivers and fonts need no file here.
fr: Sur un PC, ils installent pilotes, polices et zone de travail. Ici, les pilotes et polices standard ne demandent aucun fichier.
`,
);
