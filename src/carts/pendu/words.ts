// The words of /WORDS, by theme: everyday words for pupils, written by a language model.
// Tapes depend on these lists and on their order: any change is a new revision of the cartridge.

import type { Locale } from '../../console/text/locale.ts';

const LISTS: Readonly<Record<Locale, Readonly<Record<string, string>>>> = {
  fr: {
    Animaux: `éléphant girafe crocodile écureuil hérisson papillon dauphin baleine tortue grenouille
      renard lapin cheval mouton chèvre canard hibou perroquet pingouin kangourou panthère chameau
      escargot araignée abeille fourmi coccinelle chauve-souris requin serpent`,
    Nourriture: `fromage baguette croissant chocolat confiture gâteau crêpe omelette yaourt beurre
      carotte tomate haricot épinard citrouille chou-fleur poireau champignon fraise cerise
      framboise abricot banane ananas pastèque noisette biscuit salade soupe pâtes`,
    Maison: `cuisine chambre fenêtre escalier grenier plafond armoire fauteuil canapé oreiller
      couverture miroir baignoire robinet serviette assiette fourchette cuillère casserole
      bouteille horloge lampe rideau tiroir étagère balcon cheminée garage poubelle aspirateur`,
    École: `cartable cahier crayon gomme règle ciseaux trousse tableau leçon devoir dictée lecture
      calcul histoire géographie récréation cantine élève professeur bibliothèque dictionnaire
      alphabet compas équerre classeur question réponse poésie collège taille-crayon`,
    Nature: `montagne rivière forêt océan désert volcan colline vallée prairie cascade falaise plage
      rocher caillou sable feuille branche racine chêne sapin tulipe marguerite coquelicot
      tournesol buisson ruisseau étang glacier grotte coquillage`,
    Ciel: `soleil nuage pluie orage éclair tonnerre neige flocon grêle brouillard tempête arc-en-ciel
      étoile planète comète galaxie lune horizon aurore crépuscule averse ouragan éclipse
      satellite météorite`,
    Corps: `cœur épaule genou cheville poignet coude doigt pouce orteil oreille bouche langue menton
      sourcil paupière cheveu visage ventre estomac poumon muscle squelette cerveau talon gorge`,
    Vêtements: `chemise pantalon manteau écharpe bonnet chapeau casquette chaussure chaussette botte
      sandale ceinture cravate pyjama maillot blouson gilet jupe robe gant bouton poche lacet
      imperméable pantoufle`,
    Métiers: `boulanger médecin infirmière pompier facteur jardinier cuisinier coiffeur dentiste
      vétérinaire architecte maçon plombier menuisier pilote marin fermier journaliste libraire
      musicien peintre acteur avocate ingénieure astronaute`,
    Transports: `voiture camion autobus tramway métro train bicyclette trottinette moto tracteur
      avion hélicoptère fusée bateau voilier péniche paquebot sous-marin montgolfière ambulance
      traîneau wagon taxi caravane téléphérique`,
    Loisirs: `football natation tennis escalade danse judo ballon raquette piscine cerf-volant
      balançoire toboggan poupée puzzle domino échecs guitare piano violon trompette tambour flûte
      chanson dessin théâtre cinéma cirque pique-nique vacances marionnette`,
    Ville: `mairie gare musée hôpital pharmacie marché magasin boulangerie restaurant trottoir avenue
      carrefour fontaine château immeuble quartier jardin statue tunnel usine stade aéroport
      lampadaire rond-point gratte-ciel`,
  },
  en: {
    Animals: `elephant giraffe crocodile squirrel hedgehog butterfly dolphin whale tortoise frog
      badger rabbit horse sheep goat duck parrot penguin kangaroo leopard camel snail spider
      beetle octopus shark snake monkey tiger zebra`,
    Food: `cheese bread chocolate honey pancake omelette butter carrot tomato spinach pumpkin
      cauliflower mushroom strawberry cherry raspberry apricot banana pineapple melon walnut
      biscuit salad soup noodles sandwich potato onion lemon orange`,
    Home: `kitchen bedroom window staircase attic ceiling wardrobe armchair sofa pillow blanket
      mirror shower towel plate fork spoon saucepan bottle clock lamp curtain drawer shelf balcony
      chimney garage carpet kettle cupboard`,
    School: `backpack notebook pencil eraser ruler scissors blackboard lesson homework spelling
      reading history geography science playground pupil teacher library dictionary alphabet
      compass folder question answer poem classroom crayon calculator timetable fraction`,
    Nature: `mountain river forest ocean desert volcano island valley meadow waterfall cliff beach
      boulder pebble jungle leaf branch acorn willow tulip daisy poppy sunflower hedge stream
      pond glacier cave seashell blossom`,
    Sky: `sunshine cloud raindrop storm lightning thunder snowflake hail mist breeze rainbow star
      planet comet galaxy moon horizon sunrise twilight drizzle hurricane eclipse satellite meteor
      blizzard`,
    Body: `heart shoulder knee ankle wrist elbow finger thumb forehead mouth tongue chin eyebrow
      eyelid hair cheek stomach lung muscle skeleton brain heel throat tooth neck`,
    Clothes: `shirt trousers coat scarf bonnet helmet shoe sock boot sandal belt necktie swimsuit
      jacket sweater skirt dress glove button pocket shoelace raincoat slipper mitten apron`,
    Jobs: `baker doctor nurse firefighter gardener chef hairdresser dentist architect builder
      plumber carpenter pilot sailor farmer journalist librarian musician painter actor lawyer
      engineer astronaut scientist mechanic`,
    Transport: `truck tram train bicycle scooter motorbike tractor airship helicopter rocket boat
      yacht barge ferry submarine balloon ambulance sleigh wagon taxi caravan canoe glider
      skateboard hovercraft`,
    Hobbies: `football swimming tennis climbing dancing judo racket kite swing slide puppet puzzle
      domino chess guitar piano violin trumpet drum flute singing drawing cinema circus picnic
      camping hide-and-seek yo-yo marbles knitting`,
    Town: `shell museum hospital pharmacy market bakery restaurant avenue crossroads fountain
      castle tower bridge garden statue tunnel factory stadium airport street roundabout
      skyscraper hotel square bookshop`,
  },
};

export function wordsIn(language: Locale): { word: string; theme: string }[] {
  return Object.entries(LISTS[language]).flatMap(([theme, words]) =>
    words.split(/\s+/).map((word) => ({ word, theme })),
  );
}
