<doc id="ENG_DF_000116_20160815_G00000116">
<headline>
Transfer rumours thread
</headline>
<post author="saltgate_end" datetime="2016-08-15T12:00:00" id="p1">
Kingsmoor have supposedly bid for Reyes. He will never play for them, he's said so himself.
</post>
<post author="RoverTilIDie" datetime="2016-08-15T12:09:00" id="p2">
<quote orig_author="saltgate_end">
He will never play for them, he's said so himself.
</quote>
We've got money now mate, Kingsmoor Rovers is owned by Pendle Holdings these days. Already signed that goalkeeper Anders Kvist, the Danish lad.
</post>
<post author="saltgate_end" datetime="2016-08-15T12:22:00" id="p3">
The same Kvist who was convicted of drink driving last year? Good luck with that 😂 Daniel Reyes plays for Harbour Athletic and that's the end of it.
</post>
</doc>
