<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="5">
 <general>
  <gametype>Holdem NL</gametype>
  <tablename>Evening, 77</tablename>
  <nickname>Cleo</nickname>
  <tournamentname>Evening</tournamentname>
 </general>
 <game gamecode="1001">
  <general>
   <players>
    <player seat="1" name="Ada" chips="4,000" dealer="0"/>
    <player seat="3" name="Ben" chips="12,500" dealer="1"/>
    <player seat="4" name="Cleo" chips="3,000" dealer="0"/>
    <player seat="6" name="Dov" chips="6,000" dealer="0"/>
    <player seat="5" name="Eve" chips="9,000" dealer="0"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Ada" type="15" sum="25"/>
   <action no="2" player="Ben" type="15" sum="25"/>
   <action no="3" player="Cleo" type="15" sum="25"/>
   <action no="4" player="Dov" type="15" sum="25"/>
   <action no="5" player="Cleo" type="1" sum="100"/>
   <action no="6" player="Dov" type="2" sum="200"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Ada">X X</cards>
   <action no="7" player="Ada" type="0" sum="0"/>
   <cards type="Pocket" player="Ben">SK S9</cards>
   <action no="8" player="Ben" type="23" sum="400"/>
   <action no="11" player="Ben" type="0" sum="0"/>
   <cards type="Pocket" player="Cleo">HA D10</cards>
   <action no="9" player="Cleo" type="7" sum="2,875"/>
   <cards type="Pocket" player="Dov">X X</cards>
   <action no="10" player="Dov" type="0" sum="0"/>
  </round>
 </game>
</session>
