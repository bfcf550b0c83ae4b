<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>No start or no goal</source>
        <translation>Falta el inicio o la meta</translation>
    </message>
    <message>
        <source>Not solvable</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una sola solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Unreachable areas</source>
        <translation>Zonas inalcanzables</translation>
    </message>
    <message>
        <source>Distance from the start</source>
        <translation>Distancia al inicio</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>To analyse a maze this large, open the Analysis panel.</source>
        <translation>Para analizar un laberinto tan grande, abra la pestaña «Análisis».</translation>
    </message>
    <message>
        <source>False trails</source>
        <translation>Pistas falsas</translation>
    </message>
    <message>
        <source>Wrong turnings that leave the shortest path.</source>
        <translation>Desvíos erróneos que salen del camino más corto.</translation>
    </message>
    <message>
        <source>Parts that no passage joins.</source>
        <translation>Partes que ningún pasillo une.</translation>
    </message>
    <message>
        <source>How many passages could be closed without cutting any cell off. A room counts as one cell.</source>
        <translation>Cuántos accesos podrían cerrarse sin aislar ninguna celda. Una sala cuenta como una celda.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaciones</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Halfway</source>
        <translation>A medio camino</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>Lo más lejos</translation>
    </message>
    <message>
        <source>Side moves</source>
        <translation>Mov. rectos</translation>
    </message>
    <message>
        <source>The fewest from start to goal, without diagonals.</source>
        <translation>El mínimo del inicio a la meta, sin diagonales.</translation>
    </message>
    <message numerus="yes">
        <source>%1 side move(s)</source>
        <translation>
            <numerusform>%1 mov. recto</numerusform>
            <numerusform>%1 mov. rectos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 region(s)</source>
        <translation>
            <numerusform>%1 región</numerusform>
            <numerusform>%1 regiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loop(s)</source>
        <translation>
            <numerusform>%1 bucle</numerusform>
            <numerusform>%1 bucles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dead end(s)</source>
        <translation>
            <numerusform>%1 callejón</numerusform>
            <numerusform>%1 callejones</numerusform>
        </translation>
    </message>
    <message>
        <source>For its size</source>
        <translation>Para su tamaño</translation>
    </message>
    <message>
        <source>False trails count the more, the more of them is hidden behind bends and the more they seem to lead the right way. The word compares the maze with others of its size.</source>
        <translation>Un camino falso cuenta más cuanto más se oculta tras las curvas y más parece ir en la buena dirección. La palabra compara el laberinto con otros de su tamaño.</translation>
    </message>
    <message>
        <source>difficulty %1 (for its size: %2)</source>
        <translation>dificultad %1 (para su tamaño: %2)</translation>
    </message>
</context>
<context>
    <name>Automaton</name>
    <message>
        <source>“%1” is unknown. Expected one of: %2.</source>
        <translation>No se reconoce «%1». Valores posibles: %2.</translation>
    </message>
    <message>
        <source>The state “%1” is declared twice.</source>
        <translation>El estado «%1» está declarado dos veces.</translation>
    </message>
    <message>
        <source>An automaton has at most %1 states.</source>
        <translation>Un autómata tiene como máximo %1 estados.</translation>
    </message>
    <message>
        <source>The state “%1” is final, so no transition leaves it.</source>
        <translation>El estado «%1» es final: ninguna transición sale de él.</translation>
    </message>
    <message>
        <source>In the state “%1”, the event “%2” has two targets: “%3” and “%4”.</source>
        <translation>En el estado «%1», el evento «%2» tiene dos destinos: «%3» y «%4».</translation>
    </message>
    <message>
        <source>There is no state “%1”.</source>
        <translation>No existe el estado «%1».</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Se esperaba: %1</translation>
    </message>
    <message>
        <source>An automaton has at most %1 bytes.</source>
        <translation>Un autómata ocupa como máximo %1 bytes.</translation>
    </message>
    <message>
        <source>No state is marked as initial.</source>
        <translation>Ningún estado está marcado como «initial».</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>A book takes mazes of up to %1 cells a side, and %2 cells in all.</source>
        <translation>Un libro admite laberintos de hasta %1 celdas por lado y %2 celdas en total.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Uno</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>Libro de pasatiempos</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Mazes per page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>“%1” makes no walls, so it cannot fill a book.</source>
        <translation>«%1» no crea muros, así que no puede llenar un libro.</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Seis</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Nueve</translation>
    </message>
    <message>
        <source>A title or a name has up to %1 characters, and a page of text up to %2.</source>
        <translation>Un título o un nombre admite hasta %1 caracteres, y una página de texto hasta %2.</translation>
    </message>
    <message>
        <source>A book takes up to %1 mazes.</source>
        <translation>Un libro admite hasta %1 laberintos.</translation>
    </message>
    <message>
        <source>This maze has no grown walls to roll again.</source>
        <translation>Este laberinto no tiene muros crecidos que volver a sortear.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>página %1</translation>
    </message>
    <message>
        <source>The book has no mazes yet.</source>
        <translation>El libro aún no tiene laberintos.</translation>
    </message>
    <message>
        <source>Maze %1 has no solution.</source>
        <translation>El laberinto %1 no tiene solución.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright, publisher and ISBN, on the back of the title page.</source>
        <translation>Derechos, editorial e ISBN, al dorso de la portada.</translation>
    </message>
    <message>
        <source>A page of its own before the first maze.</source>
        <translation>Una página propia antes del primer laberinto.</translation>
    </message>
    <message>
        <source>Adds an eighth of an inch at the outer edges, which the printer cuts off.</source>
        <translation>Añade en los bordes exteriores un octavo de pulgada (3,2 mm), que la imprenta recorta.</translation>
    </message>
    <message>
        <source>Leave the back of each maze blank</source>
        <translation>Dejar los reversos en blanco</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Imprint</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Answers per page</source>
        <translation>Soluciones por página</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Soluciones al final</translation>
    </message>
    <message>
        <source>Difficulty labels</source>
        <translation>Indicar la dificultad</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>Números de página</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Sangrado</translation>
    </message>
    <message>
        <source>The inner margin grows with the number of pages, as print on demand asks.</source>
        <translation>El margen interior crece con el número de páginas, como pide la impresión bajo demanda.</translation>
    </message>
    <message>
        <source>The book has no answers.</source>
        <translation>El libro no incluye soluciones.</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;Exportar PDF…</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>&amp;Libro</translation>
    </message>
    <message>
        <source>New Mazes…</source>
        <translation>Laberintos nuevos…</translation>
    </message>
    <message>
        <source>From Files…</source>
        <translation>Desde archivos…</translation>
    </message>
    <message>
        <source>From the Editor</source>
        <translation>Desde el editor</translation>
    </message>
    <message>
        <source>The book could not be exported.</source>
        <translation>No se pudo exportar el libro.</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>Página &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Página &amp;siguiente</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>Páginas %1 y %2 de %3</translation>
    </message>
    <message>
        <source>The book was left as it is.</source>
        <translation>El libro no se ha modificado.</translation>
    </message>
    <message>
        <source>Add &amp;New Mazes…</source>
        <translation>Añadir laberintos &amp;nuevos…</translation>
    </message>
    <message>
        <source>Add Mazes from &amp;Files…</source>
        <translation>Añadir laberintos &amp;desde archivos…</translation>
    </message>
    <message>
        <source>Add the Maze in the &amp;Editor</source>
        <translation>Añadir el laberinto del &amp;editor</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>&amp;Cambiar el nombre</translation>
    </message>
    <message>
        <source>Roll &amp;Again</source>
        <translation>&amp;Volver a sortear</translation>
    </message>
    <message>
        <source>&amp;Open in the Editor</source>
        <translation>&amp;Abrir en el editor</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Sort by Difficulty</source>
        <translation>&amp;Ordenar por dificultad</translation>
    </message>
    <message>
        <source>Select a maze first.</source>
        <translation>Seleccione primero un laberinto.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 anillo</numerusform>
            <numerusform>%1 anillos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 celdas</translation>
    </message>
    <message>
        <source>First maze</source>
        <translation>Primer laberinto</translation>
    </message>
    <message>
        <source>Last maze</source>
        <translation>Último laberinto</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>New Mazes</source>
        <translation>Laberintos nuevos</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Ancho en celdas</translation>
    </message>
    <message>
        <source>Each maze is as high as fills its page.</source>
        <translation>Cada laberinto tiene la altura que llena su página.</translation>
    </message>
    <message>
        <source>New Puzzle &amp;Book…</source>
        <translation>Nuevo &amp;libro de pasatiempos…</translation>
    </message>
    <message>
        <source>The book could not be opened.</source>
        <translation>No se pudo abrir el libro.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Turn wide mazes sideways</source>
        <translation>Girar los laberintos anchos</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 en «%2»</translation>
    </message>
    <message>
        <source>Show on the &amp;Title Page</source>
        <translation>Mostrar en la &amp;portada</translation>
    </message>
    <message>
        <source>Cells of only %1 mm</source>
        <translation>Celdas de solo %1 mm</translation>
    </message>
    <message>
        <source>The book was closed, so changes here no longer reach it.</source>
        <translation>El libro se cerró, así que los cambios hechos aquí ya no le llegan.</translation>
    </message>
    <message>
        <source>The book was saved.</source>
        <translation>El libro se guardó.</translation>
    </message>
    <message>
        <source>What you change here goes into the book at once. Close this tab to go back.</source>
        <translation>Lo que cambie aquí pasa al libro al instante. Cierre esta pestaña para volver.</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Wall run</source>
        <translation>Largo del muro</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip before another post is picked. Longer walls make longer, more winding solutions.</source>
        <translation>Cuántos tramos crece un muro desde su punta antes de elegir otro poste. Los muros más largos dan soluciones más largas y sinuosas.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>Grow anew</source>
        <translation>Crear otro</translation>
    </message>
    <message>
        <source>Clear walls</source>
        <translation>Borrar muros</translation>
    </message>
    <message>
        <source>Pick a Random Seed</source>
        <translation>Elegir una semilla al azar</translation>
    </message>
    <message>
        <source>The share of dead ends that are opened up into loops.</source>
        <translation>La proporción de callejones que se abren para formar bucles.</translation>
    </message>
    <message>
        <source>The share of cells that get an obstacle or terrain.</source>
        <translation>La proporción de celdas que reciben un obstáculo o terreno.</translation>
    </message>
    <message>
        <source>Puts start and goal at the two ends of the longest path.</source>
        <translation>Pone el inicio y la meta en los dos extremos del camino más largo.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Choose a shape…</source>
        <translation>Elegir una forma…</translation>
    </message>
    <message>
        <source>Loops, %</source>
        <translation>Bucles, %</translation>
    </message>
    <message>
        <source>Density, %</source>
        <translation>Densidad, %</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>Solución más larga</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The drawn solution is to be the only one.</source>
        <translation>La solución dibujada debe ser la única.</translation>
    </message>
    <message>
        <source>Only squares can be woven.</source>
        <translation>Solo se pueden entrelazar cuadrados.</translation>
    </message>
    <message>
        <source>The share of straight corridors that get a tunnel under them.</source>
        <translation>La proporción de pasillos rectos bajo los que pasa un túnel.</translation>
    </message>
    <message>
        <source>Weave, %</source>
        <translation>Puentes, %</translation>
    </message>
    <message>
        <source>Walls are swapped until the maze is this hard for its size. Automatic is medium for wall growth, and leaves other methods and very large mazes as they come.</source>
        <translation>Se cambian muros de sitio hasta que el laberinto tiene esta dificultad para su tamaño. Automática es media en el crecimiento de muros, y deja los demás métodos y los laberintos muy grandes tal como salen.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Onda %1</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>Predecesora: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>%1: drag to move</source>
        <translation>%1: arrastre para mover</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>Se esperaba un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Expected a whole number that is not negative.</source>
        <translation>Se esperaba un número entero no negativo.</translation>
    </message>
    <message>
        <source>Expected a size such as 20x16 or 20x16x3.</source>
        <translation>Se esperaba un tamaño como 20x16 o 20x16x3.</translation>
    </message>
    <message>
        <source>Expected a cell such as 3,7 or 3,7,1.</source>
        <translation>Se esperaba una celda como 3,7 o 3,7,1.</translation>
    </message>
    <message>
        <source>The option %1 is missing.</source>
        <translation>Falta la opción %1.</translation>
    </message>
    <message>
        <source>The options %1 and %2 do not go together.</source>
        <translation>Las opciones %1 y %2 son incompatibles.</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>Valores posibles: %1.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Add --help after a command to see its options.</source>
        <translation>Añada --help tras una orden para ver sus opciones.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Mostrar un objeto JSON.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>There is no command “%1”. There are: %2.</source>
        <translation>No existe la orden «%1». Órdenes posibles: %2.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>No se puede escribir la salida.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1. Add --lossy to write it all the same.</source>
        <translation>Este formato no guarda: %1. Añada --lossy para escribirlo de todos modos.</translation>
    </message>
    <message>
        <source>Start here instead.</source>
        <translation>Usar este inicio en lugar del original.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>A elegir entre: %1.</translation>
    </message>
    <message>
        <source>The cost of a side move.</source>
        <translation>El coste de un movimiento recto.</translation>
    </message>
    <message>
        <source>The cost of a diagonal move.</source>
        <translation>El coste de un movimiento diagonal.</translation>
    </message>
    <message>
        <source>Write even if the format cannot hold all of the maze.</source>
        <translation>Escribir aunque el formato no guarde todo el laberinto.</translation>
    </message>
    <message>
        <source>Only a picture can show the solution.</source>
        <translation>Solo una imagen puede mostrar la solución.</translation>
    </message>
    <message>
        <source>Write a maze in another format, or as a picture.</source>
        <translation>Escribir un laberinto en otro formato o como imagen.</translation>
    </message>
    <message>
        <source>Write this format, whatever the ending: %1.</source>
        <translation>Escribir este formato, sea cual sea la extensión: %1.</translation>
    </message>
    <message>
        <source>Draw the solution into the picture.</source>
        <translation>Dibujar la solución en la imagen.</translation>
    </message>
    <message>
        <source>The side of a cell, in pixels.</source>
        <translation>El lado de una celda, en píxeles.</translation>
    </message>
    <message>
        <source>Make a maze, or grow walls around a drawing.</source>
        <translation>Crear un laberinto o hacer crecer muros alrededor de un dibujo.</translation>
    </message>
    <message>
        <source>Width, height and levels.</source>
        <translation>Ancho, alto y niveles.</translation>
    </message>
    <message>
        <source>Build on what this file holds.</source>
        <translation>Partir del contenido de este archivo.</translation>
    </message>
    <message>
        <source>The same seed gives the same maze.</source>
        <translation>La misma semilla da el mismo laberinto.</translation>
    </message>
    <message>
        <source>How many segments a wall grows from its own tip.</source>
        <translation>Cuántos tramos crece un muro desde su punta.</translation>
    </message>
    <message>
        <source>The file to write; its ending chooses the format.</source>
        <translation>El archivo que se escribe; su extensión decide el formato.</translation>
    </message>
    <message>
        <source>Describe a maze: its size, regions, loops and dead ends.</source>
        <translation>Describir un laberinto: tamaño, regiones, bucles y callejones sin salida.</translation>
    </message>
    <message>
        <source>Too many cells were examined to list them.</source>
        <translation>Se examinaron demasiadas celdas para enumerarlas.</translation>
    </message>
    <message>
        <source>Find a path from the start to the nearest goal.</source>
        <translation>Buscar un camino del inicio a la meta más cercana.</translation>
    </message>
    <message>
        <source>List the cells examined, and trace no path.</source>
        <translation>Enumerar las celdas examinadas, sin trazar el camino.</translation>
    </message>
    <message>
        <source>List the path.</source>
        <translation>Detallar el camino.</translation>
    </message>
    <message>
        <source>Solve each row of a Moving AI scenario file.</source>
        <translation>Resolver cada fila de un archivo de escenarios de Moving AI.</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2.</source>
        <translation>Se esperaba un número de %1 a %2.</translation>
    </message>
    <message>
        <source>Multiplies the estimate of A*.</source>
        <translation>Multiplica la estimación de A*.</translation>
    </message>
    <message>
        <source>How far an any-angle path stays from walls, in cells.</source>
        <translation>Distancia, en celdas, que un camino de ángulo libre guarda con los muros.</translation>
    </message>
    <message>
        <source>Run several solvers on one or more mazes.</source>
        <translation>Ejecutar varios algoritmos en uno o más laberintos.</translation>
    </message>
    <message>
        <source>Instead of the file&apos;s own panes, any of: %1.</source>
        <translation>En lugar de los paneles del archivo, cualquiera de: %1.</translation>
    </message>
    <message>
        <source>Also write a picture or CSV.</source>
        <translation>Escribir también una imagen o un CSV.</translation>
    </message>
    <message>
        <source>Take the shape from the dark or opaque part of a picture.</source>
        <translation>Tomar la forma de la parte oscura u opaca de una imagen.</translation>
    </message>
    <message>
        <source>Swap dark and light, or wall and floor.</source>
        <translation>Intercambiar oscuro y claro, o muro y suelo.</translation>
    </message>
    <message>
        <source>Take the shape from these letters.</source>
        <translation>Tomar la forma de estas letras.</translation>
    </message>
    <message>
        <source>Expected a colour such as #1f2637 or navy.</source>
        <translation>Se esperaba un color como #1f2637 o navy.</translation>
    </message>
    <message>
        <source>How many mazes to generate.</source>
        <translation>Cuántos laberintos generar.</translation>
    </message>
    <message>
        <source>The size of the first maze.</source>
        <translation>El tamaño del primer laberinto.</translation>
    </message>
    <message>
        <source>The size of the last maze.</source>
        <translation>El tamaño del último laberinto.</translation>
    </message>
    <message>
        <source>The title of the book.</source>
        <translation>El título del libro.</translation>
    </message>
    <message>
        <source>What an imported picture shows: %1.</source>
        <translation>Qué muestra una imagen importada: %1.</translation>
    </message>
    <message>
        <source>The thickness of walls, as a share of a cell.</source>
        <translation>El grosor de los muros, como fracción de una celda.</translation>
    </message>
    <message>
        <source>Open no entrance and no exit in the border.</source>
        <translation>No abrir entrada ni salida en el borde.</translation>
    </message>
    <message>
        <source>Leave out the marks for start and goals.</source>
        <translation>Omitir las marcas del inicio y las metas.</translation>
    </message>
    <message>
        <source>Let the autopilot play one game.</source>
        <translation>Dejar que el piloto automático juegue una partida.</translation>
    </message>
    <message>
        <source>The option %1 would have no effect. %2</source>
        <translation>La opción %1 no tendría efecto. %2</translation>
    </message>
    <message>
        <source>The book has only one maze.</source>
        <translation>El libro solo tiene un laberinto.</translation>
    </message>
    <message>
        <source>This format says itself what is a wall.</source>
        <translation>Este formato ya indica qué es un muro.</translation>
    </message>
    <message>
        <source>Standard output cannot carry both the file and --json.</source>
        <translation>La salida estándar no puede llevar a la vez el archivo y --json.</translation>
    </message>
    <message>
        <source>This file is also read. Choose another name, or add --force to replace it.</source>
        <translation>Este archivo también se lee. Elija otro nombre o añada --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>Put the goal here instead; may be repeated.</source>
        <translation>Poner la meta aquí; puede repetirse.</translation>
    </message>
    <message>
        <source>How many cells an imported picture or text has.</source>
        <translation>Cuántas celdas tiene una imagen o un texto importado.</translation>
    </message>
    <message>
        <source>Write even over a file that would otherwise be spared.</source>
        <translation>Sobrescribir incluso un archivo que de otro modo se respetaría.</translation>
    </message>
    <message>
        <source>This would put one saved maze over another. Add --force if that is meant.</source>
        <translation>Un laberinto guardado reemplazaría a otro. Añada --force si es lo que quiere.</translation>
    </message>
    <message>
        <source>Nothing is solved without --solution.</source>
        <translation>Sin --solution no se resuelve nada.</translation>
    </message>
    <message>
        <source>No file is read.</source>
        <translation>No se lee ningún archivo.</translation>
    </message>
    <message>
        <source>It goes with --from.</source>
        <translation>Se usa con --from.</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>«%1» no tiene ese ajuste.</translation>
    </message>
    <message>
        <source>There was nothing left to add. See --anew and --replace-walls.</source>
        <translation>No quedaba nada que añadir. Vea --anew y --replace-walls.</translation>
    </message>
    <message>
        <source>First take away what was grown, and keep what was drawn.</source>
        <translation>Quitar primero lo que creció y conservar lo dibujado.</translation>
    </message>
    <message>
        <source>First take away all walls, drawn ones too.</source>
        <translation>Quitar primero todos los muros, también los dibujados.</translation>
    </message>
    <message>
        <source>A chase has its own time limit.</source>
        <translation>Una persecución tiene su propio límite de tiempo.</translation>
    </message>
    <message>
        <source>A search that only explores has no path to list.</source>
        <translation>Una búsqueda que solo explora no tiene camino que listar.</translation>
    </message>
    <message>
        <source>This seed gives the same maze again. Choose another with --seed.</source>
        <translation>Esta semilla vuelve a dar el mismo laberinto. Elija otra con --seed.</translation>
    </message>
    <message>
        <source>These walls were drawn, imported or saved by an older version, so they stay. See --replace-walls.</source>
        <translation>Estos muros se dibujaron, se importaron o se guardaron con una versión anterior, así que se conservan. Consulte --replace-walls.</translation>
    </message>
    <message>
        <source>It goes with --tiling round.</source>
        <translation>Va con --tiling round.</translation>
    </message>
    <message>
        <source>A round maze takes --rings.</source>
        <translation>Un laberinto redondo usa --rings.</translation>
    </message>
    <message>
        <source>The rings of a round maze, around its centre.</source>
        <translation>Los anillos de un laberinto redondo, alrededor de su centro.</translation>
    </message>
    <message>
        <source>The levels of a round maze.</source>
        <translation>Los niveles de un laberinto redondo.</translation>
    </message>
    <message>
        <source>It goes with --text.</source>
        <translation>Va con --text.</translation>
    </message>
    <message>
        <source>No such font is installed.</source>
        <translation>Esa fuente no está instalada.</translation>
    </message>
    <message>
        <source>The font of the letters.</source>
        <translation>La fuente de las letras.</translation>
    </message>
    <message>
        <source>Let the solution draw the dark or opaque part of a picture.</source>
        <translation>Hacer que la solución dibuje la parte oscura u opaca de una imagen.</translation>
    </message>
    <message>
        <source>It goes with --count.</source>
        <translation>Se usa con --count.</translation>
    </message>
    <message>
        <source>It and --difficulty each take one of: %1.</source>
        <translation>Tanto ella como --difficulty toman uno de: %1.</translation>
    </message>
    <message>
        <source>This would put one saved book over another. Add --force if that is meant.</source>
        <translation>Esto sobrescribiría un libro guardado con otro. Añada --force si es lo que quiere.</translation>
    </message>
    <message>
        <source>The difficulty of the last maze.</source>
        <translation>La dificultad del último laberinto.</translation>
    </message>
    <message>
        <source>Add the files in the order given, and the new mazes after them.</source>
        <translation>Añadir los archivos en el orden dado y, tras ellos, los laberintos nuevos.</translation>
    </message>
    <message>
        <source>Give maze N a name.</source>
        <translation>Dar un nombre al laberinto N.</translation>
    </message>
    <message>
        <source>Grow maze N anew.</source>
        <translation>Hacer crecer de nuevo el laberinto N.</translation>
    </message>
    <message>
        <source>Move maze N to another place.</source>
        <translation>Mover el laberinto N a otro lugar.</translation>
    </message>
    <message>
        <source>Take maze N out.</source>
        <translation>Quitar el laberinto N.</translation>
    </message>
    <message>
        <source>Leave out the answers.</source>
        <translation>Omitir las soluciones.</translation>
    </message>
    <message>
        <source>Leave out the page numbers.</source>
        <translation>Omitir los números de página.</translation>
    </message>
    <message>
        <source>Leave out the difficulty labels.</source>
        <translation>Omitir las indicaciones de dificultad.</translation>
    </message>
    <message>
        <source>Make or revise a puzzle book with answers, from new mazes and from files.</source>
        <translation>Crear o revisar un libro de pasatiempos con soluciones, a partir de laberintos nuevos y de archivos.</translation>
    </message>
    <message>
        <source>The .pdf to print, or the .mazebook to keep and revise.</source>
        <translation>El .pdf para imprimir, o el .mazebook para guardar y revisar.</translation>
    </message>
    <message>
        <source>What marks start and goals: %1.</source>
        <translation>Qué marca el inicio y las metas: %1.</translation>
    </message>
    <message>
        <source>Mark the start with this picture.</source>
        <translation>Marcar el inicio con esta imagen.</translation>
    </message>
    <message>
        <source>Mark the goals with this picture.</source>
        <translation>Marcar las metas con esta imagen.</translation>
    </message>
    <message>
        <source>A size such as 7.5x9.25in or 170x240mm, or one of: %1.</source>
        <translation>Un tamaño como 7.5x9.25in o 170x240mm, o uno de: %1.</translation>
    </message>
    <message>
        <source>A title over the maze, on paper.</source>
        <translation>Un título sobre el laberinto, en papel.</translation>
    </message>
    <message>
        <source>It goes with --paper.</source>
        <translation>Se usa con --paper.</translation>
    </message>
    <message>
        <source>Expected up to %1 characters.</source>
        <translation>Se esperaban hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>Turn no wide maze sideways.</source>
        <translation>No girar ningún laberinto ancho.</translation>
    </message>
    <message>
        <source>Show maze N on the title page.</source>
        <translation>Mostrar el laberinto N en la portada.</translation>
    </message>
</context>
<context>
    <name>Common</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Standard font</source>
        <translation>Fuente estándar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>So many mazes do not fit one picture. The most that do is %1.</source>
        <translation>No caben tantos laberintos en una imagen. El máximo es %1.</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Frontera máx.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Export Comparison as P&amp;icture…</source>
        <translation>Exportar la comparación como &amp;imagen…</translation>
    </message>
    <message>
        <source>Export Comparison as &amp;CSV…</source>
        <translation>Exportar la comparación como CS&amp;V…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Add a Pane</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <source>Remove This Pane</source>
        <translation>Quitar este panel</translation>
    </message>
    <message>
        <source>Pane %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>Camino de %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Paths diverge</source>
        <translation>Los caminos se separan</translation>
    </message>
    <message>
        <source>Size of the frontier</source>
        <translation>Tamaño de la frontera</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Too large to replay</source>
        <translation>Demasiado grande para reproducirlo</translation>
    </message>
    <message>
        <source>Longer by %1</source>
        <translation>%1 más largo</translation>
    </message>
    <message>
        <source>An animation shows one maze only.</source>
        <translation>Una animación muestra un solo laberinto.</translation>
    </message>
    <message>
        <source>Export Comparison as GIF…</source>
        <translation>Exportar la comparación como GIF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 examined</source>
        <translation>
            <numerusform>%1 examinada</numerusform>
            <numerusform>%1 examinadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) · cost %2 · %3</source>
        <translation>
            <numerusform>%1 mov. · coste %2 · %3</numerusform>
            <numerusform>%1 mov. · coste %2 · %3</numerusform>
        </translation>
    </message>
    <message>
        <source>length %1 · %2</source>
        <translation>longitud %1 · %2</translation>
    </message>
    <message>
        <source>Shortest at any angle</source>
        <translation>Más corto en ángulo libre</translation>
    </message>
    <message>
        <source>Each step examines one cell in every pane. Click a cell to jump to its step, or drag the start or a goal.</source>
        <translation>Cada paso examina una celda en cada panel. Haga clic en una celda para ir a su paso, o arrastre el inicio o una meta.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Costlier by %1</source>
        <translation>%1 más caro</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Use This Caption</source>
        <translation>Usar este rótulo</translation>
    </message>
    <message>
        <source>It is saved with the maze, and shown in presentations and pictures of the comparison.</source>
        <translation>Se guarda con el laberinto y aparece en las presentaciones y en las imágenes de la comparación.</translation>
    </message>
    <message>
        <source>Write a Caption…</source>
        <translation>Escribir un rótulo…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Arrows step, Space plays, Esc ends.</source>
        <translation>Flechas: paso · Espacio: reproducir · Esc: salir</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>blocks</source>
        <translation>bloques</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>terreno</translation>
    </message>
    <message>
        <source>levels and stairs</source>
        <translation>niveles y escaleras</translation>
    </message>
    <message>
        <source>the shape</source>
        <translation>la forma</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>salas</translation>
    </message>
    <message>
        <source>fruit, rivals and ghosts</source>
        <translation>frutas, rivales y fantasmas</translation>
    </message>
    <message>
        <source>doors</source>
        <translation>puertas</translation>
    </message>
    <message>
        <source>start and goals</source>
        <translation>inicio y metas</translation>
    </message>
    <message>
        <source>terrain under a marker or stairs</source>
        <translation>terreno bajo una marca o una escalera</translation>
    </message>
    <message>
        <source>markers that share a cell with something else</source>
        <translation>marcas que comparten celda con otra cosa</translation>
    </message>
    <message>
        <source>thin walls (they become blocks)</source>
        <translation>muros finos (pasan a ser bloques)</translation>
    </message>
    <message>
        <source>the lack of start and goal (reading adds them)</source>
        <translation>la falta de inicio y meta (se añaden al leer)</translation>
    </message>
    <message>
        <source>the drawn solution</source>
        <translation>la solución dibujada</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message numerus="yes">
        <source>%1 goal(s)</source>
        <translation>
            <numerusform>%1 meta</numerusform>
            <numerusform>%1 metas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s)</source>
        <translation>
            <numerusform>%1 pieza</numerusform>
            <numerusform>%1 piezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 door(s)</source>
        <translation>
            <numerusform>%1 puerta</numerusform>
            <numerusform>%1 puertas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 flight(s) of stairs</source>
        <translation>
            <numerusform>%1 escalera</numerusform>
            <numerusform>%1 escaleras</numerusform>
        </translation>
    </message>
    <message>
        <source>tunnels under bridges</source>
        <translation>los túneles bajo los puentes</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>As it comes</source>
        <translation>Tal como salga</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Cambiar &amp;tamaño…</translation>
    </message>
    <message>
        <source>Clear &amp;Walls</source>
        <translation>Borrar &amp;muros</translation>
    </message>
    <message>
        <source>&amp;Clear All</source>
        <translation>&amp;Borrar todo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>No se ha copiado nada.</translation>
    </message>
    <message>
        <source>The clipboard holds no maze.</source>
        <translation>El portapapeles no contiene ningún laberinto.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>The maze was left as it is.</source>
        <translation>El laberinto se ha quedado como estaba.</translation>
    </message>
    <message>
        <source>S&amp;hape…</source>
        <translation>&amp;Forma…</translation>
    </message>
    <message>
        <source>Turn Walls into Blocks</source>
        <translation>Convertir muros en bloques</translation>
    </message>
    <message>
        <source>Turn Blocks into Walls</source>
        <translation>Convertir bloques en muros</translation>
    </message>
    <message>
        <source>Connect Everything</source>
        <translation>Conectarlo todo</translation>
    </message>
    <message>
        <source>Remove Loops</source>
        <translation>Quitar bucles</translation>
    </message>
    <message>
        <source>Move Start and Goal Far Apart</source>
        <translation>Alejar inicio y meta</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odo</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Recortar a la selección</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>Voltear horizontalmente</translation>
    </message>
    <message>
        <source>Flip Top and Bottom</source>
        <translation>Voltear verticalmente</translation>
    </message>
    <message>
        <source>Copy as Picture</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>This removed %1. Undo brings everything back.</source>
        <translation>Se ha quitado: %1. Deshacer lo recupera todo.</translation>
    </message>
    <message>
        <source>Cells with a marker, a piece or stairs were left free.</source>
        <translation>Las celdas con una marca, una pieza o una escalera han quedado libres.</translation>
    </message>
    <message>
        <source>Leave Blocks Behind</source>
        <translation>Dejar bloques en su lugar</translation>
    </message>
    <message>
        <source>The stairs have moved on the other level too.</source>
        <translation>La escalera también se ha movido en el otro nivel.</translation>
    </message>
    <message>
        <source>What lies beyond the border is cut off, unless you drag it back in.</source>
        <translation>Lo que sobresale del borde se recorta, salvo que vuelva a arrastrarlo dentro.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Something went wrong inside Mazewright: %1</source>
        <translation>Se ha producido un error interno en Mazewright: %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Greedy Is Fooled</source>
        <translation>La búsqueda voraz cae en la trampa</translation>
    </message>
    <message>
        <source>Greedy search takes the opening that points at the goal, and pays with a long detour.</source>
        <translation>La búsqueda voraz toma la abertura que apunta a la meta y lo paga con un largo rodeo.</translation>
    </message>
    <message>
        <source>Fewest Moves Is Not Cheapest</source>
        <translation>Lo más corto no es lo más barato</translation>
    </message>
    <message>
        <source>Flood fill wades straight through the swamp. Dijkstra takes more moves, and pays less.</source>
        <translation>La inundación cruza el pantano en línea recta. Dijkstra hace más movimientos y paga menos.</translation>
    </message>
    <message>
        <source>The Wall Follower Circles an Island</source>
        <translation>El seguidor de muros rodea una isla</translation>
    </message>
    <message>
        <source>The walls around the goal touch no other, so a hand on the outer wall never gets there.</source>
        <translation>Los muros que rodean la meta no tocan ningún otro, así que una mano en el muro exterior nunca llega.</translation>
    </message>
    <message>
        <source>Any Angle Beats the Grid</source>
        <translation>El ángulo libre gana a la cuadrícula</translation>
    </message>
    <message>
        <source>Both paths are the best of their kind, but one may take any angle. Compare their lengths.</source>
        <translation>Ambos caminos son los mejores de su clase, pero uno puede tomar cualquier ángulo. Compare sus longitudes.</translation>
    </message>
    <message>
        <source>A Good Estimate Saves Work</source>
        <translation>Una buena estimación ahorra trabajo</translation>
    </message>
    <message>
        <source>All four find a best path. The more a solver knows about the goal and the grid, the less it examines.</source>
        <translation>Los cuatro hallan un camino óptimo. Cuanto más sabe un algoritmo de la meta y de la cuadrícula, menos examina.</translation>
    </message>
    <message>
        <source>A Bold Estimate Costs the Best Path</source>
        <translation>Una estimación audaz cuesta el mejor camino</translation>
    </message>
    <message>
        <source>With its estimate tripled, A* examines far fewer cells, and settles for a costlier path.</source>
        <translation>Con la estimación triplicada, A* examina muchas menos celdas y se conforma con un camino más caro.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The maze could not be exported.</source>
        <translation>No se pudo exportar el laberinto.</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>Se ha exportado «%1».</translation>
    </message>
    <message>
        <source>The maze alone</source>
        <translation>Solo el laberinto</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>The search as it stands</source>
        <translation>La búsqueda tal como está</translation>
    </message>
    <message>
        <source>There is no solution to show.</source>
        <translation>No hay solución que mostrar.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Cell size in pixels</source>
        <translation>Celda en píxeles</translation>
    </message>
    <message>
        <source>This is for pictures only.</source>
        <translation>Esto es solo para imágenes.</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 píxeles</translation>
    </message>
    <message>
        <source>There is no search on the timeline. Solve the maze first.</source>
        <translation>No hay ninguna búsqueda en la línea de tiempo. Resuelva antes el laberinto.</translation>
    </message>
    <message>
        <source>This format holds all of the maze.</source>
        <translation>Este formato guarda todo el laberinto.</translation>
    </message>
    <message>
        <source>This format cannot hold: %1.</source>
        <translation>Este formato no guarda: %1.</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Color de los muros</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Color del suelo</translation>
    </message>
    <message>
        <source>Path colour</source>
        <translation>Color del camino</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>The maze could not be printed.</source>
        <translation>No se pudo imprimir el laberinto.</translation>
    </message>
    <message>
        <source>It is not known how this maze grew. Grow it, and export it before any other change.</source>
        <translation>No se sabe cómo creció este laberinto. Hágalo crecer y expórtelo antes de cualquier otro cambio.</translation>
    </message>
    <message>
        <source>How it grew</source>
        <translation>Cómo creció</translation>
    </message>
    <message>
        <source>Only a GIF can show how a maze grew.</source>
        <translation>Solo un GIF puede mostrar cómo creció un laberinto.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Grosor de los muros</translation>
    </message>
    <message>
        <source>Open an entrance and an exit</source>
        <translation>Abrir una entrada y una salida</translation>
    </message>
    <message>
        <source>This format has no transparency.</source>
        <translation>Este formato no admite transparencia.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>La impresora no ha aceptado la página.</translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>This is for things to cut or print only.</source>
        <translation>Esto es solo para corte e impresión 3D.</translation>
    </message>
    <message>
        <source>This is for STL only.</source>
        <translation>Esto es solo para STL.</translation>
    </message>
    <message>
        <source>Cell size in mm</source>
        <translation>Tamaño de celda en mm</translation>
    </message>
    <message>
        <source>Wall thickness in mm</source>
        <translation>Grosor de muro en mm</translation>
    </message>
    <message>
        <source>Wall height in mm</source>
        <translation>Altura de muro en mm</translation>
    </message>
    <message>
        <source>Floor thickness in mm</source>
        <translation>Grosor del suelo en mm</translation>
    </message>
    <message>
        <source>Grid lines need cells of at least %1 pixels.</source>
        <translation>La cuadrícula necesita celdas de al menos %1 píxeles.</translation>
    </message>
    <message>
        <source>This format has no true size.</source>
        <translation>Este formato no tiene tamaño real.</translation>
    </message>
    <message>
        <source>Cell size in inches</source>
        <translation>Tamaño de celda en pulgadas</translation>
    </message>
    <message>
        <source>A line for a name</source>
        <translation>Una línea para el nombre</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>En píxeles</translation>
    </message>
    <message>
        <source>In millimetres</source>
        <translation>En milímetros</translation>
    </message>
    <message>
        <source>In inches</source>
        <translation>En pulgadas</translation>
    </message>
    <message>
        <source>A sheet of paper</source>
        <translation>Una hoja de papel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The walls and the base plate lie side by side on %1 mm. Red is cut, and blue is scored. The narrowest gap is %2 mm.</source>
        <translation>Los muros y la base van uno junto a otro en %1 mm. El rojo se corta y el azul se graba. El paso más estrecho mide %2 mm.</translation>
    </message>
    <message>
        <source>The base plate measures %1 mm. The narrowest gap is %2 mm.</source>
        <translation>La base mide %1 mm. El paso más estrecho mide %2 mm.</translation>
    </message>
    <message>
        <source>The sheet turns to suit the maze.</source>
        <translation>La hoja se orienta según el laberinto.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The maze could not be opened.</source>
        <translation>No se pudo abrir el laberinto.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>This is the imported file, which is in another format. Please choose another name.</source>
        <translation>Este es el archivo importado, que tiene otro formato. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open a Maze</source>
        <translation>Abrir un laberinto</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Overwrite its changes?</source>
        <translation>Otro programa ha modificado «%1». ¿Sobrescribir sus cambios?</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so please save your work. %1</source>
        <translation>No se puede mantener una copia de recuperación; guarde su trabajo. %1</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” was found, from %2. Restore it?</source>
        <translation>Se encontró trabajo sin guardar en «%1», del %2. ¿Restaurarlo?</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>No se pudo restaurar el trabajo.</translation>
    </message>
    <message>
        <source>The name does not fit the format.</source>
        <translation>El nombre no corresponde al formato.</translation>
    </message>
    <message>
        <source>“%1” is the ending of another format, which can be chosen under Export. This file needs “%2”.</source>
        <translation>«%1» es la extensión de otro formato, que puede elegir en Exportar. Este archivo necesita «%2».</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Next Document</source>
        <translation>Documento siguiente</translation>
    </message>
    <message>
        <source>Previous Document</source>
        <translation>Documento anterior</translation>
    </message>
    <message>
        <source>Go back to “%1” as it was saved, and give up the changes?</source>
        <translation>¿Volver a la versión guardada de «%1» y descartar los cambios?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>No se pudo guardar el archivo.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MB.</source>
        <translation>El archivo superaría el límite de %1 MB.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>No format is written with the ending “%1”. There are: %2.</source>
        <translation>Ningún formato se escribe con la extensión «%1». Extensiones posibles: %2.</translation>
    </message>
    <message>
        <source>There is no format “%1” to write. There are: %2.</source>
        <translation>No se puede escribir el formato «%1». Formatos posibles: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a maze in any format that Mazewright reads.</source>
        <translation>No es un laberinto en ningún formato que Mazewright lea.</translation>
    </message>
    <message>
        <source>Line art</source>
        <translation>Dibujo con caracteres</translation>
    </message>
    <message>
        <source>Mazewright maze</source>
        <translation>Laberinto de Mazewright</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Mapa de Moving AI</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Character grid</source>
        <translation>Cuadrícula de caracteres</translation>
    </message>
    <message>
        <source>Pac-Man layout</source>
        <translation>Tablero de Pac-Man</translation>
    </message>
    <message>
        <source>Table of 0 and 1</source>
        <translation>Tabla de ceros y unos</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells.</source>
        <translation>Este formato admite laberintos de hasta %1 celdas.</translation>
    </message>
    <message>
        <source>Micromouse list</source>
        <translation>Lista de micromouse</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Micromouse binario</translation>
    </message>
    <message>
        <source>A Minecraft pack takes up to %1 cells a side, %2 in all, and %3 goals.</source>
        <translation>Un paquete de Minecraft admite hasta %1 celdas por lado, %2 en total y %3 metas.</translation>
    </message>
    <message>
        <source>Minecraft data pack</source>
        <translation>Paquete de datos de Minecraft</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>Imagen JPEG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>Table of 0 and 1, with tabs</source>
        <translation>Tabla de ceros y unos, con tabuladores</translation>
    </message>
    <message>
        <source>The maze in this file is %1, not %2.</source>
        <translation>El laberinto de este archivo mide %1, no %2.</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>Texto de micromouse</translation>
    </message>
    <message>
        <source>Pictures and print</source>
        <translation>Imágenes e impresión</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>Texto y tablas</translation>
    </message>
    <message>
        <source>Games and pathfinding</source>
        <translation>Juegos y búsqueda de caminos</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>Micromouse</translation>
    </message>
    <message>
        <source>The format “%1” holds only square cells.</source>
        <translation>El formato «%1» solo admite celdas cuadradas.</translation>
    </message>
    <message>
        <source>JSON graph of cells</source>
        <translation>Grafo JSON de celdas</translation>
    </message>
    <message>
        <source>Things to cut or print</source>
        <translation>Corte e impresión 3D</translation>
    </message>
    <message>
        <source>SVG for a laser cutter</source>
        <translation>SVG para corte láser</translation>
    </message>
    <message>
        <source>DXF for a laser cutter</source>
        <translation>DXF para corte láser</translation>
    </message>
    <message>
        <source>STL for a 3D printer</source>
        <translation>STL para impresora 3D</translation>
    </message>
    <message>
        <source>This is a puzzle book, and not a single maze.</source>
        <translation>Esto es un libro de pasatiempos, no un solo laberinto.</translation>
    </message>
</context>
<context>
    <name>Generators</name>
    <message>
        <source>Wall growth</source>
        <translation>Crecimiento de muros</translation>
    </message>
    <message>
        <source>There is no generator “%1”. There are: %2.</source>
        <translation>No existe el generador «%1». Generadores posibles: %2.</translation>
    </message>
    <message>
        <source>The drawn solution no longer leads from the start to the only goal. Draw it again, or erase it.</source>
        <translation>La solución dibujada ya no va del inicio a la única meta. Dibújela de nuevo o bórrela.</translation>
    </message>
    <message>
        <source>The drawn solution is blocked at %1. Draw it again, or erase it.</source>
        <translation>La solución dibujada está bloqueada en %1. Dibújela de nuevo o bórrela.</translation>
    </message>
    <message>
        <source>The maze falls into separate parts. Connect Everything would join them.</source>
        <translation>El laberinto se divide en partes separadas. «Conectarlo todo» las uniría.</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>Long, winding corridors with few junctions.</source>
        <translation>Pasillos largos y sinuosos con pocos cruces.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Spreads from one cell, with very many short dead ends.</source>
        <translation>Se extiende desde una celda, con muchísimos callejones cortos.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Joins pieces all over the field, for an even, busy texture.</source>
        <translation>Une trozos por toda la cuadrícula y da una textura uniforme y densa.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It walks at random, so ten times the cells take more than ten times as long.</source>
        <translation>Todos los laberintos son igual de probables. Camina al azar: con diez veces más celdas, el tiempo se multiplica por más de diez.</translation>
    </message>
    <message>
        <source>Aldous–Broder</source>
        <translation>Aldous–Broder</translation>
    </message>
    <message>
        <source>Every maze is equally likely. It wanders until it has seen every cell, which takes hundreds of steps for each in a large maze.</source>
        <translation>Todos los laberintos son igual de probables. Vaga hasta ver cada celda: cientos de pasos por celda en un laberinto grande.</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Hunt and kill</translation>
    </message>
    <message>
        <source>Winding corridors, each begun from the first free cell.</source>
        <translation>Pasillos sinuosos, cada uno desde la primera celda libre.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Árbol creciente</translation>
    </message>
    <message>
        <source>Short runs from random places: between the backtracker and Prim.</source>
        <translation>Tramos cortos desde lugares al azar: entre la vuelta atrás y Prim.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Builds row by row, and never looks back.</source>
        <translation>Construye fila a fila, sin mirar atrás.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>División recursiva</translation>
    </message>
    <message>
        <source>Long, straight walls, each with one gap.</source>
        <translation>Muros largos y rectos, cada uno con un hueco.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Runs along each row, each with one way up. Easy to solve from below.</source>
        <translation>Tramos en cada fila, cada uno con una subida. Fácil de resolver desde abajo.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Árbol binario</translation>
    </message>
    <message>
        <source>Each cell opens up or to the left, which gives a strong slant.</source>
        <translation>Cada celda se abre hacia arriba o a la izquierda, lo que da un fuerte sesgo diagonal.</translation>
    </message>
    <message>
        <source>Random obstacles</source>
        <translation>Obstáculos al azar</translation>
    </message>
    <message>
        <source>Strews blocks over what is there, and leaves a way to the goal.</source>
        <translation>Esparce bloques sobre lo que hay y deja un camino hasta la meta.</translation>
    </message>
    <message>
        <source>Random terrain</source>
        <translation>Terreno al azar</translation>
    </message>
    <message>
        <source>The stairs that you drew form a loop, so the maze may have more than one solution.</source>
        <translation>Las escaleras dibujadas forman un bucle, así que el laberinto puede tener más de una solución.</translation>
    </message>
    <message>
        <source>Walls grow in from the border, a segment at a time, and finish whatever is there.</source>
        <translation>Los muros crecen desde el borde, tramo a tramo, y completan lo que ya hay.</translation>
    </message>
    <message>
        <source>Adds hills with weights from 2 to 9, around the terrain that you painted.</source>
        <translation>Añade colinas con pesos de 2 a 9 alrededor del terreno que ha pintado.</translation>
    </message>
    <message>
        <source>“%1” works by straight rows and columns, so it needs square cells.</source>
        <translation>«%1» trabaja por filas y columnas rectas, así que necesita celdas cuadradas.</translation>
    </message>
    <message>
        <source>A difficulty can be chosen for mazes of up to %1 cells.</source>
        <translation>La dificultad se puede elegir en laberintos de hasta %1 celdas.</translation>
    </message>
    <message>
        <source>A picture maze has up to %1 cells.</source>
        <translation>Un laberinto con dibujo tiene como máximo %1 celdas.</translation>
    </message>
    <message>
        <source>A picture maze needs a start and a goal on the same level.</source>
        <translation>Un laberinto con dibujo necesita un inicio y una meta en el mismo nivel.</translation>
    </message>
    <message>
        <source>No solution can draw this figure here. Try a larger maze or a bolder figure.</source>
        <translation>Ninguna solución puede dibujar aquí esta figura. Pruebe con un laberinto mayor o una figura más gruesa.</translation>
    </message>
</context>
<context>
    <name>Grow</name>
    <message>
        <source>&amp;Grow All</source>
        <translation>Hacer &amp;crecer todo</translation>
    </message>
    <message>
        <source>Grow &amp;One Step</source>
        <translation>Crecer &amp;un paso</translation>
    </message>
    <message>
        <source>&amp;Animate Growth</source>
        <translation>&amp;Animar el crecimiento</translation>
    </message>
    <message>
        <source>Grow A&amp;new</source>
        <translation>Crear &amp;otro</translation>
    </message>
    <message>
        <source>Growing…</source>
        <translation>Creciendo…</translation>
    </message>
    <message>
        <source>Growth has paused. Animate or Grow goes on around your drawing.</source>
        <translation>El crecimiento está en pausa. «Animar» o «Hacer crecer» sigue alrededor de su dibujo.</translation>
    </message>
    <message>
        <source>The maze is now as it stood at this step. Grow goes on from here.</source>
        <translation>El laberinto ha vuelto a como estaba en este paso. El crecimiento seguirá desde aquí.</translation>
    </message>
    <message>
        <source>This maze was saved before Mazewright told drawn walls from grown ones. Shall its walls stay, as your drawing, or make way for new ones?</source>
        <translation>Este laberinto se guardó antes de que Mazewright distinguiera los muros dibujados de los que crecieron. ¿Quiere conservar sus muros como dibujo o reemplazarlos por otros nuevos?</translation>
    </message>
    <message>
        <source>&amp;Keep the Walls</source>
        <translation>&amp;Conservar los muros</translation>
    </message>
    <message>
        <source>&amp;Replace the Walls</source>
        <translation>&amp;Reemplazar los muros</translation>
    </message>
    <message>
        <source>All these walls were drawn or imported, and they leave no room for more. Replace them with new ones?</source>
        <translation>Todos estos muros son dibujados o importados, y no dejan sitio para más. ¿Reemplazarlos por otros nuevos?</translation>
    </message>
    <message>
        <source>What is kept leaves no room for another maze.</source>
        <translation>Lo que se conserva no deja sitio para otro laberinto.</translation>
    </message>
    <message>
        <source>Growing also changed what is not in view (%1).</source>
        <translation>El crecimiento también ha cambiado lo que no está a la vista (%1).</translation>
    </message>
    <message>
        <source>There is nothing left to add. Grow Anew makes another maze with these settings.</source>
        <translation>No queda nada que añadir. «Crear otro» hace otro laberinto con estos ajustes.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Left hand</source>
        <translation>Mano izquierda</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Mano derecha</translation>
    </message>
</context>
<context>
    <name>Heuristic</name>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Octil</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euclídea</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Chebyshov</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>This is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>No es una imagen PNG, JPEG, GIF ni BMP.</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and the limit is %2 in all.</source>
        <translation>La imagen tiene %1 píxeles, y el límite es de %2 en total.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There is a second start here, and a maze has only one.</source>
        <translation>Aquí hay un segundo inicio, y un laberinto solo tiene uno.</translation>
    </message>
    <message>
        <source>The two openings in the border were taken as start and goal.</source>
        <translation>Las dos aberturas del borde se han tomado como inicio y meta.</translation>
    </message>
    <message>
        <source>This empty line may or may not be a row of floor. Fill it with dots, or delete it.</source>
        <translation>Esta línea vacía puede ser o no una fila de suelo. Rellénela con puntos o bórrela.</translation>
    </message>
    <message>
        <source>It is unclear what “%1” stands for beside the other characters. Mark the start with S and goals with G.</source>
        <translation>No está claro qué significa «%1» junto a los demás caracteres. Marque el inicio con S y las metas con G.</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the first has %2.</source>
        <translation>Esta fila mide %1, pero la primera mide %2.</translation>
    </message>
    <message>
        <source>%1 was taken as the wall.</source>
        <translation>%1 se ha tomado como muro.</translation>
    </message>
    <message>
        <source>No square grid was found, so each pixel is a cell: %1, with %2.</source>
        <translation>No se encontró una cuadrícula, así que cada píxel es una celda: %1, con %2.</translation>
    </message>
    <message>
        <source>Taken as a line drawing of %1 cells, with %2.</source>
        <translation>Tomada como un dibujo de líneas de %1 celdas, con %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks, with %2.</source>
        <translation>Tomada como %1 bloques, con %2.</translation>
    </message>
    <message>
        <source>Taken as %1 blocks of one pixel, with %2.</source>
        <translation>Tomada como %1 bloques de un píxel, con %2.</translation>
    </message>
    <message>
        <source>dark walls</source>
        <translation>muros oscuros</translation>
    </message>
    <message>
        <source>light walls</source>
        <translation>muros claros</translation>
    </message>
    <message>
        <source>The picture shows no walls.</source>
        <translation>La imagen no muestra ningún muro.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>Muros finos</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>One pixel a block</source>
        <translation>Un píxel por bloque</translation>
    </message>
    <message>
        <source>“%1” means nothing in this kind of maze, which is made of: %2</source>
        <translation>«%1» no significa nada en este tipo de laberinto, que se compone de: %2</translation>
    </message>
    <message>
        <source>Check the Import</source>
        <translation>Comprobar la importación</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Swap wall and floor</source>
        <translation>Intercambiar muro y suelo</translation>
    </message>
    <message>
        <source>The picture shows</source>
        <translation>La imagen muestra</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is out of range.</source>
        <translation>«%1» no es un número o está fuera de rango.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 field(s), but needs %2.</source>
        <translation>
            <numerusform>Esta fila tiene %1 campo, pero necesita %2.</numerusform>
            <numerusform>Esta fila tiene %1 campos, pero necesita %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 “%2”</source>
        <translation>línea %1 «%2»</translation>
    </message>
    <message>
        <source>%1 more up to line %2</source>
        <translation>%1 más hasta la línea %2</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Se ha omitido: %1.</translation>
    </message>
    <message>
        <source>It is unclear whether “%1” is part of the maze. Add %2 if it is, or %3 if not.</source>
        <translation>No está claro si «%1» forma parte del laberinto. Añada %2 si es así, o %3 si no.</translation>
    </message>
    <message>
        <source>Is “%1” part of the maze? The size is %2 with it, and %3 without.</source>
        <translation>¿Forma «%1» parte del laberinto? Si es así, el tamaño es %2; si no, %3.</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and was left out.</source>
        <translation>La primera columna numera las filas y se ha omitido.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>This solver keeps no frontier.</source>
        <translation>Este algoritmo no tiene frontera.</translation>
    </message>
    <message>
        <source>Solve the maze to see which cells wait to be examined.</source>
        <translation>Resuelva el laberinto para ver qué celdas esperan ser examinadas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) waiting, the next one first. Click one to jump to its step.</source>
        <translation>
            <numerusform>%1 celda en espera. Haga clic en ella para saltar a su paso.</numerusform>
            <numerusform>%1 celdas en espera, con la siguiente arriba. Haga clic en una para saltar a su paso.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>This JSON has no list of “cells”, so it is no maze that Mazewright reads.</source>
        <translation>Este JSON no tiene una lista «cells», así que no es un laberinto que Mazewright lea.</translation>
    </message>
    <message>
        <source>The maze has no cell %1.</source>
        <translation>El laberinto no tiene la celda %1.</translation>
    </message>
    <message>
        <source>The file lists far too few cells for a maze of %1.</source>
        <translation>El archivo enumera muy pocas celdas para un laberinto de %1.</translation>
    </message>
    <message>
        <source>The cell %1 is listed twice.</source>
        <translation>La celda %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>This is not well-formed JSON.</source>
        <translation>Este JSON está mal formado.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 has no link back.</source>
        <translation>El enlace de %1 a %2 no tiene enlace de vuelta.</translation>
    </message>
    <message>
        <source>No passage, tunnel or stairs can lead from %1 to %2.</source>
        <translation>Ningún paso, túnel ni escalera puede llevar de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Newest wave</source>
        <translation>Última onda</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inundada</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <source>Open from the goal</source>
        <translation>Abierta desde la meta</translation>
    </message>
    <message>
        <source>Closed from the goal</source>
        <translation>Cerrada desde la meta</translation>
    </message>
    <message>
        <source>Open jump point</source>
        <translation>Punto de salto abierto</translation>
    </message>
    <message>
        <source>Closed jump point</source>
        <translation>Punto de salto cerrado</translation>
    </message>
    <message>
        <source>Leapt over</source>
        <translation>Saltada</translation>
    </message>
    <message>
        <source>On the trail</source>
        <translation>En el rastro</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Marked once</source>
        <translation>Marcada una vez</translation>
    </message>
    <message>
        <source>Marked twice</source>
        <translation>Marcada dos veces</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Rellenada</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>Recorrida</translation>
    </message>
    <message>
        <source>Corner in sight</source>
        <translation>Esquina a la vista</translation>
    </message>
    <message>
        <source>Corner examined</source>
        <translation>Esquina examinada</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Level Above</source>
        <translation>Nivel superior</translation>
    </message>
    <message>
        <source>Level Below</source>
        <translation>Nivel inferior</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Añadir un nivel</translation>
    </message>
    <message>
        <source>Remove This Level</source>
        <translation>Quitar este nivel</translation>
    </message>
    <message>
        <source>The goal has moved up to the new level.</source>
        <translation>La meta ha subido al nuevo nivel.</translation>
    </message>
</context>
<context>
    <name>LineArt</name>
    <message>
        <source>Stairs in this line lead to no floor.</source>
        <translation>Una escalera de esta línea no lleva a ninguna celda libre.</translation>
    </message>
    <message>
        <source>A cell holds “%1”, which is not a marker, a block, stairs or a weight from 1 to 255.</source>
        <translation>Una celda contiene «%1», que no es una marca, un bloque, una escalera ni un peso de 1 a 255.</translation>
    </message>
    <message>
        <source>“%1” stands where a wall or a gap belongs.</source>
        <translation>«%1» está donde corresponde un muro o un hueco.</translation>
    </message>
    <message>
        <source>The walls do not stand on a regular grid.</source>
        <translation>Los muros no siguen una cuadrícula regular.</translation>
    </message>
    <message>
        <source>Expected a line of posts, such as “+---+   +”.</source>
        <translation>Se esperaba una línea de postes, como «+---+   +».</translation>
    </message>
    <message>
        <source>This line has a length of %1, but the maze&apos;s first line has %2.</source>
        <translation>Esta línea mide %1, pero la primera del laberinto mide %2.</translation>
    </message>
    <message>
        <source>The maze ends without its bottom border.</source>
        <translation>El laberinto termina sin su borde inferior.</translation>
    </message>
    <message>
        <source>This level is not as high as the first.</source>
        <translation>Este nivel no tiene el mismo alto que el primero.</translation>
    </message>
    <message>
        <source>A line of cells is missing beside this one.</source>
        <translation>Falta una línea de celdas junto a esta.</translation>
    </message>
    <message>
        <source>Dots and stars in the cells were read as plain floor.</source>
        <translation>Los puntos y asteriscos de las celdas se han tomado como suelo.</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Redondeado</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Pasillos</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Hand-drawn</source>
        <translation>A mano alzada</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>My own pictures</source>
        <translation>Mis imágenes</translation>
    </message>
    <message>
        <source>As on the screen</source>
        <translation>Como en pantalla</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sin marcar</translation>
    </message>
    <message>
        <source>This style has no floor between its passages.</source>
        <translation>Este estilo no tiene suelo entre los pasillos.</translation>
    </message>
    <message>
        <source>The picture is black and white.</source>
        <translation>La imagen es en blanco y negro.</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>Inicio y meta</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Inicio…</translation>
    </message>
    <message>
        <source>Goal…</source>
        <translation>Meta…</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Style: %1</source>
        <translation>Estilo: %1</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>A maze has from 1 to %1 cells a side.</source>
        <translation>Un laberinto tiene de 1 a %1 celdas por lado.</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 levels.</source>
        <translation>Un laberinto tiene de 1 a %1 niveles.</translation>
    </message>
    <message>
        <source>A maze has at most %1 cells in all.</source>
        <translation>Un laberinto tiene como máximo %1 celdas en total.</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruta</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>To become thin walls, the blocks need an odd width and height, border included.</source>
        <translation>Para pasar a muros finos, los bloques necesitan un ancho y un alto impares, borde incluido.</translation>
    </message>
    <message>
        <source>This maze already has thin walls.</source>
        <translation>Este laberinto ya tiene muros finos.</translation>
    </message>
    <message>
        <source>At %1 the blocks leave the grid of every second cell, so thin walls would change the ways.</source>
        <translation>En %1 los bloques se salen de la cuadrícula de una celda de cada dos, y los muros finos cambiarían los caminos.</translation>
    </message>
    <message>
        <source>A round maze has from 1 to %1 rings.</source>
        <translation>Un laberinto redondo tiene de 1 a %1 anillos.</translation>
    </message>
    <message>
        <source>This needs square cells without crossings.</source>
        <translation>Esto necesita celdas cuadradas sin puentes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 anillo</numerusform>
            <numerusform>%1 anillos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeFile</name>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>El archivo está dañado o incompleto.</translation>
    </message>
    <message>
        <source>The file is damaged: its field “%1” has a wrong value.</source>
        <translation>El archivo está dañado: su campo «%1» tiene un valor incorrecto.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Mazewright reads up to version %2. Please update it.</source>
        <translation>El archivo tiene la versión de formato %1, y este Mazewright lee hasta la %2. Actualice el programa.</translation>
    </message>
    <message>
        <source>The maze has too many goals, doors and pieces to be saved.</source>
        <translation>El laberinto tiene demasiadas metas, puertas y piezas para guardarlo.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Draw, grow, solve and share mazes.</source>
        <translation>Dibuje, haga crecer, resuelva y comparta laberintos.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>&amp;Acerca de Mazewright</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt.</source>
        <translation>Software libre con licencia MIT, hecho con Qt.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Laberinto</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Hacer crecer</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;jemplos</translation>
    </message>
    <message>
        <source>What a Drag Draws</source>
        <translation>Forma del trazo</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Kind of Piece</source>
        <translation>Tipo de pieza</translation>
    </message>
</context>
<context>
    <name>Micromouse</name>
    <message>
        <source>Expected x, y and four walls that are 0 or 1.</source>
        <translation>Se esperaban x, y y cuatro muros con valor 0 o 1.</translation>
    </message>
    <message>
        <source>A maze of %1 needs %2 lines, but the file has %3.</source>
        <translation>Un laberinto de %1 necesita %2 líneas, pero el archivo tiene %3.</translation>
    </message>
    <message>
        <source>This cell is listed twice.</source>
        <translation>Esta celda aparece dos veces.</translation>
    </message>
    <message>
        <source>This format holds only mazes of %1 or %2.</source>
        <translation>Este formato solo guarda laberintos de %1 o %2.</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>No Mirror</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Simetría izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Simetría arriba-abajo</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>Simetría en ambos sentidos</translation>
    </message>
</context>
<context>
    <name>MovingAi</name>
    <message>
        <source>Expected “height”, “width” or “map”.</source>
        <translation>Se esperaba «height», «width» o «map».</translation>
    </message>
    <message>
        <source>The header gives a height of %1, but the map&apos;s is %2.</source>
        <translation>La cabecera indica un alto de %1, pero el del mapa es %2.</translation>
    </message>
    <message>
        <source>The header gives a width of %1, but this row&apos;s is %2.</source>
        <translation>La cabecera indica un ancho de %1, pero el de esta fila es %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of ground.</source>
        <translation>«%1» no es ningún tipo de suelo.</translation>
    </message>
    <message>
        <source>Expected bucket, map, width, height, start, goal and length.</source>
        <translation>Se esperaban grupo, mapa, ancho, alto, inicio, meta y longitud.</translation>
    </message>
    <message>
        <source>This scenario is for a map of %1, but the maze is %2.</source>
        <translation>Este escenario es para un mapa de %1, pero el laberinto mide %2.</translation>
    </message>
    <message>
        <source>The file holds no scenarios.</source>
        <translation>El archivo no contiene escenarios.</translation>
    </message>
    <message>
        <source>Water was read as blocks.</source>
        <translation>El agua se ha tomado como bloques.</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>An object has one level and no crossings.</source>
        <translation>Un objeto tiene un solo nivel y ningún puente.</translation>
    </message>
    <message>
        <source>An object has up to %1 cells.</source>
        <translation>Un objeto tiene como máximo %1 celdas.</translation>
    </message>
    <message>
        <source>An object is up to %1 mm long.</source>
        <translation>Un objeto mide como máximo %1 mm de largo.</translation>
    </message>
    <message>
        <source>A wall can be at most half as thick as a cell is wide.</source>
        <translation>El grosor de un muro no puede superar la mitad del ancho de una celda.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Path found</source>
        <translation>Camino encontrado</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>No hay camino</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>Explorado</translation>
    </message>
    <message>
        <source>Walks in circles</source>
        <translation>Da vueltas</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>%1 inches</source>
        <translation>%1 pulgadas</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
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
        <translation>Se esperaba un tamaño como 7.5x9.25in o 170x240mm, o uno de: %1.</translation>
    </message>
    <message>
        <source>Each side of a page measures from 4 to 24 inches (102 to 609 mm).</source>
        <translation>Cada lado de una página mide de 4 a 24 pulgadas (de 102 a 609 mm).</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>pulg.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture of %1 pixels is too large. The largest cell size that works is %2.</source>
        <translation>Una imagen de %1 píxeles es demasiado grande. El mayor tamaño de celda posible es %2.</translation>
    </message>
    <message>
        <source>This maze is too large for a picture, even at one pixel a cell.</source>
        <translation>Este laberinto es demasiado grande para una imagen, incluso a un píxel por celda.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>This format takes mazes of up to %1 cells. PNG takes larger ones.</source>
        <translation>Este formato admite laberintos de hasta %1 celdas. PNG admite otros mayores.</translation>
    </message>
    <message>
        <source>A page of a PDF is up to %1 mm long.</source>
        <translation>Una página de PDF mide hasta %1 mm.</translation>
    </message>
    <message>
        <source>The maze does not fit on this paper. The largest cells that do measure %1 mm.</source>
        <translation>El laberinto no cabe en este papel. Cabe con celdas de hasta %1 mm.</translation>
    </message>
    <message>
        <source>A page in this format takes mazes of up to %1 cells.</source>
        <translation>Una página en este formato admite laberintos de hasta %1 celdas.</translation>
    </message>
    <message>
        <source>The style “%1” is for mazes of up to %2 cells.</source>
        <translation>El estilo «%1» es para laberintos de hasta %2 celdas.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>A game takes up to %1 cells and %2 pieces.</source>
        <translation>Una partida admite hasta %1 celdas y %2 piezas.</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>The runner needs a start on a free cell.</source>
        <translation>El corredor necesita un inicio en una celda libre.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Knocked out</source>
        <translation>Fuera de combate</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Nothing is left within reach</source>
        <translation>No queda nada al alcance</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Fruit eaten</source>
        <translation>Frutas comidas</translation>
    </message>
    <message>
        <source>Fruit left</source>
        <translation>Frutas restantes</translation>
    </message>
    <message>
        <source>Rivals caught</source>
        <translation>Rivales atrapados</translation>
    </message>
    <message>
        <source>Walls touched</source>
        <translation>Muros tocados</translation>
    </message>
    <message>
        <source>Hits by ghosts</source>
        <translation>Golpes de fantasmas</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>Un tic</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Piloto automático</translation>
    </message>
    <message>
        <source>Show Its Plan</source>
        <translation>Mostrar su plan</translation>
    </message>
    <message>
        <source>Back to Editing</source>
        <translation>Volver a editar</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transiciones</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, WASD, a held mouse button or a gamepad. Space jumps and Shift crouches. Crouch twice and jump for a spinning dash. Page Up and Page Down take the stairs.</source>
        <translation>Muévase con las flechas, WASD, el botón del ratón pulsado o un mando. Salte con Espacio y agáchese con Mayús. Agáchese dos veces y salte para una embestida giratoria. Use Re Pág y Av Pág en las escaleras.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>A chase lasts 100 seconds, and its rivals and ghosts pass through walls.</source>
        <translation>Una persecución dura 100 segundos, y sus rivales y fantasmas atraviesan los muros.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Picks the runner&apos;s first state.</source>
        <translation>Decide el primer estado del corredor.</translation>
    </message>
    <message>
        <source>Shortest by the same stops: %1</source>
        <translation>La más corta por las mismas paradas: %1</translation>
    </message>
    <message>
        <source>State diagram</source>
        <translation>Diagrama de estados</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Autómata</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Next state</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Restore the Usual Runner</source>
        <translation>Restaurar el corredor original</translation>
    </message>
    <message>
        <source>The automaton could not be loaded.</source>
        <translation>No se pudo cargar el autómata.</translation>
    </message>
    <message>
        <source>The automaton could not be saved.</source>
        <translation>No se pudo guardar el autómata.</translation>
    </message>
    <message>
        <source>Double-click a word to change it.</source>
        <translation>Haga doble clic en una palabra para cambiarla.</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Primero lo más cercano</translation>
    </message>
    <message>
        <source>Plan a tour</source>
        <translation>Planear un recorrido</translation>
    </message>
    <message>
        <source>Eat the fruit before the rivals do, and keep clear of ghosts and walls.</source>
        <translation>Coma la fruta antes que los rivales y evite fantasmas y muros.</translation>
    </message>
    <message>
        <source>Eat all the fruit, then reach a goal. Ghosts cost energy; terrain does not slow you.</source>
        <translation>Coma toda la fruta y llegue después a una meta. Los fantasmas restan energía; el terreno no frena.</translation>
    </message>
    <message>
        <source>The runner&apos;s states, under the names that its automaton gives them. The present one is lit.</source>
        <translation>Los estados del corredor, con los nombres que les da su autómata. El actual está iluminado.</translation>
    </message>
    <message>
        <source>Cells travelled: %1</source>
        <translation>Celdas recorridas: %1</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Solver</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Cells examined</source>
        <translation>Celdas examinadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Callejones</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Longitudes</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Examinadas</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Of that, set-up</source>
        <translation>De ello, preparación</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Not allowed</source>
        <translation>No permitidas</translation>
    </message>
    <message>
        <source>Clear of corners</source>
        <translation>Sin rozar esquinas</translation>
    </message>
    <message>
        <source>May cut corners</source>
        <translation>Cortando esquinas</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>El más barato</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Menos movimientos</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>At this size the shape leaves no room for a maze.</source>
        <translation>A este tamaño, la forma no deja sitio para un laberinto.</translation>
    </message>
    <message>
        <source>Choose a picture. Its dark or opaque part becomes the maze.</source>
        <translation>Elija una imagen. Su parte oscura u opaca será el laberinto.</translation>
    </message>
    <message>
        <source>Type the letters that are to become the maze.</source>
        <translation>Escriba las letras que formarán el laberinto.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Use This Shape</source>
        <translation>Usar esta forma</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Elegir una imagen…</translation>
    </message>
    <message>
        <source>Swap inside and outside</source>
        <translation>Intercambiar dentro y fuera</translation>
    </message>
    <message>
        <source>The shape replaces the maze with an empty field. Undo brings it back.</source>
        <translation>La forma sustituye el laberinto por una cuadrícula vacía. «Deshacer» lo recupera.</translation>
    </message>
    <message>
        <source>MAZE</source>
        <translation>HOLA</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>No se pudo abrir la imagen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bridge(s) join the shape&apos;s parts.</source>
        <translation>
            <numerusform>%1 puente une las partes de la forma.</numerusform>
            <numerusform>%1 puentes unen las partes de la forma.</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Whole field</source>
        <translation>Todo el campo</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s).</source>
        <translation>
            <numerusform>%1 celda.</numerusform>
            <numerusform>%1 celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>Altura de línea</translation>
    </message>
    <message>
        <source>In cells.</source>
        <translation>En celdas.</translation>
    </message>
    <message>
        <source>The solution draws the figure</source>
        <translation>La solución dibuja la figura</translation>
    </message>
    <message>
        <source>The maze fills the whole field, and the figure appears when it is solved.</source>
        <translation>El laberinto llena todo el campo, y la figura aparece al resolverlo.</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>New Maze</source>
        <translation>Nuevo laberinto</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>&amp;Live Path</source>
        <translation>Camino en &amp;vivo</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>&amp;Hide the Result</source>
        <translation>&amp;Ocultar el resultado</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Click a cell to place a goal, then solve again.</source>
        <translation>Haga clic en una celda para poner una meta y vuelva a resolver.</translation>
    </message>
    <message>
        <source>Click a cell to place the start, then solve again.</source>
        <translation>Haga clic en una celda para poner el inicio y vuelva a resolver.</translation>
    </message>
    <message>
        <source>There is no path. The coloured cells show how far the search got.</source>
        <translation>No hay camino. Las celdas coloreadas muestran hasta dónde llegó la búsqueda.</translation>
    </message>
    <message>
        <source>This search is too large to record, so it cannot be replayed.</source>
        <translation>Esta búsqueda es demasiado grande para grabarla, y no se puede reproducir.</translation>
    </message>
    <message>
        <source>Live path</source>
        <translation>Camino en vivo</translation>
    </message>
    <message>
        <source>Solves again after every edit.</source>
        <translation>Vuelve a resolver tras cada cambio.</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>Best path</source>
        <translation>Mejor camino</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>A diagonal move has two L-shaped routes. To stay clear of corners both must be open; to cut them, one.</source>
        <translation>Una diagonal tiene dos rutas en L. Para no rozar esquinas deben estar libres las dos; para cortarlas, una.</translation>
    </message>
    <message>
        <source>Side cost</source>
        <translation>Coste recto</translation>
    </message>
    <message>
        <source>Diagonal cost</source>
        <translation>Coste diagonal</translation>
    </message>
    <message>
        <source>Explore only</source>
        <translation>Solo explorar</translation>
    </message>
    <message>
        <source>Runs the search, but does not trace the path back.</source>
        <translation>Ejecuta la búsqueda, pero no traza el camino de vuelta.</translation>
    </message>
    <message>
        <source>This solver pays no heed to this setting.</source>
        <translation>Este algoritmo no tiene en cuenta este ajuste.</translation>
    </message>
    <message>
        <source>Diagonal moves are not allowed.</source>
        <translation>No se permiten movimientos diagonales.</translation>
    </message>
    <message>
        <source>A move costs this much, times the weight of the cell that it enters.</source>
        <translation>Coste de un movimiento, que se multiplica por el peso de la celda en la que entra.</translation>
    </message>
    <message>
        <source>This estimate can be too high, so the path may not be the best.</source>
        <translation>Esta estimación puede ser excesiva, así que el camino quizá no sea el mejor.</translation>
    </message>
    <message>
        <source>The walk came back to where it began, without meeting a goal.</source>
        <translation>El recorrido volvió a su principio sin dar con una meta.</translation>
    </message>
    <message>
        <source>Length %1, heading %2°</source>
        <translation>Longitud %1, rumbo %2°</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>Automatic is the closest estimate that is never too high under these rules.</source>
        <translation>«Automática» es la estimación más ajustada que nunca se excede con estas reglas.</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>Peso de h</translation>
    </message>
    <message>
        <source>Above 1, the search is quicker and its path may be worse.</source>
        <translation>Por encima de 1, la búsqueda es más rápida y su camino puede ser peor.</translation>
    </message>
    <message>
        <source>Hand on the wall</source>
        <translation>En el muro</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Holgura</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The maze has no start.</source>
        <translation>El laberinto no tiene inicio.</translation>
    </message>
    <message>
        <source>The start %1 is outside the maze.</source>
        <translation>El inicio %1 está fuera del laberinto.</translation>
    </message>
    <message>
        <source>The start %1 is in a block.</source>
        <translation>El inicio %1 está dentro de un bloque.</translation>
    </message>
    <message>
        <source>The maze has no goal.</source>
        <translation>El laberinto no tiene meta.</translation>
    </message>
    <message>
        <source>The goal %1 is outside the maze.</source>
        <translation>La meta %1 está fuera del laberinto.</translation>
    </message>
    <message>
        <source>The goal %1 is in a block.</source>
        <translation>La meta %1 está dentro de un bloque.</translation>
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
        <translation>Examina siempre la celda abierta de menor f: el coste acumulado, g, más una estimación del resto, h. Mientras h no sobrestime, el camino es el mejor.</translation>
    </message>
    <message>
        <source>Spreads from the start one wave at a time, then follows falling numbers back from the goal. It finds the fewest moves and pays no heed to cost.</source>
        <translation>Se extiende desde el inicio onda a onda y luego vuelve desde la meta por números decrecientes. Halla el mínimo de movimientos sin atender al coste.</translation>
    </message>
    <message>
        <source>There is no solver “%1”. There are: %2.</source>
        <translation>No existe el algoritmo «%1». Algoritmos posibles: %2.</translation>
    </message>
    <message>
        <source>Jump point search needs every cell to cost the same, and this maze has terrain.</source>
        <translation>La búsqueda por saltos necesita que todas las celdas cuesten lo mismo, y este laberinto tiene terreno.</translation>
    </message>
    <message>
        <source>Jump point search cannot cut corners.</source>
        <translation>La búsqueda por saltos no puede cortar esquinas.</translation>
    </message>
    <message>
        <source>Jump point search needs a diagonal to cost more than one side move and less than two.</source>
        <translation>La búsqueda por saltos necesita que una diagonal cueste más que un movimiento recto y menos que dos.</translation>
    </message>
    <message>
        <source>Jump point search takes mazes of up to %1 cells.</source>
        <translation>La búsqueda por saltos admite laberintos de hasta %1 celdas.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Always examines the open cell that is cheapest to reach. The path is the best one, but the search spreads evenly, knowing nothing of the goal.</source>
        <translation>Examina siempre la celda abierta más barata de alcanzar. El camino es el mejor, pero la búsqueda se extiende por igual, sin saber nada de la meta.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Voraz</translation>
    </message>
    <message>
        <source>Always examines the open cell that looks nearest to the goal, whatever it cost to get there. It is quick in the open, and easily lured into a detour.</source>
        <translation>Examina siempre la celda abierta que parece más cerca de la meta, cueste lo que cueste llegar. Es rápido en campo abierto y cae con facilidad en rodeos.</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>Bidireccional</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search from the start and from the goals in turns. It goes on after they first meet, until no better meeting is possible.</source>
        <translation>Ejecuta la búsqueda de Dijkstra por turnos desde el inicio y desde las metas. Sigue tras el primer encuentro, hasta que ya no es posible otro mejor.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Búsqueda por saltos</translation>
    </message>
    <message>
        <source>A* that leaps along straight lines and stops only where an obstacle makes a turn worthwhile. The path is the best one, and only those jump points count as examined.</source>
        <translation>Un A* que salta en línea recta y solo se detiene donde un obstáculo justifica girar. El camino es el mejor, y solo esos puntos de salto cuentan como examinados.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>En profundidad</translation>
    </message>
    <message>
        <source>Goes on to a new cell for as long as there is one, and backs up when there is none. It finds a path, but seldom a short one.</source>
        <translation>Avanza a una celda nueva mientras la haya y retrocede cuando no. Halla un camino, pero rara vez uno corto.</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>Walks the maze with chalk, and turns round where a new passage leads to a known place. No passage is walked more than twice, and those marked once are the path.</source>
        <translation>Recorre el laberinto con tiza y da la vuelta cuando un pasillo nuevo lleva a un lugar conocido. Ningún pasillo se recorre más de dos veces, y los marcados una vez son el camino.</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Relleno de callejones</translation>
    </message>
    <message>
        <source>Looks at the whole maze and fills each dead end back to its junction. What is left is the path; if loops are left too, a flood picks one way.</source>
        <translation>Mira el laberinto entero y rellena cada callejón hasta su cruce. Lo que queda es el camino; si quedan bucles, una inundación elige una ruta.</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Seguidor de muros</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall and needs no memory. It solves any maze without loops, but circles for ever if the goal is not on the wall that it follows.</source>
        <translation>Mantiene una mano en el muro y no necesita memoria. Resuelve todo laberinto sin bucles, pero da vueltas sin fin si la meta no está junto a ese muro.</translation>
    </message>
    <message>
        <source>Visibility graph</source>
        <translation>Grafo de visibilidad</translation>
    </message>
    <message>
        <source>Runs Dijkstra&apos;s search over the corners of the obstacles, joined wherever they see each other. The path is the shortest at any angle, and ignores terrain.</source>
        <translation>Ejecuta la búsqueda de Dijkstra sobre las esquinas de los obstáculos, unidas cuando se ven. El camino es el más corto con ángulo libre e ignora el terreno.</translation>
    </message>
    <message>
        <source>The visibility graph works on one level, and the start&apos;s level has no goal.</source>
        <translation>El grafo de visibilidad trabaja en un solo nivel, y el del inicio no tiene meta.</translation>
    </message>
    <message>
        <source>The way to the goal leads over stairs, which the visibility graph does not take.</source>
        <translation>El camino a la meta pasa por escaleras, que el grafo de visibilidad no usa.</translation>
    </message>
    <message>
        <source>“%1” needs square cells without crossings.</source>
        <translation>«%1» necesita celdas cuadradas sin puentes.</translation>
    </message>
    <message>
        <source>Flood fill (breadth-first)</source>
        <translation>Inundación (en anchura)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Take the open corner that is nearest to the start.</source>
        <translation>Tomar la esquina abierta más cercana al inicio.</translation>
    </message>
    <message>
        <source>From each end in turn, take the open cell with the least cost g.</source>
        <translation>Desde cada extremo por turnos, tomar la celda abierta de menor coste g.</translation>
    </message>
    <message>
        <source>Take the open cell with the least f = g + h.</source>
        <translation>Tomar la celda abierta de menor f = g + h.</translation>
    </message>
    <message>
        <source>Take the open cell with the least cost g.</source>
        <translation>Tomar la celda abierta de menor coste g.</translation>
    </message>
    <message>
        <source>Take the open cell with the least estimate h.</source>
        <translation>Tomar la celda abierta de menor estimación h.</translation>
    </message>
    <message>
        <source>Stand at the start.</source>
        <translation>Colocarse en el inicio.</translation>
    </message>
    <message>
        <source>If a neighbour is new, go there.</source>
        <translation>Si hay una vecina nueva, ir a ella.</translation>
    </message>
    <message>
        <source>Give the start the number 0.</source>
        <translation>Dar al inicio el número 0.</translation>
    </message>
    <message>
        <source>Give each new neighbour of the last wave the next number.</source>
        <translation>Dar el número siguiente a cada vecina nueva de la última ola.</translation>
    </message>
    <message>
        <source>If none is, back up to the last cell that has one.</source>
        <translation>Si no, retroceder a la última celda que tenga una.</translation>
    </message>
    <message>
        <source>If a passage has no mark, mark it and take it.</source>
        <translation>Si un pasillo no tiene marca, marcarlo y tomarlo.</translation>
    </message>
    <message>
        <source>At a known cell or a dead end, turn round.</source>
        <translation>En una celda conocida o un callejón, dar la vuelta.</translation>
    </message>
    <message>
        <source>Keep one hand on the wall, and go on one cell.</source>
        <translation>Mantener una mano en el muro y avanzar una celda.</translation>
    </message>
    <message>
        <source>Look for all dead ends.</source>
        <translation>Buscar todos los callejones.</translation>
    </message>
    <message>
        <source>Fill a dead end, unless it is the start or a goal.</source>
        <translation>Rellenar un callejón, salvo que sea el inicio o una meta.</translation>
    </message>
    <message>
        <source>When none is left, flood what remains.</source>
        <translation>Cuando no quede ninguno, inundar lo que resta.</translation>
    </message>
    <message>
        <source>Open the start.</source>
        <translation>Abrir el inicio.</translation>
    </message>
    <message>
        <source>Close it, and open each corner that it sees.</source>
        <translation>Cerrarla y abrir cada esquina que ve.</translation>
    </message>
    <message>
        <source>Close it, leap on in straight lines, and open the cells where a turn may pay.</source>
        <translation>Cerrarla, saltar en línea recta y abrir las celdas donde puede convenir girar.</translation>
    </message>
    <message>
        <source>Close it, and open each neighbour that is new or now cheaper.</source>
        <translation>Cerrarla y abrir cada vecina nueva o ahora más barata.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the start.</source>
        <translation>Toma %1, que cuesta %2 desde el inicio.</translation>
    </message>
    <message>
        <source>Takes %1, which costs %2 from the goal.</source>
        <translation>Toma %1, que cuesta %2 desde la meta.</translation>
    </message>
    <message>
        <source>Takes %1: %2 is the least of %3 open cells.</source>
        <translation>Toma %1: %2 es el menor de %3 celdas abiertas.</translation>
    </message>
    <message>
        <source>Takes %1, the only open cell: %2.</source>
        <translation>Toma %1, la única celda abierta: %2.</translation>
    </message>
    <message>
        <source>Stands at %1.</source>
        <translation>Está en %1.</translation>
    </message>
    <message>
        <source>Backs up, and goes on to %1.</source>
        <translation>Retrocede y sigue a %1.</translation>
    </message>
    <message>
        <source>Comes to %1 again.</source>
        <translation>Vuelve a pasar por %1.</translation>
    </message>
    <message>
        <source>Goes on to %1, which is new.</source>
        <translation>Sigue a %1, que es nueva.</translation>
    </message>
    <message numerus="yes">
        <source>Reaches the goal after examining %1 cell(s).</source>
        <translation>
            <numerusform>Llega a la meta tras examinar %1 celda.</numerusform>
            <numerusform>Llega a la meta tras examinar %1 celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is back where it began, and would go round for ever.</source>
        <translation>Ha vuelto a donde empezó y daría vueltas sin fin.</translation>
    </message>
    <message>
        <source>Has nothing left to examine.</source>
        <translation>No le queda nada que examinar.</translation>
    </message>
    <message>
        <source>When no better meeting is possible, join the two paths.</source>
        <translation>Cuando no sea posible un encuentro mejor, unir los dos caminos.</translation>
    </message>
    <message>
        <source>At a goal, stop and trace the path back.</source>
        <translation>En una meta, parar y reconstruir el camino.</translation>
    </message>
    <message>
        <source>If the walk repeats itself, give up.</source>
        <translation>Si el recorrido se repite, abandonar.</translation>
    </message>
    <message>
        <source>If nothing is left to examine, there is no path.</source>
        <translation>Si no queda nada que examinar, no hay camino.</translation>
    </message>
    <message>
        <source>Nothing has been examined yet.</source>
        <translation>Aún no se ha examinado nada.</translation>
    </message>
    <message>
        <source>Takes the nearest open corner, of %1.</source>
        <translation>Toma la más cercana de las esquinas abiertas (%1).</translation>
    </message>
    <message>
        <source>Fills %1, which has only one way out.</source>
        <translation>Rellena %1, que solo tiene una salida.</translation>
    </message>
    <message>
        <source>Floods on from %1.</source>
        <translation>Sigue inundando desde %1.</translation>
    </message>
    <message>
        <source>Wave %1 gives its new neighbours the number %2.</source>
        <translation>La ola %1 da el número %2 a sus vecinas nuevas.</translation>
    </message>
    <message>
        <source>Solve the maze to follow the algorithm step by step.</source>
        <translation>Resuelva el laberinto para seguir el algoritmo paso a paso.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Follow the System</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
</context>
<context>
    <name>Tilings</name>
    <message>
        <source>This width does not go with this number of rings.</source>
        <translation>Esta anchura no corresponde a este número de anillos.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>A maze of triangles is at least 2 cells wide.</source>
        <translation>Un laberinto de triángulos tiene al menos 2 celdas de ancho.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Woven</source>
        <translation>Entrelazado</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Go to Beginning</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Draw some walls if you like, then press Grow to finish the maze, and Solve.</source>
        <translation>Dibuje algunos muros si quiere y luego pulse «Hacer crecer» y «Resolver».</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Drag along the grid lines to draw walls. The right button erases.</source>
        <translation>Arrastre por las líneas de la cuadrícula para dibujar muros. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Drag to fill cells with blocks. The right button erases.</source>
        <translation>Arrastre para llenar celdas con bloques. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Drag to clear cells and the walls around them.</source>
        <translation>Arrastre para vaciar celdas y borrar sus muros.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Click or drag to move the start.</source>
        <translation>Haga clic o arrastre para mover el inicio.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Pan and Inspect</source>
        <translation>Mover e inspeccionar</translation>
    </message>
    <message>
        <source>Drag to move the view, or click a cell to jump to the step that examined it.</source>
        <translation>Arrastre para mover la vista o haga clic en una celda para saltar al paso que la examinó.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Stairs need a second level. Add one in the Build panel.</source>
        <translation>Las escaleras necesitan un segundo nivel. Añada uno en la pestaña «Construir».</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>A mano alzada</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>Rectángulo relleno</translation>
    </message>
    <message>
        <source>Fill an Area</source>
        <translation>Rellenar una zona</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Drag out a room, which generators leave open. The right button erases.</source>
        <translation>Arrastre para crear una sala, que los generadores dejan libre. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Cut Away</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the maze&apos;s shape. The right button puts them back.</source>
        <translation>Arrastre para quitar celdas de la forma. El botón derecho las devuelve.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Click the border to open a door or to close it.</source>
        <translation>Haga clic en el borde para abrir o cerrar una puerta.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Click to build stairs to the level above, or down from the top one. The right button erases.</source>
        <translation>Haga clic para poner una escalera hacia arriba, o hacia abajo desde el último nivel. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>Dibujar la solución</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Drag out the only solution, then press Grow. Start and goal move to its ends. The right button erases it.</source>
        <translation>Trace la única solución y pulse «Hacer crecer». El inicio y la meta pasan a sus extremos. El botón derecho la borra.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Click or drag to place fruit, rivals or ghosts. The right button removes.</source>
        <translation>Haga clic o arrastre para colocar frutas, rivales o fantasmas. El botón derecho los quita.</translation>
    </message>
    <message>
        <source>Leave blocks behind</source>
        <translation>Dejar bloques en su lugar</translation>
    </message>
    <message>
        <source>Fill works within the selection. Press Escape to select nothing.</source>
        <translation>El relleno actúa dentro de la selección. Pulse Esc para no seleccionar nada.</translation>
    </message>
    <message>
        <source>Click to place the goal, or Shift-click to add another. The right button removes.</source>
        <translation>Haga clic para colocar la meta, o con Mayús para añadir otra. El botón derecho quita.</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it, or right-click it for more. Grow works within it.</source>
        <translation>Arrastre para seleccionar o mover la selección; con clic derecho hay más. El crecimiento se limita a ella.</translation>
    </message>
    <message>
        <source>A crossing needs floor on all four sides, and its tunnel cannot end in another.</source>
        <translation>Un puente necesita suelo en sus cuatro lados, y su túnel no puede terminar en otro.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Click a cell to lay a bridge with a tunnel under it, or to take one away.</source>
        <translation>Haga clic en una celda para poner un puente con un túnel debajo, o para quitarlo.</translation>
    </message>
    <message>
        <source>Drag to make cells costlier to enter. The right button erases.</source>
        <translation>Arrastre para encarecer celdas. El botón derecho borra.</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Hacer crecer</translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation>Cambiar ajustes</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Dibujar muros</translation>
    </message>
    <message>
        <source>Draw Blocks</source>
        <translation>Dibujar bloques</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Pintar terreno</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover el inicio</translation>
    </message>
    <message>
        <source>Change Goals</source>
        <translation>Cambiar metas</translation>
    </message>
    <message>
        <source>Change Panes</source>
        <translation>Cambiar paneles</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Cambiar la forma</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Draw Rooms</source>
        <translation>Dibujar salas</translation>
    </message>
    <message>
        <source>Change Doors</source>
        <translation>Cambiar puertas</translation>
    </message>
    <message>
        <source>Change Stairs</source>
        <translation>Cambiar escaleras</translation>
    </message>
    <message>
        <source>Place Pieces</source>
        <translation>Colocar piezas</translation>
    </message>
    <message>
        <source>Change Crossings</source>
        <translation>Cambiar puentes</translation>
    </message>
    <message>
        <source>Change in the Book</source>
        <translation>Cambio en el libro</translation>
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
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>Show the Level &amp;Below</source>
        <translation>Mostrar el nivel &amp;inferior</translation>
    </message>
    <message>
        <source>&amp;Reset Preferences</source>
        <translation>&amp;Restablecer las preferencias</translation>
    </message>
    <message>
        <source>Theme, language, switches and window are as they were at first.</source>
        <translation>El tema, el idioma, las opciones y la ventana vuelven a estar como al principio.</translation>
    </message>
    <message>
        <source>Colour the Walls That Were &amp;Drawn</source>
        <translation>Colorear los muros &amp;dibujados</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Panel &amp;lateral</translation>
    </message>
    <message>
        <source>Table of R&amp;esults</source>
        <translation>Tabla de r&amp;esultados</translation>
    </message>
</context>
</TS>
