// What a script's page offers, for the editor's help and completion.

import { chapter, type Reference } from '../shared/reference.ts';

const PAGE = `
document.getElementById("canvas").getContext("2d")
= document getElementById querySelector getContext
en: Gives the context that draws on the page's only canvas.
fr: Donne le contexte qui dessine sur le seul canvas de la page.

window.onload = function () { … }
document.addEventListener("keydown", (event) => { … })
= window onload addEventListener removeEventListener keydown keyup click keyCode offsetX offsetY
en: Calls a function at load, keydown, keypress, keyup or click. A key's event has key and keyCode, and a click's has offsetX and offsetY.
fr: Appelle une fonction à load, keydown, keypress, keyup ou click. L’événement d’une touche a key et keyCode, celui d’un clic offsetX et offsetY.

alert(message)
en: Shows a message until Enter, Escape, Space or a click.
fr: Montre un message jusqu’à Entrée, Échap, Espace ou un clic.

console.log(value, …)
= console log
en: Writes a line on the text screen, which a canvas hides.
fr: Écrit une ligne sur l’écran de texte, qu’un canvas cache.

setTimeout(action, ms)
setInterval(action, ms)
requestAnimationFrame(action)
clearTimeout(id)
clearInterval(id)
en: Calls a function later, again and again, or at the next frame. Each gives an id that cancels it.
fr: Appelle une fonction plus tard, à intervalles, ou à l’image suivante. Chacun donne un id qui l’annule.

Math.random()
= Math random
en: A number from 0 up to 1, drawn from the tape's seed.
fr: Un nombre de 0 à 1 exclu, tiré de la graine de la cassette.
`;

const DRAWING = `
fillRect(x, y, width, height)
strokeRect(x, y, width, height)
clearRect(x, y, width, height)
en: Fills, outlines or whitens a rectangle.
fr: Remplit, borde ou blanchit un rectangle.

fillText(text, x, y)
en: Writes a text, whose baseline is at y.
fr: Écrit un texte, dont la ligne de base est en y.

fillStyle = "red"
strokeStyle = "#F80"
lineWidth = 2
font = "16px Arial"
textAlign = "center"
en: How the next shapes and texts are drawn.
fr: La façon de dessiner les formes et les textes suivants.

beginPath()
moveTo(x, y)
lineTo(x, y)
arc(x, y, radius, 0, 2 * Math.PI)
stroke()
fill()
en: Builds a path, then draws it. Only rectangles and whole circles can be filled.
fr: Construit un tracé, puis le dessine. Seuls les rectangles et les cercles entiers se remplissent.

drawImage(image, x, y)
= drawImage Image src
en: Draws a new Image() whose src is one of assets/phase0.jpg to assets/phase5.jpg.
fr: Dessine une new Image() dont le src va de assets/phase0.jpg à assets/phase5.jpg.
`;

export const SCRIPT_REFERENCE: Reference = [
  chapter({ en: 'The page', fr: 'La page' }, PAGE),
  chapter({ en: 'Drawing', fr: 'Dessin' }, DRAWING),
];
