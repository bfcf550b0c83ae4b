<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>No start or no goal</source>
        <translation>Pas de départ ou pas d’arrivée</translation>
    </message>
    <message>
        <source>Not solvable</source>
        <translation>Insoluble</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Une seule solution</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Unreachable areas</source>
        <translation>Zones inaccessibles</translation>
    </message>
    <message>
        <source>Distance from the start</source>
        <translation>Distance au départ</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>To analyse a maze this large, open the Analysis panel.</source>
        <translation>Pour analyser un labyrinthe aussi grand, ouvrez l’onglet «&#xa0;Analyse&#xa0;».</translation>
    </message>
    <message>
        <source>False trails</source>
        <translation>Fausses pistes</translation>
    </message>
    <message>
        <source>Wrong turnings that leave the shortest path.</source>
        <translation>Mauvais embranchements qui quittent le plus court chemin.</translation>
    </message>
    <message>
        <source>Parts that no passage joins.</source>
        <translation>Parties qu’aucun passage ne relie.</translation>
    </message>
    <message>
        <source>How many passages could be closed without cutting any cell off. A room counts as one cell.</source>
        <translation>Le nombre de passages que l’on pourrait fermer sans isoler aucune case. Une salle compte pour une case.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Réparations</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Près</translation>
    </message>
    <message>
        <source>Halfway</source>
        <translation>À mi-chemin</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>Le plus loin</translation>
    </message>
    <message>
        <source>Side moves</source>
        <translation>Nombre de pas</translation>
    </message>
    <message>
        <source>The fewest from start to goal, without diagonals.</source>
        <translation>Le minimum du départ à l’arrivée, sans diagonales.</translation>
    </message>
    <message numerus="yes">
        <source>%1 side move(s)</source>
        <translation>
            <numerusform>%1 pas</numerusform>
            <numerusform>%1 pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 region(s)</source>
        <translation>
            <numerusform>%1 région</numerusform>
            <numerusform>%1 régions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loop(s)</source>
        <translation>
            <numerusform>%1 boucle</numerusform>
            <numerusform>%1 boucles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dead end(s)</source>
        <translation>
            <numerusform>%1 impasse</numerusform>
            <numerusform>%1 impasses</numerusform>
        </translation>
    </message>
    <message>
        <source>For its size</source>
        <translation>Pour sa taille</translation>
    </message>
    <message>
        <source>False trails count the more, the more of them is hidden behind bends and the more they seem to lead the right way. The word compares the maze with others of its size.</source>
        <translation>Une fausse piste compte d’autant plus qu’elle se cache derrière des virages et semble aller dans le bon sens. Le mot compare le labyrinthe à d’autres de sa taille.</translation>
    </message>
    <message>
        <source>difficulty %1 (for its size: %2)</source>
        <translation>difficulté %1 (pour sa taille&#xa0;: %2)</translation>
    </message>
</context>
<context>
    <name>Automaton</name>
    <message>
        <source>“%1” is unknown. Expected one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu. Valeurs possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The state “%1” is declared twice.</source>
        <translation>L’état «&#xa0;%1&#xa0;» est déclaré deux fois.</translation>
    </message>
    <message>
        <source>An automaton has at most %1 states.</source>
        <translation>Un automate a au plus %1 états.</translation>
    </message>
    <message>
        <source>The state “%1” is final, so no transition leaves it.</source>
        <translation>L’état «&#xa0;%1&#xa0;» est final&#xa0;: aucune transition n’en part.</translation>
    </message>
    <message>
        <source>In the state “%1”, the event “%2” has two targets: “%3” and “%4”.</source>
        <translation>Dans l’état «&#xa0;%1&#xa0;», l’événement «&#xa0;%2&#xa0;» a deux cibles&#xa0;: «&#xa0;%3&#xa0;» et «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>There is no state “%1”.</source>
        <translation>Il n’y a pas d’état «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>An automaton has at most %1 bytes.</source>
        <translation>Un automate fait au plus %1 octets.</translation>
    </message>
    <message>
        <source>No state is marked as initial.</source>
        <translation>Aucun état n’est marqué «&#xa0;initial&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>A book takes mazes of up to %1 cells a side, and %2 cells in all.</source>
        <translation>Un livre accepte des labyrinthes d’au plus %1 cases de côté, et %2 cases en tout.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinthe %1</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Un</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>Livre de jeux</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Mazes per page</source>
        <translation>Par page</translation>
    </message>
    <message>
        <source>“%1” makes no walls, so it cannot fill a book.</source>
        <translation>«&#xa0;%1&#xa0;» ne crée aucun mur et ne peut donc pas remplir un livre.</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Neuf</translation>
    </message>
    <message>
        <source>A title or a name has up to %1 characters, and a page of text up to %2.</source>
        <translation>Un titre ou un nom compte jusqu’à %1 caractères, et une page de texte jusqu’à %2.</translation>
    </message>
    <message>
        <source>A book takes up to %1 mazes.</source>
        <translation>Un livre contient jusqu’à %1 labyrinthes.</translation>
    </message>
    <message>
        <source>This maze has no grown walls to roll again.</source>
        <translation>Ce labyrinthe n’a pas de murs poussés à tirer de nouveau.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>page %1</translation>
    </message>
    <message>
        <source>The book has no mazes yet.</source>
        <translation>Le livre ne contient pas encore de labyrinthe.</translation>
    </message>
    <message>
        <source>Maze %1 has no solution.</source>
        <translation>Le labyrinthe %1 n’a pas de solution.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Copyright, publisher and ISBN, on the back of the title page.</source>
        <translation>Copyright, éditeur et ISBN, au dos de la page de titre.</translation>
    </message>
    <message>
        <source>A page of its own before the first maze.</source>
        <translation>Une page à part, avant le premier labyrinthe.</translation>
    </message>
    <message>
        <source>Adds an eighth of an inch at the outer edges, which the printer cuts off.</source>
        <translation>Ajoute aux bords extérieurs un huitième de pouce (3,2 mm), que l’imprimeur rogne.</translation>
    </message>
    <message>
        <source>Leave the back of each maze blank</source>
        <translation>Laisser les versos blancs</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Imprint</source>
        <translation>Mentions légales</translation>
    </message>
    <message>
        <source>Answers per page</source>
        <translation>Solutions par page</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Solutions à la fin</translation>
    </message>
    <message>
        <source>Difficulty labels</source>
        <translation>Indiquer la difficulté</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>Numéros de page</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Fond perdu</translation>
    </message>
    <message>
        <source>The inner margin grows with the number of pages, as print on demand asks.</source>
        <translation>La marge intérieure croît avec le nombre de pages, comme l’exige l’impression à la demande.</translation>
    </message>
    <message>
        <source>The book has no answers.</source>
        <translation>Le livre ne contient pas les solutions.</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>E&amp;xporter en PDF…</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>&amp;Livre</translation>
    </message>
    <message>
        <source>New Mazes…</source>
        <translation>Nouveaux labyrinthes…</translation>
    </message>
    <message>
        <source>From Files…</source>
        <translation>Depuis des fichiers…</translation>
    </message>
    <message>
        <source>From the Editor</source>
        <translation>Depuis l’éditeur</translation>
    </message>
    <message>
        <source>The book could not be exported.</source>
        <translation>Le livre n’a pas pu être exporté.</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>Page &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Page &amp;suivante</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>Pages %1 et %2 sur %3</translation>
    </message>
    <message>
        <source>The book was left as it is.</source>
        <translation>Le livre n’a pas été modifié.</translation>
    </message>
    <message>
        <source>Add &amp;New Mazes…</source>
        <translation>Ajouter de &amp;nouveaux labyrinthes…</translation>
    </message>
    <message>
        <source>Add Mazes from &amp;Files…</source>
        <translation>Ajouter des labyrinthes depuis des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Add the Maze in the &amp;Editor</source>
        <translation>Ajouter le &amp;labyrinthe de l’éditeur</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>Roll &amp;Again</source>
        <translation>&amp;Tirer de nouveau</translation>
    </message>
    <message>
        <source>&amp;Open in the Editor</source>
        <translation>&amp;Ouvrir dans l’éditeur</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Sort by Difficulty</source>
        <translation>&amp;Trier par difficulté</translation>
    </message>
    <message>
        <source>Select a maze first.</source>
        <translation>Sélectionnez d’abord un labyrinthe.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 anneau</numerusform>
            <numerusform>%1 anneaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 cases</translation>
    </message>
    <message>
        <source>First maze</source>
        <translation>Premier labyrinthe</translation>
    </message>
    <message>
        <source>Last maze</source>
        <translation>Dernier labyrinthe</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>New Mazes</source>
        <translation>Nouveaux labyrinthes</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Largeur en cases</translation>
    </message>
    <message>
        <source>Each maze is as high as fills its page.</source>
        <translation>La hauteur de chaque labyrinthe remplit sa page.</translation>
    </message>
    <message>
        <source>New Puzzle &amp;Book…</source>
        <translation>Nouveau &amp;livre de jeux…</translation>
    </message>
    <message>
        <source>The book could not be opened.</source>
        <translation>Le livre n’a pas pu être ouvert.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Turn wide mazes sideways</source>
        <translation>Tourner les labyrinthes larges</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 dans « %2 »</translation>
    </message>
    <message>
        <source>Show on the &amp;Title Page</source>
        <translation>Montrer sur la &amp;page de titre</translation>
    </message>
    <message>
        <source>Cells of only %1 mm</source>
        <translation>Cases de %1 mm seulement</translation>
    </message>
    <message>
        <source>The book was closed, so changes here no longer reach it.</source>
        <translation>Le livre a été fermé : les modifications faites ici n’y passent plus.</translation>
    </message>
    <message>
        <source>The book was saved.</source>
        <translation>Le livre a été enregistré.</translation>
    </message>
    <message>
        <source>What you change here goes into the book at once. Close this tab to go back.</source>
        <translation>Ce que vous modifiez ici passe aussitôt dans le livre. Fermez cet onglet pour y revenir.</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Wall run</source>
        <translation>Longueur des murs</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip before another post is picked. Longer walls make longer, more winding solutions.</source>
        <translation>Nombre de segments dont un mur s’allonge par son extrémité avant le choix d’un autre poteau. Des murs plus longs donnent des solutions plus longues et plus sinueuses.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Une étape</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animer</translation>
    </message>
    <message>
        <source>Grow anew</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Clear walls</source>
        <translation>Effacer les murs</translation>
    </message>
    <message>
        <source>Pick a Random Seed</source>
        <translation>Tirer une graine au hasard</translation>
    </message>
    <message>
        <source>The share of dead ends that are opened up into loops.</source>
        <translation>La part des impasses qui sont ouvertes en boucles.</translation>
    </message>
    <message>
        <source>The share of cells that get an obstacle or terrain.</source>
        <translation>La part des cases qui reçoivent un obstacle ou du terrain.</translation>
    </message>
    <message>
        <source>Puts start and goal at the two ends of the longest path.</source>
        <translation>Place le départ et l’arrivée aux deux bouts du plus long chemin.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Choose a shape…</source>
        <translation>Choisir une forme…</translation>
    </message>
    <message>
        <source>Loops, %</source>
        <translation>Boucles,&#xa0;%</translation>
    </message>
    <message>
        <source>Density, %</source>
        <translation>Densité,&#xa0;%</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>Solution la plus longue</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The drawn solution is to be the only one.</source>
        <translation>La solution tracée doit rester la seule.</translation>
    </message>
    <message>
        <source>Only squares can be woven.</source>
        <translation>Seuls les carrés peuvent être tressés.</translation>
    </message>
    <message>
        <source>The share of straight corridors that get a tunnel under them.</source>
        <translation>La part des couloirs droits sous lesquels passe un tunnel.</translation>
    </message>
    <message>
        <source>Weave, %</source>
        <translation>Ponts (%)</translation>
    </message>
    <message>
        <source>Walls are swapped until the maze is this hard for its size. Automatic is medium for wall growth, and leaves other methods and very large mazes as they come.</source>
        <translation>Des murs sont déplacés jusqu’à ce que le labyrinthe ait cette difficulté pour sa taille. Automatique donne moyen pour la croissance des murs, et ne retouche ni les autres méthodes ni les très grands labyrinthes.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Vague %1</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>Parent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>%1: drag to move</source>
        <translation>%1 : faites glisser pour déplacer</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>Un nombre entier de %1 à %2 est attendu.</translation>
    </message>
    <message>
        <source>Expected a whole number that is not negative.</source>
        <translation>Un nombre entier positif ou nul est attendu.</translation>
    </message>
    <message>
        <source>Expected a size such as 20x16 or 20x16x3.</source>
        <translation>Une taille comme 20x16 ou 20x16x3 est attendue.</translation>
    </message>
    <message>
        <source>Expected a cell such as 3,7 or 3,7,1.</source>
        <translation>Une case comme 3,7 ou 3,7,1 est attendue.</translation>
    </message>
    <message>
        <source>The option %1 is missing.</source>
        <translation>Il manque l’option %1.</translation>
    </message>
    <message>
        <source>The options %1 and %2 do not go together.</source>
        <translation>Les options %1 et %2 sont incompatibles.</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>Valeurs possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add --help after a command to see its options.</source>
        <translation>Ajoutez --help après une commande pour voir ses options.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Afficher un objet JSON.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>There is no command “%1”. There are: %2.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. Commandes possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1. Add --lossy to write it all the same.</source>
        <translation>Ce format ne conserve pas&#xa0;: %1. Ajoutez --lossy pour l’écrire quand même.</translation>
    </message>
    <message>
        <source>Start here instead.</source>
        <translation>Partir plutôt d’ici.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The cost of a side move.</source>
        <translation>Le coût d’un pas droit.</translation>
    </message>
    <message>
        <source>The cost of a diagonal move.</source>
        <translation>Le coût d’un pas en diagonale.</translation>
    </message>
    <message>
        <source>Write even if the format cannot hold all of the maze.</source>
        <translation>Écrire même si le format ne conserve pas tout le labyrinthe.</translation>
    </message>
    <message>
        <source>Only a picture can show the solution.</source>
        <translation>Seule une image peut montrer la solution.</translation>
    </message>
    <message>
        <source>Write a maze in another format, or as a picture.</source>
        <translation>Écrire un labyrinthe dans un autre format ou en image.</translation>
    </message>
    <message>
        <source>Write this format, whatever the ending: %1.</source>
        <translation>Écrire ce format, quelle que soit l’extension&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Draw the solution into the picture.</source>
        <translation>Tracer la solution sur l’image.</translation>
    </message>
    <message>
        <source>The side of a cell, in pixels.</source>
        <translation>Le côté d’une case, en pixels.</translation>
    </message>
    <message>
        <source>Make a maze, or grow walls around a drawing.</source>
        <translation>Créer un labyrinthe, ou faire pousser des murs autour d’un dessin.</translation>
    </message>
    <message>
        <source>Width, height and levels.</source>
        <translation>Largeur, hauteur et niveaux.</translation>
    </message>
    <message>
        <source>Build on what this file holds.</source>
        <translation>Partir du contenu de ce fichier.</translation>
    </message>
    <message>
        <source>The same seed gives the same maze.</source>
        <translation>La même graine donne le même labyrinthe.</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip.</source>
        <translation>Nombre de segments dont un mur s’allonge par son extrémité.</translation>
    </message>
    <message>
        <source>The file to write; its ending chooses the format.</source>
        <translation>Le fichier à écrire&#xa0;; son extension détermine le format.</translation>
    </message>
    <message>
        <source>Describe a maze: its size, regions, loops and dead ends.</source>
        <translation>Décrire un labyrinthe&#xa0;: taille, régions, boucles et impasses.</translation>
    </message>
    <message>
        <source>Too many cells were examined to list them.</source>
        <translation>Trop de cases ont été examinées pour les énumérer.</translation>
    </message>
    <message>
        <source>Find a path from the start to the nearest goal.</source>
        <translation>Trouver un chemin du départ à l’arrivée la plus proche.</translation>
    </message>
    <message>
        <source>List the cells examined, and trace no path.</source>
        <translation>Énumérer les cases examinées, sans retracer le chemin.</translation>
    </message>
    <message>
        <source>List the path.</source>
        <translation>Détailler le chemin.</translation>
    </message>
    <message>
        <source>Solve each row of a Moving AI scenario file.</source>
        <translation>Résoudre chaque ligne d’un fichier de scénarios Moving AI.</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2.</source>
        <translation>Un nombre de %1 à %2 est attendu.</translation>
    </message>
    <message>
        <source>Multiplies the estimate of A*.</source>
        <translation>Multiplie l’estimation de A*.</translation>
    </message>
    <message>
        <source>How far an any-angle path stays from walls, in cells.</source>
        <translation>Distance, en cases, qu’un chemin à angle libre garde avec les murs.</translation>
    </message>
    <message>
        <source>Run several solvers on one or more mazes.</source>
        <translation>Lancer plusieurs algorithmes sur un ou plusieurs labyrinthes.</translation>
    </message>
    <message>
        <source>Instead of the file&apos;s own panes, any of: %1.</source>
        <translation>À la place des volets du fichier, au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Also write a picture or CSV.</source>
        <translation>Écrire aussi une image ou un CSV.</translation>
    </message>
    <message>
        <source>Take the shape from the dark or opaque part of a picture.</source>
        <translation>Tirer la forme de la partie sombre ou opaque d’une image.</translation>
    </message>
    <message>
        <source>Swap dark and light, or wall and floor.</source>
        <translation>Inverser sombre et clair, ou mur et sol.</translation>
    </message>
    <message>
        <source>Take the shape from these letters.</source>
        <translation>Tirer la forme de ces lettres.</translation>
    </message>
    <message>
        <source>Expected a colour such as #1f2637 or navy.</source>
        <translation>Une couleur comme #1f2637 ou navy est attendue.</translation>
    </message>
    <message>
        <source>How many mazes to generate.</source>
        <translation>Le nombre de labyrinthes à générer.</translation>
    </message>
    <message>
        <source>The size of the first maze.</source>
        <translation>La taille du premier labyrinthe.</translation>
    </message>
    <message>
        <source>The size of the last maze.</source>
        <translation>La taille du dernier labyrinthe.</translation>
    </message>
    <message>
        <source>The title of the book.</source>
        <translation>Le titre du livre.</translation>
    </message>
    <message>
        <source>What an imported picture shows: %1.</source>
        <translation>Ce que montre une image importée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The thickness of walls, as a share of a cell.</source>
        <translation>L’épaisseur des murs, en fraction de case.</translation>
    </message>
    <message>
        <source>Open no entrance and no exit in the border.</source>
        <translation>N’ouvrir ni entrée ni sortie dans le bord.</translation>
    </message>
    <message>
        <source>Leave out the marks for start and goals.</source>
        <translation>Omettre les repères du départ et des arrivées.</translation>
    </message>
    <message>
        <source>Let the autopilot play one game.</source>
        <translation>Faire jouer une partie au pilote automatique.</translation>
    </message>
    <message>
        <source>The option %1 would have no effect. %2</source>
        <translation>L’option %1 serait sans effet. %2</translation>
    </message>
    <message>
        <source>The book has only one maze.</source>
        <translation>Le livre n’a qu’un labyrinthe.</translation>
    </message>
    <message>
        <source>This format says itself what is a wall.</source>
        <translation>Ce format indique lui-même ce qui est un mur.</translation>
    </message>
    <message>
        <source>Standard output cannot carry both the file and --json.</source>
        <translation>La sortie standard ne peut pas recevoir à la fois le fichier et --json.</translation>
    </message>
    <message>
        <source>This file is also read. Choose another name, or add --force to replace it.</source>
        <translation>Ce fichier est aussi lu. Choisissez un autre nom, ou ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>Put the goal here instead; may be repeated.</source>
        <translation>Placer plutôt l’arrivée ici&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>How many cells an imported picture or text has.</source>
        <translation>Le nombre de cases d’une image ou d’un texte importé.</translation>
    </message>
    <message>
        <source>Write even over a file that would otherwise be spared.</source>
        <translation>Écraser même un fichier qui serait sinon épargné.</translation>
    </message>
    <message>
        <source>This would put one saved maze over another. Add --force if that is meant.</source>
        <translation>Un labyrinthe enregistré en remplacerait un autre. Ajoutez --force si c’est voulu.</translation>
    </message>
    <message>
        <source>Nothing is solved without --solution.</source>
        <translation>Rien n’est résolu sans --solution.</translation>
    </message>
    <message>
        <source>No file is read.</source>
        <translation>Aucun fichier n’est lu.</translation>
    </message>
    <message>
        <source>It goes with --from.</source>
        <translation>Elle s’emploie avec --from.</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas ce réglage.</translation>
    </message>
    <message>
        <source>There was nothing left to add. See --anew and --replace-walls.</source>
        <translation>Il n’y avait plus rien à ajouter. Voir --anew et --replace-walls.</translation>
    </message>
    <message>
        <source>First take away what was grown, and keep what was drawn.</source>
        <translation>Retirer d’abord ce qui a poussé, et garder ce qui est dessiné.</translation>
    </message>
    <message>
        <source>First take away all walls, drawn ones too.</source>
        <translation>Retirer d’abord tous les murs, même dessinés.</translation>
    </message>
    <message>
        <source>A chase has its own time limit.</source>
        <translation>Une poursuite a sa propre limite de temps.</translation>
    </message>
    <message>
        <source>A search that only explores has no path to list.</source>
        <translation>Une recherche qui ne fait qu’explorer n’a pas de chemin à lister.</translation>
    </message>
    <message>
        <source>This seed gives the same maze again. Choose another with --seed.</source>
        <translation>Cette graine redonne le même labyrinthe. Choisissez-en une autre avec --seed.</translation>
    </message>
    <message>
        <source>These walls were drawn, imported or saved by an older version, so they stay. See --replace-walls.</source>
        <translation>Ces murs ont été dessinés, importés ou enregistrés par une ancienne version ; ils restent donc. Voir --replace-walls.</translation>
    </message>
    <message>
        <source>It goes with --tiling round.</source>
        <translation>Cela va avec --tiling round.</translation>
    </message>
    <message>
        <source>A round maze takes --rings.</source>
        <translation>Un labyrinthe rond prend --rings.</translation>
    </message>
    <message>
        <source>The rings of a round maze, around its centre.</source>
        <translation>Les anneaux d’un labyrinthe rond, autour de son centre.</translation>
    </message>
    <message>
        <source>The levels of a round maze.</source>
        <translation>Les niveaux d’un labyrinthe rond.</translation>
    </message>
    <message>
        <source>It goes with --text.</source>
        <translation>Cela va avec --text.</translation>
    </message>
    <message>
        <source>No such font is installed.</source>
        <translation>Cette police n’est pas installée.</translation>
    </message>
    <message>
        <source>The font of the letters.</source>
        <translation>La police des lettres.</translation>
    </message>
    <message>
        <source>Let the solution draw the dark or opaque part of a picture.</source>
        <translation>Faire dessiner par la solution la partie sombre ou opaque d’une image.</translation>
    </message>
    <message>
        <source>It goes with --count.</source>
        <translation>Elle s’emploie avec --count.</translation>
    </message>
    <message>
        <source>It and --difficulty each take one of: %1.</source>
        <translation>Elle et --difficulty prennent chacune l’une des valeurs : %1.</translation>
    </message>
    <message>
        <source>This would put one saved book over another. Add --force if that is meant.</source>
        <translation>Cela écraserait un livre enregistré par un autre. Ajoutez --force si c’est voulu.</translation>
    </message>
    <message>
        <source>The difficulty of the last maze.</source>
        <translation>La difficulté du dernier labyrinthe.</translation>
    </message>
    <message>
        <source>Add the files in the order given, and the new mazes after them.</source>
        <translation>Ajouter les fichiers dans l’ordre donné, puis les nouveaux labyrinthes.</translation>
    </message>
    <message>
        <source>Give maze N a name.</source>
        <translation>Donner un nom au labyrinthe N.</translation>
    </message>
    <message>
        <source>Grow maze N anew.</source>
        <translation>Faire repousser le labyrinthe N.</translation>
    </message>
    <message>
        <source>Move maze N to another place.</source>
        <translation>Déplacer le labyrinthe N.</translation>
    </message>
    <message>
        <source>Take maze N out.</source>
        <translation>Retirer le labyrinthe N.</translation>
    </message>
    <message>
        <source>Leave out the answers.</source>
        <translation>Omettre les solutions.</translation>
    </message>
    <message>
        <source>Leave out the page numbers.</source>
        <translation>Omettre les numéros de page.</translation>
    </message>
    <message>
        <source>Leave out the difficulty labels.</source>
        <translation>Omettre les indications de difficulté.</translation>
    </message>
    <message>
        <source>Make or revise a puzzle book with answers, from new mazes and from files.</source>
        <translation>Créer ou réviser un livre de jeux avec solutions, à partir de nouveaux labyrinthes et de fichiers.</translation>
    </message>
    <message>
        <source>The .pdf to print, or the .mazebook to keep and revise.</source>
        <translation>Le .pdf à imprimer, ou le .mazebook à garder et à réviser.</translation>
    </message>
    <message>
        <source>What marks start and goals: %1.</source>
        <translation>Ce qui marque le départ et les arrivées : %1.</translation>
    </message>
    <message>
        <source>Mark the start with this picture.</source>
        <translation>Marquer le départ avec cette image.</translation>
    </message>
    <message>
        <source>Mark the goals with this picture.</source>
        <translation>Marquer les arrivées avec cette image.</translation>
    </message>
    <message>
        <source>A size such as 7.5x9.25in or 170x240mm, or one of: %1.</source>
        <translation>Un format tel que 7.5x9.25in ou 170x240mm, ou l’un de : %1.</translation>
    </message>
    <message>
        <source>A title over the maze, on paper.</source>
        <translation>Un titre au-dessus du labyrinthe, sur papier.</translation>
    </message>
    <message>
        <source>It goes with --paper.</source>
        <translation>Elle s’emploie avec --paper.</translation>
    </message>
    <message>
        <source>Expected up to %1 characters.</source>
        <translation>Au plus %1 caractères sont attendus.</translation>
    </message>
    <message>
        <source>Turn no wide maze sideways.</source>
        <translation>Ne tourner aucun labyrinthe large.</translation>
    </message>
    <message>
        <source>Show maze N on the title page.</source>
        <translation>Montrer le labyrinthe N sur la page de titre.</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Standard font</source>
        <translation>Police standard</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>So many mazes do not fit one picture. The most that do is %1.</source>
        <translation>Autant de labyrinthes ne tiennent pas dans une image. Le maximum est %1.</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Front max.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Volet</translation>
    </message>
    <message>
        <source>Export Comparison as P&amp;icture…</source>
        <translation>Exporter la comparaison en &amp;image…</translation>
    </message>
    <message>
        <source>Export Comparison as &amp;CSV…</source>
        <translation>Exporter la comparaison en &amp;CSV…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Add a Pane</source>
        <translation>Ajouter un volet</translation>
    </message>
    <message>
        <source>Remove This Pane</source>
        <translation>Retirer ce volet</translation>
    </message>
    <message>
        <source>Pane %1</source>
        <translation>Volet %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 seul</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>Chemin de %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Paths diverge</source>
        <translation>Les chemins se séparent</translation>
    </message>
    <message>
        <source>Size of the frontier</source>
        <translation>Taille du front</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Too large to replay</source>
        <translation>Trop grand pour être rejoué</translation>
    </message>
    <message>
        <source>Longer by %1</source>
        <translation>Plus long de %1</translation>
    </message>
    <message>
        <source>An animation shows one maze only.</source>
        <translation>Une animation ne montre qu’un labyrinthe.</translation>
    </message>
    <message>
        <source>Export Comparison as GIF…</source>
        <translation>Exporter la comparaison en GIF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 examined</source>
        <translation>
            <numerusform>%1 examinée</numerusform>
            <numerusform>%1 examinées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) · cost %2 · %3</source>
        <translation>
            <numerusform>%1 pas · coût %2 · %3</numerusform>
            <numerusform>%1 pas · coût %2 · %3</numerusform>
        </translation>
    </message>
    <message>
        <source>length %1 · %2</source>
        <translation>longueur %1 · %2</translation>
    </message>
    <message>
        <source>Shortest at any angle</source>
        <translation>Plus court à angle libre</translation>
    </message>
    <message>
        <source>Each step examines one cell in every pane. Click a cell to jump to its step, or drag the start or a goal.</source>
        <translation>Chaque étape examine une case par volet. Cliquez sur une case pour aller à son étape, ou déplacez le départ ou l’arrivée.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>En recherche</translation>
    </message>
    <message>
        <source>Costlier by %1</source>
        <translation>Plus cher de %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Use This Caption</source>
        <translation>Utiliser cette légende</translation>
    </message>
    <message>
        <source>It is saved with the maze, and shown in presentations and pictures of the comparison.</source>
        <translation>Elle est enregistrée avec le labyrinthe, et figure dans les présentations et les images de la comparaison.</translation>
    </message>
    <message>
        <source>Write a Caption…</source>
        <translation>Écrire une légende…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Arrows step, Space plays, Esc ends.</source>
        <translation>Flèches : étape · Espace : lecture · Échap : quitter</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>blocks</source>
        <translation>les blocs</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>le terrain</translation>
    </message>
    <message>
        <source>levels and stairs</source>
        <translation>les niveaux et les escaliers</translation>
    </message>
    <message>
        <source>the shape</source>
        <translation>la forme</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>les salles</translation>
    </message>
    <message>
        <source>fruit, rivals and ghosts</source>
        <translation>les fruits, les rivaux et les fantômes</translation>
    </message>
    <message>
        <source>doors</source>
        <translation>les portes</translation>
    </message>
    <message>
        <source>start and goals</source>
        <translation>le départ et les arrivées</translation>
    </message>
    <message>
        <source>terrain under a marker or stairs</source>
        <translation>le terrain sous un repère ou un escalier</translation>
    </message>
    <message>
        <source>markers that share a cell with something else</source>
        <translation>les repères qui partagent leur case</translation>
    </message>
    <message>
        <source>thin walls (they become blocks)</source>
        <translation>les murs fins (ils deviennent des blocs)</translation>
    </message>
    <message>
        <source>the lack of start and goal (reading adds them)</source>
        <translation>l’absence de départ et d’arrivée (la lecture les ajoute)</translation>
    </message>
    <message>
        <source>the drawn solution</source>
        <translation>la solution tracée</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>le départ</translation>
    </message>
    <message numerus="yes">
        <source>%1 goal(s)</source>
        <translation>
            <numerusform>%1 arrivée</numerusform>
            <numerusform>%1 arrivées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s)</source>
        <translation>
            <numerusform>%1 pion</numerusform>
            <numerusform>%1 pions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 door(s)</source>
        <translation>
            <numerusform>%1 porte</numerusform>
            <numerusform>%1 portes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 flight(s) of stairs</source>
        <translation>
            <numerusform>%1 escalier</numerusform>
            <numerusform>%1 escaliers</numerusform>
        </translation>
    </message>
    <message>
        <source>tunnels under bridges</source>
        <translation>les tunnels sous les ponts</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>As it comes</source>
        <translation>Sans retouche</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Re&amp;dimensionner…</translation>
    </message>
    <message>
        <source>Clear &amp;Walls</source>
        <translation>Effacer les &amp;murs</translation>
    </message>
    <message>
        <source>&amp;Clear All</source>
        <translation>&amp;Tout effacer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Rien n’a été copié.</translation>
    </message>
    <message>
        <source>The clipboard holds no maze.</source>
        <translation>Le presse-papiers ne contient pas de labyrinthe.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cou&amp;per</translation>
    </message>
    <message>
        <source>The maze was left as it is.</source>
        <translation>Le labyrinthe est resté tel quel.</translation>
    </message>
    <message>
        <source>S&amp;hape…</source>
        <translation>&amp;Forme…</translation>
    </message>
    <message>
        <source>Turn Walls into Blocks</source>
        <translation>Changer les murs en blocs</translation>
    </message>
    <message>
        <source>Turn Blocks into Walls</source>
        <translation>Changer les blocs en murs</translation>
    </message>
    <message>
        <source>Connect Everything</source>
        <translation>Tout relier</translation>
    </message>
    <message>
        <source>Remove Loops</source>
        <translation>Supprimer les boucles</translation>
    </message>
    <message>
        <source>Move Start and Goal Far Apart</source>
        <translation>Éloigner départ et arrivée</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Ne rien sélectionner</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Rogner à la sélection</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>Retourner horizontalement</translation>
    </message>
    <message>
        <source>Flip Top and Bottom</source>
        <translation>Retourner verticalement</translation>
    </message>
    <message>
        <source>Copy as Picture</source>
        <translation>Copier en image</translation>
    </message>
    <message>
        <source>This removed %1. Undo brings everything back.</source>
        <translation>Cela a retiré %1. Annuler rétablit tout.</translation>
    </message>
    <message>
        <source>Cells with a marker, a piece or stairs were left free.</source>
        <translation>Les cases portant un repère, un pion ou un escalier sont restées libres.</translation>
    </message>
    <message>
        <source>Leave Blocks Behind</source>
        <translation>Laisser des blocs à la place</translation>
    </message>
    <message>
        <source>The stairs have moved on the other level too.</source>
        <translation>L’escalier a aussi été déplacé à l’autre niveau.</translation>
    </message>
    <message>
        <source>What lies beyond the border is cut off, unless you drag it back in.</source>
        <translation>Ce qui dépasse du bord est coupé, sauf si vous le ramenez à l’intérieur.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Something went wrong inside Mazewright: %1</source>
        <translation>Une erreur interne s’est produite dans Mazewright&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Greedy Is Fooled</source>
        <translation>Le glouton se fait piéger</translation>
    </message>
    <message>
        <source>Greedy search takes the opening that points at the goal, and pays with a long detour.</source>
        <translation>La recherche gloutonne prend l’ouverture tournée vers l’arrivée, et le paie d’un long détour.</translation>
    </message>
    <message>
        <source>Fewest Moves Is Not Cheapest</source>
        <translation>Le plus court n’est pas le moins cher</translation>
    </message>
    <message>
        <source>Flood fill wades straight through the swamp. Dijkstra takes more moves, and pays less.</source>
        <translation>L’inondation traverse le marais tout droit. Dijkstra fait plus de pas et paie moins.</translation>
    </message>
    <message>
        <source>The Wall Follower Circles an Island</source>
        <translation>Le suiveur de mur tourne autour d’une île</translation>
    </message>
    <message>
        <source>The walls around the goal touch no other, so a hand on the outer wall never gets there.</source>
        <translation>Les murs autour de l’arrivée n’en touchent aucun autre&#xa0;: une main sur le mur extérieur n’y mène jamais.</translation>
    </message>
    <message>
        <source>Any Angle Beats the Grid</source>
        <translation>L’angle libre bat la grille</translation>
    </message>
    <message>
        <source>Both paths are the best of their kind, but one may take any angle. Compare their lengths.</source>
        <translation>Chaque chemin est le meilleur de son genre, mais l’un peut prendre n’importe quel angle. Comparez leurs longueurs.</translation>
    </message>
    <message>
        <source>A Good Estimate Saves Work</source>
        <translation>Une bonne estimation épargne du travail</translation>
    </message>
    <message>
        <source>All four find a best path. The more a solver knows about the goal and the grid, the less it examines.</source>
        <translation>Tous les quatre trouvent un chemin optimal. Plus un algorithme en sait sur l’arrivée et la grille, moins il examine.</translation>
    </message>
    <message>
        <source>A Bold Estimate Costs the Best Path</source>
        <translation>Une estimation trop hardie coûte le meilleur chemin</translation>
    </message>
    <message>
        <source>With its estimate tripled, A* examines far fewer cells, and settles for a costlier path.</source>
        <translation>Avec une estimation triplée, A* examine bien moins de cases et se contente d’un chemin plus cher.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>The maze could not be exported.</source>
        <translation>Impossible d’exporter le labyrinthe.</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été exporté.</translation>
    </message>
    <message>
        <source>The maze alone</source>
        <translation>Le labyrinthe seul</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>The search as it stands</source>
        <translation>La recherche en l’état</translation>
    </message>
    <message>
        <source>There is no solution to show.</source>
        <translation>Il n’y a pas de solution à montrer.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Cell size in pixels</source>
        <translation>Taille d’une case (px)</translation>
    </message>
    <message>
        <source>This is for pictures only.</source>
        <translation>Ce réglage ne concerne que les images.</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 pixels</translation>
    </message>
    <message>
        <source>There is no search on the timeline. Solve the maze first.</source>
        <translation>Aucune recherche sur la chronologie. Résolvez d’abord le labyrinthe.</translation>
    </message>
    <message>
        <source>This format holds all of the maze.</source>
        <translation>Ce format conserve tout le labyrinthe.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1.</source>
        <translation>Ce format ne conserve pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Couleur des murs</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Couleur du sol</translation>
    </message>
    <message>
        <source>Path colour</source>
        <translation>Couleur du chemin</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fond transparent</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>L’image est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The maze could not be printed.</source>
        <translation>Impossible d’imprimer le labyrinthe.</translation>
    </message>
    <message>
        <source>It is not known how this maze grew. Grow it, and export it before any other change.</source>
        <translation>On ignore comment ce labyrinthe a poussé. Faites-le pousser et exportez-le avant toute autre modification.</translation>
    </message>
    <message>
        <source>How it grew</source>
        <translation>La pousse</translation>
    </message>
    <message>
        <source>Only a GIF can show how a maze grew.</source>
        <translation>Seul un GIF peut montrer la pousse d’un labyrinthe.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Épaisseur des murs</translation>
    </message>
    <message>
        <source>Open an entrance and an exit</source>
        <translation>Ouvrir une entrée et une sortie</translation>
    </message>
    <message>
        <source>This format has no transparency.</source>
        <translation>Ce format ne gère pas la transparence.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>L’imprimante n’a pas accepté la page.</translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>This is for things to cut or print only.</source>
        <translation>Cela ne vaut que pour la découpe et l’impression 3D.</translation>
    </message>
    <message>
        <source>This is for STL only.</source>
        <translation>Cela ne vaut que pour le STL.</translation>
    </message>
    <message>
        <source>Cell size in mm</source>
        <translation>Taille des cases en mm</translation>
    </message>
    <message>
        <source>Wall thickness in mm</source>
        <translation>Épaisseur des murs en mm</translation>
    </message>
    <message>
        <source>Wall height in mm</source>
        <translation>Hauteur des murs en mm</translation>
    </message>
    <message>
        <source>Floor thickness in mm</source>
        <translation>Épaisseur du socle en mm</translation>
    </message>
    <message>
        <source>Grid lines need cells of at least %1 pixels.</source>
        <translation>Le quadrillage demande des cases d’au moins %1 pixels.</translation>
    </message>
    <message>
        <source>This format has no true size.</source>
        <translation>Ce format n’a pas de taille réelle.</translation>
    </message>
    <message>
        <source>Cell size in inches</source>
        <translation>Taille d’une case en pouces</translation>
    </message>
    <message>
        <source>A line for a name</source>
        <translation>Une ligne pour le nom</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>En pixels</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>En millimètres</translation>
    </message>
    <message>
        <source>In inches</source>
        <translation>En pouces</translation>
    </message>
    <message>
        <source>A sheet of paper</source>
        <translation>Une feuille de papier</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The walls and the base plate lie side by side on %1 mm. Red is cut, and blue is scored. The narrowest gap is %2 mm.</source>
        <translation>Les murs et le socle tiennent côte à côte sur %1 mm. Le rouge est découpé, le bleu gravé. Le passage le plus étroit fait %2 mm.</translation>
    </message>
    <message>
        <source>The base plate measures %1 mm. The narrowest gap is %2 mm.</source>
        <translation>Le socle mesure %1 mm. Le passage le plus étroit fait %2 mm.</translation>
    </message>
    <message>
        <source>The sheet turns to suit the maze.</source>
        <translation>La feuille s’oriente selon le labyrinthe.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>The maze could not be opened.</source>
        <translation>Impossible d’ouvrir le labyrinthe.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>This is the imported file, which is in another format. Please choose another name.</source>
        <translation>C’est le fichier importé, qui est dans un autre format. Veuillez choisir un autre nom.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a Maze</source>
        <translation>Ouvrir un labyrinthe</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Overwrite its changes?</source>
        <translation>Un autre programme a modifié «&#xa0;%1&#xa0;». Écraser ses modifications&#xa0;?</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so please save your work. %1</source>
        <translation>Aucune copie de secours ne peut être gardée&#xa0;: enregistrez votre travail. %1</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was found, from %2. Restore it?</source>
        <translation>Un travail non enregistré sur «&#xa0;%1&#xa0;», datant du %2, a été retrouvé. Le restaurer&#xa0;?</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>Impossible de restaurer le travail.</translation>
    </message>
    <message>
        <source>The name does not fit the format.</source>
        <translation>Le nom ne correspond pas au format.</translation>
    </message>
    <message>
        <source>“%1” is the ending of another format, which can be chosen under Export. This file needs “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est l’extension d’un autre format, à choisir dans Exporter. Ce fichier demande «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Next Document</source>
        <translation>Document suivant</translation>
    </message>
    <message>
        <source>Previous Document</source>
        <translation>Document précédent</translation>
    </message>
    <message>
        <source>Go back to “%1” as it was saved, and give up the changes?</source>
        <translation>Revenir à la version enregistrée de « %1 » et abandonner les modifications ?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sans titre %1</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Le fichier n’a pas pu être enregistré.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MB.</source>
        <translation>Le fichier dépasserait la limite de %1 Mo.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>No format is written with the ending “%1”. There are: %2.</source>
        <translation>Aucun format ne s’écrit avec l’extension «&#xa0;%1&#xa0;». Extensions possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no format “%1” to write. There are: %2.</source>
        <translation>Impossible d’écrire au format «&#xa0;%1&#xa0;». Formats possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a maze in any format that Mazewright reads.</source>
        <translation>Ce n’est pas un labyrinthe dans un format que Mazewright sait lire.</translation>
    </message>
    <message>
        <source>Line art</source>
        <translation>Dessin en caractères</translation>
    </message>
    <message>
        <source>Mazewright maze</source>
        <translation>Labyrinthe Mazewright</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Carte Moving AI</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Character grid</source>
        <translation>Grille de caractères</translation>
    </message>
    <message>
        <source>Pac-Man layout</source>
        <translation>Plateau Pac-Man</translation>
    </message>
    <message>
        <source>Table of 0 and 1</source>
        <translation>Tableau de 0 et de 1</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells.</source>
        <translation>Ce format accepte des labyrinthes d’au plus %1 cases.</translation>
    </message>
    <message>
        <source>Micromouse list</source>
        <translation>Liste micromouse</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Micromouse binaire</translation>
    </message>
    <message>
        <source>A Minecraft pack takes up to %1 cells a side, %2 in all, and %3 goals.</source>
        <translation>Un pack Minecraft accepte au plus %1 cases de côté, %2 en tout et %3 arrivées.</translation>
    </message>
    <message>
        <source>Minecraft data pack</source>
        <translation>Pack de données Minecraft</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>Image JPEG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animation GIF</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Carte Tiled</translation>
    </message>
    <message>
        <source>Table of 0 and 1, with tabs</source>
        <translation>Tableau de 0 et de 1, à tabulations</translation>
    </message>
    <message>
        <source>The maze in this file is %1, not %2.</source>
        <translation>Le labyrinthe de ce fichier mesure %1, et non %2.</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>Texte micromouse</translation>
    </message>
    <message>
        <source>Pictures and print</source>
        <translation>Images et impression</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>Texte et tableaux</translation>
    </message>
    <message>
        <source>Games and pathfinding</source>
        <translation>Jeux et recherche de chemin</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>Micromouse</translation>
    </message>
    <message>
        <source>The format “%1” holds only square cells.</source>
        <translation>Le format «&#xa0;%1&#xa0;» ne contient que des cases carrées.</translation>
    </message>
    <message>
        <source>JSON graph of cells</source>
        <translation>Graphe JSON des cases</translation>
    </message>
    <message>
        <source>Things to cut or print</source>
        <translation>Découpe et impression 3D</translation>
    </message>
    <message>
        <source>SVG for a laser cutter</source>
        <translation>SVG pour découpe laser</translation>
    </message>
    <message>
        <source>DXF for a laser cutter</source>
        <translation>DXF pour découpe laser</translation>
    </message>
    <message>
        <source>STL for a 3D printer</source>
        <translation>STL pour imprimante 3D</translation>
    </message>
    <message>
        <source>This is a puzzle book, and not a single maze.</source>
        <translation>Ceci est un livre de jeux, et non un labyrinthe seul.</translation>
    </message>
</context>
<context>
    <name>Generators</name>
    <message>
        <source>Wall growth</source>
        <translation>Croissance des murs</translation>
    </message>
    <message>
        <source>There is no generator “%1”. There are: %2.</source>
        <translation>Le générateur «&#xa0;%1&#xa0;» n’existe pas. Générateurs possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The drawn solution no longer leads from the start to the only goal. Draw it again, or erase it.</source>
        <translation>La solution tracée ne mène plus du départ à l’unique arrivée. Retracez-la ou effacez-la.</translation>
    </message>
    <message>
        <source>The drawn solution is blocked at %1. Draw it again, or erase it.</source>
        <translation>La solution tracée est bloquée en %1. Retracez-la ou effacez-la.</translation>
    </message>
    <message>
        <source>The maze falls into separate parts. Connect Everything would join them.</source>
        <translation>Le labyrinthe est en plusieurs morceaux. «&#xa0;Tout relier&#xa0;» les réunirait.</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>Retour sur trace</translation>
    </message>
    <message>
        <source>Long, winding corridors with few junctions.</source>
        <translation>De longs couloirs sinueux, avec peu d’embranchements.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Spreads from one cell, with very many short dead ends.</source>
        <translation>S’étend depuis une case, avec de très nombreuses impasses courtes.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Joins pieces all over the field, for an even, busy texture.</source>
        <translation>Relie des morceaux sur toute la grille, pour une texture régulière et dense.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It walks at random, so ten times the cells take more than ten times as long.</source>
        <translation>Tous les labyrinthes sont équiprobables. La marche étant aléatoire, dix fois plus de cases prennent plus de dix fois plus de temps.</translation>
    </message>
    <message>
        <source>Aldous–Broder</source>
        <translation>Aldous–Broder</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It wanders until it has seen every cell, which takes hundreds of steps for each in a large maze.</source>
        <translation>Tous les labyrinthes sont équiprobables. Erre jusqu’à avoir vu chaque case, soit des centaines d’étapes par case dans un grand labyrinthe.</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Hunt and kill</translation>
    </message>
    <message>
        <source>Winding corridors, each begun from the first free cell.</source>
        <translation>Des couloirs sinueux, chacun parti de la première case libre.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Arbre croissant</translation>
    </message>
    <message>
        <source>Short runs from random places: between the backtracker and Prim.</source>
        <translation>De courts tronçons partis d’endroits au hasard&#xa0;: entre le retour sur trace et Prim.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Builds row by row, and never looks back.</source>
        <translation>Construit ligne par ligne, sans jamais revenir en arrière.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>Division récursive</translation>
    </message>
    <message>
        <source>Long, straight walls, each with one gap.</source>
        <translation>De longs murs droits, chacun percé d’une ouverture.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Runs along each row, each with one way up. Easy to solve from below.</source>
        <translation>Des tronçons sur chaque ligne, chacun avec une issue vers le haut. Facile à résoudre par le bas.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Arbre binaire</translation>
    </message>
    <message>
        <source>Each cell opens up or to the left, which gives a strong slant.</source>
        <translation>Chaque case s’ouvre vers le haut ou la gauche, d’où un fort biais en diagonale.</translation>
    </message>
    <message>
        <source>Random obstacles</source>
        <translation>Obstacles au hasard</translation>
    </message>
    <message>
        <source>Strews blocks over what is there, and leaves a way to the goal.</source>
        <translation>Sème des blocs sur l’existant, en laissant un chemin vers l’arrivée.</translation>
    </message>
    <message>
        <source>Random terrain</source>
        <translation>Terrain au hasard</translation>
    </message>
    <message>
        <source>The stairs that you drew form a loop, so the maze may have more than one solution.</source>
        <translation>Les escaliers dessinés forment une boucle&#xa0;: le labyrinthe peut donc avoir plusieurs solutions.</translation>
    </message>
    <message>
        <source>Walls grow in from the border, a segment at a time, and finish whatever is there.</source>
        <translation>Les murs poussent depuis le bord, segment par segment, et complètent ce qui existe.</translation>
    </message>
    <message>
        <source>Adds hills with weights from 2 to 9, around the terrain that you painted.</source>
        <translation>Ajoute des collines de poids 2 à 9 autour du terrain que vous avez peint.</translation>
    </message>
    <message>
        <source>“%1” works by straight rows and columns, so it needs square cells.</source>
        <translation>«&#xa0;%1&#xa0;» procède par lignes et colonnes droites&#xa0;: il lui faut des cases carrées.</translation>
    </message>
    <message>
        <source>A difficulty can be chosen for mazes of up to %1 cells.</source>
        <translation>La difficulté se choisit pour les labyrinthes de %1 cases au plus.</translation>
    </message>
    <message>
        <source>A picture maze has up to %1 cells.</source>
        <translation>Un labyrinthe à image a au plus %1 cases.</translation>
    </message>
    <message>
        <source>A picture maze needs a start and a goal on the same level.</source>
        <translation>Un labyrinthe à image demande un départ et une arrivée au même niveau.</translation>
    </message>
    <message>
        <source>No solution can draw this figure here. Try a larger maze or a bolder figure.</source>
        <translation>Aucune solution ne peut dessiner cette figure ici. Essayez un labyrinthe plus grand ou une figure plus épaisse.</translation>
    </message>
</context>
<context>
    <name>Grow</name>
    <message>
        <source>&amp;Grow All</source>
        <translation>Tout faire &amp;pousser</translation>
    </message>
    <message>
        <source>Grow &amp;One Step</source>
        <translation>Pousser d’&amp;une étape</translation>
    </message>
    <message>
        <source>&amp;Animate Growth</source>
        <translation>&amp;Animer la pousse</translation>
    </message>
    <message>
        <source>Grow A&amp;new</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Growing…</source>
        <translation>Pousse en cours…</translation>
    </message>
    <message>
        <source>Growth has paused. Animate or Grow goes on around your drawing.</source>
        <translation>La pousse est en pause. «&#xa0;Animer&#xa0;» ou «&#xa0;Faire pousser&#xa0;» la reprend autour de votre dessin.</translation>
    </message>
    <message>
        <source>The maze is now as it stood at this step. Grow goes on from here.</source>
        <translation>Le labyrinthe est tel qu’il était à cette étape. La pousse reprendra d’ici.</translation>
    </message>
    <message>
        <source>This maze was saved before Mazewright told drawn walls from grown ones. Shall its walls stay, as your drawing, or make way for new ones?</source>
        <translation>Ce labyrinthe a été enregistré avant que Mazewright distingue les murs dessinés de ceux qui ont poussé. Faut-il garder ses murs comme votre dessin, ou les remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Keep the Walls</source>
        <translation>&amp;Garder les murs</translation>
    </message>
    <message>
        <source>&amp;Replace the Walls</source>
        <translation>&amp;Remplacer les murs</translation>
    </message>
    <message>
        <source>All these walls were drawn or imported, and they leave no room for more. Replace them with new ones?</source>
        <translation>Tous ces murs sont dessinés ou importés, et ne laissent pas de place pour d’autres. Les remplacer par de nouveaux&#xa0;?</translation>
    </message>
    <message>
        <source>What is kept leaves no room for another maze.</source>
        <translation>Ce qui est conservé ne laisse pas de place à un autre labyrinthe.</translation>
    </message>
    <message>
        <source>Growing also changed what is not in view (%1).</source>
        <translation>La croissance a aussi modifié ce qui n’est pas affiché (%1).</translation>
    </message>
    <message>
        <source>There is nothing left to add. Grow Anew makes another maze with these settings.</source>
        <translation>Il n’y a plus rien à ajouter. «&#xa0;Recommencer&#xa0;» crée un autre labyrinthe avec ces réglages.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Left hand</source>
        <translation>Main gauche</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Main droite</translation>
    </message>
</context>
<context>
    <name>Heuristic</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Octile</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euclidienne</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Tchebychev</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>This is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>Ce n’est pas une image PNG, JPEG, GIF ou BMP.</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and the limit is %2 in all.</source>
        <translation>L’image fait %1 pixels, et la limite est de %2 en tout.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There is a second start here, and a maze has only one.</source>
        <translation>Il y a ici un second départ, alors qu’un labyrinthe n’en a qu’un.</translation>
    </message>
    <message>
        <source>The two openings in the border were taken as start and goal.</source>
        <translation>Les deux ouvertures du bord servent de départ et d’arrivée.</translation>
    </message>
    <message>
        <source>This empty line may or may not be a row of floor. Fill it with dots, or delete it.</source>
        <translation>Cette ligne vide est peut-être une rangée de sol. Remplissez-la de points ou supprimez-la.</translation>
    </message>
    <message>
        <source>It is unclear what “%1” stands for beside the other characters. Mark the start with S and goals with G.</source>
        <translation>On ne sait pas ce que représente «&#xa0;%1&#xa0;» à côté des autres caractères. Marquez le départ par S et les arrivées par G.</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the first has %2.</source>
        <translation>Cette ligne a une longueur de %1, contre %2 pour la première.</translation>
    </message>
    <message>
        <source>%1 was taken as the wall.</source>
        <translation>%1 a été lu comme un mur.</translation>
    </message>
    <message>
        <source>No square grid was found, so each pixel is a cell: %1, with %2.</source>
        <translation>Aucune grille carrée trouvée&#xa0;: chaque pixel devient une case, soit %1, avec %2.</translation>
    </message>
    <message>
        <source>Taken as a line drawing of %1 cells, with %2.</source>
        <translation>Lue comme un dessin au trait de %1 cases, avec %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks, with %2.</source>
        <translation>Lue comme %1 blocs, avec %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks of one pixel, with %2.</source>
        <translation>Lue comme %1 blocs d’un pixel, avec %2.</translation>
    </message>
    <message>
        <source>dark walls</source>
        <translation>des murs sombres</translation>
    </message>
    <message>
        <source>light walls</source>
        <translation>des murs clairs</translation>
    </message>
    <message>
        <source>The picture shows no walls.</source>
        <translation>L’image ne montre aucun mur.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>Des murs fins</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Des blocs</translation>
    </message>
    <message>
        <source>One pixel a block</source>
        <translation>Un pixel par bloc</translation>
    </message>
    <message>
        <source>“%1” means nothing in this kind of maze, which is made of: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens dans ce type de labyrinthe, composé de&#xa0;: %2</translation>
    </message>
    <message>
        <source>Check the Import</source>
        <translation>Vérifier l’import</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Swap wall and floor</source>
        <translation>Inverser mur et sol</translation>
    </message>
    <message>
        <source>The picture shows</source>
        <translation>L’image montre</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is out of range.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre, ou sort des limites.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 field(s), but needs %2.</source>
        <translation>
            <numerusform>Cette ligne a %1 champ, mais il en faut %2.</numerusform>
            <numerusform>Cette ligne a %1 champs, mais il en faut %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 “%2”</source>
        <translation>ligne %1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 more up to line %2</source>
        <translation>%1 de plus jusqu’à la ligne %2</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Laissé de côté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” is part of the maze. Add %2 if it is, or %3 if not.</source>
        <translation>On ne sait pas si «&#xa0;%1&#xa0;» fait partie du labyrinthe. Ajoutez %2 si c’est le cas, sinon %3.</translation>
    </message>
    <message>
        <source>Is “%1” part of the maze? The size is %2 with it, and %3 without.</source>
        <translation>«&#xa0;%1&#xa0;» fait-il partie du labyrinthe&#xa0;? Si oui, la taille est de %2, sinon de %3.</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and was left out.</source>
        <translation>La première colonne numérote les lignes et a été laissée de côté.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Cell</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>This solver keeps no frontier.</source>
        <translation>Cet algorithme n’a pas de front.</translation>
    </message>
    <message>
        <source>Solve the maze to see which cells wait to be examined.</source>
        <translation>Résolvez le labyrinthe pour voir les cases qui attendent d’être examinées.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) waiting, the next one first. Click one to jump to its step.</source>
        <translation>
            <numerusform>%1 case en attente. Cliquez dessus pour aller à son étape.</numerusform>
            <numerusform>%1 cases en attente, la prochaine en tête. Cliquez sur l’une pour aller à son étape.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>This JSON has no list of “cells”, so it is no maze that Mazewright reads.</source>
        <translation>Ce JSON n’a pas de liste «&#xa0;cells&#xa0;»&#xa0;: ce n’est pas un labyrinthe que Mazewright sait lire.</translation>
    </message>
    <message>
        <source>The maze has no cell %1.</source>
        <translation>Le labyrinthe n’a pas de case %1.</translation>
    </message>
    <message>
        <source>The file lists far too few cells for a maze of %1.</source>
        <translation>Le fichier énumère bien trop peu de cases pour un labyrinthe de %1.</translation>
    </message>
    <message>
        <source>The cell %1 is listed twice.</source>
        <translation>La case %1 figure deux fois.</translation>
    </message>
    <message>
        <source>This is not well-formed JSON.</source>
        <translation>Ce JSON est mal formé.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 has no link back.</source>
        <translation>Le lien de %1 vers %2 n’a pas de lien en retour.</translation>
    </message>
    <message>
        <source>No passage, tunnel or stairs can lead from %1 to %2.</source>
        <translation>Aucun passage, tunnel ni escalier ne peut mener de %1 à %2.</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Newest wave</source>
        <translation>Dernière vague</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inondée</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouverte</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fermée</translation>
    </message>
    <message>
        <source>Open from the goal</source>
        <translation>Ouverte depuis l’arrivée</translation>
    </message>
    <message>
        <source>Closed from the goal</source>
        <translation>Fermée depuis l’arrivée</translation>
    </message>
    <message>
        <source>Open jump point</source>
        <translation>Point de saut ouvert</translation>
    </message>
    <message>
        <source>Closed jump point</source>
        <translation>Point de saut fermé</translation>
    </message>
    <message>
        <source>Leapt over</source>
        <translation>Sautée</translation>
    </message>
    <message>
        <source>On the trail</source>
        <translation>Sur la piste</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Marked once</source>
        <translation>Marquée une fois</translation>
    </message>
    <message>
        <source>Marked twice</source>
        <translation>Marquée deux fois</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Comblée</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>Parcourue</translation>
    </message>
    <message>
        <source>Corner in sight</source>
        <translation>Coin en vue</translation>
    </message>
    <message>
        <source>Corner examined</source>
        <translation>Coin examiné</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Level Above</source>
        <translation>Niveau du dessus</translation>
    </message>
    <message>
        <source>Level Below</source>
        <translation>Niveau du dessous</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Remove This Level</source>
        <translation>Retirer ce niveau</translation>
    </message>
    <message>
        <source>The goal has moved up to the new level.</source>
        <translation>L’arrivée est montée au nouveau niveau.</translation>
    </message>
</context>
<context>
    <name>LineArt</name>
    <message>
        <source>Stairs in this line lead to no floor.</source>
        <translation>Un escalier de cette ligne ne mène à aucune case libre.</translation>
    </message>
    <message>
        <source>A cell holds “%1”, which is not a marker, a block, stairs or a weight from 1 to 255.</source>
        <translation>Une case contient «&#xa0;%1&#xa0;», qui n’est ni un repère, ni un bloc, ni un escalier, ni un poids de 1 à 255.</translation>
    </message>
    <message>
        <source>“%1” stands where a wall or a gap belongs.</source>
        <translation>«&#xa0;%1&#xa0;» figure à la place d’un mur ou d’une ouverture.</translation>
    </message>
    <message>
        <source>The walls do not stand on a regular grid.</source>
        <translation>Les murs ne suivent pas une grille régulière.</translation>
    </message>
    <message>
        <source>Expected a line of posts, such as “+---+   +”.</source>
        <translation>Une ligne de poteaux est attendue, comme «&#xa0;+---+   +&#xa0;».</translation>
    </message>
    <message>
        <source>This line has a length of %1, but the maze&apos;s first line has %2.</source>
        <translation>Cette ligne a une longueur de %1, contre %2 pour la première du labyrinthe.</translation>
    </message>
    <message>
        <source>The maze ends without its bottom border.</source>
        <translation>Le labyrinthe se termine sans bord inférieur.</translation>
    </message>
    <message>
        <source>This level is not as high as the first.</source>
        <translation>Ce niveau n’a pas la même hauteur que le premier.</translation>
    </message>
    <message>
        <source>A line of cells is missing beside this one.</source>
        <translation>Il manque une ligne de cases à côté de celle-ci.</translation>
    </message>
    <message>
        <source>Dots and stars in the cells were read as plain floor.</source>
        <translation>Les points et les étoiles dans les cases ont été lus comme du sol.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Arrondi</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Allées</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Hand-drawn</source>
        <translation>À main levée</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Plan d’architecte</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>My own pictures</source>
        <translation>Mes images</translation>
    </message>
    <message>
        <source>As on the screen</source>
        <translation>Comme à l’écran</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sans marque</translation>
    </message>
    <message>
        <source>This style has no floor between its passages.</source>
        <translation>Ce style n’a pas de sol entre ses allées.</translation>
    </message>
    <message>
        <source>The picture is black and white.</source>
        <translation>L’image est en noir et blanc.</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Quadrillage</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>Départ et arrivée</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Départ…</translation>
    </message>
    <message>
        <source>Goal…</source>
        <translation>Arrivée…</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Style: %1</source>
        <translation>Style : %1</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>A maze has from 1 to %1 cells a side.</source>
        <translation>Un labyrinthe a de 1 à %1 cases de côté.</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 levels.</source>
        <translation>Un labyrinthe a de 1 à %1 niveaux.</translation>
    </message>
    <message>
        <source>A maze has at most %1 cells in all.</source>
        <translation>Un labyrinthe a au plus %1 cases en tout.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruit</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>To become thin walls, the blocks need an odd width and height, border included.</source>
        <translation>Pour devenir des murs fins, les blocs doivent avoir une largeur et une hauteur impaires, bord compris.</translation>
    </message>
    <message>
        <source>This maze already has thin walls.</source>
        <translation>Ce labyrinthe a déjà des murs fins.</translation>
    </message>
    <message>
        <source>At %1 the blocks leave the grid of every second cell, so thin walls would change the ways.</source>
        <translation>En %1, les blocs quittent la grille d’une case sur deux&#xa0;: des murs fins changeraient les trajets.</translation>
    </message>
    <message>
        <source>A round maze has from 1 to %1 rings.</source>
        <translation>Un labyrinthe rond a de 1 à %1 anneaux.</translation>
    </message>
    <message>
        <source>This needs square cells without crossings.</source>
        <translation>Il faut pour cela des cases carrées sans ponts.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 anneau</numerusform>
            <numerusform>%1 anneaux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeFile</name>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Le fichier est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>The file is damaged: its field “%1” has a wrong value.</source>
        <translation>Le fichier est endommagé&#xa0;: son champ «&#xa0;%1&#xa0;» a une valeur incorrecte.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Mazewright reads up to version %2. Please update it.</source>
        <translation>Le fichier est à la version %1 du format, et ce Mazewright lit jusqu’à la version %2. Veuillez le mettre à jour.</translation>
    </message>
    <message>
        <source>The maze has too many goals, doors and pieces to be saved.</source>
        <translation>Le labyrinthe a trop d’arrivées, de portes et de pions pour être enregistré.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Draw, grow, solve and share mazes.</source>
        <translation>Dessinez, faites pousser, résolvez et partagez des labyrinthes.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>À &amp;propos de Mazewright</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt.</source>
        <translation>Logiciel libre sous licence MIT, réalisé avec Qt.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Labyrinthe</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Résoudre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Faire pousser</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Exe&amp;mples</translation>
    </message>
    <message>
        <source>What a Drag Draws</source>
        <translation>Forme du tracé</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Kind of Piece</source>
        <translation>Type de pion</translation>
    </message>
</context>
<context>
    <name>Micromouse</name>
    <message>
        <source>Expected x, y and four walls that are 0 or 1.</source>
        <translation>Valeurs attendues&#xa0;: x, y et quatre murs valant 0 ou 1.</translation>
    </message>
    <message>
        <source>A maze of %1 needs %2 lines, but the file has %3.</source>
        <translation>Un labyrinthe de %1 demande %2 lignes, mais le fichier en a %3.</translation>
    </message>
    <message>
        <source>This cell is listed twice.</source>
        <translation>Cette case figure deux fois.</translation>
    </message>
    <message>
        <source>This format holds only mazes of %1 or %2.</source>
        <translation>Ce format ne conserve que des labyrinthes de %1 ou %2.</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>No Mirror</source>
        <translation>Sans symétrie</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symétrie gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symétrie haut-bas</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>Symétrie dans les deux sens</translation>
    </message>
</context>
<context>
    <name>MovingAi</name>
    <message>
        <source>Expected “height”, “width” or “map”.</source>
        <translation>Mot attendu&#xa0;: «&#xa0;height&#xa0;», «&#xa0;width&#xa0;» ou «&#xa0;map&#xa0;».</translation>
    </message>
    <message>
        <source>The header gives a height of %1, but the map&apos;s is %2.</source>
        <translation>L’en-tête annonce une hauteur de %1, mais celle de la carte est %2.</translation>
    </message>
    <message>
        <source>The header gives a width of %1, but this row&apos;s is %2.</source>
        <translation>L’en-tête annonce une largeur de %1, mais celle de cette ligne est %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of ground.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de sol.</translation>
    </message>
    <message>
        <source>Expected bucket, map, width, height, start, goal and length.</source>
        <translation>Champs attendus&#xa0;: groupe, carte, largeur, hauteur, départ, arrivée et longueur.</translation>
    </message>
    <message>
        <source>This scenario is for a map of %1, but the maze is %2.</source>
        <translation>Ce scénario vaut pour une carte de %1, mais le labyrinthe mesure %2.</translation>
    </message>
    <message>
        <source>The file holds no scenarios.</source>
        <translation>Le fichier ne contient aucun scénario.</translation>
    </message>
    <message>
        <source>Water was read as blocks.</source>
        <translation>L’eau a été lue comme des blocs.</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>An object has one level and no crossings.</source>
        <translation>Un objet a un seul niveau et aucun pont.</translation>
    </message>
    <message>
        <source>An object has up to %1 cells.</source>
        <translation>Un objet a au plus %1 cases.</translation>
    </message>
    <message>
        <source>An object is up to %1 mm long.</source>
        <translation>Un objet mesure au plus %1 mm de long.</translation>
    </message>
    <message>
        <source>A wall can be at most half as thick as a cell is wide.</source>
        <translation>L’épaisseur d’un mur ne peut pas dépasser la moitié de la largeur d’une case.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Path found</source>
        <translation>Chemin trouvé</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Aucun chemin</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>Exploré</translation>
    </message>
    <message>
        <source>Walks in circles</source>
        <translation>Tourne en rond</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Edit</source>
        <translation>Éditer</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Build</source>
        <translation>Construire</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>%1 inches</source>
        <translation>%1 pouces</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>Expected a size such as 7.5x9.25in or 170x240mm, or one of: %1.</source>
        <translation>Un format tel que 7.5x9.25in ou 170x240mm est attendu, ou l’un de : %1.</translation>
    </message>
    <message>
        <source>Each side of a page measures from 4 to 24 inches (102 to 609 mm).</source>
        <translation>Chaque côté d’une page mesure de 4 à 24 pouces (102 à 609 mm).</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Autre format</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>po</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture of %1 pixels is too large. The largest cell size that works is %2.</source>
        <translation>Une image de %1 pixels est trop grande. La plus grande taille de case possible est %2.</translation>
    </message>
    <message>
        <source>This maze is too large for a picture, even at one pixel a cell.</source>
        <translation>Ce labyrinthe est trop grand pour une image, même à un pixel par case.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells. PNG takes larger ones.</source>
        <translation>Ce format accepte des labyrinthes d’au plus %1 cases. Le PNG en accepte de plus grands.</translation>
    </message>
    <message>
        <source>A page of a PDF is up to %1 mm long.</source>
        <translation>Une page de PDF mesure au plus %1 mm.</translation>
    </message>
    <message>
        <source>The maze does not fit on this paper. The largest cells that do measure %1 mm.</source>
        <translation>Le labyrinthe ne tient pas sur ce papier. Il tient avec des cases d’au plus %1 mm.</translation>
    </message>
    <message>
        <source>A page in this format takes mazes of up to %1 cells.</source>
        <translation>Une page dans ce format accepte des labyrinthes d’au plus %1 cases.</translation>
    </message>
    <message>
        <source>The style “%1” is for mazes of up to %2 cells.</source>
        <translation>Le style « %1 » convient aux labyrinthes d’au plus %2 cases.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom :</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>A game takes up to %1 cells and %2 pieces.</source>
        <translation>Une partie accepte jusqu’à %1 cases et %2 pions.</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>The runner needs a start on a free cell.</source>
        <translation>Il faut au coureur un départ sur une case libre.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Knocked out</source>
        <translation>K.-O.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Nothing is left within reach</source>
        <translation>Plus rien n’est à portée</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Fruit eaten</source>
        <translation>Fruits mangés</translation>
    </message>
    <message>
        <source>Fruit left</source>
        <translation>Fruits restants</translation>
    </message>
    <message>
        <source>Rivals caught</source>
        <translation>Rivaux attrapés</translation>
    </message>
    <message>
        <source>Walls touched</source>
        <translation>Murs touchés</translation>
    </message>
    <message>
        <source>Hits by ghosts</source>
        <translation>Coups de fantômes</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps limite</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>Un tic</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilote automatique</translation>
    </message>
    <message>
        <source>Show Its Plan</source>
        <translation>Montrer son plan</translation>
    </message>
    <message>
        <source>Back to Editing</source>
        <translation>Revenir à l’édition</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Coureur</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transitions</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, WASD, a held mouse button or a gamepad. Space jumps and Shift crouches. Crouch twice and jump for a spinning dash. Page Up and Page Down take the stairs.</source>
        <translation>Jouez avec les flèches, WASD, le bouton de la souris maintenu ou une manette. Espace pour sauter, Maj pour s’accroupir. Accroupissez-vous deux fois puis sautez pour une charge tournoyante. Page préc. et Page suiv. prennent l’escalier.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>A chase lasts 100 seconds, and its rivals and ghosts pass through walls.</source>
        <translation>Une poursuite dure 100 secondes, et ses rivaux et fantômes traversent les murs.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Picks the runner&apos;s first state.</source>
        <translation>Détermine le premier état du coureur.</translation>
    </message>
    <message>
        <source>Shortest by the same stops: %1</source>
        <translation>Le plus court par les mêmes arrêts&#xa0;: %1</translation>
    </message>
    <message>
        <source>State diagram</source>
        <translation>Diagramme d’états</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automate</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Next state</source>
        <translation>État suivant</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Charger…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Restore the Usual Runner</source>
        <translation>Rétablir le coureur d’origine</translation>
    </message>
    <message>
        <source>The automaton could not be loaded.</source>
        <translation>Impossible de charger l’automate.</translation>
    </message>
    <message>
        <source>The automaton could not be saved.</source>
        <translation>Impossible d’enregistrer l’automate.</translation>
    </message>
    <message>
        <source>Double-click a word to change it.</source>
        <translation>Double-cliquez sur un mot pour le changer.</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Le plus proche d’abord</translation>
    </message>
    <message>
        <source>Plan a tour</source>
        <translation>Planifier une tournée</translation>
    </message>
    <message>
        <source>Eat the fruit before the rivals do, and keep clear of ghosts and walls.</source>
        <translation>Mangez les fruits avant les rivaux, et évitez les fantômes et les murs.</translation>
    </message>
    <message>
        <source>Eat all the fruit, then reach a goal. Ghosts cost energy; terrain does not slow you.</source>
        <translation>Mangez tous les fruits, puis rejoignez une arrivée. Les fantômes coûtent de l’énergie&#xa0;; le terrain ne ralentit pas.</translation>
    </message>
    <message>
        <source>The runner&apos;s states, under the names that its automaton gives them. The present one is lit.</source>
        <translation>Les états du coureur, sous les noms que leur donne son automate. L’état actuel est allumé.</translation>
    </message>
    <message>
        <source>Cells travelled: %1</source>
        <translation>Cases parcourues&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Solver</source>
        <translation>Algorithme</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Nb de pas</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Cells examined</source>
        <translation>Cases examinées</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Boucles</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Impasses</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Longueurs</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Examinées</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Of that, set-up</source>
        <translation>Dont préparation</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Not allowed</source>
        <translation>Interdites</translation>
    </message>
    <message>
        <source>Clear of corners</source>
        <translation>Coins évités</translation>
    </message>
    <message>
        <source>May cut corners</source>
        <translation>Coins coupés</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Le moins cher</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Le moins de pas</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexagone</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>At this size the shape leaves no room for a maze.</source>
        <translation>À cette taille, la forme ne laisse pas de place à un labyrinthe.</translation>
    </message>
    <message>
        <source>Choose a picture. Its dark or opaque part becomes the maze.</source>
        <translation>Choisissez une image. Sa partie sombre ou opaque devient le labyrinthe.</translation>
    </message>
    <message>
        <source>Type the letters that are to become the maze.</source>
        <translation>Saisissez les lettres qui deviendront le labyrinthe.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Use This Shape</source>
        <translation>Utiliser cette forme</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>Swap inside and outside</source>
        <translation>Inverser intérieur et extérieur</translation>
    </message>
    <message>
        <source>The shape replaces the maze with an empty field. Undo brings it back.</source>
        <translation>La forme remplace le labyrinthe par une grille vide. «&#xa0;Annuler&#xa0;» le rétablit.</translation>
    </message>
    <message>
        <source>MAZE</source>
        <translation>DÉDALE</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>Impossible d’ouvrir l’image.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bridge(s) join the shape&apos;s parts.</source>
        <translation>
            <numerusform>%1 pont relie les morceaux de la forme.</numerusform>
            <numerusform>%1 ponts relient les morceaux de la forme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Whole field</source>
        <translation>Toute la grille</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s).</source>
        <translation>
            <numerusform>%1 case.</numerusform>
            <numerusform>%1 cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>Hauteur de ligne</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>En cases.</translation>
    </message>
    <message>
        <source>The solution draws the figure</source>
        <translation>La solution dessine la figure</translation>
    </message>
    <message>
        <source>The maze fills the whole field, and the figure appears when it is solved.</source>
        <translation>Le labyrinthe remplit tout le terrain, et la figure apparaît une fois qu’il est résolu.</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>New Maze</source>
        <translation>Nouveau labyrinthe</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancrage</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>&amp;Live Path</source>
        <translation>Chemin en &amp;direct</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Résoudre</translation>
    </message>
    <message>
        <source>&amp;Hide the Result</source>
        <translation>&amp;Masquer le résultat</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Résolution…</translation>
    </message>
    <message>
        <source>Click a cell to place a goal, then solve again.</source>
        <translation>Cliquez sur une case pour placer une arrivée, puis résolvez à nouveau.</translation>
    </message>
    <message>
        <source>Click a cell to place the start, then solve again.</source>
        <translation>Cliquez sur une case pour placer le départ, puis résolvez à nouveau.</translation>
    </message>
    <message>
        <source>There is no path. The coloured cells show how far the search got.</source>
        <translation>Il n’y a pas de chemin. Les cases colorées montrent jusqu’où la recherche est allée.</translation>
    </message>
    <message>
        <source>This search is too large to record, so it cannot be replayed.</source>
        <translation>Cette recherche est trop grande pour être enregistrée et rejouée.</translation>
    </message>
    <message>
        <source>Live path</source>
        <translation>Chemin en direct</translation>
    </message>
    <message>
        <source>Solves again after every edit.</source>
        <translation>Résout à nouveau après chaque modification.</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Pas encore résolu</translation>
    </message>
    <message>
        <source>Best path</source>
        <translation>Meilleur chemin</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>A diagonal move has two L-shaped routes. To stay clear of corners both must be open; to cut them, one.</source>
        <translation>Un pas en diagonale correspond à deux trajets en L. Pour éviter les coins, les deux doivent être libres&#xa0;; pour les couper, un seul suffit.</translation>
    </message>
    <message>
        <source>Side cost</source>
        <translation>Coût droit</translation>
    </message>
    <message>
        <source>Diagonal cost</source>
        <translation>Coût diagonal</translation>
    </message>
    <message>
        <source>Explore only</source>
        <translation>Explorer seulement</translation>
    </message>
    <message>
        <source>Runs the search, but does not trace the path back.</source>
        <translation>Lance la recherche sans retracer le chemin.</translation>
    </message>
    <message>
        <source>This solver pays no heed to this setting.</source>
        <translation>Cet algorithme ne tient pas compte de ce réglage.</translation>
    </message>
    <message>
        <source>Diagonal moves are not allowed.</source>
        <translation>Les pas en diagonale sont interdits.</translation>
    </message>
    <message>
        <source>A move costs this much, times the weight of the cell that it enters.</source>
        <translation>Coût d’un pas, à multiplier par le poids de la case atteinte.</translation>
    </message>
    <message>
        <source>This estimate can be too high, so the path may not be the best.</source>
        <translation>Cette estimation peut être trop haute&#xa0;: le chemin ne sera pas forcément le meilleur.</translation>
    </message>
    <message>
        <source>The walk came back to where it began, without meeting a goal.</source>
        <translation>Le parcours est revenu à son origine sans rencontrer d’arrivée.</translation>
    </message>
    <message>
        <source>Length %1, heading %2°</source>
        <translation>Longueur %1, cap %2°</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Automatic is the closest estimate that is never too high under these rules.</source>
        <translation>«&#xa0;Automatique&#xa0;» est l’estimation la plus juste qui, avec ces règles, n’est jamais trop haute.</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>Poids de h</translation>
    </message>
    <message>
        <source>Above 1, the search is quicker and its path may be worse.</source>
        <translation>Au-delà de 1, la recherche est plus rapide et son chemin peut être moins bon.</translation>
    </message>
    <message>
        <source>Hand on the wall</source>
        <translation>Sur le mur</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Marge</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The maze has no start.</source>
        <translation>Le labyrinthe n’a pas de départ.</translation>
    </message>
    <message>
        <source>The start %1 is outside the maze.</source>
        <translation>Le départ %1 est hors du labyrinthe.</translation>
    </message>
    <message>
        <source>The start %1 is in a block.</source>
        <translation>Le départ %1 est dans un bloc.</translation>
    </message>
    <message>
        <source>The maze has no goal.</source>
        <translation>Le labyrinthe n’a pas d’arrivée.</translation>
    </message>
    <message>
        <source>The goal %1 is outside the maze.</source>
        <translation>L’arrivée %1 est hors du labyrinthe.</translation>
    </message>
    <message>
        <source>The goal %1 is in a block.</source>
        <translation>L’arrivée %1 est dans un bloc.</translation>
    </message>
</context>
<context>
    <name>Solvers</name>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Always examines the open cell with the least f: the cost so far, g, plus an estimate of the rest, h. While h never overestimates, the path is the best one.</source>
        <translation>Examine toujours la case ouverte de plus petit f&#xa0;: le coût déjà payé, g, plus une estimation du reste, h. Tant que h ne surestime jamais, le chemin est le meilleur.</translation>
    </message>
    <message>
        <source>Spreads from the start one wave at a time, then follows falling numbers back from the goal. It finds the fewest moves and pays no heed to cost.</source>
        <translation>Se répand depuis le départ vague après vague, puis revient de l’arrivée en suivant les nombres décroissants. Trouve le minimum de pas, sans égard au coût.</translation>
    </message>
    <message>
        <source>There is no solver “%1”. There are: %2.</source>
        <translation>L’algorithme «&#xa0;%1&#xa0;» n’existe pas. Algorithmes possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Jump point search needs every cell to cost the same, and this maze has terrain.</source>
        <translation>La recherche par sauts exige que toutes les cases aient le même coût, or ce labyrinthe a du terrain.</translation>
    </message>
    <message>
        <source>Jump point search cannot cut corners.</source>
        <translation>La recherche par sauts ne peut pas couper les coins.</translation>
    </message>
    <message>
        <source>Jump point search needs a diagonal to cost more than one side move and less than two.</source>
        <translation>Pour la recherche par sauts, une diagonale doit coûter plus qu’un pas droit et moins que deux.</translation>
    </message>
    <message>
        <source>Jump point search takes mazes of up to %1 cells.</source>
        <translation>La recherche par sauts accepte des labyrinthes d’au plus %1 cases.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Always examines the open cell that is cheapest to reach. The path is the best one, but the search spreads evenly, knowing nothing of the goal.</source>
        <translation>Examine toujours la case ouverte la moins chère à atteindre. Le chemin est le meilleur, mais la recherche s’étend partout, sans rien savoir de l’arrivée.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Glouton</translation>
    </message>
    <message>
        <source>Always examines the open cell that looks nearest to the goal, whatever it cost to get there. It is quick in the open, and easily lured into a detour.</source>
        <translation>Examine toujours la case ouverte qui semble la plus proche de l’arrivée, quel que soit le coût pour l’atteindre. Rapide en terrain dégagé, il se laisse vite entraîner dans un détour.</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>Bidirectionnel</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search from the start and from the goals in turns. It goes on after they first meet, until no better meeting is possible.</source>
        <translation>Mène la recherche de Dijkstra tour à tour depuis le départ et les arrivées. Elle continue après la première rencontre, tant qu’une meilleure reste possible.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Recherche par sauts</translation>
    </message>
    <message>
        <source>A* that leaps along straight lines and stops only where an obstacle makes a turn worthwhile. The path is the best one, and only those jump points count as examined.</source>
        <translation>Un A* qui saute en ligne droite et ne s’arrête que là où un obstacle justifie de tourner. Le chemin est le meilleur, et seuls ces points de saut comptent comme examinés.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>En profondeur</translation>
    </message>
    <message>
        <source>Goes on to a new cell for as long as there is one, and backs up when there is none. It finds a path, but seldom a short one.</source>
        <translation>Avance vers une nouvelle case tant qu’il y en a une, et recule sinon. Trouve un chemin, mais rarement un chemin court.</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>Walks the maze with chalk, and turns round where a new passage leads to a known place. No passage is walked more than twice, and those marked once are the path.</source>
        <translation>Parcourt le labyrinthe craie en main, et fait demi-tour quand un nouveau passage mène à un lieu connu. Aucun passage n’est pris plus de deux fois&#xa0;; ceux marqués une fois forment le chemin.</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Comblement des impasses</translation>
    </message>
    <message>
        <source>Looks at the whole maze and fills each dead end back to its junction. What is left is the path; if loops are left too, a flood picks one way.</source>
        <translation>Regarde tout le labyrinthe et comble chaque impasse jusqu’à son embranchement. Il reste le chemin&#xa0;; s’il reste aussi des boucles, une inondation choisit un trajet.</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Suiveur de mur</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall and needs no memory. It solves any maze without loops, but circles for ever if the goal is not on the wall that it follows.</source>
        <translation>Garde une main sur le mur et n’a besoin d’aucune mémoire. Résout tout labyrinthe sans boucle, mais tourne sans fin si l’arrivée n’est pas le long de ce mur.</translation>
    </message>
    <message>
        <source>Visibility graph</source>
        <translation>Graphe de visibilité</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search over the corners of the obstacles, joined wherever they see each other. The path is the shortest at any angle, and ignores terrain.</source>
        <translation>Mène la recherche de Dijkstra sur les coins des obstacles, reliés quand ils se voient. Le chemin est le plus court à angle libre, et ignore le terrain.</translation>
    </message>
    <message>
        <source>The visibility graph works on one level, and the start&apos;s level has no goal.</source>
        <translation>Le graphe de visibilité travaille sur un seul niveau, et celui du départ n’a pas d’arrivée.</translation>
    </message>
    <message>
        <source>The way to the goal leads over stairs, which the visibility graph does not take.</source>
        <translation>Le chemin vers l’arrivée passe par un escalier, que le graphe de visibilité n’emprunte pas.</translation>
    </message>
    <message>
        <source>“%1” needs square cells without crossings.</source>
        <translation>«&#xa0;%1&#xa0;» demande des cases carrées sans ponts.</translation>
    </message>
    <message>
        <source>Flood fill (breadth-first)</source>
        <translation>Inondation (en largeur)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>weight %1</source>
        <translation>poids %1</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Take the open corner that is nearest to the start.</source>
        <translation>Prendre le coin ouvert le plus proche du départ.</translation>
    </message>
    <message>
        <source>From each end in turn, take the open cell with the least cost g.</source>
        <translation>Depuis chaque bout à tour de rôle, prendre la case ouverte de plus faible coût g.</translation>
    </message>
    <message>
        <source>Take the open cell with the least f = g + h.</source>
        <translation>Prendre la case ouverte de plus petit f = g + h.</translation>
    </message>
    <message>
        <source>Take the open cell with the least cost g.</source>
        <translation>Prendre la case ouverte de plus faible coût g.</translation>
    </message>
    <message>
        <source>Take the open cell with the least estimate h.</source>
        <translation>Prendre la case ouverte de plus petite estimation h.</translation>
    </message>
    <message>
        <source>Stand at the start.</source>
        <translation>Se placer au départ.</translation>
    </message>
    <message>
        <source>If a neighbour is new, go there.</source>
        <translation>Si une voisine est nouvelle, y aller.</translation>
    </message>
    <message>
        <source>Give the start the number 0.</source>
        <translation>Donner le numéro 0 au départ.</translation>
    </message>
    <message>
        <source>Give each new neighbour of the last wave the next number.</source>
        <translation>Donner le numéro suivant à chaque nouvelle voisine de la dernière vague.</translation>
    </message>
    <message>
        <source>If none is, back up to the last cell that has one.</source>
        <translation>Sinon, revenir à la dernière case qui en a une.</translation>
    </message>
    <message>
        <source>If a passage has no mark, mark it and take it.</source>
        <translation>Si un passage n’a pas de marque, le marquer et le prendre.</translation>
    </message>
    <message>
        <source>At a known cell or a dead end, turn round.</source>
        <translation>Sur une case connue ou dans une impasse, faire demi-tour.</translation>
    </message>
    <message>
        <source>Keep one hand on the wall, and go on one cell.</source>
        <translation>Garder une main sur le mur et avancer d’une case.</translation>
    </message>
    <message>
        <source>Look for all dead ends.</source>
        <translation>Chercher toutes les impasses.</translation>
    </message>
    <message>
        <source>Fill a dead end, unless it is the start or a goal.</source>
        <translation>Combler une impasse, sauf si c’est le départ ou une arrivée.</translation>
    </message>
    <message>
        <source>When none is left, flood what remains.</source>
        <translation>Quand il n’y en a plus, inonder ce qui reste.</translation>
    </message>
    <message>
        <source>Open the start.</source>
        <translation>Ouvrir le départ.</translation>
    </message>
    <message>
        <source>Close it, and open each corner that it sees.</source>
        <translation>Le fermer, et ouvrir chaque coin qu’il voit.</translation>
    </message>
    <message>
        <source>Close it, leap on in straight lines, and open the cells where a turn may pay.</source>
        <translation>La fermer, sauter en ligne droite, et ouvrir les cases où tourner peut payer.</translation>
    </message>
    <message>
        <source>Close it, and open each neighbour that is new or now cheaper.</source>
        <translation>La fermer, et ouvrir chaque voisine nouvelle ou devenue moins coûteuse.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the start.</source>
        <translation>Prend %1, qui coûte %2 depuis le départ.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the goal.</source>
        <translation>Prend %1, qui coûte %2 depuis l’arrivée.</translation>
    </message>
    <message>
        <source>Takes %1: %2 is the least of %3 open cells.</source>
        <translation>Prend %1 : %2 est le plus petit des %3 cases ouvertes.</translation>
    </message>
    <message>
        <source>Takes %1, the only open cell: %2.</source>
        <translation>Prend %1, la seule case ouverte : %2.</translation>
    </message>
    <message>
        <source>Stands at %1.</source>
        <translation>Se trouve en %1.</translation>
    </message>
    <message>
        <source>Backs up, and goes on to %1.</source>
        <translation>Revient en arrière, puis va en %1.</translation>
    </message>
    <message>
        <source>Comes to %1 again.</source>
        <translation>Repasse par %1.</translation>
    </message>
    <message>
        <source>Goes on to %1, which is new.</source>
        <translation>Avance en %1, qui est nouvelle.</translation>
    </message>
    <message numerus="yes">
        <source>Reaches the goal after examining %1 cell(s).</source>
        <translation>
            <numerusform>Atteint l’arrivée après %1 case examinée.</numerusform>
            <numerusform>Atteint l’arrivée après %1 cases examinées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is back where it began, and would go round for ever.</source>
        <translation>Est revenu à son point de départ, et tournerait sans fin.</translation>
    </message>
    <message>
        <source>Has nothing left to examine.</source>
        <translation>N’a plus rien à examiner.</translation>
    </message>
    <message>
        <source>When no better meeting is possible, join the two paths.</source>
        <translation>Quand aucune meilleure rencontre n’est possible, joindre les deux chemins.</translation>
    </message>
    <message>
        <source>At a goal, stop and trace the path back.</source>
        <translation>À une arrivée, s’arrêter et remonter le chemin.</translation>
    </message>
    <message>
        <source>If the walk repeats itself, give up.</source>
        <translation>Si le parcours se répète, abandonner.</translation>
    </message>
    <message>
        <source>If nothing is left to examine, there is no path.</source>
        <translation>S’il ne reste rien à examiner, il n’y a pas de chemin.</translation>
    </message>
    <message>
        <source>Nothing has been examined yet.</source>
        <translation>Rien n’a encore été examiné.</translation>
    </message>
    <message>
        <source>Takes the nearest open corner, of %1.</source>
        <translation>Prend le plus proche des coins ouverts (%1).</translation>
    </message>
    <message>
        <source>Fills %1, which has only one way out.</source>
        <translation>Comble %1, qui n’a qu’une issue.</translation>
    </message>
    <message>
        <source>Floods on from %1.</source>
        <translation>Poursuit l’inondation depuis %1.</translation>
    </message>
    <message>
        <source>Wave %1 gives its new neighbours the number %2.</source>
        <translation>La vague %1 donne le numéro %2 à ses nouvelles voisines.</translation>
    </message>
    <message>
        <source>Solve the maze to follow the algorithm step by step.</source>
        <translation>Résolvez le labyrinthe pour suivre l’algorithme étape par étape.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Follow the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
</context>
<context>
    <name>Tilings</name>
    <message>
        <source>This width does not go with this number of rings.</source>
        <translation>Cette largeur ne va pas avec ce nombre d’anneaux.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>A maze of triangles is at least 2 cells wide.</source>
        <translation>Un labyrinthe de triangles a au moins 2 cases de large.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Woven</source>
        <translation>Tressé</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Go to Beginning</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Draw some walls if you like, then press Grow to finish the maze, and Solve.</source>
        <translation>Tracez quelques murs si vous voulez, puis cliquez sur «&#xa0;Faire pousser&#xa0;» et «&#xa0;Résoudre&#xa0;».</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Drag along the grid lines to draw walls. The right button erases.</source>
        <translation>Glissez le long de la grille pour tracer des murs. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Drag to fill cells with blocks. The right button erases.</source>
        <translation>Glissez pour remplir des cases de blocs. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Drag to clear cells and the walls around them.</source>
        <translation>Glissez pour vider des cases et effacer leurs murs.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Click or drag to move the start.</source>
        <translation>Cliquez ou glissez pour déplacer le départ.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Pan and Inspect</source>
        <translation>Déplacer et inspecter</translation>
    </message>
    <message>
        <source>Drag to move the view, or click a cell to jump to the step that examined it.</source>
        <translation>Glissez pour déplacer la vue, ou cliquez sur une case pour aller à l’étape qui l’a examinée.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Stairs need a second level. Add one in the Build panel.</source>
        <translation>Un escalier demande un second niveau. Ajoutez-en un dans l’onglet «&#xa0;Construire&#xa0;».</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Main levée</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>Rectangle plein</translation>
    </message>
    <message>
        <source>Fill an Area</source>
        <translation>Remplir une zone</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Drag out a room, which generators leave open. The right button erases.</source>
        <translation>Tracez une salle, que les générateurs laissent libre. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Cut Away</source>
        <translation>Découper</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the maze&apos;s shape. The right button puts them back.</source>
        <translation>Glissez pour retirer des cases de la forme. Le bouton droit les remet.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Click the border to open a door or to close it.</source>
        <translation>Cliquez sur le bord pour ouvrir ou fermer une porte.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Click to build stairs to the level above, or down from the top one. The right button erases.</source>
        <translation>Cliquez pour bâtir un escalier vers le haut, ou vers le bas depuis le dernier niveau. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>Tracer la solution</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Drag out the only solution, then press Grow. Start and goal move to its ends. The right button erases it.</source>
        <translation>Tracez l’unique solution, puis cliquez sur «&#xa0;Faire pousser&#xa0;». Départ et arrivée vont à ses extrémités. Le bouton droit l’efface.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Click or drag to place fruit, rivals or ghosts. The right button removes.</source>
        <translation>Cliquez ou glissez pour placer fruits, rivaux ou fantômes. Le bouton droit les retire.</translation>
    </message>
    <message>
        <source>Leave blocks behind</source>
        <translation>Laisser des blocs à la place</translation>
    </message>
    <message>
        <source>Fill works within the selection. Press Escape to select nothing.</source>
        <translation>Le remplissage agit dans la sélection. Appuyez sur Échap pour ne rien sélectionner.</translation>
    </message>
    <message>
        <source>Click to place the goal, or Shift-click to add another. The right button removes.</source>
        <translation>Cliquez pour placer l’arrivée, avec Maj pour en ajouter une. Le bouton droit retire.</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it, or right-click it for more. Grow works within it.</source>
        <translation>Faites glisser pour sélectionner ou déplacer la sélection ; clic droit pour le reste. La croissance s’y limite.</translation>
    </message>
    <message>
        <source>A crossing needs floor on all four sides, and its tunnel cannot end in another.</source>
        <translation>Un pont demande du sol sur ses quatre côtés, et son tunnel ne peut pas déboucher sur un autre pont.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Click a cell to lay a bridge with a tunnel under it, or to take one away.</source>
        <translation>Cliquez sur une case pour poser un pont avec un tunnel dessous, ou pour en retirer un.</translation>
    </message>
    <message>
        <source>Drag to make cells costlier to enter. The right button erases.</source>
        <translation>Glissez pour rendre des cases plus coûteuses. Le bouton droit efface.</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Faire pousser</translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation>Modifier les réglages</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Tracer des murs</translation>
    </message>
    <message>
        <source>Draw Blocks</source>
        <translation>Tracer des blocs</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Peindre le terrain</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Déplacer le départ</translation>
    </message>
    <message>
        <source>Change Goals</source>
        <translation>Modifier les arrivées</translation>
    </message>
    <message>
        <source>Change Panes</source>
        <translation>Modifier les volets</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Modifier la forme</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Draw Rooms</source>
        <translation>Tracer des salles</translation>
    </message>
    <message>
        <source>Change Doors</source>
        <translation>Modifier les portes</translation>
    </message>
    <message>
        <source>Change Stairs</source>
        <translation>Modifier les escaliers</translation>
    </message>
    <message>
        <source>Place Pieces</source>
        <translation>Placer des pions</translation>
    </message>
    <message>
        <source>Change Crossings</source>
        <translation>Modifier les ponts</translation>
    </message>
    <message>
        <source>Change in the Book</source>
        <translation>Modification dans le livre</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;Ajuster à la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Show the Level &amp;Below</source>
        <translation>Montrer le niveau du &amp;dessous</translation>
    </message>
    <message>
        <source>&amp;Reset Preferences</source>
        <translation>Réinitialiser les &amp;préférences</translation>
    </message>
    <message>
        <source>Theme, language, switches and window are as they were at first.</source>
        <translation>Le thème, la langue, les options et la fenêtre sont revenus à leur état initial.</translation>
    </message>
    <message>
        <source>Colour the Walls That Were &amp;Drawn</source>
        <translation>Colorer les murs &amp;dessinés</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Panneau &amp;latéral</translation>
    </message>
    <message>
        <source>Table of R&amp;esults</source>
        <translation>Tableau des ré&amp;sultats</translation>
    </message>
</context>
</TS>
