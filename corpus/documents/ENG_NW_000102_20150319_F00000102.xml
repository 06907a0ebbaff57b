<DOC id="ENG_NW_000102_20150319_F00000102">
<DATE_TIME>2015-03-19T14:05:00</DATE_TIME>
<HEADLINE>
Ferry builder buys battery maker
</HEADLINE>
<AUTHOR>Fiona Strachan, Pieter Daalman</AUTHOR>
<TEXT>
Tidewell Marine has completed its purchase of Voltskip, a Dutch maker of batteries for ships, for &#163;41 million.

Voltskip was set up in June 2006 by Annelies de Ruiter and her brother, Joost de Ruiter, in a shed behind their parents' house. It now has 140 employees and will keep its head office in Rotterdam.

Tidewell's chief executive, Maren Holloway, said the first electric ferry should be in the water by 2018. The deal was opposed by Larkmere Capital, which holds a 14 percent stake in Tidewell and had wanted the money paid out as a dividend.
</TEXT>
</DOC>
