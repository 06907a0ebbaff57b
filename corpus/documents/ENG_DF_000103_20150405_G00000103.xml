<doc id="ENG_DF_000103_20150405_G00000103">
<headline>
RIP Lucius Thornbury
</headline>
<post author="bluenote_Hal" datetime="2015-04-05T10:12:00" id="p1">
Just heard that Lucius Thornbury died of heart failure. Saw him at Marigny Hall in '98 and I still think about it 🎺
</post>
<post author="reedsplitter" datetime="2015-04-05T10:47:00" id="p2">
<quote orig_author="bluenote_Hal">
Just heard that Lucius Thornbury died of heart failure.
</quote>
Awful news. His grandson Marcus Ferrand is a drummer and a really good one, plays with the Canal Street Ramblers.
</post>
<post id="p3" author="Tess O" datetime="2015-04-05T12:30:00">
<quote orig_author="reedsplitter">
<quote orig_author="bluenote_Hal">
Just heard that Lucius Thornbury died of heart failure.
</quote>
Awful news. His grandson Marcus Ferrand is a drummer
</quote>
I live in Baton Rouge and the radio here has played nothing else all weekend. Somebody told me he was once married to Vida Castellane but that's not true, they only toured together.
</post>
</doc>
