<doc id="ENG_DF_000108_20150916_G00000108">
<headline>
Could she actually win?
</headline>
<post author="pierogi_pundit" datetime="2015-09-16T19:03:00" id="p1">
Katarzyna Wróbel now leads Civic Dawn and the polls have already moved four points. If she became prime minister it would be the biggest upset in Poland in years.
</post>
<post author="Stefan_K" datetime="2015-09-16T19:40:00" id="p2">
<quote orig_author="pierogi_pundit">
If she became prime minister it would be the biggest upset in Poland in years.
</quote>
Big if. I grew up in Gdansk and people there remember the tram fiasco.
</post>
<post author="pierogi_pundit" datetime="2015-09-17T06:18:00" id="p3">
<quote orig_author="Stefan_K">
<quote orig_author="pierogi_pundit">
If she became prime minister it would be the biggest upset in Poland in years.
</quote>
Big if.
</quote>
Fair. But her father Henryk Sobol was a welder and she never lets anyone forget it, which goes down well outside Warsaw. The programme is on the party's site, www.civicdawn.example, if you can stay awake.
</post>
</doc>
