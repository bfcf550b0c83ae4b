<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewright-maze">
    <comment>Mazewright maze</comment>
    <comment xml:lang="de">Mazewright-Labyrinth</comment>
    <comment xml:lang="es">Laberinto de Mazewright</comment>
    <comment xml:lang="fr">Labyrinthe Mazewright</comment>
    <comment xml:lang="he">מבוך של Mazewright</comment>
    <icon name="org.mazewright.Mazewright"/>
    <magic priority="60">
      <match type="string" offset="0" value="\x89MAZE\r\n\x1a"/>
    </magic>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="application/x-mazewright-book">
    <comment>Mazewright puzzle book</comment>
    <comment xml:lang="de">Mazewright-Rätselbuch</comment>
    <comment xml:lang="es">Libro de pasatiempos de Mazewright</comment>
    <comment xml:lang="fr">Livre de jeux Mazewright</comment>
    <comment xml:lang="he">ספר חידות של Mazewright</comment>
    <icon name="org.mazewright.Mazewright"/>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mazebook"/>
  </mime-type>
</mime-info>
