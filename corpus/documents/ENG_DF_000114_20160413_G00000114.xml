<doc id="ENG_DF_000114_20160413_G00000114">
<headline>
What happens to the yard now
</headline>
<post author="granite_jim" datetime="2016-04-13T20:05:00" id="p1">
I've been a crane operator at Tidewell since 1991 and I've never seen the place so quiet. Word is Holloway might move the head office to Rotterdam.
</post>
<post author="Morag B" datetime="2016-04-13T20:31:00" id="p2">
<quote orig_author="granite_jim">
Word is Holloway might move the head office to Rotterdam.
</quote>
Rubbish. She's just bought a house and lives in Aberdeen full time, her son Erik is a pupil at Rubislaw Grammar School.
</post>
<post author="granite_jim" datetime="2016-04-13T21:10:00" id="p3">
<quote orig_author="Morag B">
<quote>
Word is Holloway might move the head office to Rotterdam.
</quote>
Rubbish. She's just bought a house and lives in Aberdeen full time
</quote>
Hope you're right. I'm in the Boilermakers and Riggers Union and we've asked for it in writing.
</post>
</doc>
