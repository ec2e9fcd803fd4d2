<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="64" tileheight="64" tilecount="16" columns="16">
 <image source="tiles.png" width="1024" height="64"/>
 <tile id="0" type="stone"/>
 <tile id="1" type="beam"/>
 <tile id="2" type="ladder"/>
 <tile id="3" type="spikes"/>
 <tile id="4" type="tar"/>
 <tile id="5" type="slab"/>
 <tile id="6" type="grate"/>
 <tile id="7" type="cracked"/>
 <tile id="8" type="back-wall"/>
 <tile id="9" type="lava"/>
 <tile id="10" type="crumble"/>
 <tile id="11" type="updraft"/>
 <tile id="12" type="rough"/>
 <tile id="13" type="gourd"/>
 <tile id="14" type="ring"/>
 <tile id="15" type="veil"/>
</tileset>
