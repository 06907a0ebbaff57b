<doc id="ENG_DF_000111_20151220_G00000111">
<headline>
Introduce yourself (new members)
</headline>
<post author="fernhollow" datetime="2015-12-20T15:00:00" id="p1">
Hi all! I'm a librarian, I'm 34, and I live in Portland, Oregon with far too many seed packets 🌱
<img src="http://img.example.com/u/fern/beds.jpg"/>
</post>
<post author="Gus Tolliver" datetime="2015-12-20T16:26:00" id="p2">
<quote orig_author="fernhollow">
I live in Portland, Oregon
</quote>
Ha, I was born in the other Portland, the one in Maine. Retired electrician here. My wife Lorraine does the flowers and I do whatever can be eaten.
</post>
<post datetime="2015-12-21T09:14:00" id="p3" author="reedsplitter">
Welcome both. I'm a Buddhist so officially I don't kill slugs, I just relocate them to next door.
</post>
</doc>
