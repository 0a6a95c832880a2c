<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>gobang</name>
    <message>
        <source>Freestyle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gobang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only renju allows a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{point} is forbidden to Black: {foul}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{point} is occupied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{point} is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a point. Points look like H8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
