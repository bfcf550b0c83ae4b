<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Analysis</name>
    <message numerus="yes">
        <source>%1 side move(s)</source>
        <translation>
            <numerusform>%1 side move</numerusform>
            <numerusform>%1 side moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 region(s)</source>
        <translation>
            <numerusform>%1 region</numerusform>
            <numerusform>%1 regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loop(s)</source>
        <translation>
            <numerusform>%1 loop</numerusform>
            <numerusform>%1 loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dead end(s)</source>
        <translation>
            <numerusform>%1 dead end</numerusform>
            <numerusform>%1 dead ends</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 ring</numerusform>
            <numerusform>%1 rings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message numerus="yes">
        <source>%1 examined</source>
        <translation>
            <numerusform>%1 examined</numerusform>
            <numerusform>%1 examined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) · cost %2 · %3</source>
        <translation>
            <numerusform>%1 move · cost %2 · %3</numerusform>
            <numerusform>%1 moves · cost %2 · %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message numerus="yes">
        <source>%1 goal(s)</source>
        <translation>
            <numerusform>%1 goal</numerusform>
            <numerusform>%1 goals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s)</source>
        <translation>
            <numerusform>%1 piece</numerusform>
            <numerusform>%1 pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 door(s)</source>
        <translation>
            <numerusform>%1 door</numerusform>
            <numerusform>%1 doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 flight(s) of stairs</source>
        <translation>
            <numerusform>%1 flight of stairs</numerusform>
            <numerusform>%1 flights of stairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>This row has %1 field(s), but needs %2.</source>
        <translation>
            <numerusform>This row has %1 field, but needs %2.</numerusform>
            <numerusform>This row has %1 fields, but needs %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message numerus="yes">
        <source>%1 cell(s) waiting, the next one first. Click one to jump to its step.</source>
        <translation>
            <numerusform>%1 cell waiting. Click it to jump to its step.</numerusform>
            <numerusform>%1 cells waiting, the next one first. Click one to jump to its step.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 ring</numerusform>
            <numerusform>%1 rings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message numerus="yes">
        <source>%1 bridge(s) join the shape&apos;s parts.</source>
        <translation>
            <numerusform>%1 bridge joins the shape&apos;s parts.</numerusform>
            <numerusform>%1 bridges join the shape&apos;s parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s).</source>
        <translation>
            <numerusform>%1 cell.</numerusform>
            <numerusform>%1 cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message numerus="yes">
        <source>Reaches the goal after examining %1 cell(s).</source>
        <translation>
            <numerusform>Reaches the goal after examining %1 cell.</numerusform>
            <numerusform>Reaches the goal after examining %1 cells.</numerusform>
        </translation>
    </message>
</context>
</TS>
