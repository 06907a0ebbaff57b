<DOC id="ENG_NW_000101_20150112_F00000101">
<DATE_TIME>2015-01-12T08:40:00</DATE_TIME>
<HEADLINE>
Tidewell Marine names new chief after year of losses
</HEADLINE>
<AUTHOR>Fiona Strachan</AUTHOR>
<TEXT>
Tidewell Marine, the Aberdeen-based ferry builder, appointed Maren Holloway as its chief executive on Monday, ending a search that had dragged on since the summer.

Holloway, 52, spent eleven years at the insurer Corrigan &amp; Blythe, most recently as finance director. She was born in Bergen, Norway, and studied engineering at Strathmore Technical University.

"The order book is thin and nobody here pretends otherwise," she told reporters at the yard. The company, which employs about 2,300 people, has not won a contract in the North Sea for two years.

Alasdair Munro, who founded Tidewell in 1974, will stay on as chairman.
</TEXT>
</DOC>
