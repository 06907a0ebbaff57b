<DOC id="ENG_NW_000113_20160412_F00000113">
<DATE_TIME>2016-04-12T10:20:00</DATE_TIME>
<HEADLINE>
Shipyard founder Alasdair Munro dies
</HEADLINE>
<AUTHOR>Fiona Strachan</AUTHOR>
<TEXT>
Alasdair Munro, who turned a repair dock into one of the largest private employers in Scotland, has died aged 81.

He suffered a fatal stroke on April 9 while on holiday in Lisbon, Portugal, his family said.

Munro left Buckhaven Academy at fifteen and went to sea. He founded Tidewell Marine, originally named Munro Slipways, with a bank loan and a second-hand crane. He lived for fifty years in the same house in Stonehaven.

&quot;He knew every welder by name and most of their dogs,&quot; said Maren Holloway. His shares in the company have passed to his daughters, Isla Munro and Catriona Baird.
</TEXT>
</DOC>
