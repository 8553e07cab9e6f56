<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rummy-deal">
    <comment>Indian Rummy deal</comment>
    <comment xml:lang="zh_CN">印度拉米牌局</comment>
    <sub-class-of type="application/json"/>
    <icon name="rummy-desktop"/>
    <glob pattern="*.rummy"/>
  </mime-type>
</mime-info>
