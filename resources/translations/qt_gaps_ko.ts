<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- What Qt 6.11's own Korean lacks. After a change, run pyside6-lrelease on this file. -->
<TS version="2.1" language="ko">
<context>
    <name>QFileDialog</name>
    <message><source>&amp;Look in:</source><translation>위치(&amp;L):</translation></message>
    <message><source>Files of &amp;type:</source><translation>파일 형식(&amp;T):</translation></message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message><source>Drive</source><translation>드라이브</translation></message>
    <message><source>Folder</source><translation>폴더</translation></message>
</context>
</TS>
