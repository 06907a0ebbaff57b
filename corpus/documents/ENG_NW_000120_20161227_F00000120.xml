<DOC id="ENG_NW_000120_20161227_F00000120">
<DATE_TIME>2016-12-27T05:30:00</DATE_TIME>
<HEADLINE>
Gales close bridge and halt ferries
</HEADLINE>
<TEXT>
Winds of more than 90 miles an hour closed the Kessock Bridge overnight and left about 4,000 homes in northern Scotland without power.

Flights from Aberdeen were delayed, and no ferries crossed the Pentland Firth for a second day. Nobody was reported hurt, although a trampoline was recovered from a railway line near Inverness.

The storm is expected to reach Norway by Wednesday.
</TEXT>
</DOC>
