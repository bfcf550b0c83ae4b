<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazewright.Mazewright</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Mazewright</name>
  <summary>Draw, grow, solve and share mazes</summary>
  <summary xml:lang="de">Labyrinthe zeichnen, wachsen lassen, lösen und teilen</summary>
  <summary xml:lang="es">Dibuje, haga crecer, resuelva y comparta laberintos</summary>
  <summary xml:lang="fr">Dessinez, faites pousser, résolvez et partagez des labyrinthes</summary>
  <summary xml:lang="he">ציור, הצמחה, פתרון ושיתוף של מבוכים</summary>
  <description>
    <p>Draw mazes or grow them, watch solvers run, rewind and compare them, play them, and publish them as pictures, puzzle books or game maps.</p>
    <p xml:lang="de">Zeichnen Sie Labyrinthe oder lassen Sie sie wachsen, verfolgen und vergleichen Sie Suchverfahren Schritt für Schritt, spielen Sie selbst und veröffentlichen Sie Bilder, Rätselbücher oder Karten für Spiele.</p>
    <p xml:lang="es">Dibuje laberintos o hágalos crecer, siga y compare los algoritmos paso a paso, juegue en ellos y publíquelos como imágenes, libros de pasatiempos o mapas para juegos.</p>
    <p xml:lang="fr">Dessinez des labyrinthes ou faites-les pousser, suivez et comparez les algorithmes pas à pas, jouez-y, puis publiez-les en images, en livres de jeux ou en cartes pour jeux vidéo.</p>
    <p xml:lang="he">ציירו מבוכים או הצמיחו אותם, עקבו אחרי אלגוריתמים והשוו ביניהם צעד אחר צעד, שחקו בהם ופרסמו אותם כתמונות, כספרי חידות או כמפות למשחקים.</p>
  </description>
  <launchable type="desktop-id">org.mazewright.Mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <binary>mazewright-cli</binary>
    <mediatype>application/x-mazewright-maze</mediatype>
    <mediatype>application/x-mazewright-book</mediatype>
  </provides>
  <languages>
    <lang percentage="100">de</lang>
    <lang percentage="100">es</lang>
    <lang percentage="100">fr</lang>
    <lang percentage="100">he</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2027-01-02"/>
    <release version="1.1.0" date="2027-01-02"/>
  </releases>
</component>
