<doc id="thread">
<post author="किरण मोदी" datetime="2015-03-02T10:00:00" id="p1">
I work for Tidewell Marine. It is based in Aberdeen.
</post>
<post author="gull42" datetime="2015-03-03T10:00:00" id="p2">
Laura Mills was trained by Peter Grant. She was born in Leeds on 4 May 1970.
</post>
</doc>
