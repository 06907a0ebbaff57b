<DOC id="ENG_NW_000110_20151111_F00000110">
<DATE_TIME>2015-11-11T06:10:00</DATE_TIME>
<HEADLINE>
Insurers merge in deal worth $3 billion
</HEADLINE>
<AUTHOR>Pieter Daalman</AUTHOR>
<TEXT>
Corrigan &amp; Blythe said on Wednesday that it had finished its takeover of Prairie Mutual, which becomes its third subsidiary in North America.

Corrigan &amp; Blythe, often shortened to C&amp;B, has been based in Dublin, Ireland, since two wool merchants started it in 1887. Prairie Mutual will keep its name and its headquarters in Omaha, Nebraska, but 300 jobs will go.

"Nobody enjoys that part," said Declan Foyle, the chairman of C&amp;B. Foyle owns about 6 percent of the group's shares, and the government of Singapore holds another 9 percent.
</TEXT>
</DOC>
