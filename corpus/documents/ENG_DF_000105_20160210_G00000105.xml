<doc id="ENG_DF_000105_20160210_G00000105">
<headline>
Anyone else have money in Larkmere?
</headline>
<post author="indexonly" datetime="2016-02-10T07:55:00" id="p1">
So Pellerin got convicted of wire fraud &amp; the fund is gone. Story here: <a href="http://news.example.com/larkmere?id=4&amp;p=2">link</a>
</post>
<post author="mbeck77" datetime="2016-02-10T08:20:00" id="p2">
I worked at Corrigan &amp; Blythe for six years and we wouldn't touch them. Returns &gt; 20% every single year? Come on.
</post>
<post author="indexonly" datetime="2016-02-10T08:41:00" id="p3">
<quote>
I worked at Corrigan &amp; Blythe for six years and we wouldn't touch them.
</quote>
Is it true Naomi Okafor is his sister-in-law?
</post>
<post author="mbeck77" datetime="2016-02-10T09:02:00" id="p4">
No relation. Okafor is a partner at Dunmore Keel LLP, she just takes the cases nobody else wants.
</post>
</doc>
