<doc id="ENG_DF_000118_20161103_G00000118">
<headline>
Tracing my great-grandfather
</headline>
<post author="Ellen Prakash" datetime="2016-11-03T18:44:00" id="p1">
My great-grandfather Osvald Brekke was born in Norway in March 1879 and died in Duluth, Minnesota in 1941. He was a carpenter and a strict Lutheran. I can't find the ship he came over on. Any ideas?
</post>
<post author="archive_mole" datetime="2016-11-04T02:15:00" id="p2">
<quote orig_author="Ellen Prakash">
I can't find the ship he came over on.
</quote>
Try other spellings, the clerks at Ellis Island wrote down whatever they heard. The census has him as Oswald Breck, with a wife, Ragna, and says he worked for the Arrowhead Lumber Company. That firm was wound up in 1932 but the payroll books survive.
</post>
<post author="Ellen Prakash" datetime="2016-11-04T08:03:00" id="p3">
That's him!! Thank you so much.
</post>
</doc>
