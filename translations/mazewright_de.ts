<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>No start or no goal</source>
        <translation>Kein Start oder kein Ziel</translation>
    </message>
    <message>
        <source>Not solvable</source>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Unreachable areas</source>
        <translation>Unerreichbare Bereiche</translation>
    </message>
    <message>
        <source>Distance from the start</source>
        <translation>Abstand vom Start</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Wird analysiert…</translation>
    </message>
    <message>
        <source>To analyse a maze this large, open the Analysis panel.</source>
        <translation>Öffnen Sie den Reiter „Analyse“, um ein so großes Labyrinth zu analysieren.</translation>
    </message>
    <message>
        <source>False trails</source>
        <translation>Irrwege</translation>
    </message>
    <message>
        <source>Wrong turnings that leave the shortest path.</source>
        <translation>Falsche Abzweigungen vom kürzesten Weg.</translation>
    </message>
    <message>
        <source>Parts that no passage joins.</source>
        <translation>Teile, die kein Gang verbindet.</translation>
    </message>
    <message>
        <source>How many passages could be closed without cutting any cell off. A room counts as one cell.</source>
        <translation>So viele Durchgänge ließen sich schließen, ohne eine Zelle abzuschneiden. Ein Raum zählt als eine Zelle.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Halfway</source>
        <translation>Halber Weg</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>Am fernsten</translation>
    </message>
    <message>
        <source>Side moves</source>
        <translation>Züge ohne Diagonalen</translation>
    </message>
    <message>
        <source>The fewest from start to goal, without diagonals.</source>
        <translation>Die wenigsten vom Start zum Ziel, ohne Diagonalen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 side move(s)</source>
        <translation>
            <numerusform>%1 Zug</numerusform>
            <numerusform>%1 Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 region(s)</source>
        <translation>
            <numerusform>%1 Bereich</numerusform>
            <numerusform>%1 Bereiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loop(s)</source>
        <translation>
            <numerusform>%1 Schleife</numerusform>
            <numerusform>%1 Schleifen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dead end(s)</source>
        <translation>
            <numerusform>%1 Sackgasse</numerusform>
            <numerusform>%1 Sackgassen</numerusform>
        </translation>
    </message>
    <message>
        <source>For its size</source>
        <translation>Für seine Größe</translation>
    </message>
    <message>
        <source>False trails count the more, the more of them is hidden behind bends and the more they seem to lead the right way. The word compares the maze with others of its size.</source>
        <translation>Irrwege zählen umso mehr, je mehr von ihnen hinter Biegungen verborgen ist und je mehr sie zum Ziel zu führen scheinen. Das Wort vergleicht das Labyrinth mit anderen seiner Größe.</translation>
    </message>
    <message>
        <source>difficulty %1 (for its size: %2)</source>
        <translation>Schwierigkeit %1 (für die Größe: %2)</translation>
    </message>
</context>
<context>
    <name>Automaton</name>
    <message>
        <source>“%1” is unknown. Expected one of: %2.</source>
        <translation>„%1“ ist unbekannt. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>The state “%1” is declared twice.</source>
        <translation>Der Zustand „%1“ ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>An automaton has at most %1 states.</source>
        <translation>Ein Automat hat höchstens %1 Zustände.</translation>
    </message>
    <message>
        <source>The state “%1” is final, so no transition leaves it.</source>
        <translation>„%1“ ist ein Endzustand; kein Übergang verlässt ihn.</translation>
    </message>
    <message>
        <source>In the state “%1”, the event “%2” has two targets: “%3” and “%4”.</source>
        <translation>Im Zustand „%1“ hat das Ereignis „%2“ zwei Ziele: „%3“ und „%4“.</translation>
    </message>
    <message>
        <source>There is no state “%1”.</source>
        <translation>Es gibt keinen Zustand „%1“.</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Erwartet: %1</translation>
    </message>
    <message>
        <source>An automaton has at most %1 bytes.</source>
        <translation>Ein Automat hat höchstens %1 Byte.</translation>
    </message>
    <message>
        <source>No state is marked as initial.</source>
        <translation>Kein Zustand ist mit „initial“ markiert.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>A book takes mazes of up to %1 cells a side, and %2 cells in all.</source>
        <translation>Ein Buch erlaubt Labyrinthe mit bis zu %1 Zellen Kantenlänge und %2 Zellen insgesamt.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eins</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>Rätselbuch</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Mazes per page</source>
        <translation>Je Seite</translation>
    </message>
    <message>
        <source>“%1” makes no walls, so it cannot fill a book.</source>
        <translation>„%1“ erzeugt keine Wände und kann daher kein Buch füllen.</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>A title or a name has up to %1 characters, and a page of text up to %2.</source>
        <translation>Ein Titel oder Name hat bis zu %1 Zeichen, eine Textseite bis zu %2.</translation>
    </message>
    <message>
        <source>A book takes up to %1 mazes.</source>
        <translation>Ein Buch fasst bis zu %1 Labyrinthe.</translation>
    </message>
    <message>
        <source>This maze has no grown walls to roll again.</source>
        <translation>Dieses Labyrinth hat keine gewachsenen Wände, die sich neu würfeln ließen.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>The book has no mazes yet.</source>
        <translation>Das Buch hat noch keine Labyrinthe.</translation>
    </message>
    <message>
        <source>Maze %1 has no solution.</source>
        <translation>Labyrinth %1 hat keine Lösung.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright, publisher and ISBN, on the back of the title page.</source>
        <translation>Copyright, Verlag und ISBN, auf der Rückseite des Titelblatts.</translation>
    </message>
    <message>
        <source>A page of its own before the first maze.</source>
        <translation>Eine eigene Seite vor dem ersten Labyrinth.</translation>
    </message>
    <message>
        <source>Adds an eighth of an inch at the outer edges, which the printer cuts off.</source>
        <translation>Gibt an den Außenkanten ein Achtelzoll (3,2 mm) zu, das die Druckerei abschneidet.</translation>
    </message>
    <message>
        <source>Leave the back of each maze blank</source>
        <translation>Rückseiten leer lassen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Imprint</source>
        <translation>Impressum</translation>
    </message>
    <message>
        <source>Answers per page</source>
        <translation>Lösungen pro Seite</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Lösungen am Ende</translation>
    </message>
    <message>
        <source>Difficulty labels</source>
        <translation>Schwierigkeit angeben</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>Seitenzahlen</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Beschnittzugabe</translation>
    </message>
    <message>
        <source>The inner margin grows with the number of pages, as print on demand asks.</source>
        <translation>Der Bundsteg wächst mit der Seitenzahl, wie es Print-on-Demand verlangt.</translation>
    </message>
    <message>
        <source>The book has no answers.</source>
        <translation>Das Buch enthält keine Lösungen.</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>PDF &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>B&amp;uch</translation>
    </message>
    <message>
        <source>New Mazes…</source>
        <translation>Neue Labyrinthe…</translation>
    </message>
    <message>
        <source>From Files…</source>
        <translation>Aus Dateien…</translation>
    </message>
    <message>
        <source>From the Editor</source>
        <translation>Aus dem Editor</translation>
    </message>
    <message>
        <source>The book could not be exported.</source>
        <translation>Das Buch konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>&amp;Vorherige Seite</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Nächste &amp;Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>Seiten %1 und %2 von %3</translation>
    </message>
    <message>
        <source>The book was left as it is.</source>
        <translation>Das Buch bleibt unverändert.</translation>
    </message>
    <message>
        <source>Add &amp;New Mazes…</source>
        <translation>&amp;Neue Labyrinthe hinzufügen…</translation>
    </message>
    <message>
        <source>Add Mazes from &amp;Files…</source>
        <translation>Labyrinthe aus &amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add the Maze in the &amp;Editor</source>
        <translation>Das Labyrinth aus dem &amp;Editor hinzufügen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>U&amp;mbenennen</translation>
    </message>
    <message>
        <source>Roll &amp;Again</source>
        <translation>&amp;Neu würfeln</translation>
    </message>
    <message>
        <source>&amp;Open in the Editor</source>
        <translation>&amp;Im Editor öffnen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Sort by Difficulty</source>
        <translation>Nach Sch&amp;wierigkeit sortieren</translation>
    </message>
    <message>
        <source>Select a maze first.</source>
        <translation>Wählen Sie zuerst ein Labyrinth aus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 Ring</numerusform>
            <numerusform>%1 Ringe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>First maze</source>
        <translation>Erstes Labyrinth</translation>
    </message>
    <message>
        <source>Last maze</source>
        <translation>Letztes Labyrinth</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>New Mazes</source>
        <translation>Neue Labyrinthe</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Breite in Zellen</translation>
    </message>
    <message>
        <source>Each maze is as high as fills its page.</source>
        <translation>Jedes Labyrinth wird so hoch, dass es seine Seite füllt.</translation>
    </message>
    <message>
        <source>New Puzzle &amp;Book…</source>
        <translation>Neues &amp;Rätselbuch…</translation>
    </message>
    <message>
        <source>The book could not be opened.</source>
        <translation>Das Buch konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Turn wide mazes sideways</source>
        <translation>Breite Labyrinthe quer stellen</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>Show on the &amp;Title Page</source>
        <translation>Auf dem &amp;Titelblatt zeigen</translation>
    </message>
    <message>
        <source>Cells of only %1 mm</source>
        <translation>Zellen von nur %1 mm</translation>
    </message>
    <message>
        <source>The book was closed, so changes here no longer reach it.</source>
        <translation>Das Buch wurde geschlossen; Änderungen hier erreichen es nicht mehr.</translation>
    </message>
    <message>
        <source>The book was saved.</source>
        <translation>Das Buch wurde gespeichert.</translation>
    </message>
    <message>
        <source>What you change here goes into the book at once. Close this tab to go back.</source>
        <translation>Was Sie hier ändern, kommt sofort ins Buch. Schließen Sie den Tab, um zurückzukehren.</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Wall run</source>
        <translation>Wandlänge</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip before another post is picked. Longer walls make longer, more winding solutions.</source>
        <translation>Um wie viele Stücke eine Wand an ihrer Spitze weiterwächst, bevor ein anderer Pfosten gewählt wird. Längere Wände ergeben längere, verschlungenere Lösungen.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Grow anew</source>
        <translation>Neu wachsen</translation>
    </message>
    <message>
        <source>Clear walls</source>
        <translation>Wände löschen</translation>
    </message>
    <message>
        <source>Pick a Random Seed</source>
        <translation>Zufälligen Startwert wählen</translation>
    </message>
    <message>
        <source>The share of dead ends that are opened up into loops.</source>
        <translation>Der Anteil der Sackgassen, die zu Schleifen geöffnet werden.</translation>
    </message>
    <message>
        <source>The share of cells that get an obstacle or terrain.</source>
        <translation>Der Anteil der Zellen, die ein Hindernis oder Gelände bekommen.</translation>
    </message>
    <message>
        <source>Puts start and goal at the two ends of the longest path.</source>
        <translation>Setzt Start und Ziel an die beiden Enden des längsten Wegs.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Choose a shape…</source>
        <translation>Form wählen…</translation>
    </message>
    <message>
        <source>Loops, %</source>
        <translation>Schleifen, %</translation>
    </message>
    <message>
        <source>Density, %</source>
        <translation>Dichte, %</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>Längste Lösung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The drawn solution is to be the only one.</source>
        <translation>Die gezeichnete Lösung soll die einzige sein.</translation>
    </message>
    <message>
        <source>Only squares can be woven.</source>
        <translation>Nur Quadrate lassen sich verflechten.</translation>
    </message>
    <message>
        <source>The share of straight corridors that get a tunnel under them.</source>
        <translation>Der Anteil der geraden Gänge, unter denen ein Tunnel hindurchführt.</translation>
    </message>
    <message>
        <source>Weave, %</source>
        <translation>Brücken, %</translation>
    </message>
    <message>
        <source>Walls are swapped until the maze is this hard for its size. Automatic is medium for wall growth, and leaves other methods and very large mazes as they come.</source>
        <translation>Wände werden versetzt, bis das Labyrinth für seine Größe so schwer ist. Automatisch heißt mittel beim Wandwachstum; andere Methoden und sehr große Labyrinthe bleiben, wie sie kommen.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>Vorgänger: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1: drag to move</source>
        <translation>%1: zum Verschieben ziehen</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>Erwartet wird eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>Expected a whole number that is not negative.</source>
        <translation>Erwartet wird eine nicht negative ganze Zahl.</translation>
    </message>
    <message>
        <source>Expected a size such as 20x16 or 20x16x3.</source>
        <translation>Erwartet wird eine Größe wie 20x16 oder 20x16x3.</translation>
    </message>
    <message>
        <source>Expected a cell such as 3,7 or 3,7,1.</source>
        <translation>Erwartet wird eine Zelle wie 3,7 oder 3,7,1.</translation>
    </message>
    <message>
        <source>The option %1 is missing.</source>
        <translation>Die Option %1 fehlt.</translation>
    </message>
    <message>
        <source>The options %1 and %2 do not go together.</source>
        <translation>Die Optionen %1 und %2 schließen einander aus.</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Add --help after a command to see its options.</source>
        <translation>Mit --help nach einem Befehl sehen Sie dessen Optionen.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>There is no command “%1”. There are: %2.</source>
        <translation>Es gibt keinen Befehl „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1. Add --lossy to write it all the same.</source>
        <translation>Dieses Format speichert nicht: %1. Mit --lossy wird trotzdem geschrieben.</translation>
    </message>
    <message>
        <source>Start here instead.</source>
        <translation>Stattdessen hier starten.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The cost of a side move.</source>
        <translation>Die Kosten eines geraden Zugs.</translation>
    </message>
    <message>
        <source>The cost of a diagonal move.</source>
        <translation>Die Kosten eines diagonalen Zugs.</translation>
    </message>
    <message>
        <source>Write even if the format cannot hold all of the maze.</source>
        <translation>Auch schreiben, wenn das Format nicht das ganze Labyrinth speichert.</translation>
    </message>
    <message>
        <source>Only a picture can show the solution.</source>
        <translation>Nur ein Bild kann die Lösung zeigen.</translation>
    </message>
    <message>
        <source>Write a maze in another format, or as a picture.</source>
        <translation>Ein Labyrinth in einem anderen Format oder als Bild schreiben.</translation>
    </message>
    <message>
        <source>Write this format, whatever the ending: %1.</source>
        <translation>Dieses Format schreiben, unabhängig von der Endung: %1.</translation>
    </message>
    <message>
        <source>Draw the solution into the picture.</source>
        <translation>Die Lösung ins Bild zeichnen.</translation>
    </message>
    <message>
        <source>The side of a cell, in pixels.</source>
        <translation>Die Seitenlänge einer Zelle in Pixeln.</translation>
    </message>
    <message>
        <source>Make a maze, or grow walls around a drawing.</source>
        <translation>Ein Labyrinth erzeugen oder Wände um eine Zeichnung wachsen lassen.</translation>
    </message>
    <message>
        <source>Width, height and levels.</source>
        <translation>Breite, Höhe und Ebenen.</translation>
    </message>
    <message>
        <source>Build on what this file holds.</source>
        <translation>Auf dem Inhalt dieser Datei aufbauen.</translation>
    </message>
    <message>
        <source>The same seed gives the same maze.</source>
        <translation>Derselbe Startwert ergibt dasselbe Labyrinth.</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip.</source>
        <translation>Um wie viele Stücke eine Wand an ihrer Spitze weiterwächst.</translation>
    </message>
    <message>
        <source>The file to write; its ending chooses the format.</source>
        <translation>Die Zieldatei; ihre Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Describe a maze: its size, regions, loops and dead ends.</source>
        <translation>Ein Labyrinth beschreiben: Größe, Bereiche, Schleifen und Sackgassen.</translation>
    </message>
    <message>
        <source>Too many cells were examined to list them.</source>
        <translation>Es wurden zu viele Zellen untersucht, um sie aufzulisten.</translation>
    </message>
    <message>
        <source>Find a path from the start to the nearest goal.</source>
        <translation>Einen Weg vom Start zum nächsten Ziel finden.</translation>
    </message>
    <message>
        <source>List the cells examined, and trace no path.</source>
        <translation>Die untersuchten Zellen auflisten, ohne den Weg zurückzuverfolgen.</translation>
    </message>
    <message>
        <source>List the path.</source>
        <translation>Den Weg auflisten.</translation>
    </message>
    <message>
        <source>Solve each row of a Moving AI scenario file.</source>
        <translation>Jede Zeile einer Moving-AI-Szenariodatei lösen.</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2.</source>
        <translation>Erwartet wird eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>Multiplies the estimate of A*.</source>
        <translation>Multipliziert die Schätzung von A*.</translation>
    </message>
    <message>
        <source>How far an any-angle path stays from walls, in cells.</source>
        <translation>Wie viel Abstand ein Weg in freiem Winkel zu Wänden hält, in Zellen.</translation>
    </message>
    <message>
        <source>Run several solvers on one or more mazes.</source>
        <translation>Mehrere Verfahren auf ein oder mehrere Labyrinthe anwenden.</translation>
    </message>
    <message>
        <source>Instead of the file&apos;s own panes, any of: %1.</source>
        <translation>Statt der Ansichten der Datei beliebige aus: %1.</translation>
    </message>
    <message>
        <source>Also write a picture or CSV.</source>
        <translation>Zusätzlich ein Bild oder CSV schreiben.</translation>
    </message>
    <message>
        <source>Take the shape from the dark or opaque part of a picture.</source>
        <translation>Die Form aus dem dunklen oder deckenden Teil eines Bilds nehmen.</translation>
    </message>
    <message>
        <source>Swap dark and light, or wall and floor.</source>
        <translation>Dunkel und hell oder Wand und Boden vertauschen.</translation>
    </message>
    <message>
        <source>Take the shape from these letters.</source>
        <translation>Die Form aus diesen Buchstaben nehmen.</translation>
    </message>
    <message>
        <source>Expected a colour such as #1f2637 or navy.</source>
        <translation>Erwartet wird eine Farbe wie #1f2637 oder navy.</translation>
    </message>
    <message>
        <source>How many mazes to generate.</source>
        <translation>Wie viele Labyrinthe erzeugt werden.</translation>
    </message>
    <message>
        <source>The size of the first maze.</source>
        <translation>Die Größe des ersten Labyrinths.</translation>
    </message>
    <message>
        <source>The size of the last maze.</source>
        <translation>Die Größe des letzten Labyrinths.</translation>
    </message>
    <message>
        <source>The title of the book.</source>
        <translation>Der Titel des Buchs.</translation>
    </message>
    <message>
        <source>What an imported picture shows: %1.</source>
        <translation>Was ein importiertes Bild zeigt: %1.</translation>
    </message>
    <message>
        <source>The thickness of walls, as a share of a cell.</source>
        <translation>Die Dicke der Wände als Anteil einer Zelle.</translation>
    </message>
    <message>
        <source>Open no entrance and no exit in the border.</source>
        <translation>Keinen Eingang und keinen Ausgang im Rand öffnen.</translation>
    </message>
    <message>
        <source>Leave out the marks for start and goals.</source>
        <translation>Die Marken für Start und Ziele weglassen.</translation>
    </message>
    <message>
        <source>Let the autopilot play one game.</source>
        <translation>Den Autopiloten eine Partie spielen lassen.</translation>
    </message>
    <message>
        <source>The option %1 would have no effect. %2</source>
        <translation>Die Option %1 hätte keine Wirkung. %2</translation>
    </message>
    <message>
        <source>The book has only one maze.</source>
        <translation>Das Buch hat nur ein Labyrinth.</translation>
    </message>
    <message>
        <source>This format says itself what is a wall.</source>
        <translation>Dieses Format legt selbst fest, was eine Wand ist.</translation>
    </message>
    <message>
        <source>Standard output cannot carry both the file and --json.</source>
        <translation>Die Standardausgabe kann nicht zugleich die Datei und --json aufnehmen.</translation>
    </message>
    <message>
        <source>This file is also read. Choose another name, or add --force to replace it.</source>
        <translation>Diese Datei wird auch gelesen. Wählen Sie einen anderen Namen, oder ersetzen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>Put the goal here instead; may be repeated.</source>
        <translation>Das Ziel stattdessen hierher setzen; mehrfach möglich.</translation>
    </message>
    <message>
        <source>How many cells an imported picture or text has.</source>
        <translation>Wie viele Zellen ein importiertes Bild oder ein Text hat.</translation>
    </message>
    <message>
        <source>Write even over a file that would otherwise be spared.</source>
        <translation>Auch eine Datei überschreiben, die sonst geschützt wäre.</translation>
    </message>
    <message>
        <source>This would put one saved maze over another. Add --force if that is meant.</source>
        <translation>So würde ein gespeichertes Labyrinth ein anderes ersetzen. Geben Sie --force an, wenn das gewollt ist.</translation>
    </message>
    <message>
        <source>Nothing is solved without --solution.</source>
        <translation>Ohne --solution wird nichts gelöst.</translation>
    </message>
    <message>
        <source>No file is read.</source>
        <translation>Es wird keine Datei gelesen.</translation>
    </message>
    <message>
        <source>It goes with --from.</source>
        <translation>Sie gehört zu --from.</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>„%1“ hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>There was nothing left to add. See --anew and --replace-walls.</source>
        <translation>Es gab nichts mehr hinzuzufügen. Siehe --anew und --replace-walls.</translation>
    </message>
    <message>
        <source>First take away what was grown, and keep what was drawn.</source>
        <translation>Zuerst das Gewachsene entfernen und das Gezeichnete behalten.</translation>
    </message>
    <message>
        <source>First take away all walls, drawn ones too.</source>
        <translation>Zuerst alle Wände entfernen, auch gezeichnete.</translation>
    </message>
    <message>
        <source>A chase has its own time limit.</source>
        <translation>Eine Jagd hat ihr eigenes Zeitlimit.</translation>
    </message>
    <message>
        <source>A search that only explores has no path to list.</source>
        <translation>Eine Suche, die nur erkundet, liefert keinen Weg.</translation>
    </message>
    <message>
        <source>This seed gives the same maze again. Choose another with --seed.</source>
        <translation>Dieser Startwert ergibt wieder dasselbe Labyrinth. Wählen Sie mit --seed einen anderen.</translation>
    </message>
    <message>
        <source>These walls were drawn, imported or saved by an older version, so they stay. See --replace-walls.</source>
        <translation>Diese Wände wurden gezeichnet, importiert oder von einer älteren Version gespeichert und bleiben deshalb stehen. Siehe --replace-walls.</translation>
    </message>
    <message>
        <source>It goes with --tiling round.</source>
        <translation>Das gehört zu --tiling round.</translation>
    </message>
    <message>
        <source>A round maze takes --rings.</source>
        <translation>Ein rundes Labyrinth braucht --rings.</translation>
    </message>
    <message>
        <source>The rings of a round maze, around its centre.</source>
        <translation>Die Ringe eines runden Labyrinths um seine Mitte.</translation>
    </message>
    <message>
        <source>The levels of a round maze.</source>
        <translation>Die Ebenen eines runden Labyrinths.</translation>
    </message>
    <message>
        <source>It goes with --text.</source>
        <translation>Das gehört zu --text.</translation>
    </message>
    <message>
        <source>No such font is installed.</source>
        <translation>Diese Schrift ist nicht installiert.</translation>
    </message>
    <message>
        <source>The font of the letters.</source>
        <translation>Die Schrift der Buchstaben.</translation>
    </message>
    <message>
        <source>Let the solution draw the dark or opaque part of a picture.</source>
        <translation>Die Lösung den dunklen oder deckenden Teil eines Bildes zeichnen lassen.</translation>
    </message>
    <message>
        <source>It goes with --count.</source>
        <translation>Sie gehört zu --count.</translation>
    </message>
    <message>
        <source>It and --difficulty each take one of: %1.</source>
        <translation>Sie und --difficulty brauchen je eines von: %1.</translation>
    </message>
    <message>
        <source>This would put one saved book over another. Add --force if that is meant.</source>
        <translation>Das würde ein gespeichertes Buch mit einem anderen überschreiben. Fügen Sie --force hinzu, wenn das gewollt ist.</translation>
    </message>
    <message>
        <source>The difficulty of the last maze.</source>
        <translation>Die Schwierigkeit des letzten Labyrinths.</translation>
    </message>
    <message>
        <source>Add the files in the order given, and the new mazes after them.</source>
        <translation>Die Dateien in der angegebenen Reihenfolge anfügen, danach die neuen Labyrinthe.</translation>
    </message>
    <message>
        <source>Give maze N a name.</source>
        <translation>Labyrinth N einen Namen geben.</translation>
    </message>
    <message>
        <source>Grow maze N anew.</source>
        <translation>Labyrinth N neu wachsen lassen.</translation>
    </message>
    <message>
        <source>Move maze N to another place.</source>
        <translation>Labyrinth N an eine andere Stelle setzen.</translation>
    </message>
    <message>
        <source>Take maze N out.</source>
        <translation>Labyrinth N herausnehmen.</translation>
    </message>
    <message>
        <source>Leave out the answers.</source>
        <translation>Die Lösungen weglassen.</translation>
    </message>
    <message>
        <source>Leave out the page numbers.</source>
        <translation>Die Seitenzahlen weglassen.</translation>
    </message>
    <message>
        <source>Leave out the difficulty labels.</source>
        <translation>Die Angaben zur Schwierigkeit weglassen.</translation>
    </message>
    <message>
        <source>Make or revise a puzzle book with answers, from new mazes and from files.</source>
        <translation>Ein Rätselbuch mit Lösungen aus neuen Labyrinthen und Dateien erstellen oder überarbeiten.</translation>
    </message>
    <message>
        <source>The .pdf to print, or the .mazebook to keep and revise.</source>
        <translation>Die .pdf zum Drucken oder die .mazebook zum Aufbewahren und Überarbeiten.</translation>
    </message>
    <message>
        <source>What marks start and goals: %1.</source>
        <translation>Was Start und Ziele markiert: %1.</translation>
    </message>
    <message>
        <source>Mark the start with this picture.</source>
        <translation>Den Start mit diesem Bild markieren.</translation>
    </message>
    <message>
        <source>Mark the goals with this picture.</source>
        <translation>Die Ziele mit diesem Bild markieren.</translation>
    </message>
    <message>
        <source>A size such as 7.5x9.25in or 170x240mm, or one of: %1.</source>
        <translation>Ein Format wie 7.5x9.25in oder 170x240mm, oder eines von: %1.</translation>
    </message>
    <message>
        <source>A title over the maze, on paper.</source>
        <translation>Ein Titel über dem Labyrinth, auf Papier.</translation>
    </message>
    <message>
        <source>It goes with --paper.</source>
        <translation>Sie gehört zu --paper.</translation>
    </message>
    <message>
        <source>Expected up to %1 characters.</source>
        <translation>Erwartet werden bis zu %1 Zeichen.</translation>
    </message>
    <message>
        <source>Turn no wide maze sideways.</source>
        <translation>Kein breites Labyrinth quer stellen.</translation>
    </message>
    <message>
        <source>Show maze N on the title page.</source>
        <translation>Labyrinth N auf dem Titelblatt zeigen.</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Standard font</source>
        <translation>Standardschrift</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>So many mazes do not fit one picture. The most that do is %1.</source>
        <translation>So viele Labyrinthe passen nicht in ein Bild. Möglich sind höchstens %1.</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Max. Front</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Export Comparison as P&amp;icture…</source>
        <translation>Vergleich als B&amp;ild exportieren…</translation>
    </message>
    <message>
        <source>Export Comparison as &amp;CSV…</source>
        <translation>Vergleich als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Add a Pane</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Remove This Pane</source>
        <translation>Diese Ansicht entfernen</translation>
    </message>
    <message>
        <source>Pane %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>Weg von %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Paths diverge</source>
        <translation>Wege trennen sich</translation>
    </message>
    <message>
        <source>Size of the frontier</source>
        <translation>Größe der Front</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Too large to replay</source>
        <translation>Zu groß zum Abspielen</translation>
    </message>
    <message>
        <source>Longer by %1</source>
        <translation>%1 länger</translation>
    </message>
    <message>
        <source>An animation shows one maze only.</source>
        <translation>Eine Animation zeigt nur ein Labyrinth.</translation>
    </message>
    <message>
        <source>Export Comparison as GIF…</source>
        <translation>Vergleich als GIF exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>%1 examined</source>
        <translation>
            <numerusform>%1 untersucht</numerusform>
            <numerusform>%1 untersucht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) · cost %2 · %3</source>
        <translation>
            <numerusform>%1 Zug · Kosten %2 · %3</numerusform>
            <numerusform>%1 Züge · Kosten %2 · %3</numerusform>
        </translation>
    </message>
    <message>
        <source>length %1 · %2</source>
        <translation>Länge %1 · %2</translation>
    </message>
    <message>
        <source>Shortest at any angle</source>
        <translation>Kürzester freier Weg</translation>
    </message>
    <message>
        <source>Each step examines one cell in every pane. Click a cell to jump to its step, or drag the start or a goal.</source>
        <translation>Jeder Schritt untersucht in jeder Ansicht eine Zelle. Ein Klick springt zu ihrem Schritt; Start und Ziel lassen sich ziehen.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Sucht</translation>
    </message>
    <message>
        <source>Costlier by %1</source>
        <translation>%1 teurer</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Use This Caption</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>It is saved with the maze, and shown in presentations and pictures of the comparison.</source>
        <translation>Sie wird mit dem Labyrinth gespeichert und erscheint in Präsentationen und auf Bildern des Vergleichs.</translation>
    </message>
    <message>
        <source>Write a Caption…</source>
        <translation>Beschriftung schreiben…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Arrows step, Space plays, Esc ends.</source>
        <translation>Pfeile: Schritt · Leertaste: Abspielen · Esc: Ende</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>levels and stairs</source>
        <translation>Ebenen und Treppen</translation>
    </message>
    <message>
        <source>the shape</source>
        <translation>die Form</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>fruit, rivals and ghosts</source>
        <translation>Früchte, Rivalen und Geister</translation>
    </message>
    <message>
        <source>doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>start and goals</source>
        <translation>Start und Ziele</translation>
    </message>
    <message>
        <source>terrain under a marker or stairs</source>
        <translation>Gelände unter einer Marke oder Treppe</translation>
    </message>
    <message>
        <source>markers that share a cell with something else</source>
        <translation>Marken, die eine Zelle mit etwas anderem teilen</translation>
    </message>
    <message>
        <source>thin walls (they become blocks)</source>
        <translation>dünne Wände (sie werden zu Blöcken)</translation>
    </message>
    <message>
        <source>the lack of start and goal (reading adds them)</source>
        <translation>das Fehlen von Start und Ziel (beim Lesen kommen sie hinzu)</translation>
    </message>
    <message>
        <source>the drawn solution</source>
        <translation>die gezeichnete Lösung</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>%1 goal(s)</source>
        <translation>
            <numerusform>%1 Ziel</numerusform>
            <numerusform>%1 Ziele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s)</source>
        <translation>
            <numerusform>%1 Figur</numerusform>
            <numerusform>%1 Figuren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 door(s)</source>
        <translation>
            <numerusform>%1 Tür</numerusform>
            <numerusform>%1 Türen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 flight(s) of stairs</source>
        <translation>
            <numerusform>%1 Treppe</numerusform>
            <numerusform>%1 Treppen</numerusform>
        </translation>
    </message>
    <message>
        <source>tunnels under bridges</source>
        <translation>Tunnel unter Brücken</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>As it comes</source>
        <translation>Wie es kommt</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>Clear &amp;Walls</source>
        <translation>Wände &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Clear All</source>
        <translation>Alles l&amp;eeren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>The clipboard holds no maze.</source>
        <translation>Die Zwischenablage enthält kein Labyrinth.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>The maze was left as it is.</source>
        <translation>Das Labyrinth blieb unverändert.</translation>
    </message>
    <message>
        <source>S&amp;hape…</source>
        <translation>&amp;Form…</translation>
    </message>
    <message>
        <source>Turn Walls into Blocks</source>
        <translation>Wände in Blöcke umwandeln</translation>
    </message>
    <message>
        <source>Turn Blocks into Walls</source>
        <translation>Blöcke in Wände umwandeln</translation>
    </message>
    <message>
        <source>Connect Everything</source>
        <translation>Alles verbinden</translation>
    </message>
    <message>
        <source>Remove Loops</source>
        <translation>Schleifen entfernen</translation>
    </message>
    <message>
        <source>Move Start and Goal Far Apart</source>
        <translation>Start und Ziel weit auseinander</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Auf Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Top and Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Copy as Picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>This removed %1. Undo brings everything back.</source>
        <translation>Dabei entfernt: %1. „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>Cells with a marker, a piece or stairs were left free.</source>
        <translation>Zellen mit Start, Ziel, Figur oder Treppe sind frei geblieben.</translation>
    </message>
    <message>
        <source>Leave Blocks Behind</source>
        <translation>Blöcke zurücklassen</translation>
    </message>
    <message>
        <source>The stairs have moved on the other level too.</source>
        <translation>Die Treppe wurde auch auf der anderen Ebene versetzt.</translation>
    </message>
    <message>
        <source>What lies beyond the border is cut off, unless you drag it back in.</source>
        <translation>Was über den Rand hinausragt, wird abgeschnitten, wenn Sie es nicht wieder hineinziehen.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Something went wrong inside Mazewright: %1</source>
        <translation>In Mazewright ist ein interner Fehler aufgetreten: %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Greedy Is Fooled</source>
        <translation>Die gierige Suche wird getäuscht</translation>
    </message>
    <message>
        <source>Greedy search takes the opening that points at the goal, and pays with a long detour.</source>
        <translation>Die gierige Suche nimmt die Öffnung, die zum Ziel weist, und büßt mit einem langen Umweg.</translation>
    </message>
    <message>
        <source>Fewest Moves Is Not Cheapest</source>
        <translation>Am kürzesten ist nicht am günstigsten</translation>
    </message>
    <message>
        <source>Flood fill wades straight through the swamp. Dijkstra takes more moves, and pays less.</source>
        <translation>Das Fluten watet geradewegs durch den Sumpf. Dijkstra braucht mehr Züge und zahlt weniger.</translation>
    </message>
    <message>
        <source>The Wall Follower Circles an Island</source>
        <translation>Der Wandfolger umkreist eine Insel</translation>
    </message>
    <message>
        <source>The walls around the goal touch no other, so a hand on the outer wall never gets there.</source>
        <translation>Die Wände um das Ziel berühren keine anderen; mit der Hand an der Außenwand kommt man nie dorthin.</translation>
    </message>
    <message>
        <source>Any Angle Beats the Grid</source>
        <translation>Freie Winkel schlagen das Raster</translation>
    </message>
    <message>
        <source>Both paths are the best of their kind, but one may take any angle. Compare their lengths.</source>
        <translation>Beide Wege sind die besten ihrer Art, doch einer darf jeden Winkel nehmen. Vergleichen Sie die Längen.</translation>
    </message>
    <message>
        <source>A Good Estimate Saves Work</source>
        <translation>Eine gute Schätzung spart Arbeit</translation>
    </message>
    <message>
        <source>All four find a best path. The more a solver knows about the goal and the grid, the less it examines.</source>
        <translation>Alle vier finden einen besten Weg. Je mehr ein Verfahren über Ziel und Raster weiß, desto weniger untersucht es.</translation>
    </message>
    <message>
        <source>A Bold Estimate Costs the Best Path</source>
        <translation>Eine kühne Schätzung kostet den besten Weg</translation>
    </message>
    <message>
        <source>With its estimate tripled, A* examines far fewer cells, and settles for a costlier path.</source>
        <translation>Mit verdreifachter Schätzung untersucht A* weit weniger Zellen und begnügt sich mit einem teureren Weg.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The maze could not be exported.</source>
        <translation>Das Labyrinth konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>„%1“ wurde exportiert.</translation>
    </message>
    <message>
        <source>The maze alone</source>
        <translation>Nur das Labyrinth</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>The search as it stands</source>
        <translation>Stand der Suche</translation>
    </message>
    <message>
        <source>There is no solution to show.</source>
        <translation>Es gibt keine Lösung zu zeigen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Cell size in pixels</source>
        <translation>Zellgröße in Pixeln</translation>
    </message>
    <message>
        <source>This is for pictures only.</source>
        <translation>Das gilt nur für Bilder.</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 Pixel</translation>
    </message>
    <message>
        <source>There is no search on the timeline. Solve the maze first.</source>
        <translation>Auf der Zeitleiste liegt keine Suche. Lösen Sie zuerst das Labyrinth.</translation>
    </message>
    <message>
        <source>This format holds all of the maze.</source>
        <translation>Dieses Format speichert das ganze Labyrinth.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1.</source>
        <translation>Dieses Format speichert nicht: %1.</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Wandfarbe</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Bodenfarbe</translation>
    </message>
    <message>
        <source>Path colour</source>
        <translation>Wegfarbe</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Durchsichtiger Hintergrund</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The maze could not be printed.</source>
        <translation>Das Labyrinth konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>It is not known how this maze grew. Grow it, and export it before any other change.</source>
        <translation>Wie dieses Labyrinth gewachsen ist, ist nicht bekannt. Lassen Sie es wachsen und exportieren Sie es vor jeder anderen Änderung.</translation>
    </message>
    <message>
        <source>How it grew</source>
        <translation>Das Wachstum</translation>
    </message>
    <message>
        <source>Only a GIF can show how a maze grew.</source>
        <translation>Nur ein GIF kann das Wachstum zeigen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Wandstärke</translation>
    </message>
    <message>
        <source>Open an entrance and an exit</source>
        <translation>Eingang und Ausgang öffnen</translation>
    </message>
    <message>
        <source>This format has no transparency.</source>
        <translation>Dieses Format kennt keine Transparenz.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>Der Drucker hat die Seite nicht angenommen.</translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>This is for things to cut or print only.</source>
        <translation>Das gilt nur für Laserschnitt und 3D-Druck.</translation>
    </message>
    <message>
        <source>This is for STL only.</source>
        <translation>Das gilt nur für STL.</translation>
    </message>
    <message>
        <source>Cell size in mm</source>
        <translation>Zellengröße in mm</translation>
    </message>
    <message>
        <source>Wall thickness in mm</source>
        <translation>Wandstärke in mm</translation>
    </message>
    <message>
        <source>Wall height in mm</source>
        <translation>Wandhöhe in mm</translation>
    </message>
    <message>
        <source>Floor thickness in mm</source>
        <translation>Bodenstärke in mm</translation>
    </message>
    <message>
        <source>Grid lines need cells of at least %1 pixels.</source>
        <translation>Gitterlinien brauchen Zellen von mindestens %1 Pixeln.</translation>
    </message>
    <message>
        <source>This format has no true size.</source>
        <translation>Dieses Format hat keine physische Größe.</translation>
    </message>
    <message>
        <source>Cell size in inches</source>
        <translation>Zellengröße in Zoll</translation>
    </message>
    <message>
        <source>A line for a name</source>
        <translation>Zeile für den Namen</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>In Pixeln</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>In Millimetern</translation>
    </message>
    <message>
        <source>In inches</source>
        <translation>In Zoll</translation>
    </message>
    <message>
        <source>A sheet of paper</source>
        <translation>Ein Blatt Papier</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The walls and the base plate lie side by side on %1 mm. Red is cut, and blue is scored. The narrowest gap is %2 mm.</source>
        <translation>Wände und Grundplatte liegen nebeneinander auf %1 mm. Rot wird geschnitten, Blau graviert. Die engste Stelle misst %2 mm.</translation>
    </message>
    <message>
        <source>The base plate measures %1 mm. The narrowest gap is %2 mm.</source>
        <translation>Die Grundplatte misst %1 mm. Die engste Stelle misst %2 mm.</translation>
    </message>
    <message>
        <source>The sheet turns to suit the maze.</source>
        <translation>Das Blatt dreht sich passend zum Labyrinth.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The maze could not be opened.</source>
        <translation>Das Labyrinth konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>This is the imported file, which is in another format. Please choose another name.</source>
        <translation>Das ist die importierte Datei; sie hat ein anderes Format. Bitte wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a Maze</source>
        <translation>Labyrinth öffnen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Overwrite its changes?</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Dessen Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so please save your work. %1</source>
        <translation>Es kann keine Sicherungskopie angelegt werden; bitte speichern Sie Ihre Arbeit. %1</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was found, from %2. Restore it?</source>
        <translation>Ungespeicherte Arbeit an „%1“ vom %2 wurde gefunden. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>The name does not fit the format.</source>
        <translation>Der Name passt nicht zum Format.</translation>
    </message>
    <message>
        <source>“%1” is the ending of another format, which can be chosen under Export. This file needs “%2”.</source>
        <translation>„%1“ ist die Endung eines anderen Formats, das Sie unter „Exportieren“ wählen können. Diese Datei braucht „%2“.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Next Document</source>
        <translation>Nächstes Dokument</translation>
    </message>
    <message>
        <source>Previous Document</source>
        <translation>Vorheriges Dokument</translation>
    </message>
    <message>
        <source>Go back to “%1” as it was saved, and give up the changes?</source>
        <translation>Zum gespeicherten Stand von „%1“ zurückkehren und die Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Die Datei konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MB.</source>
        <translation>Die Datei würde die Grenze von %1 MB überschreiten.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>No format is written with the ending “%1”. There are: %2.</source>
        <translation>Mit der Endung „%1“ wird kein Format geschrieben. Es gibt: %2.</translation>
    </message>
    <message>
        <source>There is no format “%1” to write. There are: %2.</source>
        <translation>Ein Format „%1“ kann nicht geschrieben werden. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a maze in any format that Mazewright reads.</source>
        <translation>Das ist kein Labyrinth in einem Format, das Mazewright liest.</translation>
    </message>
    <message>
        <source>Line art</source>
        <translation>Strichzeichnung (Text)</translation>
    </message>
    <message>
        <source>Mazewright maze</source>
        <translation>Mazewright-Labyrinth</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving-AI-Karte</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Character grid</source>
        <translation>Zeichenraster</translation>
    </message>
    <message>
        <source>Pac-Man layout</source>
        <translation>Pac-Man-Spielfeld</translation>
    </message>
    <message>
        <source>Table of 0 and 1</source>
        <translation>Tabelle aus 0 und 1</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells.</source>
        <translation>Dieses Format erlaubt Labyrinthe mit bis zu %1 Zellen.</translation>
    </message>
    <message>
        <source>Micromouse list</source>
        <translation>Micromouse-Liste</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Micromouse, binär</translation>
    </message>
    <message>
        <source>A Minecraft pack takes up to %1 cells a side, %2 in all, and %3 goals.</source>
        <translation>Ein Minecraft-Paket erlaubt bis zu %1 Zellen Kantenlänge, %2 Zellen insgesamt und %3 Ziele.</translation>
    </message>
    <message>
        <source>Minecraft data pack</source>
        <translation>Minecraft-Datenpaket</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>JPEG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF-Animation</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Table of 0 and 1, with tabs</source>
        <translation>Tabelle aus 0 und 1, mit Tabulatoren</translation>
    </message>
    <message>
        <source>The maze in this file is %1, not %2.</source>
        <translation>Das Labyrinth in dieser Datei hat die Größe %1, nicht %2.</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>Micromouse-Text</translation>
    </message>
    <message>
        <source>Pictures and print</source>
        <translation>Bilder und Druck</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>Text und Tabellen</translation>
    </message>
    <message>
        <source>Games and pathfinding</source>
        <translation>Spiele und Wegfindung</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>Micromouse</translation>
    </message>
    <message>
        <source>The format “%1” holds only square cells.</source>
        <translation>Das Format „%1“ fasst nur quadratische Zellen.</translation>
    </message>
    <message>
        <source>JSON graph of cells</source>
        <translation>JSON-Graph der Zellen</translation>
    </message>
    <message>
        <source>Things to cut or print</source>
        <translation>Laserschnitt und 3D-Druck</translation>
    </message>
    <message>
        <source>SVG for a laser cutter</source>
        <translation>SVG für den Lasercutter</translation>
    </message>
    <message>
        <source>DXF for a laser cutter</source>
        <translation>DXF für den Lasercutter</translation>
    </message>
    <message>
        <source>STL for a 3D printer</source>
        <translation>STL für den 3D-Drucker</translation>
    </message>
    <message>
        <source>This is a puzzle book, and not a single maze.</source>
        <translation>Dies ist ein Rätselbuch und kein einzelnes Labyrinth.</translation>
    </message>
</context>
<context>
    <name>Generators</name>
    <message>
        <source>Wall growth</source>
        <translation>Wandwachstum</translation>
    </message>
    <message>
        <source>There is no generator “%1”. There are: %2.</source>
        <translation>Es gibt keinen Generator „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The drawn solution no longer leads from the start to the only goal. Draw it again, or erase it.</source>
        <translation>Die gezeichnete Lösung führt nicht mehr vom Start zum einzigen Ziel. Zeichnen Sie sie neu oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The drawn solution is blocked at %1. Draw it again, or erase it.</source>
        <translation>Die gezeichnete Lösung ist bei %1 versperrt. Zeichnen Sie sie neu oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The maze falls into separate parts. Connect Everything would join them.</source>
        <translation>Das Labyrinth zerfällt in getrennte Teile. „Alles verbinden“ fügt sie zusammen.</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>Long, winding corridors with few junctions.</source>
        <translation>Lange, verschlungene Gänge mit wenigen Abzweigungen.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Spreads from one cell, with very many short dead ends.</source>
        <translation>Breitet sich von einer Zelle aus, mit sehr vielen kurzen Sackgassen.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Joins pieces all over the field, for an even, busy texture.</source>
        <translation>Verbindet Stücke überall im Feld; das ergibt ein gleichmäßiges, unruhiges Muster.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It walks at random, so ten times the cells take more than ten times as long.</source>
        <translation>Jedes Labyrinth ist gleich wahrscheinlich. Läuft zufällig umher; zehnmal so viele Zellen brauchen daher mehr als zehnmal so lange.</translation>
    </message>
    <message>
        <source>Aldous–Broder</source>
        <translation>Aldous–Broder</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It wanders until it has seen every cell, which takes hundreds of steps for each in a large maze.</source>
        <translation>Jedes Labyrinth ist gleich wahrscheinlich. Irrt umher, bis jede Zelle besucht ist; in großen Labyrinthen sind das Hunderte Schritte je Zelle.</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Hunt-and-Kill</translation>
    </message>
    <message>
        <source>Winding corridors, each begun from the first free cell.</source>
        <translation>Verschlungene Gänge, jeder von der ersten freien Zelle aus begonnen.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Wachsender Baum</translation>
    </message>
    <message>
        <source>Short runs from random places: between the backtracker and Prim.</source>
        <translation>Kurze Gänge von zufälligen Stellen aus: zwischen Backtracking und Prim.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Builds row by row, and never looks back.</source>
        <translation>Baut Zeile für Zeile und blickt nie zurück.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>Rekursive Teilung</translation>
    </message>
    <message>
        <source>Long, straight walls, each with one gap.</source>
        <translation>Lange, gerade Wände mit je einer Lücke.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Runs along each row, each with one way up. Easy to solve from below.</source>
        <translation>Gänge entlang jeder Zeile, jeder mit einer Öffnung nach oben. Von unten leicht zu lösen.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Binärbaum</translation>
    </message>
    <message>
        <source>Each cell opens up or to the left, which gives a strong slant.</source>
        <translation>Jede Zelle öffnet sich nach oben oder links; das ergibt eine starke Schräge.</translation>
    </message>
    <message>
        <source>Random obstacles</source>
        <translation>Zufällige Hindernisse</translation>
    </message>
    <message>
        <source>Strews blocks over what is there, and leaves a way to the goal.</source>
        <translation>Streut Blöcke über das Vorhandene und lässt einen Weg zum Ziel frei.</translation>
    </message>
    <message>
        <source>Random terrain</source>
        <translation>Zufälliges Gelände</translation>
    </message>
    <message>
        <source>The stairs that you drew form a loop, so the maze may have more than one solution.</source>
        <translation>Ihre gezeichneten Treppen bilden eine Schleife; das Labyrinth kann daher mehrere Lösungen haben.</translation>
    </message>
    <message>
        <source>Walls grow in from the border, a segment at a time, and finish whatever is there.</source>
        <translation>Wände wachsen Stück für Stück vom Rand herein und vollenden, was schon da ist.</translation>
    </message>
    <message>
        <source>Adds hills with weights from 2 to 9, around the terrain that you painted.</source>
        <translation>Fügt rund um Ihr gemaltes Gelände Hügel mit Gewichten von 2 bis 9 hinzu.</translation>
    </message>
    <message>
        <source>“%1” works by straight rows and columns, so it needs square cells.</source>
        <translation>„%1“ arbeitet mit geraden Zeilen und Spalten und braucht daher quadratische Zellen.</translation>
    </message>
    <message>
        <source>A difficulty can be chosen for mazes of up to %1 cells.</source>
        <translation>Die Schwierigkeit lässt sich für Labyrinthe mit bis zu %1 Zellen wählen.</translation>
    </message>
    <message>
        <source>A picture maze has up to %1 cells.</source>
        <translation>Ein Bildlabyrinth hat höchstens %1 Zellen.</translation>
    </message>
    <message>
        <source>A picture maze needs a start and a goal on the same level.</source>
        <translation>Ein Bildlabyrinth braucht Start und Ziel auf derselben Ebene.</translation>
    </message>
    <message>
        <source>No solution can draw this figure here. Try a larger maze or a bolder figure.</source>
        <translation>Keine Lösung kann diese Figur hier zeichnen. Versuchen Sie ein größeres Labyrinth oder eine kräftigere Figur.</translation>
    </message>
</context>
<context>
    <name>Grow</name>
    <message>
        <source>&amp;Grow All</source>
        <translation>Alles &amp;wachsen lassen</translation>
    </message>
    <message>
        <source>Grow &amp;One Step</source>
        <translation>Einen &amp;Schritt wachsen</translation>
    </message>
    <message>
        <source>&amp;Animate Growth</source>
        <translation>Wachstum &amp;animieren</translation>
    </message>
    <message>
        <source>Grow A&amp;new</source>
        <translation>&amp;Neu wachsen</translation>
    </message>
    <message>
        <source>Growing…</source>
        <translation>Wächst…</translation>
    </message>
    <message>
        <source>Growth has paused. Animate or Grow goes on around your drawing.</source>
        <translation>Das Wachstum ist angehalten. „Animieren“ oder „Wachsen“ macht um Ihre Zeichnung herum weiter.</translation>
    </message>
    <message>
        <source>The maze is now as it stood at this step. Grow goes on from here.</source>
        <translation>Das Labyrinth ist jetzt auf dem Stand dieses Schritts. „Wachsen“ macht von hier aus weiter.</translation>
    </message>
    <message>
        <source>This maze was saved before Mazewright told drawn walls from grown ones. Shall its walls stay, as your drawing, or make way for new ones?</source>
        <translation>Dieses Labyrinth wurde gespeichert, bevor Mazewright gezeichnete von gewachsenen Wänden unterschied. Sollen seine Wände als Ihre Zeichnung bleiben oder neuen weichen?</translation>
    </message>
    <message>
        <source>&amp;Keep the Walls</source>
        <translation>Wände &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Replace the Walls</source>
        <translation>Wände &amp;ersetzen</translation>
    </message>
    <message>
        <source>All these walls were drawn or imported, and they leave no room for more. Replace them with new ones?</source>
        <translation>Alle diese Wände sind gezeichnet oder importiert und lassen keinen Platz für weitere. Durch neue ersetzen?</translation>
    </message>
    <message>
        <source>What is kept leaves no room for another maze.</source>
        <translation>Was erhalten bleibt, lässt keinen Platz für ein anderes Labyrinth.</translation>
    </message>
    <message>
        <source>Growing also changed what is not in view (%1).</source>
        <translation>Beim Wachsen hat sich auch geändert, was nicht zu sehen ist (%1).</translation>
    </message>
    <message>
        <source>There is nothing left to add. Grow Anew makes another maze with these settings.</source>
        <translation>Es kommt nichts mehr hinzu. „Neu wachsen“ erzeugt mit diesen Einstellungen ein anderes Labyrinth.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
</context>
<context>
    <name>Heuristic</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Oktil</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklidisch</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Tschebyschow</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>This is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>Das ist kein PNG-, JPEG-, GIF- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and the limit is %2 in all.</source>
        <translation>Das Bild hat %1 Pixel; die Grenze liegt bei insgesamt %2.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There is a second start here, and a maze has only one.</source>
        <translation>Hier steht ein zweiter Start; ein Labyrinth hat nur einen.</translation>
    </message>
    <message>
        <source>The two openings in the border were taken as start and goal.</source>
        <translation>Die beiden Öffnungen im Rand wurden als Start und Ziel genommen.</translation>
    </message>
    <message>
        <source>This empty line may or may not be a row of floor. Fill it with dots, or delete it.</source>
        <translation>Diese leere Zeile könnte eine Reihe Boden sein. Füllen Sie sie mit Punkten oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>It is unclear what “%1” stands for beside the other characters. Mark the start with S and goals with G.</source>
        <translation>Unklar, wofür „%1“ neben den anderen Zeichen steht. Markieren Sie den Start mit S und Ziele mit G.</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the first has %2.</source>
        <translation>Diese Zeile hat die Länge %1, die erste aber %2.</translation>
    </message>
    <message>
        <source>%1 was taken as the wall.</source>
        <translation>%1 wurde als Wand gelesen.</translation>
    </message>
    <message>
        <source>No square grid was found, so each pixel is a cell: %1, with %2.</source>
        <translation>Kein quadratisches Raster gefunden, daher ist jedes Pixel eine Zelle: %1, mit %2.</translation>
    </message>
    <message>
        <source>Taken as a line drawing of %1 cells, with %2.</source>
        <translation>Als Strichzeichnung mit %1 Zellen gelesen, mit %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks, with %2.</source>
        <translation>Als %1 Blöcke gelesen, mit %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks of one pixel, with %2.</source>
        <translation>Als %1 Blöcke von einem Pixel gelesen, mit %2.</translation>
    </message>
    <message>
        <source>dark walls</source>
        <translation>dunklen Wänden</translation>
    </message>
    <message>
        <source>light walls</source>
        <translation>hellen Wänden</translation>
    </message>
    <message>
        <source>The picture shows no walls.</source>
        <translation>Das Bild zeigt keine Wände.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Selbst erkennen</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>Dünne Wände</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>One pixel a block</source>
        <translation>Ein Pixel je Block</translation>
    </message>
    <message>
        <source>“%1” means nothing in this kind of maze, which is made of: %2</source>
        <translation>„%1“ hat in dieser Art von Labyrinth keine Bedeutung. Erlaubt sind: %2</translation>
    </message>
    <message>
        <source>Check the Import</source>
        <translation>Import prüfen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Swap wall and floor</source>
        <translation>Wand und Boden vertauschen</translation>
    </message>
    <message>
        <source>The picture shows</source>
        <translation>Das Bild zeigt</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is out of range.</source>
        <translation>„%1“ ist keine Zahl oder liegt außerhalb des erlaubten Bereichs.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 field(s), but needs %2.</source>
        <translation>
            <numerusform>Diese Zeile hat %1 Feld, braucht aber %2.</numerusform>
            <numerusform>Diese Zeile hat %1 Felder, braucht aber %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 “%2”</source>
        <translation>Zeile %1 „%2“</translation>
    </message>
    <message>
        <source>%1 more up to line %2</source>
        <translation>%1 weitere bis Zeile %2</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” is part of the maze. Add %2 if it is, or %3 if not.</source>
        <translation>Es ist unklar, ob „%1“ zum Labyrinth gehört. Wenn ja, geben Sie %2 an, sonst %3.</translation>
    </message>
    <message>
        <source>Is “%1” part of the maze? The size is %2 with it, and %3 without.</source>
        <translation>Gehört „%1“ zum Labyrinth? Wenn ja, ist die Größe %2, sonst %3.</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and was left out.</source>
        <translation>Die erste Spalte nummeriert die Zeilen und wurde ausgelassen.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>This solver keeps no frontier.</source>
        <translation>Dieses Verfahren führt keine Front.</translation>
    </message>
    <message>
        <source>Solve the maze to see which cells wait to be examined.</source>
        <translation>Lösen Sie das Labyrinth, um zu sehen, welche Zellen auf ihre Untersuchung warten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) waiting, the next one first. Click one to jump to its step.</source>
        <translation>
            <numerusform>%1 Zelle wartet. Ein Klick springt zu ihrem Schritt.</numerusform>
            <numerusform>%1 Zellen warten, die nächste steht oben. Ein Klick springt zum jeweiligen Schritt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>This JSON has no list of “cells”, so it is no maze that Mazewright reads.</source>
        <translation>Dieses JSON hat keine Liste „cells“ und ist daher kein Labyrinth, das Mazewright liest.</translation>
    </message>
    <message>
        <source>The maze has no cell %1.</source>
        <translation>Das Labyrinth hat keine Zelle %1.</translation>
    </message>
    <message>
        <source>The file lists far too few cells for a maze of %1.</source>
        <translation>Die Datei nennt viel zu wenige Zellen für ein Labyrinth von %1.</translation>
    </message>
    <message>
        <source>The cell %1 is listed twice.</source>
        <translation>Die Zelle %1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>This is not well-formed JSON.</source>
        <translation>Das ist kein wohlgeformtes JSON.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 has no link back.</source>
        <translation>Zur Verbindung von %1 nach %2 fehlt die Rückverbindung.</translation>
    </message>
    <message>
        <source>No passage, tunnel or stairs can lead from %1 to %2.</source>
        <translation>Von %1 nach %2 kann kein Durchgang, kein Tunnel und keine Treppe führen.</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Newest wave</source>
        <translation>Neueste Welle</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Geflutet</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Open from the goal</source>
        <translation>Offen vom Ziel aus</translation>
    </message>
    <message>
        <source>Closed from the goal</source>
        <translation>Geschlossen vom Ziel aus</translation>
    </message>
    <message>
        <source>Open jump point</source>
        <translation>Offener Sprungpunkt</translation>
    </message>
    <message>
        <source>Closed jump point</source>
        <translation>Geschlossener Sprungpunkt</translation>
    </message>
    <message>
        <source>Leapt over</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>On the trail</source>
        <translation>Auf der Spur</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Marked once</source>
        <translation>Einmal markiert</translation>
    </message>
    <message>
        <source>Marked twice</source>
        <translation>Zweimal markiert</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>Begangen</translation>
    </message>
    <message>
        <source>Corner in sight</source>
        <translation>Ecke in Sicht</translation>
    </message>
    <message>
        <source>Corner examined</source>
        <translation>Ecke untersucht</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Level Above</source>
        <translation>Ebene darüber</translation>
    </message>
    <message>
        <source>Level Below</source>
        <translation>Ebene darunter</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Remove This Level</source>
        <translation>Diese Ebene entfernen</translation>
    </message>
    <message>
        <source>The goal has moved up to the new level.</source>
        <translation>Das Ziel liegt jetzt auf der neuen Ebene.</translation>
    </message>
</context>
<context>
    <name>LineArt</name>
    <message>
        <source>Stairs in this line lead to no floor.</source>
        <translation>Eine Treppe in dieser Zeile führt zu keiner freien Zelle.</translation>
    </message>
    <message>
        <source>A cell holds “%1”, which is not a marker, a block, stairs or a weight from 1 to 255.</source>
        <translation>Eine Zelle enthält „%1“; das ist weder Marke noch Block, Treppe oder ein Gewicht von 1 bis 255.</translation>
    </message>
    <message>
        <source>“%1” stands where a wall or a gap belongs.</source>
        <translation>„%1“ steht, wo eine Wand oder eine Lücke hingehört.</translation>
    </message>
    <message>
        <source>The walls do not stand on a regular grid.</source>
        <translation>Die Wände stehen auf keinem regelmäßigen Raster.</translation>
    </message>
    <message>
        <source>Expected a line of posts, such as “+---+   +”.</source>
        <translation>Erwartet wird eine Zeile mit Pfosten wie „+---+   +“.</translation>
    </message>
    <message>
        <source>This line has a length of %1, but the maze&apos;s first line has %2.</source>
        <translation>Diese Zeile hat die Länge %1, die erste des Labyrinths aber %2.</translation>
    </message>
    <message>
        <source>The maze ends without its bottom border.</source>
        <translation>Das Labyrinth endet ohne unteren Rand.</translation>
    </message>
    <message>
        <source>This level is not as high as the first.</source>
        <translation>Diese Ebene ist nicht so hoch wie die erste.</translation>
    </message>
    <message>
        <source>A line of cells is missing beside this one.</source>
        <translation>Neben dieser Zeile fehlt eine Zeile mit Zellen.</translation>
    </message>
    <message>
        <source>Dots and stars in the cells were read as plain floor.</source>
        <translation>Punkte und Sterne in den Zellen wurden als Boden gelesen.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Abgerundet</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Hand-drawn</source>
        <translation>Handgezeichnet</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Blaupause</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>My own pictures</source>
        <translation>Eigene Bilder</translation>
    </message>
    <message>
        <source>As on the screen</source>
        <translation>Wie am Bildschirm</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht markiert</translation>
    </message>
    <message>
        <source>This style has no floor between its passages.</source>
        <translation>Dieser Stil hat keinen Boden zwischen den Gängen.</translation>
    </message>
    <message>
        <source>The picture is black and white.</source>
        <translation>Das Bild ist schwarz-weiß.</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarz-weiß</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>Start und Ziel</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Start…</translation>
    </message>
    <message>
        <source>Goal…</source>
        <translation>Ziel…</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Style: %1</source>
        <translation>Stil: %1</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>A maze has from 1 to %1 cells a side.</source>
        <translation>Ein Labyrinth hat eine Kantenlänge von 1 bis %1 Zellen.</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 levels.</source>
        <translation>Ein Labyrinth hat 1 bis %1 Ebenen.</translation>
    </message>
    <message>
        <source>A maze has at most %1 cells in all.</source>
        <translation>Ein Labyrinth hat insgesamt höchstens %1 Zellen.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frucht</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>To become thin walls, the blocks need an odd width and height, border included.</source>
        <translation>Für dünne Wände brauchen die Blöcke eine ungerade Breite und Höhe, samt Rand.</translation>
    </message>
    <message>
        <source>This maze already has thin walls.</source>
        <translation>Dieses Labyrinth hat schon dünne Wände.</translation>
    </message>
    <message>
        <source>At %1 the blocks leave the grid of every second cell, so thin walls would change the ways.</source>
        <translation>Bei %1 verlassen die Blöcke das Raster jeder zweiten Zelle; dünne Wände würden die Wege ändern.</translation>
    </message>
    <message>
        <source>A round maze has from 1 to %1 rings.</source>
        <translation>Ein rundes Labyrinth hat 1 bis %1 Ringe.</translation>
    </message>
    <message>
        <source>This needs square cells without crossings.</source>
        <translation>Dafür braucht es quadratische Zellen ohne Brücken.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 Ring</numerusform>
            <numerusform>%1 Ringe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeFile</name>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The file is damaged: its field “%1” has a wrong value.</source>
        <translation>Die Datei ist beschädigt: Das Feld „%1“ hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Mazewright reads up to version %2. Please update it.</source>
        <translation>Die Datei hat die Formatversion %1; dieses Mazewright liest bis Version %2. Bitte aktualisieren Sie es.</translation>
    </message>
    <message>
        <source>The maze has too many goals, doors and pieces to be saved.</source>
        <translation>Das Labyrinth hat zu viele Ziele, Türen und Figuren, um gespeichert zu werden.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Draw, grow, solve and share mazes.</source>
        <translation>Labyrinthe zeichnen, wachsen lassen, lösen und teilen.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>Ü&amp;ber Mazewright</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Labyrinth</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Lös&amp;en</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Wachsen</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Beis&amp;piele</translation>
    </message>
    <message>
        <source>What a Drag Draws</source>
        <translation>Zeichenform</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Kind of Piece</source>
        <translation>Art der Figur</translation>
    </message>
</context>
<context>
    <name>Micromouse</name>
    <message>
        <source>Expected x, y and four walls that are 0 or 1.</source>
        <translation>Erwartet werden x, y und vier Wände, die 0 oder 1 sind.</translation>
    </message>
    <message>
        <source>A maze of %1 needs %2 lines, but the file has %3.</source>
        <translation>Ein Labyrinth der Größe %1 braucht %2 Zeilen, die Datei hat aber %3.</translation>
    </message>
    <message>
        <source>This cell is listed twice.</source>
        <translation>Diese Zelle ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>This format holds only mazes of %1 or %2.</source>
        <translation>Dieses Format speichert nur Labyrinthe der Größe %1 oder %2.</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>No Mirror</source>
        <translation>Nicht spiegeln</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>In beide Richtungen spiegeln</translation>
    </message>
</context>
<context>
    <name>MovingAi</name>
    <message>
        <source>Expected “height”, “width” or “map”.</source>
        <translation>Erwartet wird „height“, „width“ oder „map“.</translation>
    </message>
    <message>
        <source>The header gives a height of %1, but the map&apos;s is %2.</source>
        <translation>Der Kopf nennt die Höhe %1, die Karte hat aber %2.</translation>
    </message>
    <message>
        <source>The header gives a width of %1, but this row&apos;s is %2.</source>
        <translation>Der Kopf nennt die Breite %1, diese Zeile hat aber %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of ground.</source>
        <translation>„%1“ ist keine Bodenart.</translation>
    </message>
    <message>
        <source>Expected bucket, map, width, height, start, goal and length.</source>
        <translation>Erwartet werden Gruppe, Karte, Breite, Höhe, Start, Ziel und Länge.</translation>
    </message>
    <message>
        <source>This scenario is for a map of %1, but the maze is %2.</source>
        <translation>Dieses Szenario gilt für eine Karte der Größe %1, das Labyrinth misst aber %2.</translation>
    </message>
    <message>
        <source>The file holds no scenarios.</source>
        <translation>Die Datei enthält keine Szenarien.</translation>
    </message>
    <message>
        <source>Water was read as blocks.</source>
        <translation>Wasser wurde als Blöcke gelesen.</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>An object has one level and no crossings.</source>
        <translation>Ein Werkstück hat eine Ebene und keine Brücken.</translation>
    </message>
    <message>
        <source>An object has up to %1 cells.</source>
        <translation>Ein Werkstück hat höchstens %1 Zellen.</translation>
    </message>
    <message>
        <source>An object is up to %1 mm long.</source>
        <translation>Ein Werkstück ist höchstens %1 mm lang.</translation>
    </message>
    <message>
        <source>A wall can be at most half as thick as a cell is wide.</source>
        <translation>Eine Wand darf höchstens halb so dick sein, wie eine Zelle breit ist.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Path found</source>
        <translation>Weg gefunden</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>Erkundet</translation>
    </message>
    <message>
        <source>Walks in circles</source>
        <translation>Läuft im Kreis</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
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
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>%1 inches</source>
        <translation>%1 Zoll</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US-Letter</translation>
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
        <translation>Erwartet wird ein Format wie 7.5x9.25in oder 170x240mm, oder eines von: %1.</translation>
    </message>
    <message>
        <source>Each side of a page measures from 4 to 24 inches (102 to 609 mm).</source>
        <translation>Jede Kante einer Seite misst 4 bis 24 Zoll (102 bis 609 mm).</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Anderes Format</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture of %1 pixels is too large. The largest cell size that works is %2.</source>
        <translation>Ein Bild von %1 Pixeln ist zu groß. Die größte mögliche Zellgröße ist %2.</translation>
    </message>
    <message>
        <source>This maze is too large for a picture, even at one pixel a cell.</source>
        <translation>Dieses Labyrinth ist für ein Bild zu groß, selbst mit einem Pixel je Zelle.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells. PNG takes larger ones.</source>
        <translation>Dieses Format erlaubt Labyrinthe mit bis zu %1 Zellen. PNG erlaubt größere.</translation>
    </message>
    <message>
        <source>A page of a PDF is up to %1 mm long.</source>
        <translation>Eine PDF-Seite ist bis zu %1 mm lang.</translation>
    </message>
    <message>
        <source>The maze does not fit on this paper. The largest cells that do measure %1 mm.</source>
        <translation>Das Labyrinth passt nicht auf dieses Papier. Es passt mit Zellen bis %1 mm.</translation>
    </message>
    <message>
        <source>A page in this format takes mazes of up to %1 cells.</source>
        <translation>Eine Seite in diesem Format fasst Labyrinthe mit bis zu %1 Zellen.</translation>
    </message>
    <message>
        <source>The style “%1” is for mazes of up to %2 cells.</source>
        <translation>Der Stil „%1“ eignet sich für Labyrinthe mit bis zu %2 Zellen.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>A game takes up to %1 cells and %2 pieces.</source>
        <translation>Ein Spiel erlaubt bis zu %1 Zellen und %2 Figuren.</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>The runner needs a start on a free cell.</source>
        <translation>Der Läufer braucht einen Start auf einer freien Zelle.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Knocked out</source>
        <translation>K. o.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Nothing is left within reach</source>
        <translation>Es ist nichts Erreichbares mehr übrig</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Fruit eaten</source>
        <translation>Gegessene Früchte</translation>
    </message>
    <message>
        <source>Fruit left</source>
        <translation>Übrige Früchte</translation>
    </message>
    <message>
        <source>Rivals caught</source>
        <translation>Gefangene Rivalen</translation>
    </message>
    <message>
        <source>Walls touched</source>
        <translation>Wandberührungen</translation>
    </message>
    <message>
        <source>Hits by ghosts</source>
        <translation>Treffer durch Geister</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>Ein Takt</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Show Its Plan</source>
        <translation>Seinen Plan zeigen</translation>
    </message>
    <message>
        <source>Back to Editing</source>
        <translation>Zurück zum Bearbeiten</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, WASD, a held mouse button or a gamepad. Space jumps and Shift crouches. Crouch twice and jump for a spinning dash. Page Up and Page Down take the stairs.</source>
        <translation>Steuern Sie mit Pfeiltasten, WASD, gehaltener Maustaste oder Gamepad. Leertaste: springen; Umschalt: ducken. Zweimal ducken und springen ergibt einen Wirbelsprint. Bild auf und Bild ab: Treppe nehmen.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>A chase lasts 100 seconds, and its rivals and ghosts pass through walls.</source>
        <translation>Eine Verfolgung dauert 100 Sekunden; Rivalen und Geister gehen dabei durch Wände.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Picks the runner&apos;s first state.</source>
        <translation>Bestimmt den ersten Zustand des Läufers.</translation>
    </message>
    <message>
        <source>Shortest by the same stops: %1</source>
        <translation>Kürzester über dieselben Stationen: %1</translation>
    </message>
    <message>
        <source>State diagram</source>
        <translation>Zustandsdiagramm</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Next state</source>
        <translation>Folgezustand</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Restore the Usual Runner</source>
        <translation>Standardläufer wiederherstellen</translation>
    </message>
    <message>
        <source>The automaton could not be loaded.</source>
        <translation>Der Automat konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>The automaton could not be saved.</source>
        <translation>Der Automat konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Double-click a word to change it.</source>
        <translation>Ein Doppelklick auf ein Wort ändert es.</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Nächstes zuerst</translation>
    </message>
    <message>
        <source>Plan a tour</source>
        <translation>Rundgang planen</translation>
    </message>
    <message>
        <source>Eat the fruit before the rivals do, and keep clear of ghosts and walls.</source>
        <translation>Essen Sie die Früchte vor den Rivalen, und meiden Sie Geister und Wände.</translation>
    </message>
    <message>
        <source>Eat all the fruit, then reach a goal. Ghosts cost energy; terrain does not slow you.</source>
        <translation>Essen Sie alle Früchte und erreichen Sie dann ein Ziel. Geister kosten Energie; Gelände bremst nicht.</translation>
    </message>
    <message>
        <source>The runner&apos;s states, under the names that its automaton gives them. The present one is lit.</source>
        <translation>Die Zustände des Läufers, benannt wie in seinem Automaten. Der aktuelle leuchtet.</translation>
    </message>
    <message>
        <source>Cells travelled: %1</source>
        <translation>Zurückgelegte Zellen: %1</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Solver</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Cells examined</source>
        <translation>Untersuchte Zellen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Längen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Of that, set-up</source>
        <translation>Davon Vorbereitung</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Clear of corners</source>
        <translation>Ecken meiden</translation>
    </message>
    <message>
        <source>May cut corners</source>
        <translation>Ecken schneiden</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Günstigster</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>At this size the shape leaves no room for a maze.</source>
        <translation>In dieser Größe lässt die Form keinen Platz für ein Labyrinth.</translation>
    </message>
    <message>
        <source>Choose a picture. Its dark or opaque part becomes the maze.</source>
        <translation>Wählen Sie ein Bild. Sein dunkler oder deckender Teil wird zum Labyrinth.</translation>
    </message>
    <message>
        <source>Type the letters that are to become the maze.</source>
        <translation>Geben Sie die Buchstaben ein, die zum Labyrinth werden sollen.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Use This Shape</source>
        <translation>Form verwenden</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Swap inside and outside</source>
        <translation>Innen und außen vertauschen</translation>
    </message>
    <message>
        <source>The shape replaces the maze with an empty field. Undo brings it back.</source>
        <translation>Die Form ersetzt das Labyrinth durch ein leeres Feld. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>MAZE</source>
        <translation>HALLO</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>Das Bild konnte nicht geöffnet werden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bridge(s) join the shape&apos;s parts.</source>
        <translation>
            <numerusform>%1 Steg verbindet die Teile der Form.</numerusform>
            <numerusform>%1 Stege verbinden die Teile der Form.</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Whole field</source>
        <translation>Ganzes Feld</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s).</source>
        <translation>
            <numerusform>%1 Zelle.</numerusform>
            <numerusform>%1 Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>Zeilenhöhe</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>In Zellen.</translation>
    </message>
    <message>
        <source>The solution draws the figure</source>
        <translation>Die Lösung zeichnet die Figur</translation>
    </message>
    <message>
        <source>The maze fills the whole field, and the figure appears when it is solved.</source>
        <translation>Das Labyrinth füllt das ganze Feld, und die Figur erscheint, wenn es gelöst ist.</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>New Maze</source>
        <translation>Neues Labyrinth</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Verankern</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>&amp;Live Path</source>
        <translation>Weg &amp;laufend zeigen</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Lös&amp;en</translation>
    </message>
    <message>
        <source>&amp;Hide the Result</source>
        <translation>Ergebnis &amp;ausblenden</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Click a cell to place a goal, then solve again.</source>
        <translation>Klicken Sie auf eine Zelle, um ein Ziel zu setzen, und lösen Sie erneut.</translation>
    </message>
    <message>
        <source>Click a cell to place the start, then solve again.</source>
        <translation>Klicken Sie auf eine Zelle, um den Start zu setzen, und lösen Sie erneut.</translation>
    </message>
    <message>
        <source>There is no path. The coloured cells show how far the search got.</source>
        <translation>Es gibt keinen Weg. Die farbigen Zellen zeigen, wie weit die Suche kam.</translation>
    </message>
    <message>
        <source>This search is too large to record, so it cannot be replayed.</source>
        <translation>Diese Suche ist zu groß zum Aufzeichnen und lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Live path</source>
        <translation>Weg laufend zeigen</translation>
    </message>
    <message>
        <source>Solves again after every edit.</source>
        <translation>Löst nach jeder Änderung erneut.</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>Best path</source>
        <translation>Bester Weg</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>A diagonal move has two L-shaped routes. To stay clear of corners both must be open; to cut them, one.</source>
        <translation>Ein diagonaler Zug hat zwei L-förmige Routen. Für „Ecken meiden“ müssen beide frei sein, für „Ecken schneiden“ nur eine.</translation>
    </message>
    <message>
        <source>Side cost</source>
        <translation>Kosten gerade</translation>
    </message>
    <message>
        <source>Diagonal cost</source>
        <translation>Kosten diagonal</translation>
    </message>
    <message>
        <source>Explore only</source>
        <translation>Nur erkunden</translation>
    </message>
    <message>
        <source>Runs the search, but does not trace the path back.</source>
        <translation>Führt die Suche aus, verfolgt den Weg aber nicht zurück.</translation>
    </message>
    <message>
        <source>This solver pays no heed to this setting.</source>
        <translation>Dieses Verfahren beachtet diese Einstellung nicht.</translation>
    </message>
    <message>
        <source>Diagonal moves are not allowed.</source>
        <translation>Diagonale Züge sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>A move costs this much, times the weight of the cell that it enters.</source>
        <translation>So viel kostet ein Zug, multipliziert mit dem Gewicht der betretenen Zelle.</translation>
    </message>
    <message>
        <source>This estimate can be too high, so the path may not be the best.</source>
        <translation>Diese Schätzung kann zu hoch sein; der Weg ist dann vielleicht nicht der beste.</translation>
    </message>
    <message>
        <source>The walk came back to where it began, without meeting a goal.</source>
        <translation>Der Lauf endete an seinem Ausgangspunkt, ohne ein Ziel zu erreichen.</translation>
    </message>
    <message>
        <source>Length %1, heading %2°</source>
        <translation>Länge %1, Kurs %2°</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Automatic is the closest estimate that is never too high under these rules.</source>
        <translation>„Automatisch“ ist die genaueste Schätzung, die nach diesen Regeln nie zu hoch liegt.</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>Gewicht von h</translation>
    </message>
    <message>
        <source>Above 1, the search is quicker and its path may be worse.</source>
        <translation>Über 1 ist die Suche schneller und ihr Weg womöglich schlechter.</translation>
    </message>
    <message>
        <source>Hand on the wall</source>
        <translation>An der Wand</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Abstand</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The maze has no start.</source>
        <translation>Das Labyrinth hat keinen Start.</translation>
    </message>
    <message>
        <source>The start %1 is outside the maze.</source>
        <translation>Der Start %1 liegt außerhalb des Labyrinths.</translation>
    </message>
    <message>
        <source>The start %1 is in a block.</source>
        <translation>Der Start %1 liegt in einem Block.</translation>
    </message>
    <message>
        <source>The maze has no goal.</source>
        <translation>Das Labyrinth hat kein Ziel.</translation>
    </message>
    <message>
        <source>The goal %1 is outside the maze.</source>
        <translation>Das Ziel %1 liegt außerhalb des Labyrinths.</translation>
    </message>
    <message>
        <source>The goal %1 is in a block.</source>
        <translation>Das Ziel %1 liegt in einem Block.</translation>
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
        <translation>Untersucht stets die offene Zelle mit dem kleinsten f: bisherige Kosten g plus Schätzung h für den Rest. Solange h nie überschätzt, ist der Weg der beste.</translation>
    </message>
    <message>
        <source>Spreads from the start one wave at a time, then follows falling numbers back from the goal. It finds the fewest moves and pays no heed to cost.</source>
        <translation>Breitet sich vom Start Welle für Welle aus und folgt dann vom Ziel den fallenden Zahlen zurück. Findet die wenigsten Züge, ohne auf Kosten zu achten.</translation>
    </message>
    <message>
        <source>There is no solver “%1”. There are: %2.</source>
        <translation>Es gibt kein Verfahren „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Jump point search needs every cell to cost the same, and this maze has terrain.</source>
        <translation>Die Sprungpunktsuche braucht gleiche Kosten in allen Zellen, doch dieses Labyrinth hat Gelände.</translation>
    </message>
    <message>
        <source>Jump point search cannot cut corners.</source>
        <translation>Die Sprungpunktsuche kann keine Ecken schneiden.</translation>
    </message>
    <message>
        <source>Jump point search needs a diagonal to cost more than one side move and less than two.</source>
        <translation>Für die Sprungpunktsuche muss eine Diagonale mehr als einen geraden Zug kosten und weniger als zwei.</translation>
    </message>
    <message>
        <source>Jump point search takes mazes of up to %1 cells.</source>
        <translation>Die Sprungpunktsuche erlaubt Labyrinthe mit bis zu %1 Zellen.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Always examines the open cell that is cheapest to reach. The path is the best one, but the search spreads evenly, knowing nothing of the goal.</source>
        <translation>Untersucht stets die offene Zelle, die am günstigsten zu erreichen ist. Der Weg ist der beste, doch die Suche breitet sich gleichmäßig aus, weil sie das Ziel nicht kennt.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Gierig</translation>
    </message>
    <message>
        <source>Always examines the open cell that looks nearest to the goal, whatever it cost to get there. It is quick in the open, and easily lured into a detour.</source>
        <translation>Untersucht stets die offene Zelle, die dem Ziel am nächsten scheint, egal was der Weg dorthin kostete. Im Freien ist das schnell, führt aber leicht auf Umwege.</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>Bidirektional</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search from the start and from the goals in turns. It goes on after they first meet, until no better meeting is possible.</source>
        <translation>Führt Dijkstras Suche abwechselnd vom Start und von den Zielen aus. Nach dem ersten Treffen geht es weiter, bis kein besseres mehr möglich ist.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Sprungpunktsuche</translation>
    </message>
    <message>
        <source>A* that leaps along straight lines and stops only where an obstacle makes a turn worthwhile. The path is the best one, and only those jump points count as examined.</source>
        <translation>Ein A*, das entlang gerader Linien springt und nur hält, wo ein Hindernis das Abbiegen lohnt. Der Weg ist der beste; nur diese Sprungpunkte zählen als untersucht.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>Goes on to a new cell for as long as there is one, and backs up when there is none. It finds a path, but seldom a short one.</source>
        <translation>Geht zu einer neuen Zelle weiter, solange es eine gibt, und sonst zurück. Findet einen Weg, aber selten einen kurzen.</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>Walks the maze with chalk, and turns round where a new passage leads to a known place. No passage is walked more than twice, and those marked once are the path.</source>
        <translation>Geht mit Kreide durchs Labyrinth und kehrt um, wo ein neuer Gang an einen bekannten Ort führt. Kein Gang wird öfter als zweimal begangen; die einmal markierten sind der Weg.</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Sackgassen füllen</translation>
    </message>
    <message>
        <source>Looks at the whole maze and fills each dead end back to its junction. What is left is the path; if loops are left too, a flood picks one way.</source>
        <translation>Betrachtet das ganze Labyrinth und füllt jede Sackgasse bis zu ihrer Abzweigung. Übrig bleibt der Weg; bleiben auch Schleifen, wird einer durch Fluten gewählt.</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Wandfolger</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall and needs no memory. It solves any maze without loops, but circles for ever if the goal is not on the wall that it follows.</source>
        <translation>Hält eine Hand an der Wand und braucht kein Gedächtnis. Löst jedes Labyrinth ohne Schleifen, kreist aber ewig, wenn das Ziel nicht an seiner Wand liegt.</translation>
    </message>
    <message>
        <source>Visibility graph</source>
        <translation>Sichtbarkeitsgraph</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search over the corners of the obstacles, joined wherever they see each other. The path is the shortest at any angle, and ignores terrain.</source>
        <translation>Führt Dijkstras Suche über die Ecken der Hindernisse, verbunden, wo sie einander sehen. Der Weg ist der kürzeste in freiem Winkel und beachtet kein Gelände.</translation>
    </message>
    <message>
        <source>The visibility graph works on one level, and the start&apos;s level has no goal.</source>
        <translation>Der Sichtbarkeitsgraph arbeitet auf einer Ebene, und die Ebene des Starts hat kein Ziel.</translation>
    </message>
    <message>
        <source>The way to the goal leads over stairs, which the visibility graph does not take.</source>
        <translation>Der Weg zum Ziel führt über Treppen, die der Sichtbarkeitsgraph nicht nimmt.</translation>
    </message>
    <message>
        <source>“%1” needs square cells without crossings.</source>
        <translation>„%1“ braucht quadratische Zellen ohne Brücken.</translation>
    </message>
    <message>
        <source>Flood fill (breadth-first)</source>
        <translation>Fluten (Breitensuche)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Take the open corner that is nearest to the start.</source>
        <translation>Die offene Ecke nehmen, die dem Start am nächsten ist.</translation>
    </message>
    <message>
        <source>From each end in turn, take the open cell with the least cost g.</source>
        <translation>Abwechselnd von beiden Enden die offene Zelle mit den geringsten Kosten g nehmen.</translation>
    </message>
    <message>
        <source>Take the open cell with the least f = g + h.</source>
        <translation>Die offene Zelle mit dem kleinsten f = g + h nehmen.</translation>
    </message>
    <message>
        <source>Take the open cell with the least cost g.</source>
        <translation>Die offene Zelle mit den geringsten Kosten g nehmen.</translation>
    </message>
    <message>
        <source>Take the open cell with the least estimate h.</source>
        <translation>Die offene Zelle mit der kleinsten Schätzung h nehmen.</translation>
    </message>
    <message>
        <source>Stand at the start.</source>
        <translation>Am Start beginnen.</translation>
    </message>
    <message>
        <source>If a neighbour is new, go there.</source>
        <translation>Ist ein Nachbar neu, dorthin gehen.</translation>
    </message>
    <message>
        <source>Give the start the number 0.</source>
        <translation>Dem Start die Zahl 0 geben.</translation>
    </message>
    <message>
        <source>Give each new neighbour of the last wave the next number.</source>
        <translation>Jedem neuen Nachbarn der letzten Welle die nächste Zahl geben.</translation>
    </message>
    <message>
        <source>If none is, back up to the last cell that has one.</source>
        <translation>Sonst zur letzten Zelle zurückgehen, die noch einen hat.</translation>
    </message>
    <message>
        <source>If a passage has no mark, mark it and take it.</source>
        <translation>Hat ein Gang keine Markierung, ihn markieren und nehmen.</translation>
    </message>
    <message>
        <source>At a known cell or a dead end, turn round.</source>
        <translation>An einer bekannten Zelle oder in einer Sackgasse umkehren.</translation>
    </message>
    <message>
        <source>Keep one hand on the wall, and go on one cell.</source>
        <translation>Eine Hand an der Wand lassen und eine Zelle weitergehen.</translation>
    </message>
    <message>
        <source>Look for all dead ends.</source>
        <translation>Alle Sackgassen suchen.</translation>
    </message>
    <message>
        <source>Fill a dead end, unless it is the start or a goal.</source>
        <translation>Eine Sackgasse füllen, sofern sie weder Start noch Ziel ist.</translation>
    </message>
    <message>
        <source>When none is left, flood what remains.</source>
        <translation>Ist keine mehr übrig, den Rest fluten.</translation>
    </message>
    <message>
        <source>Open the start.</source>
        <translation>Den Start öffnen.</translation>
    </message>
    <message>
        <source>Close it, and open each corner that it sees.</source>
        <translation>Sie schließen und jede Ecke öffnen, die sie sieht.</translation>
    </message>
    <message>
        <source>Close it, leap on in straight lines, and open the cells where a turn may pay.</source>
        <translation>Sie schließen, geradlinig weiterspringen und die Zellen öffnen, an denen sich Abbiegen lohnen kann.</translation>
    </message>
    <message>
        <source>Close it, and open each neighbour that is new or now cheaper.</source>
        <translation>Sie schließen und jeden Nachbarn öffnen, der neu oder jetzt billiger ist.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the start.</source>
        <translation>Nimmt %1; vom Start kostet sie %2.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the goal.</source>
        <translation>Nimmt %1; vom Ziel kostet sie %2.</translation>
    </message>
    <message>
        <source>Takes %1: %2 is the least of %3 open cells.</source>
        <translation>Nimmt %1: %2 ist das kleinste von %3 offenen Zellen.</translation>
    </message>
    <message>
        <source>Takes %1, the only open cell: %2.</source>
        <translation>Nimmt %1, die einzige offene Zelle: %2.</translation>
    </message>
    <message>
        <source>Stands at %1.</source>
        <translation>Steht auf %1.</translation>
    </message>
    <message>
        <source>Backs up, and goes on to %1.</source>
        <translation>Geht zurück und weiter nach %1.</translation>
    </message>
    <message>
        <source>Comes to %1 again.</source>
        <translation>Kommt wieder nach %1.</translation>
    </message>
    <message>
        <source>Goes on to %1, which is new.</source>
        <translation>Geht weiter zur neuen Zelle %1.</translation>
    </message>
    <message numerus="yes">
        <source>Reaches the goal after examining %1 cell(s).</source>
        <translation>
            <numerusform>Erreicht das Ziel nach %1 untersuchten Zelle.</numerusform>
            <numerusform>Erreicht das Ziel nach %1 untersuchten Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is back where it began, and would go round for ever.</source>
        <translation>Ist wieder am Anfang und würde ewig im Kreis gehen.</translation>
    </message>
    <message>
        <source>Has nothing left to examine.</source>
        <translation>Hat nichts mehr zu untersuchen.</translation>
    </message>
    <message>
        <source>When no better meeting is possible, join the two paths.</source>
        <translation>Ist kein besseres Treffen mehr möglich, beide Wege verbinden.</translation>
    </message>
    <message>
        <source>At a goal, stop and trace the path back.</source>
        <translation>An einem Ziel anhalten und den Weg zurückverfolgen.</translation>
    </message>
    <message>
        <source>If the walk repeats itself, give up.</source>
        <translation>Wiederholt sich der Weg, aufgeben.</translation>
    </message>
    <message>
        <source>If nothing is left to examine, there is no path.</source>
        <translation>Bleibt nichts zu untersuchen, gibt es keinen Weg.</translation>
    </message>
    <message>
        <source>Nothing has been examined yet.</source>
        <translation>Noch ist nichts untersucht.</translation>
    </message>
    <message>
        <source>Takes the nearest open corner, of %1.</source>
        <translation>Nimmt die nächste der offenen Ecken (%1).</translation>
    </message>
    <message>
        <source>Fills %1, which has only one way out.</source>
        <translation>Füllt %1, die nur einen Ausgang hat.</translation>
    </message>
    <message>
        <source>Floods on from %1.</source>
        <translation>Flutet von %1 aus weiter.</translation>
    </message>
    <message>
        <source>Wave %1 gives its new neighbours the number %2.</source>
        <translation>Welle %1 gibt ihren neuen Nachbarn die Zahl %2.</translation>
    </message>
    <message>
        <source>Solve the maze to follow the algorithm step by step.</source>
        <translation>Lösen Sie das Labyrinth, um dem Verfahren Schritt für Schritt zu folgen.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Follow the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>Tilings</name>
    <message>
        <source>This width does not go with this number of rings.</source>
        <translation>Diese Breite passt nicht zu dieser Zahl von Ringen.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>A maze of triangles is at least 2 cells wide.</source>
        <translation>Ein Labyrinth aus Dreiecken ist mindestens 2 Zellen breit.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Woven</source>
        <translation>Verflochten</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Go to Beginning</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Draw some walls if you like, then press Grow to finish the maze, and Solve.</source>
        <translation>Zeichnen Sie nach Belieben Wände, klicken Sie dann auf „Wachsen“ und auf „Lösen“.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Drag along the grid lines to draw walls. The right button erases.</source>
        <translation>Ziehen Sie entlang der Rasterlinien, um Wände zu zeichnen. Die rechte Taste löscht.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Drag to fill cells with blocks. The right button erases.</source>
        <translation>Ziehen Sie, um Zellen mit Blöcken zu füllen. Die rechte Taste löscht.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to clear cells and the walls around them.</source>
        <translation>Ziehen Sie, um Zellen zu leeren und ihre Wände zu löschen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click or drag to move the start.</source>
        <translation>Klicken oder ziehen Sie, um den Start zu versetzen.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Pan and Inspect</source>
        <translation>Verschieben und prüfen</translation>
    </message>
    <message>
        <source>Drag to move the view, or click a cell to jump to the step that examined it.</source>
        <translation>Ziehen verschiebt die Ansicht; ein Klick auf eine Zelle springt zu dem Schritt, der sie untersucht hat.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Stairs need a second level. Add one in the Build panel.</source>
        <translation>Treppen brauchen eine zweite Ebene. Fügen Sie unter „Bauen“ eine hinzu.</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>Gefülltes Rechteck</translation>
    </message>
    <message>
        <source>Fill an Area</source>
        <translation>Fläche füllen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Drag out a room, which generators leave open. The right button erases.</source>
        <translation>Ziehen Sie einen Raum auf; Generatoren lassen ihn frei. Die rechte Taste löscht.</translation>
    </message>
    <message>
        <source>Cut Away</source>
        <translation>Wegschneiden</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the maze&apos;s shape. The right button puts them back.</source>
        <translation>Ziehen schneidet Zellen aus der Form. Die rechte Taste fügt sie wieder ein.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Click the border to open a door or to close it.</source>
        <translation>Klicken Sie auf den Rand, um eine Tür zu öffnen oder zu schließen.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Click to build stairs to the level above, or down from the top one. The right button erases.</source>
        <translation>Ein Klick baut eine Treppe nach oben, auf der obersten Ebene nach unten. Die rechte Taste löscht.</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>Lösung zeichnen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag out the only solution, then press Grow. Start and goal move to its ends. The right button erases it.</source>
        <translation>Zeichnen Sie die einzige Lösung, dann „Wachsen“. Start und Ziel rücken an ihre Enden. Die rechte Taste löscht sie.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Click or drag to place fruit, rivals or ghosts. The right button removes.</source>
        <translation>Klicken oder ziehen setzt Früchte, Rivalen oder Geister. Die rechte Taste entfernt sie.</translation>
    </message>
    <message>
        <source>Leave blocks behind</source>
        <translation>Blöcke zurücklassen</translation>
    </message>
    <message>
        <source>Fill works within the selection. Press Escape to select nothing.</source>
        <translation>Füllen wirkt nur in der Auswahl. Mit Esc heben Sie die Auswahl auf.</translation>
    </message>
    <message>
        <source>Click to place the goal, or Shift-click to add another. The right button removes.</source>
        <translation>Ein Klick setzt das Ziel, mit Umschalt kommt ein weiteres hinzu. Die rechte Taste entfernt.</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it, or right-click it for more. Grow works within it.</source>
        <translation>Ziehen wählt aus oder verschiebt die Auswahl, ein Rechtsklick bietet mehr. Wachsen wirkt nur darin.</translation>
    </message>
    <message>
        <source>A crossing needs floor on all four sides, and its tunnel cannot end in another.</source>
        <translation>Eine Brücke braucht Boden auf allen vier Seiten, und ihr Tunnel darf nicht in einer anderen enden.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Click a cell to lay a bridge with a tunnel under it, or to take one away.</source>
        <translation>Klicken Sie auf eine Zelle, um eine Brücke mit einem Tunnel darunter anzulegen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Drag to make cells costlier to enter. The right button erases.</source>
        <translation>Ziehen Sie, um Zellen teurer zu machen. Die rechte Taste löscht.</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Wachsen</translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation>Einstellungen ändern</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Wände zeichnen</translation>
    </message>
    <message>
        <source>Draw Blocks</source>
        <translation>Blöcke zeichnen</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Start versetzen</translation>
    </message>
    <message>
        <source>Change Goals</source>
        <translation>Ziele ändern</translation>
    </message>
    <message>
        <source>Change Panes</source>
        <translation>Ansichten ändern</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Form ändern</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Draw Rooms</source>
        <translation>Räume zeichnen</translation>
    </message>
    <message>
        <source>Change Doors</source>
        <translation>Türen ändern</translation>
    </message>
    <message>
        <source>Change Stairs</source>
        <translation>Treppen ändern</translation>
    </message>
    <message>
        <source>Place Pieces</source>
        <translation>Figuren setzen</translation>
    </message>
    <message>
        <source>Change Crossings</source>
        <translation>Brücken ändern</translation>
    </message>
    <message>
        <source>Change in the Book</source>
        <translation>Änderung im Buch</translation>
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
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Show the Level &amp;Below</source>
        <translation>Ebene &amp;darunter zeigen</translation>
    </message>
    <message>
        <source>&amp;Reset Preferences</source>
        <translation>Einstellungen &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Theme, language, switches and window are as they were at first.</source>
        <translation>Farbschema, Sprache, Schalter und Fenster sind wieder wie zu Beginn.</translation>
    </message>
    <message>
        <source>Colour the Walls That Were &amp;Drawn</source>
        <translation>Ge&amp;zeichnete Wände einfärben</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Seiten&amp;leiste</translation>
    </message>
    <message>
        <source>Table of R&amp;esults</source>
        <translation>Er&amp;gebnistabelle</translation>
    </message>
</context>
</TS>
