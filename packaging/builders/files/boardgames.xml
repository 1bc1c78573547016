<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boardgame">
    <comment>Boardgames saved game</comment>
    <comment xml:lang="ko">Boardgames 저장된 게임</comment>
    <sub-class-of type="application/json"/>
    <icon name="boardgames"/>
    <glob pattern="*.boardgame"/>
  </mime-type>
</mime-info>
